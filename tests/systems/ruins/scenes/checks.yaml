name: "check: d20 and the modifier, against 10 unless stated"
system: ruins
cast:
  Шило: {intellect: 14, gear: [binoculars]}
steps:
  - {do: "Шило: check intellect", dice: [8], expect: {result.total: 10, result.success: true}}
  - {do: "Шило: check intellect", dice: [7], expect: {result.success: false}}
  - {do: "Шило: check intellect difficulty=15 mod=-3", dice: [15], expect: {result.total: 14, result.success: false}}
  - {do: "Шило: check strength difficulty=21", dice: [20], expect: {result.success: false}}
  - {do: "Шило: check intellect difficulty=3", dice: [1], expect: {result.success: true}}
  - {do: "Шило: check perception", dice: [8], expect: {result.total: 10}}
  - {do: "Шило: check", dice: [], expect: {refused: true}}
---
name: "ties: fail governs checks, attacks and dodges"
system: ruins
rulings: {ties: fail}
cast:
  Шило: {}
  Враг: {side: foes}
steps:
  - {do: "Шило: check strength", dice: [10], expect: {result.success: false}}
  - {do: "Шило: attack Враг", dice: [10], expect: {result.hit: false}}
  - {do: "Шило: attack Враг react=dodge", dice: [11, 8, 2], expect: {Враг.hp: 28}}
  - {do: "Шило: attack Враг react=dodge", dice: [11, 9], expect: {Враг.hp: 28}}
---
name: "initiative: ties go to dexterity, then to cast order; it is rolled once"
system: ruins
cast:
  Первый: {}
  Второй: {side: foes}
  Ловкий: {dexterity: 11}
  Зоркий: {perception: 14, side: foes}
  Павший: {hp: 0}
steps:
  - {do: fight, dice: [5, 5, 5, 4], expect: {fight.order: [Зоркий, Ловкий, Первый, Второй]}}
  - {do: "Зоркий: check perception", dice: [10]}
  - {do: "Зоркий: check perception", dice: [], expect: {refused: true}}
  - {do: "Зоркий: check perception force", dice: [10], expect: {fight.turn: Зоркий}}
  - {do: "force Второй: check perception", dice: [10], expect: {fight.turn: Зоркий}}
  - {do: fight, dice: [], expect: {refused: true}}
  - {do: next, dice: []}
  - {do: next, dice: []}
  - {do: next, dice: []}
  - {do: next, dice: [], expect: {fight.round: 2, fight.order: [Зоркий, Ловкий, Первый, Второй]}}
  - {do: end, dice: [], expect: {fight: null}}
  - {do: next, dice: [], expect: {refused: true}}
---
name: "initiative: adding and removing fighters moves no turn and repeats no effect"
system: ruins
cast:
  Первый: {}
  Второй: {conditions: [bleeding]}
  Третий: {side: foes, conditions: [bleeding]}
steps:
  - {do: fight, dice: [9, 6, 3]}
  - {do: next, dice: [2], expect: {fight.turn: Второй, Второй.hp: 28}}
  - {do: add бандит, dice: [10], expect: {fight.turn: Второй, fight.order: [Первый, Второй, Третий]}}
  - {do: remove Первый, dice: [], expect: {fight.turn: Второй, Второй.hp: 28}}
  - {do: remove Второй, dice: [], expect: {fight.turn: null, Третий.hp: 30}}
  - {do: next, dice: [1], expect: {fight.turn: Третий, fight.round: 1, Третий.hp: 29}}
  - {do: next, dice: [], expect: {fight.round: 2, fight.order: [Бандит, Третий]}}
---
name: "defence: each kind's formula, with cover and jamming"
system: ruins
cast:
  Человек: {dexterity: 14, armour: 2}
  Ржавый: {kind: rusting, size: 5, dexterity: 18, armour: 2}
  Машина: {kind: machine, damage_level: 4, conditions: [jammed]}
  Особый: {base_defence: 20, conditions: [cover, jammed]}
steps:
  - do: status
    expect: {Человек.defence: 14, Ржавый.defence: 17, Машина.defence: 9, Особый.defence: 21, Особый.formula_defence: 10}
---
name: "check: with attacks_only a tie hits, but fails a check, first aid and a dodge"
system: ruins
rulings: {ties: attacks_only}
cast:
  A: {strength: 14, conditions: [bleeding]}
  B: {side: foes}
steps:
  - {do: "A: check strength 12", dice: [10], expect: {result.total: 12, result.success: false}}
  - {do: "A: check strength 12", dice: [11], expect: {result.success: true}}
  - {do: "A: aid", dice: [10], expect: {A.conditions.bleeding: true}}
  - {do: "A: attack B", dice: [7], expect: {result.hit: false}}
  - {do: "A: attack B", dice: [8, 1], expect: {result.hit: true, B.hp: 27}}
  - {do: "A: attack B react=dodge", dice: [8, 8, 1], expect: {B.hp: 24, B.conditions.prone: true}}
  - {do: "A: attack B react=dodge", dice: [8, 9], expect: {B.hp: 24}}
