name: the bands of an explosion at 0.5, 2, 5, 25 and 50 m
system: silence
cast:
  Ann: {inventory: [bomb, bomb, bomb, bomb, bomb, bomb, bomb, bomb, bomb, bomb]}
  Foe: {side: foes, hp: 9000}
catalogue:
  weapons:
    bomb: {kind: grenade, fuse: remote}
steps:
  - {do: "Ann: detonate Foe distance=0.5", dice: [10, 5, 50], expect: {result.hits: 12, Foe.hp: 8210}}
  - {do: "Ann: detonate Foe distance=0.6", dice: [5, 50], expect: {Foe.hp: 7730, Foe.conditions: []}}
  - {do: "Ann: detonate Foe distance=1.9", dice: [5, 49], expect: {Foe.conditions: [concussed]}}
  - {do: "Ann: detonate Foe distance=2", dice: [5], expect: {result.hits: 12}}
  - {do: "Ann: detonate Foe distance=4.9", dice: [5], expect: {Foe.hp: 6290}}
  - {do: "Ann: detonate Foe distance=5", dice: [4, 5], expect: {result.hits: 4, Foe.hp: 6130}}
  - {do: "Ann: detonate Foe distance=25", dice: [7, 5], expect: {result.hits: 7, Foe.hp: 5850}}
  - {do: "Ann: detonate Foe distance=25.1", dice: [7, 5], expect: {result.hits: 4, Foe.hp: 5758}}
  - {do: "Ann: detonate Foe distance=50", dice: [12, 5], expect: {result.hits: 6, Foe.hp: 5620}}
  - {do: "Ann: detonate Foe distance=50.1", dice: [], expect: {result.hits: 0, Ann.inventory: []}}
  - {do: "Ann: detonate Foe distance=1", dice: [], expect: {refused: true}}
---
name: armour does not stop the blast, and the fallen roll nothing more
system: silence
cast:
  Ann: {skills: {throwing: 0}, weapon: grenade}
  Foe: {side: foes, vest: {protection: 500}}
steps:
  - {do: "Ann: grenade Foe distance=10", dice: [50, 1], expect: {result.scatter: 0, result.hits: 0, Foe.hp: 0, Foe.vest.front: 100, Ann.weapon.name: fists}}
---
name: three fragments or fewer roll for zones, and a helmet stops them with no ricochet
system: silence
cast:
  Ann: {weapon: grenade}
  Bob: {weapon: grenade}
  Cat: {weapon: grenade}
  Foe: {side: foes, hp: 200, conditions: [prone], helmet: {durability: 20, class: 0}}
steps:
  - {do: "Ann: detonate Foe distance=30", dice: [9, 7, 6, 3, 50, 4], expect: {result.hits: 3, Foe.hp: 157, Foe.helmet.durability: 0}}
  - {do: ruling fragment_zones=false}
  - {do: "Bob: detonate Foe distance=10", dice: [1, 5], expect: {Foe.hp: 117}}
  - {do: ruling fragment_zones=true}
  - {do: "Cat: detonate Foe distance=10", dice: [6, 5, 6], expect: {result.hits: 1, Foe.conditions.dead: true}}
---
name: luck takes fragments off
system: silence
cast:
  Ann: {weapon: grenade}
  Bob: {weapon: grenade}
  Foe: {side: foes, hp: 500, luck: 7}
steps:
  - {do: "Ann: detonate Foe distance=10 luck", dice: [6], expect: {result.hits: 0}}
  - {do: ruling fragment_luck=above_five}
  - {do: "Bob: detonate Foe distance=10 luck", dice: [6, 5], expect: {result.hits: 4}}
---
name: cover and trenches save, flimsy cover is one more plate, and fragments may be summed
system: silence
cast:
  Ann: {weapon: grenade}
  Bob: {weapon: grenade}
  Wall: {side: foes, conditions: [cover]}
  Ditch: {side: foes}
  Door: {side: foes, vest: {protection: 15}, flimsy_cover: {protection: 20, durability: 120}}
  Vest: {side: foes, hp: 200, vest: {protection: 40}}
steps:
  - {do: "Ditch: cover trench"}
  - do: "Ann: detonate Wall distance=0 near=Ditch:0,Door:10"
    dice: [4, 5]
    expect: {Wall.hp: 100, Ditch.hp: 100, Door.hp: 60, Door.flimsy_cover.durability: 0, Door.vest.front: 0}
  - {do: ruling volley_armour=sum}
  - {do: "Bob: detonate Vest distance=10", dice: [4, 5], expect: {Vest.hp: 80}}
---
name: with positions a miss has a direction, and everyone in the radius is caught
system: silence
rulings: {fragment_zones: false}
cast:
  Ann: {at: [0, 0], skills: {throwing: 0}, weapon: {kind: grenade, radius: 20, fragments: d4, fragment: 10}}
  Bob: {at: [9, 8]}
  Far: {at: [90, 0]}
  Foe: {side: foes, at: [0, 8]}
steps:
  - {do: danger Foe Ann, dice: [], expect: {result.endangered: [Ann, Bob], result.within: {Foe: 0, Ann: 8, Bob: 9}, result.rings: [0.5, 2, 5, 10, 20]}}
  - do: "Ann: grenade Foe"
    dice: [24, 3, 1, 2]
    expect: {result.scatter: 6, result.endangered: [Ann, Bob], Foe.hp: 90, Ann.hp: 80, Bob.hp: 60, Far.hp: 100}
