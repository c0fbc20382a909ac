name: acid spit burns and eats at armour for two turns, and has to build up again
system: ruins
cast:
  Spewer: spewer
  Ann: {hp: 40}
steps:
  - {do: fight, dice: [9, 2]}
  - {do: "Spewer: caustic spit Ann", dice: [12, 4], expect: {Ann.hp: 36, Ann.conditions.caustic_goo: true}}
  - {do: next, dice: [3], expect: {Ann.hp: 33}}
  - {do: next, dice: []}
  - {do: "Spewer: caustic spit Ann", dice: [], expect: {refused: true}}
  - {do: "Spewer: attack Ann", dice: [7, 1], expect: {result.total: 9, result.hit: true, Ann.hp: 31}}
  - {do: next, dice: [1], expect: {Ann.hp: 30}}
  - {do: next, dice: [], expect: {Ann.conditions.caustic_goo: false}}
---
name: the oozeback splashes only those who wound it at close quarters
system: ruins
cast:
  Oozeback: oozeback
  Gunner: {weapon: pistol}
  Ann: {weapon: pipe}
steps:
  - {do: "Gunner: attack Oozeback", dice: [15, 3], expect: {Oozeback.hp: 27, Gunner.conditions: []}}
  - {do: "Ann: attack Oozeback", dice: [15, 3, 10], expect: {Ann.conditions: []}}
  - {do: "Ann: attack Oozeback", dice: [15, 3, 9], expect: {Ann.conditions: [caustic_goo]}}
---
name: a caustic pool, and lye to wash it off
system: ruins
cast:
  Ann: {hp: 40, gear: [lyewash]}
steps:
  - {do: force caustic pool Ann, dice: [12], expect: {Ann.hp: 40}}
  - {do: force caustic pool Ann, dice: [11, 3, 4], expect: {Ann.hp: 33, Ann.conditions: [caustic_goo]}}
  - {do: "Ann: использовать гасилку", dice: [2], expect: {Ann.hp: 35, Ann.conditions: [], Ann.gear: []}}
---
name: mutations give abilities
system: ruins
cast:
  Sparker: sparker
  Ann: {hp: 40}
  Robot: {kind: machine, hp: 40}
steps:
  - {do: "Sparker: close wounds", dice: [], expect: {refused: true}}
  - {do: "Sparker: spark touch Ann", dice: [4, 11], expect: {Ann.hp: 36, Ann.conditions: [stunned], Sparker.hp: 24}}
  - {do: "Sparker: spark touch Robot", dice: [4, 4, 4, 12], expect: {Robot.hp: 28, Robot.conditions: []}}
  - {do: "Sparker: close wounds", dice: [1, 1], expect: {Sparker.hp: 25}}
  - {do: "Sparker: close wounds", dice: [], expect: {refused: true}}
  - {do: wait 1h, dice: []}
  - {do: "Sparker: close wounds", dice: [1, 1], expect: {Sparker.hp: 26}}
  - {do: "Robot: spark touch Sparker", dice: [], expect: {refused: true}}
---
name: medicine raises the fallen and clears radiation
system: ruins
cast:
  Ann: {gear: [mendol, purgol]}
  Bob: {hp: 0, max_hp: 30, conditions: [bleeding, irradiated, burned]}
steps:
  - {do: "Ann: use mendol Bob", dice: [3, 4], expect: {Bob.hp: 9, Bob.conditions.down: false, Bob.conditions.bleeding: false}}
  - {do: "Ann: use purgol Bob", dice: [], expect: {Bob.conditions: [], Ann.gear: []}}
  - {do: wait 2h, dice: []}
---
name: a stimulant helps for three turns and then takes its price
system: ruins
cast:
  Ann: {hp: 40, gear: [yarin]}
steps:
  - {do: add bandit}
  - {do: "Ann: use yarin", dice: []}
  - {do: "Ann: attack Bandit", dice: [5], expect: {result.total: 7}}
  - {do: wait 1min, dice: [3], expect: {Ann.hp: 37, Ann.conditions: []}}
---
name: rest heals every two hours for eight, but not the bleeding, and a fight ends it
system: ruins
cast:
  Ann: {hp: 5, max_hp: 40, constitution: 14}
  Bob: {hp: 0, max_hp: 30, conditions: [bleeding]}
steps:
  - {do: "Ann: rest Bob", dice: [], expect: {refused: true}}
  - {do: "Ann: отдыхаю", dice: []}
  - {do: wait 12h, dice: [1, 2, 3, 4], expect: {Ann.hp: 23, Ann.conditions: []}}
  - {do: condition Bob -bleeding}
  - {do: "Ann: rest Bob", dice: []}
  - {do: wait 2h, dice: [3], expect: {Bob.hp: 3, Bob.conditions: [camping]}}
  - {do: fight, dice: [1, 9], expect: {Bob.conditions: []}}
  - {do: "Bob: rest", dice: [], expect: {refused: true}}
---
name: with Corrosion the Alpha's claw leaves acid, and the mutation table has mutations that act
system: ruins
cast:
  Alpha: acid_alpha
  Ann: {hp: 40}
steps:
  - {do: "Alpha: attack Ann", dice: [15, 1], expect: {Ann.conditions: []}}
  - {do: table mutation, dice: [100], expect: {result.row: crystal_growth}}
  - {do: pack corrosion}
  - {do: "Alpha: attack Ann", dice: [15, 1, 11], expect: {Ann.conditions: [caustic_goo]}}
  - {do: table mutation, dice: [100], expect: {result.row: teeming_tissue}}
---
name: with Corrosion the usual mutations act
system: ruins
packs: [corrosion]
cast:
  Ann: {hp: 40, mutations: [hollow_bones, wire_hair]}
  Bob: {hp: 10, max_hp: 30, mutations: [voices, glowing_veins, iron_gut], conditions: [radiation_zone]}
  Brute: {side: foes, hp: 20, strength: 22}
steps:
  - {do: "Brute: attack Ann", dice: [15, 3], expect: {Ann.hp: 31, Ann.conditions: [], Brute.hp: 19}}
  - {do: "Brute: attack Ann", dice: [15, 4], expect: {Ann.conditions: [prone], Brute.hp: 18}}
  - {do: fight, dice: [5, 9, 1, 50, 1, 3], expect: {Bob.hp: 13, Bob.conditions.irradiated: true, fight.turn: Ann}}
  - {do: end}
  - {do: condition Bob -radiation_zone}
  - {do: wait 6h, expect: {Bob.conditions.irradiated: false}}
