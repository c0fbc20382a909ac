name: a successful throw lands in the enemy's trench
system: silence
cast:
  A: {weapon: grenade, skills: {throwing: 50}}  # cannot miss
  B: {side: foes, conditions: [trench]}
steps:
  - {do: "A: grenade B 10m cooked", expect: {result.scatter: 0, B.hp: 0}}
---
name: a true throw passes only its target's shelter, and a miss does not
system: silence
rulings: {fragment_zones: false}
catalogue:
  weapons:
    squib: {kind: grenade, blast: 0, fragments: 1, fragment: 30}
cast:
  Ann: {skills: {throwing: 0}, weapon: squib, inventory: [squib, squib, squib]}
  Ditch: {side: foes, conditions: [trench]}
  Wall: {side: foes, conditions: [cover]}
  Door: {side: foes, flimsy_cover: 20}
steps:
  - {do: "Ann: grenade Ditch 5m", dice: [49], expect: {Ditch.hp: 100}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Ditch 5m near=Wall:1,Door:1", dice: [50], expect: {Ditch.hp: 70, Ditch.conditions: [trench], Wall.hp: 100, Door.hp: 90}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Door 5m", dice: [50], expect: {Door.hp: 60, Door.flimsy_cover.durability: 70}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Wall 5m react=cover", dice: [50, 51], expect: {Wall.hp: 100, Wall.conditions: [cover]}}
---
name: shelter stops a blast and a flash, but neither fire nor gas
system: silence
cast:
  Ann: {weapon: incendiary_grenade}
  Bob: {skills: {throwing: 0}, weapon: gas_grenade}
  Cat: {weapon: flash_grenade}
  Ditch: {side: foes, conditions: [trench]}
  Wall: {side: foes, conditions: [cover], vest: security_vest}
  Open: {side: foes}
steps:
  - {do: "Cat: detonate Ditch 0m", dice: [], expect: {Ditch.conditions: [trench]}}
  - {do: "Ann: detonate Ditch 0m near=Wall:5", dice: [3, 7], expect: {Ditch.hp: 87, Wall.hp: 83, Wall.conditions: [cover, burning, in_fire]}}
  - {do: "Bob: grenade Open 9m react=cover near=Wall:2", dice: [50, 51, 49, 49], expect: {Open.conditions: [choking], Wall.conditions.choking: true}}
---
name: by a ruling, solid cover and trenches hinder shots and thrown weapons
system: silence
cast:
  Ann: {skills: {firearms: 0}, weapon: akmn}
  Bob: {skills: {throwing: 0}, weapon: knife}
  Cat: {weapon: grenade}
  Wall: {side: foes, conditions: [cover]}
  Ditch: {side: foes, conditions: [trench]}
  Door: {side: foes, flimsy_cover: 20}
steps:
  - {do: "Ann: shoot Wall", dice: [1], expect: {result.difficulty: 50}}
  - {do: ruling cover_difficulty=20}
  - {do: "Ann: shoot Wall", dice: [69], expect: {result.difficulty: 70, result.hits: 0}}
  - {do: "Ann: burst Ditch head", dice: [1], expect: {result.difficulty: 100}}
  - {do: "Ann: shoot Door", dice: [1], expect: {result.difficulty: 50}}
  - {do: "Bob: throw Wall 3m", dice: [69], expect: {result.difficulty: 70, result.hits: 0}}
  - {do: "Cat: grenade Wall 9m", dice: [69], expect: {result.difficulty: 50}}
