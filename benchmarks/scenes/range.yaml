name: A rifleman and a target in a vest
system: silence
cast:
  A: {base: guard, weapon: akmn}
  G: {weapon: {kind: grenade}}
  B: {side: foes, vest: security_vest}
