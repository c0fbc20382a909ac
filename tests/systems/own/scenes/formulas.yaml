name: names, functions and logic
system: own
catalogue:
  values:
    body: 2
    sides: 8
    might: {dice: d6}
    half body: {is: body / 2}
  conditions: {on-fire: {}}
  weapons: {axe: {damage: 1d6 + body, weight: 2.5, kind: heavy}}
  armour: {mail: {soak: 2}, robe: {}}
  gear: {rope: {weight: 1}, anvil: {weight: 30}}
  abilities:
    sums:
      everyone: true
      target: any
      steps:
        - {roll: 7 / 2, as: floored}
        - {roll: ceil(7 / 2), as: raised}
        - {roll: max(1, body - 5, -3), as: greatest}
        - {roll: "min(body, 1) + abs(-4) + floor(-1 / 2)", as: mixed}
        - {roll: half_body + half body, as: derived}
        - {roll: weapon.weight * 2, as: exact}
        - {roll: target.armour.soak * 10 + armour.soak, as: soak}
        - {roll: gear.weight + gear.rope * 100 + anvil * 1000, as: load}
        - {roll: not target.on_fire or target.party, as: logic}
        - {roll: target.conditions.on_fire + target.foes + (body != 2), as: facts}
        - {roll: round + distance, as: metres}
    dice:
      everyone: true
      options: {goal: 7}
      steps:
        - {roll: (body + 1)d10cs>=goal, as: pool}
        - {roll: d(sides), as: computed}
        - {roll: (body - 5)d6 + 2d(body - 2), as: empty}
        - {roll: weapon.damage + might + weapon.damage, as: blow}
        - {roll: blow.natural, as: faces}
        - {roll: 3d6kh(body) * 2, as: best}
        - {roll: best.natural, as: kept}
    lazy:
      everyone: true
      steps:
        - {roll: d6 > 3 and d8 > 4, as: both}
        - {roll: d6 > 3 or d8 > 4, as: either}
        - {roll: "if(d6 > 3, d10, d12 + 100)", as: chosen}
        - {roll: "if(body = 2, 1, 1 / 0)", as: safe}
cast:
  Ann: {weapon: axe, armour: robe, gear: [rope, rope, anvil], might: d12, at: [0, 0]}
  Orc: {side: foes, armour: mail, conditions: [on-fire], at: [3, 4]}
steps:
  - do: "Ann: sums Orc"
    dice: []
    expect:
      result.floored: 3
      result.raised: 4
      result.greatest: 1
      result.mixed: 4
      result.derived: 2
      result.exact: 5
      result.soak: 20
      result.load: 1232
      result.logic: 0
      result.facts: 2
      result.metres: 5
  - do: "Ann: ability dice goal=8"
    dice: [7, 8, 10, 8, 1, 12, 6, 2, 5, 4]
    expect:
      {result.pool: 2, result.computed: 8, result.empty: 0, result.blow: 23, result.faces: 19, result.best: 18, result.kept: 9}
  - {do: "Ann: lazy", dice: [3, 4, 4, 10], expect: {result.both: 0, result.either: 1, result.chosen: 10, result.safe: 1}}
  - {do: "Ann: lazy", dice: [4, 5, 1, 2, 1, 12], expect: {result.both: 1, result.either: 0, result.chosen: 112}}
---
name: modifiers of values and of named rolls
system: own
rulings: {initiative: d6}
catalogue:
  values:
    level: 3
    guard: {is: 10 + level}
  conditions:
    blessed: {modifiers: [{slot: blow, value: 1d4}, {slot: guard, value: level}, {slot: initiative, value: 10}]}
  armour:
    shield: {modifiers: [{slot: guard, value: 2, unless: blessed}]}
  house_rules:
    finishing: {slot: blow, value: 5, if: target.hp < target.max_hp}
  abilities:
    strike:
      everyone: true
      target: foe
      steps: [{roll: d20, as: blow}, {roll: blow.natural, as: face}, {roll: target.guard.score, as: plain}, {damage: 1}]
cast:
  Ann: {armour: shield}
  Orc: {side: foes, armour: shield, conditions: [blessed]}
steps:
  - {do: status, expect: {Ann.guard: 15, Orc.guard: 16}}
  - {do: "Orc: strike Ann", dice: [11, 3], expect: {result.blow: 14, result.face: 11, result.plain: 13}}
  - {do: "Orc: strike Ann mod=-1", dice: [11, 3], expect: {result.blow: 18}}
  - {do: "Ann: strike Orc", dice: [11], expect: {result.blow: 11}}
  - {do: fight, dice: [6, 1], expect: {fight.order: [Orc, Ann]}}
---
name: a modifier is for initiative under its Russian name too
system: own
rulings: {initiative: d6}
catalogue:
  conditions:
    alert: {модификаторы: [{слот: инициатива, значение: 3}]}
cast:
  Slow: {}
  Quick: {conditions: [alert]}
steps:
  - {do: fight, dice: [4, 2], expect: {fight.order: [Quick, Slow]}}
---
name: The natural of the better of two dice is the one that was kept
system: own
catalogue:
  abilities:
    try:
      everyone: true
      steps: [{roll: "max(7, d8, d6) + 1", as: best}, {roll: best.natural, as: face}]
cast: {Ann: {}}
steps:
  - {do: "Ann: try", dice: [3, 5], expect: {result.best: 8, result.face: 5}}
