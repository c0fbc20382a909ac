name: fists, kicks, and a gun in hand
system: silence
cast:
  Ann: {strength: 6, skills: {melee: 50}, weapon: glock}
  Bob: {skills: {melee: 50}, weapon: knife, inventory: [boots]}
  Foe: {side: foes}
steps:
  - {do: "Ann: strike Foe", dice: [100, 4, 1, 1], expect: {result.hits: 2, Foe.hp: 83}}
  - {do: "Ann: strike Foe blows=3", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe blows=1 kick", dice: [1, 1], expect: {Foe.hp: 75}}
  - {do: "Bob: strike Foe blows=1 kick", dice: [1, 1], expect: {Foe.hp: 66, Foe.conditions: []}}
  - {do: "Ann: strike Foe blows=1 zone=leg", dice: [51, 1], expect: {Foe.hp: 62, Foe.conditions: [crippled_leg, prone]}}
---
name: a sledgehammer needs a wind-up each time, and blunt damage passes by half or by what is left
system: silence
cast:
  Ann: {skills: {melee: 50}, weapon: sledgehammer}
  Foe: {side: foes, vest: {protection: 40, back: 10}}
steps:
  - {do: "Ann: strike Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: windup"}
  - {do: "Ann: strike Foe blows=2", dice: [], expect: {refused: true}}
  - {do: "Ann: move"}
  - {do: "Ann: strike Foe", dice: [1, 2], expect: {Foe.hp: 71, Foe.vest.front: 43}}
  - {do: "Ann: strike Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: windup"}
  - {do: "Ann: strike Foe plate=back", dice: [1, 2], expect: {Foe.hp: 24}}
---
name: a counter is a melee attack roll that must exceed the blow
system: silence
cast:
  Ann: {skills: {melee: 0}, weapon: bat}
  Foe: {side: foes, skills: {melee: 20}}
steps:
  - {do: "Ann: strike Foe react=counter", dice: [60, 41, 60, 40, 1], expect: {result.hits: 1, Foe.hp: 82}}
  - {do: "Ann: strike Foe blows=1 react=counter effect=trip", dice: [60, 41], expect: {Ann.conditions: [prone]}}
  - {do: "Ann: strike Foe react=counter effect=disarm", dice: [60, 41, 60, 1, 1], expect: {Ann.conditions.disarmed: true, Foe.hp: 76}}
---
name: a target who is to be asked is asked once, and only when a blow hits
system: silence
cast:
  Ann: {skills: {melee: 0}}
  Foe: {side: foes, reaction: ask}
steps:
  - {do: assign Foe Pat}
  - {do: "Ann: strike Foe", dice: [1, 1], expect: {result.hits: 0}}
  - {do: "Ann: strike Foe", dice: [60]}
  - {do: answer dodge, dice: [61, 60, 1, 5], expect: {result.hits: 1, Foe.hp: 90}}
---
name: blades on armour and past it
system: silence
cast:
  Ann: {skills: {melee: 50}, weapon: knife}
  Bob: {skills: {melee: 50}, weapon: machete}
  Foe: {side: foes, vest: {protection: 40}, helmet: {durability: 50}}
steps:
  - {do: "Ann: strike Foe blows=1", dice: [1, 4], expect: {Foe.hp: 95, Foe.vest.front: 91}}
  - {do: "Ann: strike Foe blows=1 zone=head", dice: [30, 4], expect: {Foe.hp: 86, Foe.helmet.durability: 32}}
  - {do: ruling small_blades=stopped}
  - {do: "Ann: strike Foe blows=1", dice: [1, 4], expect: {result.hits: 1, Foe.hp: 86, Foe.vest.front: 91}}
  - {do: "Bob: strike Foe blows=1", dice: [1, 4], expect: {Foe.hp: 81, Foe.conditions: []}}
  - {do: "Ann: strike Foe blows=1 zone=weak_spot", dice: [20, 4], expect: {Foe.hp: 62, Foe.conditions: [bleeding]}}
---
name: manoeuvres do no damage
system: silence
cast:
  Ann: {skills: {melee: 10}}
  Foe: {side: foes, conditions: [crouching]}
steps:
  - {do: "Ann: manoeuvre Foe effect=trip", dice: [39], expect: {result.success: false}}
  - {do: "Ann: manoeuvre Foe effect=trip", dice: [40], expect: {Foe.conditions: [prone], Foe.hp: 100}}
  - {do: "Ann: manoeuvre Foe effect=disarm difficulty=70", dice: [60], expect: {Foe.conditions.disarmed: true}}
  - {do: "Ann: manoeuvre Foe effect=grapple", dice: [40]}
  - {do: "Foe: move", expect: {refused: true}}
  - {do: fight}
  - {do: "Ann: manoeuvre Foe effect=stun", dice: [40]}
  - {do: next, expect: {fight.round: 2, fight.turn: Ann, Foe.conditions: [prone, disarmed]}}
---
name: a manoeuvre that hits may be dodged or countered, for an action
system: silence
cast:
  Ann: {skills: {melee: 10}, weapon: baton}
  Foe: {side: foes, skills: {melee: 0}, reaction: dodge, aim: 10}
steps:
  - {do: "Ann: manoeuvre Foe trip", dice: [39], expect: {result.success: false, Foe.aim: 10}}
  - {do: "Ann: manoeuvre Foe trip", dice: [40, 51], expect: {result.success: false, result.hits: 0, result.total: 50, Foe.conditions: [], Foe.aim: 0}}
  - {do: "Ann: manoeuvre Foe trip", dice: [40, 50], expect: {result.success: true, Foe.conditions: [prone]}}
  - {do: "Ann: manoeuvre Foe disarm react=block", dice: [], expect: {refused: true}}
  - {do: "Ann: manoeuvre Foe disarm react=none", dice: [40], expect: {Foe.conditions: [prone, disarmed]}}
  - {do: fight}
  - {do: "Ann: manoeuvre Foe stun react=counter_trip", dice: [40, 51], expect: {Ann.conditions: [prone], Foe.conditions.stunned: false}}
  - {do: next, expect: {fight.turn: Foe, fight.actions: 1}}
---
name: a thrown weapon flies strength metres, is helped by aim, and is gone
system: silence
cast:
  Ann: {strength: 6, skills: {throwing: 10}, weapon: knife, inventory: [tomahawk]}
  Foe: {side: foes}
steps:
  - {do: "Ann: throw Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: throw Foe distance=6.5", dice: [], expect: {refused: true}}
  - {do: "Ann: aim"}
  - {do: "Ann: throw Foe distance=6", dice: [30, 4], expect: {result.total: 50, Ann.aim: 0, Foe.hp: 80, Foe.conditions: [bleeding], Ann.weapon.name: fists}}
  - {do: "Ann: throw Foe distance=1", dice: [], expect: {refused: true}}
  - {do: "Ann: throw Foe distance=4 power=3", dice: [], expect: {refused: true}}
  - {do: "Ann: throw Foe distance=4 power=21", dice: [], expect: {refused: true}}
  - {do: "Ann: throw Foe distance=20 power=20", dice: [40, 4], expect: {Foe.hp: 56}}
  - {do: "Ann: swap"}
  - {do: "Ann: throw Foe distance=3", dice: [91, 1], expect: {Foe.conditions.dead: true}}
---
name: a thrown brick on a helmet is a bullet of the first calibre
system: silence
cast:
  Ann: {skills: {throwing: 0}, weapon: brick}
  Foe: {side: foes, helmet: {durability: 10}}
steps:
  - {do: "Ann: throw Foe distance=3 zone=head", dice: [80, 4, 9], expect: {Foe.hp: 95, Foe.helmet.durability: 0}}
---
name: a manoeuvre is an attack roll and can be dodged
system: silence
cast:
  A: {skills: {melee: 50}}
  B: {side: foes, agility: 30, reaction: dodge}  # d100 + 250 always beats d100 + 50
steps:
  - {do: "A: manoeuvre B stun", expect: {B.conditions.stunned: false}}
  - {do: "A: manoeuvre B trip react=dodge", expect: {refused: false}}
---
name: aim helps a throw, as it does any ranged attack
system: silence
cast:
  A: {weapon: knife, skills: {throwing: 20}}
  B: {side: foes}
steps:
  - "A: aim"
  - {do: "A: throw B 5m", dice: [5], expect: {result.total: 35}}
