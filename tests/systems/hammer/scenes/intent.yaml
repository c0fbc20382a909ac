name: the verb says how one attacks
system: hammer
cast:
  Громов: {weapon: ak74, spare: [knife, aps, rgd5]}
  Завхоз: {side: foes, hp: 9}
steps:
  - {do: "Громов: бью завхоза", dice: [50, 23, 24], expect: {Завхоз.hp: 8, Громов.weapon.name: ak74, Громов.weapon.ammo: 8}}
  - {do: "Громов: бью завхоза кулаком", dice: [51], expect: {Громов.weapon.name: ak74, Громов.weapon.ammo: 8}}
  - {do: "Громов: бью завхоза прикладом", dice: [51], expect: {Громов.weapon.ammo: 8}}
  - {do: "Громов: метаю в завхоза", dice: [], expect: {refused: true}}
  - {do: "Громов: бью по завхозу из автомата", dice: [51, 51], expect: {Громов.weapon.ammo: 7}}
  - {do: "Громов: бью завхоза ножом", dice: [50, 44, 45], expect: {Завхоз.hp: 7, Громов.weapon.name: knife}}
  - {do: "Громов: бью завхоза", dice: [50, 44, 45], expect: {Завхоз.hp: 6}}
  - {do: "Громов: стреляю в завхоза", dice: [], expect: {refused: true}}
  - {do: "Громов: стреляю из пистолета в завхоза", dice: [51, 51], expect: {Громов.weapon.name: aps}}
  - {do: "Громов: бросаю гранату в завхоза", dice: [51], expect: {Громов.weapon.ammo: 0}}
  - {do: "Громов: метаю гранату в завхоза", dice: [], expect: {refused: true}}
---
name: what is settled is not rolled again
system: hammer
cast:
  Ким: {psi: beta}
  Повар: {side: foes, loyalty: traitor}
leads: {Артель: {}}
steps:
  - {do: "Ким: recruit Повар by=persuasion weighty", dice: [], expect: {refused: true, Повар.loyalty: traitor}}
  - {do: "Ким: infiltrate Артель", dice: [1]}
  - {do: "Ким: infiltrate Артель", dice: [], expect: {refused: true}}
  - {do: population Ким, dice: [], expect: {refused: true}}
---
name: things, cover and ambushes as people speak of them
system: hammer
cast:
  Ким: {weapon: pm, gear: [старый фонарик, рация], conditions: [cover]}
  Враг: {side: foes}
steps:
  - {do: "Ким: достаю фонарик", expect: {Ким.weapon.name: pm}}
  - {do: "Ким: достаю рацию", expect: {Ким.gear: [старый фонарик, рация]}}
  - {do: дать Киму 60 патронов, expect: {refused: true}}
  - {do: "Ким: запросить 30 патронов", dice: [], expect: {refused: true}}
  - {do: "Ким: leave cover", expect: {Ким.conditions: []}}
  - {do: "Ким: занять укрытие", expect: {Ким.conditions: [cover]}}
  - {do: "Ким: выхожу из укрытия", expect: {Ким.conditions: []}}
  - {do: бой засада=отряд, dice: [99, 1], expect: {Враг.conditions: [surprised]}}
