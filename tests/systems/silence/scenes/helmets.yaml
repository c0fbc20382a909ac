name: shot is halved by a helmet
system: silence
cast:
  A: {weapon: shotgun, skills: {firearms: 40}}
  B: {side: foes, helmet: steel_helmet}
steps:
  - {do: "A: shoot B head 5m", dice: [30, 5, 1], expect: {result.damage: 30}}  # 120 / 2 - 30
---
name: a helmet holds half against armour-piercing
system: silence
cast:
  A: {weapon: tokarev, skills: {firearms: 40}}
  B: {side: foes, helmet: assault_helmet}
steps:
  - {do: "A: shoot B head", dice: [40, 8, 1], expect: {result.damage: 21}}  # 46 - 50 / 2
---
name: armour-ignoring damage passes a helmet
system: silence
cast:
  A: {weapon: {damage: 40+d10, vs_armour: ignoring}, skills: {firearms: 40}}
  B: {side: foes, helmet: assault_helmet}
steps:
  - {do: "A: shoot B head", dice: [40, 8, 1], expect: {result.damage: 48}}
---
name: by a ruling, a helmet holds the same against everything
system: silence
rulings: {helmet_as_armour: false}
cast:
  Ann: {weapon: {damage: 46, vs_armour: piercing}}
  Bob: {weapon: {kind: shotgun, damage: 10}}
  One: {side: foes, helmet: {durability: 40}}
  Two: {side: foes, helmet: {durability: 40}}
steps:
  - {do: "Ann: shoot One head motionless", dice: [9], expect: {One.hp: 94, One.helmet.durability: 0}}
  - {do: "Bob: shoot Two head motionless", dice: [9], expect: {Two.hp: 60}}
