name: hits, dying, skills and things in Red Hammer
system: hammer
catalogue:
  conditions:
    gassed: {lasts: 1 turn, modifiers: [{slot: check, value: -1}]}
  weapons:
    dart gun: {on_hit: [{check: strong_will, difficulty: 30, failure: [{condition: +gassed}]}]}
  gear:
    serum: {on_use: [{heal: 2}]}
  abilities:
    shock: {everyone: true, target: foe, steps: [{damage: 4 + vigilance + sociology, armour: true}]}
cast:
  Gromov: {skills: [vigilance], weapon: dart gun, gear: [serum, serum]}
  Spy: {side: foes, armour: 1, hp: 3, skills: [strong_will]}
steps:
  - {do: "Gromov: attack Spy", dice: [50, 100, 41], expect: {Spy.hp: 3, Spy.conditions.gassed: true}}
  - {do: "Spy: check", dice: [34], expect: {result.chance: 33, result.success: false}}
  - {do: "Gromov: shock Spy", dice: [], expect: {Spy.hp: -1, Spy.conditions.dying: true}}
  - {do: "Gromov: use serum Spy", dice: [], expect: {Spy.hp: 1, Spy.conditions.dying: false, Gromov.gear: [serum]}}
