name: "crystals: one that is switched on counts for free; Groshi explodes past resistance"
system: ruins
cast:
  Шило: {crystal: groshi, resistance: 5}
  Враг: {side: foes}
steps:
  - {do: "Враг: attack Шило crystal", dice: [], expect: {refused: true}}
  - {do: fight, dice: [9, 1]}
  - {do: crystal on, dice: []}
  - {do: attack Враг, dice: [9, 2], expect: {result.total: 10, result.damage: 3, Шило.charges: 3}}
  - {do: attack Враг force, dice: [1, 4], expect: {Шило.hp: 26, Шило.crystal: null}}
  - {do: crystal on, dice: [], expect: {refused: true}}
---
name: "crystals: Sterling jams its own side's machines to the end of the next round"
system: ruins
cast:
  Робот: {kind: machine, crystal: sterling}
  Дрон: {kind: machine}
  Чужой: {kind: machine, side: foes}
steps:
  - {do: fight, dice: [9, 5, 1]}
  - {do: attack Чужой crystal, dice: [1], expect: {Робот.hp: 30, Робот.defence: 13, Дрон.defence: 13, Чужой.defence: 15}}
  - {do: next}
  - {do: next}
  - {do: next}
  - {do: next}
  - {do: next, expect: {fight.round: 2, fight.turn: Чужой, Дрон.conditions.jammed: true}}
  - {do: next, expect: {fight.round: 3, Дрон.conditions.jammed: false, Робот.defence: 15}}
---
name: "crystals: a Sterling burn lasts three turns, and a new one refreshes it"
system: ruins
cast:
  Шило: {crystal: sterling, weapon: {damage: 0}}
  Враг: {side: foes, hp: 50, resistance: 4}
steps:
  - {do: fight, dice: [9, 1]}
  - {do: attack Враг crystal, dice: [20], expect: {Враг.hp: 50, Враг.conditions.burned: true}}
  - {do: next, dice: [1], expect: {Враг.hp: 49}}
  - {do: next, dice: []}
  - {do: attack Враг crystal, dice: [20]}
  - {do: next, dice: [1]}
  - {do: next, dice: []}
  - {do: next, dice: [1], expect: {Враг.conditions.burned: true}}
  - {do: next, dice: []}
  - {do: next, dice: [1], expect: {Враг.hp: 46, Враг.conditions.burned: false}}
  - {do: next, dice: []}
  - {do: next, dice: []}
---
name: "crystals: the Crown controls for one turn, and mutates on a fumble"
system: ruins
cast:
  Искра: {crystal: crown, weapon: {damage: 1}}
  Враг: {side: foes}
steps:
  - {do: fight, dice: [9, 1]}
  - {do: attack Враг crystal, dice: [20]}
  - {do: next, expect: {fight.turn: Враг, Враг.conditions.controlled: true}}
  - {do: next, expect: {Враг.conditions.controlled: false}}
  - {do: attack Враг crystal, dice: [1, 12, 16], expect: {Искра.hp: 30, Искра.conditions: [mutated], Искра.mutations: [rust_rash]}}
  - {do: check charisma force, dice: [10], expect: {result.total: 8}}
---
name: "crystals: the mutation table is content that a scene may replace"
system: ruins
catalogue:
  mutations:
    когти: {modifiers: [{slot: damage, value: 3, when: [strength]}]}
  tables:
    mutation: {rows: [{up_to: 50, result: когти}, {up_to: 100, result: хвост}]}
cast:
  Искра: {crystal: crown}
  Враг: {side: foes}
steps:
  - {do: "Искра: attack Враг crystal", dice: [1, 50], expect: {Искра.mutations: [когти]}}
  - {do: "Искра: attack Враг crystal", dice: [1, 51], expect: {Искра.mutations: [когти, хвост]}}
  - {do: "Искра: attack Враг", dice: [10, 1], expect: {result.damage: 4}}
---
name: "crystal_risk: miss strikes on any miss, but only with the crystal in use"
system: ruins
cast:
  Шило: {crystal: groshi, weapon: {damage: 1d6}}
  Враг: {side: foes}
steps:
  - {do: "Шило: attack Враг crystal", dice: [2], expect: {Шило.crystal: groshi}}
  - {do: ruling crystal_risk=miss}
  - {do: "Шило: attack Враг", dice: [2], expect: {Шило.crystal: groshi}}
  - {do: "Шило: attack Враг crystal react=dodge", dice: [15, 10], expect: {Шило.crystal: groshi}}
  - {do: "Шило: attack Враг crystal", dice: [2, 6], expect: {result.fumble: false, Шило.hp: 24, Шило.crystal: null}}
---
name: "fumble: the bounds of breakage, repair, and wear until the fight ends"
system: ruins
cast:
  Шило: {weapon: {damage: 1d6}}
  Враг: {side: foes}
steps:
  - {do: fight, dice: [9, 1]}
  - {do: attack Враг, dice: [1, 1, 16], expect: {Шило.hp: 29, Шило.conditions: []}}
  - {do: attack Враг force, dice: [1, 1, 15], expect: {Шило.conditions: [worn_weapon]}}
  - {do: repair force, dice: [], expect: {refused: true}}
  - {do: attack Враг force, dice: [1, 1, 6], expect: {result.total: -1, Шило.conditions: [worn_weapon]}}
  - {do: attack Враг force, dice: [1, 1, 5], expect: {Шило.conditions.broken_weapon: true}}
  - {do: repair, dice: [], expect: {refused: true}}
  - {do: repair force, dice: [], expect: {Шило.conditions: [worn_weapon]}}
  - {do: end, expect: {Шило.conditions: []}}
  - {do: "Враг: attack Шило", dice: [1, 4], expect: {Враг.hp: 26}}
---
name: "fumble_damage and weapon_breakage"
system: ruins
rulings: {fumble_damage: 0, weapon_breakage: false}
cast:
  Шило: {weapon: {damage: 1d6}}
  Враг: {side: foes}
steps:
  - {do: "Шило: attack Враг", dice: [1], expect: {result.fumble: true, Шило.hp: 30}}
  - {do: ruling fumble_damage=2d6}
  - {do: "Шило: attack Враг", dice: [1, 6, 5], expect: {Шило.hp: 19}}
