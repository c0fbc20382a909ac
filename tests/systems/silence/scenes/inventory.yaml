name: medicine heals, bandages and revives, and is used up
system: silence
cast:
  Ann: {hp: 90, max_hp: 100, conditions: [bleeding], inventory: [sedative, бинт, medkit, medkit, rope]}
  Bob: {hp: 0}
  Cat: {conditions: [dead]}
steps:
  - {do: "Ann: use", dice: [], expect: {Ann.hp: 95, Ann.conditions: [], Ann.inventory.bandage: false}}
  - {do: "Ann: use bandage", expect: {refused: true}}
  - {do: "Ann: use rope", expect: {refused: true}}
  - {do: "Ann: use medkit Cat", expect: {refused: true}}
  - {do: "Ann: use medkit Bob", expect: {Bob.hp: 30, Bob.conditions: []}}
  - {do: "Ann: use medkit", expect: {Ann.hp: 100, Ann.inventory: [sedative, rope]}}
---
name: a Glock fires only for its owner, and keeps its rounds when it changes hands
system: silence
cast:
  Ann: {weapon: glock}
  Bob: {}
  Foe: {side: foes}
steps:
  - {do: "Ann: shoot Foe", dice: [1]}
  - {do: "Ann: hand Bob glock", expect: {Ann.weapon.name: fists}}
  - {do: "Bob: swap", expect: {Bob.weapon.ammo: 17, Bob.weapon.owner: Ann}}
  - {do: "Bob: shoot Foe", dice: [], expect: {refused: true}}
  - {do: set Bob.weapon.owner=Bob}
  - {do: "Bob: shoot Foe", dice: [1], expect: {Bob.weapon.ammo: 16}}
---
name: giving, swapping, taking and dropping
system: silence
cast:
  Ann: {}
  Foe: {side: foes, weapon: knife, inventory: [old map]}
steps:
  - {do: "Ann: swap", expect: {refused: true}}
  - {do: give Ann akmn, expect: {Ann.weapon.name: akmn}}
  - {do: give Ann molotov, expect: {Ann.inventory: [molotov]}}
  - {do: "Ann: swap grenade", expect: {Ann.weapon.name: molotov, Ann.inventory: []}}
  - {do: "Ann: swap fists", expect: {Ann.weapon.name: fists}}
  - {do: "Ann: swap akmn", expect: {Ann.weapon.ammo: 30}}
  - {do: "Ann: take Foe", expect: {refused: true}}
  - {do: set Foe.hp=0}
  - {do: "Ann: take Foe", expect: {Foe.weapon.name: fists}}
  - {do: "Ann: take Foe", expect: {refused: true}}
  - {do: "Ann: take Foe Old Map", expect: {Ann.inventory: [old map]}}
  - {do: "Ann: drop knife"}
  - {do: "Ann: swap knife", expect: {refused: true}}
---
name: changing armour does not mend it
system: silence
cast:
  Ann: {vest: security_vest, inventory: [army_vest]}
steps:
  - {do: "Ann: use army vest", expect: {Ann.vest.protection: 55, Ann.speed: 4, Ann.inventory: [security_vest]}}
  - {do: set Ann.vest.front=1}
  - {do: "Ann: use security vest", expect: {Ann.vest.front: 100, Ann.inventory: []}}
  - {do: give Ann steel helmet, expect: {Ann.helmet.durability: 30}}
---
name: reloading draws on the spare rounds, if they are counted
system: silence
cast:
  Ann: {weapon: {damage: d6, magazine: 10, ammo: 2, spare: 11}, inventory: [cartridges]}
  Bob: {weapon: {damage: d6, ammo: 0}}
steps:
  - {do: "Bob: shoot Ann", dice: [], expect: {refused: true}}
  - {do: "Bob: reload", expect: {Bob.weapon.ammo: 30, Bob.weapon.spare: null}}
  - {do: "Ann: reload", expect: {Ann.weapon.ammo: 10, Ann.weapon.spare: 3}}
  - {do: set Ann.weapon.ammo=0}
  - {do: "Ann: reload", expect: {Ann.weapon.ammo: 3, Ann.weapon.spare: 0}}
  - {do: "Ann: reload", expect: {refused: true}}
  - {do: "Ann: use cartridges", expect: {Ann.weapon.spare: 20}}
---
name: a weapon that a command names must be the one in hand
system: silence
cast:
  Ann: {weapon: glock, inventory: [knife]}
  Foe: {side: foes}
steps:
  - {do: "Ann: shoot Foe with pistol", dice: [1]}
  - {do: "Ann: reload glock", expect: {Ann.weapon.ammo: 18}}
  - {do: "Ann: shoot Foe with akmn", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe with knife", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe with fists", dice: [1, 1]}
---
name: everything is taken from the fallen at once
system: silence
cast:
  Ann: {}
  Foe: {side: foes, weapon: knife, inventory: [old map, bandage, bandage]}
steps:
  - {do: "Ann: take Foe everything", expect: {refused: true}}
  - {do: set Foe.hp=0}
  - {do: "Ann: take Foe bandage everything", expect: {refused: true}}
  - {do: "Ann: забрать у Foe всё", expect: {Ann.inventory: [old map, bandage, bandage], Foe.inventory: [], Foe.weapon.name: fists}}
  - {do: "Ann: take Foe everything", expect: {Ann.inventory: [old map, bandage, bandage]}}
  - {do: "Ann: swap knife", expect: {Ann.weapon.name: knife}}
