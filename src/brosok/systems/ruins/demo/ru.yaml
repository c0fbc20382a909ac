name: Засада на свалке
system: ruins
cast:
  Бродяга: {base: drifter}
  Искра: {base: psionic}
  Альфа: {base: acid_alpha}
steps:
  - do: бой
