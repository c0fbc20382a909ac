name: the order is by agility, then perception, then the cast
system: silence
cast:
  Ann: {}
  Bob: {side: foes}
  Cat: {perception: 6}
  Dan: {agility: 6}
  Eve: {agility: 9, hp: 0}
steps:
  - {do: fight, dice: [], expect: {fight.order: [Dan, Cat, Ann, Bob]}}
  - {do: "Cat: lie", expect: {refused: true}}
  - {do: "Dan: check mind", dice: [1]}
  - {do: "Dan: recall", dice: [1]}
  - {do: "Dan: crouch", expect: {refused: true}}
  - {do: grant, expect: {fight.actions: 1}}
  - {do: "Dan: crouch", expect: {Dan.conditions: [crouching]}}
  - {do: "Dan: lie force", expect: {Dan.conditions: [prone]}}
---
name: a reaction spends an unspent action, or borrows up to two
system: silence
cast:
  Ann: {skills: {melee: 0}}
  Foe: {side: foes, hp: 500, reaction: dodge, aim: 10}
steps:
  - {do: fight}
  - {do: "Ann: strike Foe", dice: [1, 1], expect: {Foe.aim: 10}}
  - {do: "Ann: strike Foe", dice: [50, 51, 50, 51], expect: {result.hits: 0, Foe.aim: 0}}
  - {do: next, expect: {fight.actions: 1}}
  - {do: next}
  - {do: "Ann: strike Foe blows=1", dice: [50, 51]}
  - {do: "Ann: strike Foe blows=1", dice: [50, 51]}
  - {do: "Ann: strike Foe blows=1 force", dice: [50, 51]}
  - {do: "Ann: strike Foe blows=1 react=dodge force", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe blows=1 force", dice: [50, 1], expect: {result.hits: 1}}
  - {do: next, expect: {fight.turn: Foe, fight.actions: 0}}
---
name: a reaction must fit the attack
system: silence
cast:
  Ann: {weapon: glock}
  Foe: {side: foes, reaction: [block, dodge]}
steps:
  - {do: "Ann: shoot Foe react=dodge", dice: [], expect: {refused: true}}
  - {do: "Ann: shoot Foe react=block", dice: [], expect: {refused: true}}
  - {do: "Ann: shoot Foe point_blank react=dodge", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe react=block", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe react=dodge effect=trip", dice: [], expect: {refused: true}}
  - {do: "Ann: shoot Foe", dice: [70, 1], expect: {Foe.hp: 59}}
  - {do: "Ann: shoot Foe point_blank", dice: [70], expect: {result.hits: 0}}
  - {do: "Ann: strike Foe blows=1", dice: [70, 51], expect: {result.hits: 0}}
  - {do: "Ann: strike Foe blows=1 react=none", dice: [70, 1], expect: {Foe.hp: 53}}
---
name: moving covers agility metres, less on a bad leg or with busy hands
system: silence
cast:
  Ann: {agility: 7, at: [0, 0], conditions: [cover], weapon: {damage: d6, ammo: 0}}
  Bob: {agility: 7, conditions: [crippled_leg]}
  Foe: {side: foes, at: [0, 10]}
steps:
  - {do: "Ann: move distance=7.5", expect: {refused: true}}
  - {do: "Ann: move Foe", expect: {Ann.at: [0, 7], Ann.conditions: []}}
  - {do: "Ann: move Foe", expect: {Ann.at: [0, 9], result.distance: 2}}
  - {do: "Ann: move away Foe 3m", expect: {Ann.at: [0, 6]}}
  - {do: "Ann: move 7 doing=reload", expect: {refused: true}}
  - {do: "Ann: move x=20 doing=reload", expect: {Ann.at: [6, 6], Ann.weapon.ammo: 30}}
  - {do: "Ann: move doing=aim slowed=3 mod=-5", expect: {result.distance: 4, Ann.aim: 5}}
  - {do: "Bob: move 5", expect: {refused: true}}
  - {do: "Bob: move", expect: {result.distance: 4}}
  - {do: "Bob: move x=1 y=1", expect: {refused: true}}
---
name: bleeding and fire strike as a turn starts, and stop when their bearer falls
system: silence
cast:
  Ann: {conditions: [bleeding, burning]}
  Bob: {hp: 5, conditions: [bleeding, burning]}
  Foe: {side: foes}
steps:
  - {do: fight, dice: [3], expect: {Ann.hp: 82}}
  - {do: "Ann: extinguish", expect: {Ann.conditions: [bleeding]}}
  - {do: next, dice: [], expect: {Bob.conditions.down: true, fight.turn: Foe}}
  - {do: next, dice: [], expect: {Ann.hp: 77}}
---
name: any movement action can be done on the move, and a ruling weakens it
system: silence
rulings: {moving_penalty: 4}
cast:
  Ann: {hp: 10, max_hp: 100, conditions: [burning, in_fire], inventory: [medkit, medkit]}
steps:
  - {do: "Ann: move doing=extinguish", expect: {result.distance: 4, Ann.conditions: []}}
  - {do: "Ann: move doing=crouch", expect: {Ann.conditions: [crouching]}}
  - {do: "Ann: move doing=aim", expect: {Ann.aim: 11}}
  - {do: "Ann: aim", expect: {Ann.aim: 26}}
  - {do: "Ann: move doing=use item=medkit", expect: {Ann.hp: 36}}
  - {do: "Ann: use medkit", expect: {Ann.hp: 66}}
  - {do: "Ann: move doing=lie", expect: {Ann.conditions: [prone]}}
  - {do: "Ann: move doing=stand", expect: {Ann.conditions: []}}
