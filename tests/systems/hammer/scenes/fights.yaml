name: a stealthy approach
system: hammer
cast:
  Ким: {skills: [vigilance]}
  Лев: {conditions: [busy]}
  Громов: {}
  Раненый: {hp: 0}
  Бандит: {side: foes}
  Главарь: {side: foes, skills: [quick_reaction], conditions: [busy]}
steps:
  - {do: fight stealth=20, dice: [50, 34, 50], expect: {fight.order: [Ким, Бандит], Громов.conditions.surprised: true}}
  - {do: fight stealth=20, dice: [], expect: {refused: true}}
  - {do: next, dice: []}
  - do: next
    dice: [34, 33, 34]
    expect: {fight.round: 2, fight.order: [Лев, Бандит, Главарь, Ким, Громов], Лев.conditions: [], Громов.conditions: []}
---
name: when all are caught unawares the second round begins
system: hammer
cast:
  Ким: {conditions: [busy]}
  Бандит: {side: foes, conditions: [busy]}
steps:
  - {do: fight, dice: [51], expect: {fight.round: 2, fight.order: [Бандит, Ким]}}
---
name: the first side in the cast rolls, against the best who still stand
system: hammer
cast:
  Бандит: {side: foes}
  Ким: {skills: [quick_reaction], hp: 1}
  Громов: {}
steps:
  - {do: fight, dice: [33], expect: {fight.order: [Бандит, Ким, Громов]}}
  - {do: "Громов: attack Бандит", dice: [], expect: {refused: true}}
  - {do: attack Ким, dice: [50, 50, 51], expect: {Ким.conditions.dying: true}}
  - {do: attack Громов, dice: [], expect: {refused: true}}
  - {do: next, dice: [], expect: {fight.turn: Громов}}
  - {do: next, dice: [50], expect: {fight.order: [Бандит, Громов]}}
  - {do: end, expect: {Ким.conditions: [dying]}}
---
name: automatic fire
system: hammer
cast:
  Громов: {weapon: {attacks: 3, magazine: 8}}
  Бандит: {side: foes, rank: extra}
  Главарь: {side: foes, armour: 1}
steps:
  - {do: "Громов: attack Бандит Главарь Бандит Главарь", dice: [], expect: {refused: true}}
  - {do: "Громов: attack Громов", dice: [], expect: {refused: true}}
  - {do: "Громов: attack Главарь Бандит", dice: [50, 34, 51], expect: {result.hit: true, result.damage: 0, Громов.weapon.ammo: 7}}
  - {do: "Громов: attack Главарь Главарь", dice: [51, 50, 33, 34], expect: {Главарь.hp: 3}}
  - {do: "Громов: attack Бандит", dice: [1, 1, 1, 99, 99, 1, 1, 99], expect: {Бандит.hp: -1, Громов.weapon.loaded: 5}}
  - {do: condition Бандит +dead}
  - {do: "Громов: attack Бандит", dice: [], expect: {refused: true}}
---
name: a command's terms touch accuracy only, and cover doubles the difficulty stated
system: hammer
cast:
  Громов: {skills: [rifles], weapon: {skill: rifles}}
  Бандит: {side: foes}
steps:
  - {do: "Громов: attack Бандит bonus=2", dice: [88, 51], expect: {result.chance: 88, Бандит.hp: 4}}
  - {do: "Бандит: cover", expect: {Бандит.conditions: [cover]}}
  - {do: "Бандит: cover", expect: {refused: true}}
  - {do: "Громов: attack Бандит difficulty=20 penalty=1", dice: [20, 50, 51], expect: {result.chance: 20, Бандит.hp: 3}}
  - {do: fight, dice: [1]}
  - {do: "Бандит: cover leave", expect: {Бандит.conditions: []}}
  - {do: "Громов: cover", expect: {fight.actions: 0}}
---
name: targets lie in about one direction
system: hammer
cast:
  Громов: {at: [0, 0], weapon: {attacks: 2}}
  Первый: {side: foes, at: [-10, 1]}
  Второй: {side: foes, at: [-10, -1]}
  Сбоку: {side: foes, at: [0, 10]}
  Наискось: {side: foes, at: [10, 10]}
  Где-то: {side: foes}
