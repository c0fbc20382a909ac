name: each kind of hit on a plate
system: silence
cast:
  Ann: {weapon: {damage: 45, vs_armour: piercing}}
  Foe: {side: foes, hp: 500, vest: {protection: 35, left: 10}}
steps:
  - {do: "Ann: shoot Foe motionless", expect: {Foe.hp: 473, Foe.vest.front: 55}}
  - {do: set Ann.weapon.vs_armour=ignoring}
  - {do: "Ann: shoot Foe motionless", expect: {Foe.hp: 428, Foe.vest.front: 10}}
  - {do: set Ann.weapon.vs_armour=weak}
  - {do: "Ann: shoot Foe motionless plate=back", expect: {Foe.hp: 428, Foe.vest.back: 77}}
  - {do: set Ann.weapon.vs_armour=normal}
  - {do: "Ann: shoot Foe motionless plate=left", expect: {Foe.hp: 393, Foe.vest.left: 0}}
  - {do: "Ann: shoot Foe motionless zone=weak_spot plate=right", expect: {Foe.hp: 348, Foe.vest.right: 100}}
  - {do: "Ann: shoot Foe plate=left mod=100", dice: [21], expect: {Foe.conditions: [dead]}}
---
name: 45 on a limb is 23, and over half of full HP cripples it with no roll
system: silence
cast:
  Ann: {weapon: {damage: 45}}
  Foe: {side: foes, hp: 92, endurance: 6, vest: {protection: 40}}
steps:
  - {do: "Ann: shoot Foe motionless zone=leg", dice: [40], expect: {Foe.hp: 69, Foe.vest.front: 100, Foe.conditions: []}}
  - {do: "Ann: shoot Foe motionless zone=leg", dice: [39], expect: {Foe.hp: 46, Foe.conditions: [prone]}}
  - {do: "Ann: shoot Foe motionless zone=leg", dice: [], expect: {Foe.conditions: [prone, crippled_leg]}}
  - {do: "Ann: shoot Foe motionless zone=arm", dice: [], expect: {Foe.conditions.down: true, Foe.conditions.disarmed: false}}
---
name: arms, criticals and two-handed weapons
system: silence
cast:
  Ann: {skills: {firearms: 50}, weapon: {damage: 2}}
  One: {side: foes, skills: {firearms: 0}, weapon: makarov}
  Two: {side: foes, weapon: akmn}
steps:
  - {do: "Ann: shoot One zone=off_arm", dice: [50, 1], expect: {One.conditions: []}}
  - {do: "Ann: shoot Two zone=off_arm", dice: [51], expect: {Two.conditions: [crippled_off_arm, disarmed]}}
  - {do: "Ann: shoot One zone=arm", dice: [51], expect: {One.conditions: [crippled_arm, disarmed]}}
  - {do: "One: ready"}
  - {do: "One: shoot Ann", dice: [69], expect: {result.total: 49}}
---
name: in a fight a limb wound stops attacks until the round ends
system: silence
cast:
  Ann: {weapon: {damage: 2}}
  Foe: {side: foes, weapon: makarov}
steps:
  - {do: fight}
  - {do: "Ann: shoot Foe motionless zone=leg", dice: [50], expect: {Foe.conditions: [staggered]}}
  - {do: next}
  - {do: "Foe: shoot Ann", dice: [], expect: {refused: true}}
  - {do: "Foe: strike Ann", dice: [], expect: {refused: true}}
  - {do: "Foe: aim"}
  - {do: next, expect: {Foe.conditions: []}}
---
name: helmets against bullets
system: silence
cast:
  Ann: {skills: {firearms: 50}, weapon: {damage: 20, calibre: 2}}
  Bare: {side: foes, helmet: {durability: 0}}
  Light: {side: foes, luck: 4, helmet: {durability: 30}}
  Heavy: {side: foes, helmet: {durability: 30, class: 2}}
steps:
  - {do: "Ann: shoot Bare zone=head", dice: [30], expect: {Bare.conditions: [dead]}}
  - {do: "Ann: shoot Light zone=head", dice: [30, 11], expect: {result.hits: 1, Light.hp: 100, Light.helmet.durability: 30}}
  - {do: "Ann: shoot Light zone=head", dice: [30, 10], expect: {Light.conditions: [dead]}}
  - {do: "Ann: shoot Heavy zone=head", dice: [50, 9], expect: {Heavy.hp: 100, Heavy.helmet.durability: 10}}
  - {do: "Ann: shoot Heavy zone=head", dice: [51], expect: {Heavy.conditions: [dead]}}
---
name: a blow to the head is doubled, or kills, or knocks out
system: silence
cast:
  Ann: {skills: {melee: 50}, weapon: {kind: melee, damage: 10}}
  One: {side: foes, helmet: {durability: 30}}
  Two: {side: foes, helmet: {durability: 30}}
steps:
  - {do: "Ann: strike One zone=head", dice: [100, 5, 30, 5], expect: {One.hp: 40, One.helmet.durability: 0}}
  - {do: ruling melee_vital=knockout}
  - {do: "Ann: strike Two zone=head", dice: [30, 5], expect: {Two.hp: 100, Two.helmet.durability: 30, Two.conditions: [unconscious]}}
  - {do: wait 5 minutes, expect: {Two.conditions: []}}
  - {do: ruling melee_vital=kill}
  - {do: "Ann: strike Two zone=head", dice: [30, 5], expect: {Two.conditions: [dead], Two.hp: 0}}
