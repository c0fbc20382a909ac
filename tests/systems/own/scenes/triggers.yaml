name: the order of triggers, and what they do not set off
system: own
catalogue:
  values: {trace: 0}
  conditions:
    first: {on_hit: [{set: {trace: trace * 10 + 4}, who: self}]}
    second: {on_hit: [{set: {trace: trace * 10 + 5}, who: self}]}
  weapons:
    leech: {on_hit: [{set: {trace: trace * 10 + 2}, who: self}, {heal: amount, who: self}]}
  armour:
    thorns: {on_hurt: [{damage: 1d4}]}
  gear:
    charm: {on_hit: [{set: {trace: trace * 10 + 3}, who: self}]}
  abilities:
    strike: {everyone: true, main: true, target: foe, steps: [{damage: 1d6 - 1}]}
    curse: {everyone: true, target: foe, steps: [{damage: 1}]}
    twice: {everyone: true, target: foe, steps: [{do: strike, miss: [{do: strike}]}]}
cast:
  Ann:
    {hp: 10, max_hp: 20, weapon: leech, armour: thorns, gear: [charm], conditions: [second, first],
     on_hit: [{set: {trace: 1}, who: self}]}
  Orc: {side: foes, hp: 20, armour: thorns}
steps:
  - {do: "Ann: strike Orc", dice: [1], expect: {result.hit: false, Ann.trace: 0}}
  - {do: "Ann: curse Orc", dice: [2], expect: {Ann.trace: 0, Ann.hp: 8, Orc.hp: 19}}
  - {do: "Ann: strike Orc", dice: [6, 1], expect: {result.hit: true, Ann.trace: 12354, Ann.hp: 12, Orc.hp: 14}}
  - {do: "Ann: twice Orc", dice: [1, 3, 4], expect: {Ann.hp: 10, Orc.hp: 12}}
---
name: a fall fires once, and may fell others
system: own
catalogue:
  creatures:
    bomb: {hp: 2, on_fall: [{each: everyone, steps: [{damage: 3}]}]}
    zombie: {hp: 3, on_fall: [{heal: 1, who: self}], on_turn_end: [{damage: 5}], on_turn_start: [{damage: 5}]}
  abilities:
    strike: {everyone: true, target: foe, steps: [{damage: 2}]}
cast:
  Ann: {hp: 20}
  Red: bomb
  Blue: bomb
  Zed: zombie
steps:
  - do: "Ann: strike Red"
    expect: {Ann.hp: 14, Blue.conditions.down: true, Zed.hp: 1, Zed.conditions.down: false}
  - {do: "Ann: strike Zed", expect: {Zed.hp: 1}}
  - {do: fight}
  - {do: next, expect: {fight.turn: Zed, Zed.hp: 1}}
---
name: spans in turns, in rounds and of a fight
system: own
catalogue:
  conditions:
    marked: {lasts: 2 rounds, on_end: [{damage: 1}]}
    dazed: {lasts: 1d2 turns, skips_turn: true}
    inspired: {lasts: fight}
    stone: {out: true}
  abilities:
    mark: {everyone: true, actions: 0, target: any, steps: [{condition: +marked}]}
    daze: {everyone: true, actions: 0, target: any, steps: [{condition: +dazed}]}
    sing: {everyone: true, actions: 0, steps: [{condition: +inspired}]}
    gaze: {everyone: true, actions: 0, target: any, steps: [{condition: +stone, for: 1 round}]}
    free: {everyone: true, actions: 0, target: any, steps: [{condition: -marked}]}
cast:
  Ann: {}
  Bob: {}
  Orc: {side: foes}
steps:
  - {do: fight}
  - {do: next, expect: {fight.turn: Bob}}
  - {do: mark Ann}
  - {do: sing}
  - {do: daze Orc, dice: [2]}
  - {do: next, expect: {fight.turn: Ann, fight.round: 2, Orc.conditions.dazed: true}}
  - {do: next, expect: {fight.turn: Bob, Ann.conditions.marked: true}}
  - {do: next, expect: {fight.turn: Ann, fight.round: 3, Ann.conditions.marked: true, Orc.conditions.dazed: false}}
  - {do: next, expect: {fight.turn: Bob, Ann.conditions.marked: false, Ann.hp: 9}}
  - {do: gaze Ann}
  - {do: "force Ann: sing", expect: {refused: true}}
  - {do: next, expect: {fight.turn: Orc}}
  - {do: mark Orc}
  - {do: free Orc, expect: {Orc.hp: 9}}
  - {do: next, expect: {fight.turn: Bob, fight.order: [Bob, Orc], Ann.conditions.stone: false}}
  - {do: mark Orc}
  - {do: end, expect: {Bob.conditions: [], Orc.conditions: [], Orc.hp: 8}}
---
name: a fight in which nobody can act stops
system: own
catalogue:
  conditions: {asleep: {skips_turn: true}}
cast:
  Ann: {conditions: [asleep]}
  Orc: {side: foes, conditions: [asleep]}
steps:
  - {do: fight, expect: {fight.turn: null, fight.round: 10}}
---
name: the game clock
system: own
catalogue:
  values: {food: {pool: 3}}
  conditions:
    fever: {lasts: 3h, every: {1h: [{damage: 1d4}]}, on_end: [{condition: +weak}]}
    weak: {lasts: 2h}
    dizzy: {lasts: 5 turns}
  house_rules:
    hunger: {every: {1d: [{change: {food: -1}}]}}
  abilities:
    nap: {everyone: true, recharge: 8h, steps: [{heal: 1}]}
cast:
  Ann: {hp: 20, conditions: [fever, dizzy]}
steps:
  - {do: wait 90 minutes, dice: [2], expect: {Ann.hp: 18, Ann.conditions: [fever]}}
  - {do: wait 3h, dice: [1, 4], expect: {Ann.hp: 13, Ann.conditions: [weak]}}
  - {do: "Ann: nap", expect: {Ann.hp: 14}}
  - {do: wait 30 minutes, dice: [], expect: {Ann.conditions: []}}
  - {do: "Ann: nap", expect: {refused: true}}
  - {do: wait 2d, dice: [], expect: {Ann.food: 1}}
  - {do: "Ann: nap", expect: {Ann.hp: 15}}
---
name: initiative each round, and a newcomer
system: own
rulings: {initiative: d6, initiative_each_round: true}
cast:
  Ann: {}
  Orc: {side: foes}
steps:
  - {do: fight, dice: [2, 2], expect: {fight.order: [Ann, Orc]}}
  - {do: add Bob, dice: []}
  - {do: next, dice: []}
  - {do: next, dice: [1, 3, 6], expect: {fight.order: [Bob, Orc, Ann]}}
