name: "conditions: bleeding, burn, zone and stun, in that order"
system: ruins
cast:
  Бедняга: {conditions: [stunned, radiation_zone, burned, bleeding]}
  Враг: {side: foes}
steps:
  - do: fight
    dice: [9, 1, 4, 3, 5, 100]
    expect:
      Бедняга.hp: 23
      Бедняга.mutations: [crystal_growth]
      Бедняга.conditions.irradiated: true
      Бедняга.conditions.stunned: false
      fight.turn: Враг
---
name: "conditions: opening effects stop when their bearer falls"
system: ruins
cast:
  Бедняга: {hp: 2, conditions: [bleeding, burned, radiation_zone]}
  Враг: {side: foes, hp: 1}
steps:
  - {do: fight, dice: [9, 1, 2], expect: {Бедняга.conditions.down: true, fight.turn: Враг}}
  - {do: next, dice: [], expect: {fight.round: 2, fight.order: [Враг]}}
  - {do: attack Враг, dice: [], expect: {refused: true}}
  - {do: set Враг.hp=0}
  - {do: next, dice: [], expect: {fight.turn: null}}
---
name: "zone_mutation_chance"
system: ruins
cast:
  Шило: {conditions: [radiation_zone]}
steps:
  - {do: fight, dice: [1, 6], expect: {Шило.conditions.mutated: false}}
  - {do: ruling zone_mutation_chance=50}
  - {do: next, dice: [51], expect: {Шило.conditions.mutated: false}}
  - {do: next, dice: [50, 1], expect: {Шило.conditions.mutated: true}}
---
name: "conditions: aid stops bleeding, then treats radiation; nothing ticks outside a fight"
system: ruins
cast:
  Врач: {intellect: 14}
  Шило: {conditions: [bleeding, irradiated]}
steps:
  - {do: "Врач: aid Шило", dice: [7], expect: {result.success: false, Шило.conditions.bleeding: true}}
  - {do: wait 3h, dice: [1, 6, 1], expect: {Шило.hp: 30, Шило.strength: 8, Шило.charisma: 9}}
  - {do: wait 30m, dice: []}
  - {do: ждать 30 минут, dice: [2], expect: {Шило.defence: 9, clock: 240}}
  - {do: "Врач: aid Шило", dice: [8], expect: {Шило.conditions: [irradiated]}}
  - {do: "Шило: aid", dice: [10], expect: {Шило.conditions: []}}
  - {do: "Врач: aid Шило", dice: [], expect: {refused: true}}
  - {do: wait 1d, dice: []}
---
name: "the book's three lines for a dice bot, as typed"
system: ruins
steps:
  - {do: "/roll d20 + 3 - 0 # Бросок атаки (без помех)", dice: [11], expect: {result.total: 14}}
  - {do: /roll 2d6 + 2, dice: [4, 3], expect: {result.total: 9}}
  - {do: /roll d10 + 1, dice: [6], expect: {result.total: 7}}
