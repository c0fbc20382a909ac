name: a blow by someone who holds a gun is a punch, and the gun stays in hand
system: ruins
cast:
  Шило: {weapon: pistol, conditions: [broken_weapon], gear: [старый фонарик]}
  Боец: {weapon: cleaver}
  Мутант: {side: foes}
steps:
  - {do: "Шило: бью мутанта", dice: [10, 4], expect: {Мутант.hp: 26, Шило.weapon.name: pistol, Шило.conditions: [broken_weapon]}}
  - {do: "Шило: стреляю в мутанта", dice: [], expect: {refused: true}}
  - {do: "Боец: бью мутанта", dice: [10, 8], expect: {Мутант.hp: 18}}
  - {do: "Шило: достаю фонарик", expect: {Шило.weapon.name: pistol}}
  - {do: "Шило: pass старый фонарик to Боец", expect: {Боец.gear: [старый фонарик]}}
---
name: things are counted, and a crystal is switched in plain words
system: ruins
cast:
  Шило: {crystal: groshi}
steps:
  - {do: дать Шилу 2 щита, expect: {Шило.gear: [shield, shield]}}
  - {do: дать Шилу 2 ножа, expect: {Шило.weapon.name: knife, Шило.gear: [shield, shield, knife]}}
  - {do: "Шило: выключаю кристалл", expect: {Шило.crystal_on: false}}
  - {do: "Шило: включаю кристалл", expect: {Шило.crystal_on: true}}
  - {do: бросаю d20 за Шило, dice: [7], expect: {result.total: 7}}
