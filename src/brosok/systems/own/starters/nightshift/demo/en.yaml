name: The last lamp on Tallow Street
system: own
cast:
  Bruiser: Bruiser
  Roofer: Roofer
  Wickkeeper: Wickkeeper
  Snuffer: Snuffer
  Hound: Gutter hound
  Sootling 1: Sootling
  Sootling 2: Sootling
steps:
  - do: fight
