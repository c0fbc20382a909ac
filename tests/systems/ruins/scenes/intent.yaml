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
