name: Midnight at the mill
system: own
cast:
  Constable: Constable
  Inspector: Inspector
  Doctor: Doctor
  Drowned man: Drowned man
  Farmhand: Farmhand
  Poacher: Poacher
steps:
  - do: fight
