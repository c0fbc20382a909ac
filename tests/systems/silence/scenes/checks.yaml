name: reserves follow the attributes, and a stated HP is the maximum
system: silence
cast:
  Ann: {strength: 7, mind: 3, endurance: 6}
  Bob: {hp: 30}
  Cat: {hp: 0}
  Dan: {conditions: [dead]}
  Eve: {conditions: [crouching, prone]}
steps:
  - do: status
    expect: {Ann.max_hp: 120, Ann.sanity: 80, Ann.hunger: 110, Bob.max_hp: 30, Cat.conditions: [down], Dan.hp: 0, Dan.conditions: [dead], Eve.conditions: [prone]}
  - {do: "Cat: check mind", dice: [], expect: {refused: true}}
  - {do: set Cat.hp=5, expect: {Cat.conditions: []}}
  - {do: condition Bob +dead, expect: {Bob.hp: 0, Bob.conditions: [dead]}}
---
name: inline weapons and armour take their defaults
system: silence
cast:
  Ann: {weapon: {kind: firearm, damage: d6}, vest: {protection: 5}, helmet: {durability: 9}}
  Bob: {weapon: {kind: shotgun, damage: d6, magazine: 2}, helmet: {durability: 9, class: 3}}
steps:
  - do: status
    expect: {Ann.weapon.ammo: 30, Ann.weapon.accuracy: 50, Ann.vest.left: 100, Ann.helmet.class: 1, Bob.weapon.ammo: 2, Bob.weapon.accuracy: 30, Bob.weapon.vs_armour: weak, Bob.weapon.spread: 8, Bob.helmet.class: 3}
---
name: checks by attribute and by skill
system: silence
cast:
  Ann: {mind: 3, agility: 7, skills: {Медицина: 25, стрельба: 10}, vest: {protection: 50, penalty: {agility: 1}}}
steps:
  - {do: "Ann: check mind", dice: [70], expect: {result.total: 50, result.success: true}}
  - {do: "Ann: check mind", dice: [69], expect: {result.success: false}}
  - {do: "Ann: check agility", dice: [1], expect: {result.total: 11}}
  - {do: "Ann: проверка медицины 70", dice: [45], expect: {result.total: 70, result.success: true}}
  - {do: "Ann: check firearms mod=-5", dice: [44], expect: {result.total: 49, result.success: false}}
  - {do: "Ann: check cooking difficulty=20", dice: [20], expect: {result.total: 20, result.success: true}}
---
name: traits, gear and house rules add to rolls
system: silence
catalogue:
  house_rules:
    fog: {modifiers: [{slot: attack, value: -5, when: [firearms]}]}
cast:
  Ann: {weapon: glock, skills: {firearms: 0}, inventory: [binoculars], flaws: [{name: myopia, modifiers: [{slot: roll, value: -30, when: [perception]}]}]}
  Foe: {side: foes}
steps:
  - {do: "Ann: check perception", dice: [50], expect: {result.total: 30}}
  - {do: "Ann: shoot Foe", dice: [54], expect: {result.total: 49, result.hits: 0}}
---
name: the loot lottery adds luck, on a table of the game master's
system: silence
catalogue:
  tables:
    safe: {rows: [{up_to: 10, result: "—"}, {up_to: 100, result: бинт}, {up_to: 101, result: gold watch}]}
cast:
  Ann: {luck: 7}
  Bob: {luck: 4}
steps:
  - {do: "Bob: loot safe", dice: [20], expect: {result.total: 10, result.item: null, Bob.inventory: []}}
  - {do: "Ann: loot safe", dice: [80], expect: {Ann.inventory: [bandage]}}
  - {do: "Ann: loot safe", dice: [100], expect: {result.total: 120, Ann.inventory: [bandage, gold watch]}}
  - {do: "Bob: loot", dice: [1], expect: {Bob.inventory: [scrap]}}
---
name: three flashbacks a day are free, and the day turns at midnight
system: silence
rulings: {flashback_damage: 60}
cast:
  Ann: {}
steps:
  - {do: "Ann: recall", dice: [50]}
  - {do: "Ann: recall", dice: [49]}
  - {do: "Ann: recall", dice: [50]}
  - {do: "Ann: recall", dice: [50], expect: {Ann.sanity: 100}}
  - {do: "Ann: recall", dice: [50], expect: {Ann.sanity: 40}}
  - {do: wait 23h}
  - {do: "Ann: recall", dice: [50], expect: {Ann.sanity: 0}}
  - {do: wait 1h, expect: {Ann.flashbacks_today: 0, Ann.hunger: 100}}
---
name: the prologue's flashbacks are not counted, and one may find a stash
system: silence
prologue: true
rulings: {flashbacks_per_day: 0}
cast:
  Ann: {stash: [makarov]}
steps:
  - {do: "Ann: recall stash", dice: [49], expect: {Ann.stash: [makarov]}}
  - {do: "Ann: recall stash", dice: [50], expect: {Ann.sanity: 100, Ann.inventory: [makarov], Ann.stash: []}}
  - {do: "Ann: recall stash", dice: [], expect: {refused: true}}
  - {do: set prologue=no}
  - {do: "Ann: recall", dice: [50], expect: {Ann.sanity: 90}}
---
name: hunger by the day, and food
system: silence
rulings: {hunger_per_day: 25}
cast:
  Ann: {inventory: [ration]}
steps:
  - {do: wait 2d, expect: {Ann.hunger: 50}}
  - {do: "Ann: use ration", expect: {Ann.hunger: 100, Ann.inventory: []}}
  - {do: wait 9d, expect: {Ann.hunger: 0}}
---
name: a place may be searched only so many times, and shells fit only a shotgun
system: silence
searches: 2
cast:
  Ann: {weapon: shotgun}
  Bob: {weapon: makarov, inventory: [shells]}
steps:
  - {do: "Ann: loot armoury", dice: [30], expect: {result.item: shells, scene.searches: 1}}
  - {do: "Bob: loot armoury", dice: [1], expect: {scene.searches: 0}}
  - {do: "Ann: loot", dice: [], expect: {refused: true}}
  - {do: set searches=none}
  - {do: "Ann: loot armoury", dice: [31], expect: {result.item: cartridges}}
  - {do: "Ann: use cartridges", expect: {refused: true}}
  - {do: "Bob: use shells", expect: {refused: true}}
  - {do: "Ann: use shells", expect: {Ann.weapon.spare: 22}}
