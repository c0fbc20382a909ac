name: without the skill an attack is at -20 and the agility bonus; zones raise the difficulty
system: silence
cast:
  Ann: {agility: 6, weapon: {damage: 10, accuracy: 45}}
  Foe: {side: foes, out_of_reach: [off_arm]}
steps:
  - {do: "Ann: shoot Foe", dice: [54], expect: {result.total: 44, result.hits: 0}}
  - {do: "Ann: shoot Foe", dice: [55], expect: {result.hits: 1, Foe.hp: 90}}
  - {do: "Ann: shoot Foe zone=arm", dice: [1], expect: {result.difficulty: 65}}
  - {do: "Ann: shoot Foe zone=leg", dice: [1], expect: {result.difficulty: 65}}
  - {do: "Ann: shoot Foe zone=weak_spot", dice: [1], expect: {result.difficulty: 65}}
  - {do: "Ann: shoot Foe zone=head", dice: [1], expect: {result.difficulty: 75}}
  - {do: "Ann: shoot Foe zone=off_arm", dice: [], expect: {refused: true}}
  - {do: "Ann: shoot Ann", dice: [], expect: {refused: true}}
---
name: range by started 25 m, optics, positions and running
system: silence
cast:
  Ann: {at: [0, 0], weapon: {damage: 10}}
  Bob: {weapon: {damage: 10, optics: 15}}
  Foe: {side: foes, agility: 7, at: [30, 41]}
steps:
  - {do: "Ann: shoot Foe distance=25", dice: [1], expect: {result.difficulty: 50}}
  - {do: "Ann: shoot Foe distance=25.5", dice: [1], expect: {result.difficulty: 60}}
  - {do: "Ann: shoot Foe distance=50", dice: [1], expect: {result.difficulty: 60}}
  - {do: "Ann: shoot Foe", dice: [1], expect: {result.difficulty: 70}}
  - {do: "Bob: shoot Foe distance=50", dice: [1], expect: {result.difficulty: 50}}
  - {do: "Bob: shoot Foe distance=51", dice: [1], expect: {result.difficulty: 55}}
  - {do: "Bob: shoot Foe running", dice: [1], expect: {result.difficulty: 120}}
  - {do: ruling fast_target=above_five}
  - {do: "Bob: shoot Foe running", dice: [1], expect: {result.difficulty: 70}}
  - {do: set Foe.agility=3}
  - {do: "Bob: shoot Foe running", dice: [1], expect: {result.difficulty: 50}}
---
name: aim goes by stance, adds up, helps one shot, and is lost to any other action
system: silence
cast:
  Ann: {skills: {firearms: 0}, conditions: [crouching], weapon: {damage: 10, rate: 2, recoil: 0, burst: 3}}
  Foe: {side: foes}
steps:
  - {do: "Ann: aim", expect: {Ann.aim: 15}}
  - {do: "Ann: shoot Foe shots=2", dice: [35, 49], expect: {result.hits: 1, Ann.aim: 0}}
  - {do: "Ann: aim"}
  - {do: "Ann: stand", expect: {Ann.aim: 0}}
  - {do: "Ann: aim"}
  - {do: "Ann: aim"}
  - {do: "Ann: shoot Foe shots=3", dice: [], expect: {refused: true, Ann.aim: 20}}
  - {do: "Ann: burst Foe bullets=3", dice: [50], expect: {result.total: 70, result.hits: 2}}
---
name: recoil counts shots and bursts, and clears with the turn
system: silence
cast:
  Ann: {weapon: {damage: 10, rate: 2, recoil: 5, burst: 5, burst_recoil: 15}}
  Foe: {side: foes}
steps:
  - {do: fight}
  - {do: "Ann: shoot Foe shots=2", dice: [1, 1]}
  - {do: "Ann: burst Foe bullets=3", dice: [1], expect: {result.difficulty: 80}}
  - {do: next}
  - {do: next}
  - {do: "Ann: burst Foe bullets=5", dice: [1], expect: {result.difficulty: 50, Ann.weapon.ammo: 20}}
  - {do: "Ann: shoot Foe", dice: [1], expect: {result.difficulty: 55}}
  - {do: end}
  - {do: "Ann: shoot Foe", dice: [1], expect: {result.difficulty: 50}}
---
name: 100 is no critical and 101 is; nothing more is fired at someone who is out
system: silence
cast:
  Ann: {skills: {firearms: 50}, weapon: {damage: 45, rate: 3}}
  Bare: {side: foes}
  Clad: {side: foes, vest: {protection: 40}}
