name: Ambush at the scrapyard
system: ruins
cast:
  Drifter: {base: drifter}
  Spark: {base: psionic}
  Alpha: {base: acid_alpha}
steps:
  - do: fight