steps:
  - {do: "Громов: attack Первый Второй", dice: [99, 99]}
  - {do: "Громов: attack Первый Сбоку", dice: [], expect: {refused: true, Громов.weapon.ammo: 7}}
  - {do: "Громов: attack Сбоку Наискось", dice: [99, 99]}
  - {do: "Громов: attack Сбоку Где-то", dice: [99, 99]}
  - {do: ruling fire_arc=90}
  - {do: "Громов: attack Первый Сбоку", dice: [99, 99]}
---
name: a mass weapon makes one attack, and everyone named takes a streak
system: hammer
cast:
  Громов: {weapon: {mass: true, power: 20, attacks: 2}}
  Ким: {armour: 1}
  Бандит: {side: foes, conditions: [cover]}
  Главарь: {side: foes}
steps:
  - {do: "Громов: attack Бандит Главарь Ким", dice: [34], expect: {result.chance: 33, result.hit: false}}
  - {do: "Громов: attack Главарь", dice: [50, 67], expect: {Главарь.hp: 4}}
  - do: "Громов: attack Бандит Главарь Ким Главарь Громов"
    dice: [33, 66, 67, 1, 1, 99, 51, 1, 99]
    expect: {Бандит.hp: 3, Главарь.hp: 2, Ким.hp: 4, Громов.hp: 3, Громов.weapon.ammo: 5}
---
name: a weapon's properties are labelled modifiers
system: hammer
cast:
  Снайпер: {weapon: svd}
  Налётчик: {weapon: sawn_off}
  Громов: {weapon: rgd5}
  Главарь: {side: foes, armour: 1, conditions: [cover]}
steps:
  - {do: "Снайпер: attack Главарь", dice: [99], expect: {result.chance: 50}}
  - {do: "Налётчик: attack Главарь", dice: [33, 33, 34], expect: {Главарь.hp: 3}}
  - {do: "Громов: attack Главарь", dice: [99], expect: {result.chance: 50}}
---
name: reloading takes the turn and fills the magazine from what is left
system: hammer
cast:
  Громов: {weapon: {loaded: 0, ammo: 1}}
  Ким: {weapon: {loaded: 1}}
  Бандит: {side: foes, weapon: knife}
steps:
  - {do: "Ким: reload", expect: {Ким.weapon.loaded: 4, Ким.weapon.ammo: 8}}
  - {do: "Ким: reload", expect: {refused: true}}
  - {do: "Бандит: reload", expect: {refused: true}}
  - {do: "Бандит: attack Ким", dice: [99], expect: {Бандит.weapon.ammo: 8}}
  - {do: fight, dice: [1, 1]}
  - {do: reload, dice: [], expect: {Громов.weapon.loaded: 1}}
  - {do: attack Бандит, dice: [], expect: {refused: true}}
  - {do: end}
  - {do: "Громов: attack Бандит", dice: [99], expect: {Громов.weapon.ammo: 0}}
  - {do: "Громов: reload", expect: {refused: true}}
---
name: a grenade is used once, and a heavy weapon's other shots are carried apart
system: hammer
cast:
  Ким: {weapon: граната, spare: [pm]}
  Громов: {weapon: РПГ-7, gear: [выстрел к РПГ]}
  Бандит: {side: foes}
steps:
  - {do: "Ким: attack Бандит", dice: [99], expect: {Ким.load: 1}}
  - {do: "Ким: attack Бандит", dice: [], expect: {refused: true}}
  - {do: "Ким: reload", expect: {refused: true}}
  - {do: "Ким: equip", expect: {Ким.weapon.name: pm, Ким.spare: []}}
  - {do: "Громов: reload", expect: {refused: true}}
  - {do: "Громов: attack Бандит", dice: [99], expect: {Громов.weapon.ammo: 0, Громов.load: 8}}
  - {do: "Громов: reload", expect: {Громов.weapon.loaded: 1, Громов.gear: [], Громов.load: 6}}
  - {do: "Громов: attack Бандит", dice: [99]}
  - {do: "Громов: reload", expect: {refused: true}}
---
name: a grenade catches a dense group, whatever the arc
system: hammer
cast:
  Kim: {weapon: rgd5, at: [0, 0]}
  A: {side: foes, at: [3, 1.5]}
  B: {side: foes, at: [3, -1.5]}
steps:
  - {do: "Kim: attack A B", dice: [50, 66, 67, 1, 1, 67], expect: {A.hp: 3, B.hp: 2}}