steps:
  - {do: "Ann: shoot Clad", dice: [50], expect: {Clad.hp: 95, result.critical: false}}
  - {do: "Ann: shoot Clad", dice: [51], expect: {Clad.hp: 50, Clad.vest.front: 10, result.critical: true}}
  - {do: "Ann: shoot Bare running zone=arm", dice: [60], expect: {result.hits: 0}}
  - {do: "Ann: shoot Bare shots=3", dice: [51], expect: {Bare.conditions: [dead], result.hits: 1, Ann.weapon.ammo: 26}}
  - {do: "Ann: shoot Bare", dice: [], expect: {refused: true}}
---
name: a burst is never critical, is capped, and counts no bullet after the fall
system: silence
cast:
  Ann: {skills: {firearms: 90}, weapon: {damage: 40, burst: 5, ammo: 12}}
  Big: {side: foes, hp: 500}
  Foe: {side: foes, hp: 80}
steps:
  - {do: "Ann: burst Big bullets=6", dice: [], expect: {refused: true}}
  - {do: "Ann: burst Big bullets=3", dice: [100], expect: {result.hits: 3, Big.hp: 380}}
  - {do: "Ann: burst Big Big bullets=3", dice: [], expect: {refused: true}}
  - {do: "Ann: burst Foe bullets=5", dice: [100], expect: {result.hits: 2, Foe.conditions: [down], Ann.weapon.ammo: 4}}
  - {do: "Ann: burst Big bullets=5", dice: [], expect: {refused: true}}
  - {do: set Ann.weapon=glock}
  - {do: "Ann: burst Big", dice: [], expect: {refused: true}}
---
name: extra bullets roll for zones, and go round the further targets
system: silence
cast:
  Ann: {skills: {firearms: 90}, weapon: {damage: 20+d10, burst: 5}}
  One: {side: foes, hp: 500}
  Two: {side: foes}
  Three: {side: foes}
steps:
  - {do: "Ann: burst One bullets=4 zones", dice: [100, 1, 1, 50, 3, 49, 5], expect: {result.hits: 4, One.hp: 436, One.conditions: [disarmed]}}
  - do: "Ann: burst One Two Three bullets=5"
    dice: [100, 10, 6, 4, 2, 1]
    expect: {result.hits: 1, One.hp: 406, Two.conditions: [dead], Three.hp: 55, Three.conditions: []}
---
name: a burst meets a plate bullet by bullet, or as one sum
system: silence
cast:
  Ann: {weapon: {damage: 45, burst: 5}}
  Foe: {side: foes, hp: 500, vest: {protection: 40}}
steps:
  - {do: "Ann: burst Foe bullets=4 motionless", dice: [], expect: {Foe.hp: 410, Foe.vest.front: 0}}
  - {do: ruling volley_armour=sum}
  - {do: "Ann: burst Foe bullets=4 motionless plate=back", dice: [], expect: {result.hits: 4, Foe.hp: 270, Foe.vest.back: 0}}
---
name: grouping falls by the started metre, and a dead plate does not halve shot
system: silence
cast:
  Ann: {skills: {firearms: 50}, weapon: {kind: shotgun, damage: 15}}
  Foe: {side: foes, hp: 1000, vest: {protection: 10, front: 0}, helmet: {durability: 100}}
steps:
  - {do: "Ann: shoot Foe distance=5", dice: [100], expect: {Foe.hp: 880}}
  - {do: "Ann: shoot Foe distance=5.1", dice: [1], expect: {Foe.hp: 775}}
  - {do: "Ann: shoot Foe distance=12", dice: [1], expect: {Foe.hp: 760}}
  - {do: "Ann: shoot Foe distance=12.1", dice: [], expect: {refused: true}}
  - {do: "Ann: shoot Foe distance=10 plate=left", dice: [1], expect: {Foe.hp: 747, Foe.vest.left: 77}}
  - {do: "Ann: shoot Foe motionless", dice: [], expect: {Foe.hp: 627}}
  - {do: "Ann: shoot Foe zone=head", dice: [100, 9], expect: {Foe.hp: 627, Foe.helmet.durability: 40}}
---
name: point blank needs no roll, and a block wastes the rounds
system: silence
cast:
  Ann: {weapon: {damage: 10+d10, rate: 3, burst: 5}}
  Foe: {side: foes, hp: 500, skills: {melee: 10}}
steps:
  - {do: "Ann: shoot Foe shots=2 point_blank", dice: [1, 2], expect: {result.hits: 2, Foe.hp: 477}}
  - {do: "Ann: burst Foe bullets=5 point_blank react=block", dice: [39, 10], expect: {result.hits: 5, Foe.hp: 377}}
  - {do: "Ann: shoot Foe shots=3 point_blank react=block", dice: [40], expect: {result.hits: 0, Ann.weapon.ammo: 20, Ann.conditions: []}}
  - {do: "Ann: burst Foe bullets=4 point_blank react=block effect=disarm", dice: [40], expect: {Ann.weapon.ammo: 16, Ann.conditions: [disarmed]}}
  - {do: "Ann: shoot Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: ready", expect: {Ann.conditions: []}}
