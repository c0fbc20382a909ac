name: disabled arms do not work
system: silence
cast:
  A: {weapon: glock, skills: {firearms: 40, melee: 40}, hp: 900}
  B: {side: foes, hp: 300, weapon: akmn, skills: {firearms: 40}}
steps:
  - {do: "A: strike B off_arm blows=1", dice: [70, 5], expect: {B.conditions.crippled_off_arm: true}}
  - {do: "A: shoot B arm", dice: [70, 5], expect: {B.conditions.crippled_arm: true}}
  - condition B -disarmed
  - {do: "B: burst A bullets=5", expect: {refused: true}}
---
name: a crippled arm holds nothing two-handed
system: silence
cast:
  Ann: {conditions: [crippled_off_arm], skills: {firearms: 30, melee: 30}, weapon: akmn, inventory: [sledgehammer, makarov]}
  Bob: {conditions: [crippled_arm], weapon: fire_axe}
  Cat: {conditions: [crippled_arm, disarmed], weapon: sledgehammer, inventory: [surgical_kit]}
  Foe: {side: foes, hp: 500}
steps:
  - {do: "Ann: shoot Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: reload", expect: {refused: true}}
  - {do: "Ann: swap sledgehammer", expect: {refused: true}}
  - {do: "Ann: strike Foe blows=1", dice: [40, 5], expect: {result.total: 50, Foe.hp: 490}}
  - {do: "Ann: swap makarov"}
  - {do: "Ann: shoot Foe", dice: [40, 5], expect: {result.total: 50, Foe.hp: 450}}
  - {do: "Bob: strike Foe", dice: [], expect: {refused: true}}
  - {do: "Bob: throw Foe 2m", dice: [], expect: {refused: true}}
  - {do: "Bob: strike Foe kick blows=1", dice: [90, 4], expect: {Foe.hp: 440}}
  - {do: "Cat: ready", expect: {refused: true}}
  - {do: "Cat: use surgical_kit"}
  - {do: "Cat: ready", expect: {Cat.conditions: []}}
---
name: with both arms crippled only kicks are left
system: silence
cast:
  Ann: {conditions: [crippled_arm, crippled_off_arm], skills: {melee: 30}, weapon: makarov, inventory: [knife], reaction: [counter, dodge]}
  Bob: {conditions: [crippled_arm, crippled_off_arm], weapon: grenade}
  Foe: {side: foes, skills: {melee: 0}}
steps:
  - {do: "Ann: shoot Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe", dice: [], expect: {refused: true}}
  - {do: "Ann: manoeuvre Foe grapple", dice: [], expect: {refused: true}}
  - {do: "Ann: swap knife", expect: {refused: true}}
  - {do: "Bob: grenade Foe 5m", dice: [], expect: {refused: true}}
  - {do: "Bob: detonate Foe 5m", dice: [], expect: {refused: true}}
  - {do: "Ann: strike Foe kick blows=1", dice: [40, 4], expect: {result.total: 50, Foe.hp: 90}}
  - {do: "Foe: strike Ann react=counter", dice: [], expect: {refused: true}}
  - {do: "Foe: strike Ann blows=1", dice: [50, 50, 5], expect: {Ann.hp: 90}}  # a dodge; a counter would total 60
---
name: an injury is named by its cause, until the limb is mended
system: silence
cast:
  Club: {skills: {melee: 50}, weapon: baton}
  Blade: {skills: {melee: 50}, weapon: knife}
  Pistol: {skills: {firearms: 50}, weapon: {damage: 2}}
  Rifle: {skills: {firearms: 50}, weapon: {damage: 120, calibre: 2}}
  One: {side: foes, inventory: [splint]}
  Two: {side: foes, hp: 200}
steps:
  - {do: "Club: strike One leg blows=1", dice: [51, 1], expect: {One.injuries.leg: fracture}}
  - {do: "Blade: strike One arm blows=1", dice: [51, 1], expect: {One.injuries.arm: deep_wound}}
  - {do: "Pistol: shoot One off_arm", dice: [51], expect: {One.injuries.off_arm: deep_wound}}
  - {do: "One: use splint", expect: {One.injuries: {arm: deep_wound, off_arm: deep_wound}}}
  - {do: "Rifle: shoot Two leg", dice: [50, 50], expect: {Two.injuries: {}}}
  - {do: "Rifle: shoot Two leg", dice: [50], expect: {Two.injuries.leg: deep_wound}}
  - {do: "Rifle: shoot Two leg", dice: [51], expect: {Two.injuries.leg: loss}}
  - {do: "Pistol: shoot Two leg", dice: [51], expect: {Two.injuries.leg: loss}}
