name: rounds are counted one by one, and boxes only when they are named
system: silence
cast:
  Лев: {weapon: glock, holstered: [shotgun]}
  Милош: {}
steps:
  - {do: дать Льву 60 патронов, expect: {Лев.weapon.spare: 96, Лев.inventory: []}}
  - {do: give Лев 104 rounds, expect: {Лев.weapon.spare: 200}}
  - {do: give Лев 60 cartridges, expect: {refused: true}}
  - {do: дать Льву 3 патрона для дробовика, expect: {Лев.weapon.spare: 200, Лев.inventory: []}}
  - {do: дать Льву 2 коробки патронов, expect: {Лев.inventory: [cartridges, cartridges]}}
  - {do: "Лев: выбросить 2 коробки патронов", expect: {Лев.inventory: []}}
  - {do: дать Льву патронов, expect: {Лев.inventory: [cartridges]}}
  - {do: "Лев: передаю Милошу 3 патрона", expect: {Лев.weapon.spare: 197, Милош.inventory: [round, round, round]}}
  - {do: "Милош: передаю Льву 4 патрона", expect: {refused: true}}
  - {do: дать Милошу ПМ}
  - {do: "Милош: применить патроны", expect: {Милош.weapon.spare: 19, Милош.inventory: []}}
---
name: no more medicine is spent than was meant
system: silence
cast:
  Вера: {inventory: [medkit, bandage, bandage, army_medkit, water, steel_helmet]}
  Милош: {hp: 50, max_hp: 100, conditions: [bleeding]}
  Лев: {hp: 97, max_hp: 100}
steps:
  - {do: "Вера: Перевязываю Милоша", expect: {Милош.hp: 55, Милош.conditions: []}}
  - {do: "Вера: лечу Льва", expect: {Лев.hp: 100, Вера.inventory: [medkit, army_medkit, water, steel_helmet]}}
  - {do: "Вера: лечу Льва аптечкой", expect: {refused: true}}
  - {do: "Милош: перевязываю себя", expect: {refused: true}}
  - {do: set Вера.hp=10}
  - {do: "Вера: выпиваю", expect: {refused: true}}
  - {do: "Вера: надеваю", expect: {refused: true}}
  - {do: "Вера: Пью воду", expect: {Вера.inventory: [medkit, army_medkit, steel_helmet]}}
---
name: a thing is found by the word that people call it
system: silence
cast:
  Лев: {holstered: [glock], inventory: [старый фонарик, самодельный ножик, чехол от бинокля, красная папка, синяя папка]}
  Враг: {side: foes}
steps:
  - {do: "Лев: Достаю фонарик", expect: {Лев.weapon.name: fists}}
  - {do: "Лев: достаю бинокль", expect: {refused: true}}
  - {do: 'Лев: выбросить "папка"', expect: {refused: true}}
  - {do: "Лев: достаю ножик", expect: {Лев.weapon.name: самодельный ножик, Лев.weapon.damage: 10}}
  - {do: "Лев: бью врага кулаком 1 раз", dice: [90, 1], expect: {Враг.hp: 94, Враг.conditions: []}}
  - {do: "Лев: бью врага ножом 1 раз", dice: [90, 1], expect: {Враг.hp: 78, Враг.conditions: [bleeding]}}
  - {do: "Лев: достаю пистолет", expect: {Лев.weapon.name: glock}}
  - {do: "Лев: pass Враг torch", expect: {Враг.inventory: [старый фонарик]}}
---
name: no action is spent on nothing
system: silence
cast:
  Вера: {weapon: glock, agility: 9, at: [0, 0], conditions: [cover]}
  Лев: {weapon: sledgehammer, wound_up: true, conditions: [prone], at: [1, 0]}
  Милош: {conditions: [crouching], weapon: {damage: d6}, inventory: [cartridges]}
  Враг: {side: foes, conditions: [prone]}
steps:
  - {do: fight}
  - {do: reload, expect: {refused: true}}
  - {do: stand, expect: {refused: true}}
  - {do: ready, expect: {refused: true}}
  - {do: cover, expect: {refused: true}}
  - {do: move Лев, expect: {refused: true}}
  - {do: swap glock, expect: {refused: true}}
  - {do: manoeuvre Враг trip, dice: [], expect: {refused: true, fight.actions: 2}}
  - {do: end}
  - {do: "Лев: lie", expect: {refused: true}}
  - {do: "Лев: windup", expect: {refused: true}}
  - {do: "Милош: crouch", expect: {refused: true}}
  - {do: "Милош: use cartridges", expect: {refused: true}}
  - {do: "Враг: swap fists", expect: {refused: true}}
---
name: an errand may be said to be done on the move
system: silence
rulings: {moving_penalty: 4}
cast:
  Вера: {weapon: glock, agility: 9, conditions: [cover], holstered: [remote_charge]}
  Враг: {side: foes}
steps:
  - {do: fight}
  - {do: целюсь во врага на ходу, expect: {Вера.aim: 6, Вера.conditions: [], result.distance: 8, fight.actions: 1}}
  - {do: достаю мину на бегу, expect: {Вера.weapon.name: remote_charge, fight.actions: 0}}
  - {do: end}
  - {do: "Вера: закладываю заряд в 3 м от врага", expect: {Вера.weapon.name: fists}}