---
name: the target may run for cover or throw the grenade away, for free
system: silence
cast:
  Ann: {skills: {throwing: 0}, weapon: grenade, inventory: [grenade, grenade, grenade, impact_grenade]}
  Foe: {side: foes, hp: 9000}
  Pal: {side: foes}
steps:
  - {do: "Ann: grenade Foe distance=5 react=throw_back near=Pal:1", dice: [40, 41], expect: {result.scatter: 2, Foe.hp: 9000, Pal.hp: 100, Foe.conditions: []}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Foe distance=5 react=cover", dice: [39, 39, 5], expect: {result.scatter: 3, Foe.hp: 8520}}
  - {do: "Ann: swap"}
  - {do: fight}
  - {do: "Ann: grenade Foe distance=5 react=throw_back", dice: [39, 40], expect: {Foe.hp: 8520, Foe.conditions: []}}
  - {do: "Ann: swap"}
  - {do: next, expect: {fight.actions: 2}}
  - {do: next}
  - {do: next}
  - {do: "Ann: grenade Foe distance=5 cooked react=cover", dice: [], expect: {refused: true}}
  - {do: "Ann: grenade Foe distance=5 cooked", dice: [39, 5], expect: {fight.actions: 0, Foe.hp: 8040}}
  - {do: "Ann: swap force"}
  - {do: "Ann: grenade Foe distance=5 react=cover force", dice: [], expect: {refused: true}}
---
name: a concussion costs the next turn
system: silence
cast:
  Ann: {weapon: {kind: grenade, fragments: 0}}
  Foe: {side: foes}
steps:
  - {do: fight}
  - {do: "Ann: detonate Foe distance=1", dice: [49]}
  - {do: next, expect: {fight.round: 2, fight.turn: Ann, Foe.conditions: []}}
---
name: fire burns at once, and until one has left it and put it out
system: silence
cast:
  Ann: {at: [0, 0], skills: {throwing: 0}, weapon: molotov}
  Foe: {side: foes, at: [0, 8]}
steps:
  - {do: fight}
  - {do: "Ann: grenade Foe", dice: [50, 2], expect: {Foe.hp: 88, Foe.conditions: [burning, in_fire], Ann.conditions: []}}
  - {do: "Ann: move Foe", expect: {Ann.conditions.burning: true}}
  - {do: next, dice: [5], expect: {Foe.hp: 73}}
  - {do: "Foe: extinguish", expect: {refused: true}}
  - {do: "Foe: move away Ann 3m", expect: {Foe.conditions.in_fire: true}}
  - {do: "Foe: move away Ann 1m", expect: {Foe.conditions: [burning]}}
  - {do: "Foe: extinguish force", expect: {Foe.conditions: []}}
  - {do: end, expect: {scene.fires: [], Ann.conditions: [burning]}}
---
name: gas and a flash are resisted by endurance
system: silence
cast:
  Ann: {weapon: gas_grenade}
  Bob: {weapon: flash_grenade}
  One: {side: foes}
  Two: {side: foes, skills: {melee: 0}}
steps:
  - {do: "Ann: detonate One distance=0 near=Two:6", dice: [49, 50], expect: {One.conditions: [choking], Two.conditions: [], One.hp: 100}}
  - {do: "One: check mind", dice: [50], expect: {result.total: 30}}
  - {do: "Bob: detonate Two distance=8", dice: [49], expect: {Two.conditions: [blinded]}}
  - {do: "Two: strike Ann blows=1", dice: [50], expect: {result.total: 10}}
---
name: a Molotov burns when it bursts
system: silence
cast:
  A: {weapon: molotov, skills: {throwing: 50}}
  B: {side: foes, hp: 1}
steps:
  - {do: "A: grenade B 10m", expect: {B.hp: 0}}
---
name: "grenade: a blast, a fire and a charge on target are hits, though no fragment strikes"
system: silence
cast:
  A: {weapon: grenade, skills: {throwing: 20}}
  B: {weapon: molotov, skills: {throwing: 20}}
  C: {weapon: remote_charge, skills: {throwing: 20}}
  D: {weapon: remote_charge, skills: {throwing: 20}}
  E: {weapon: grenade, skills: {throwing: 20}}
  Near: {side: foes}
  Far: {side: foes, conditions: [trench]}
steps:
  - {do: "A: grenade Near 10m", dice: [30, 1], expect: {result.hit: true, result.hits: 0}}
  - {do: "B: grenade Far 10m", dice: [29, 1], expect: {result.hit: true, result.hits: 0}}
  - {do: "E: grenade Far 10m", dice: [29], expect: {result.hit: false}}
  - {do: "C: grenade Far 10m", dice: [29], expect: {result.hit: false}}
  - {do: "C: detonate", dice: [], expect: {result.hit: false}}
  - {do: "D: grenade Far 10m", dice: [30], expect: {result.hit: true}}
  - {do: "D: detonate", dice: [1], expect: {result.hit: true, result.hits: 0, Far.hp: 0}}
