# Each step is a question put to the cast as it stands here. Only `fight` is also carried out.
system: ruins
cast:
  A: {base: drifter, crystal: crown, gear: [knife, tyre_vest], conditions: [prone, bleeding, irradiated, worn_weapon]}
  B: {base: psionic, side: foes, hp: 9, reaction: ask, conditions: [burned, radiation_zone]}
steps:
  - "A: attack B crystal"
  - "A: attack B react=dodge"
  - "A: check strength 12"
  - "A: aid"
  - "A: stand"
  - "A: repair"
  - "A: crystal on"
  - "A: attack B with knife"
  - "A: cover"
  - "A: equip knife"
  - "A: use tyre_vest"
  - "A: hand B crown"
  - give A shield
  - wait 2h
  - fight
  - next
  - end
---
system: ruins
cast:
  A: {base: drifter}
  B: {base: drifter, side: foes, hp: 0, max_hp: 40, gear: [knife]}
steps:
  - "A: take B"
---
system: hammer
cast:
  A: {skills: [rifles, investigation], psi: beta, weapon: {attacks: 2, loaded: 2}, spare: [knife]}
  B: {side: foes, armour: 1, clues: [one, two], loyalty: traitor}
  C: {hp: -1}
  D: {side: bystanders}
leads:
  Garage: {clues: [one, {text: two, witness: W}], inside: {A: false}, suspicion: 2}
  Club: {difficulty: 20}
steps:
  - "A: attack B"
  - "A: reload"
  - "A: cover"
  - "A: equip knife"
  - "A: aid C"
  - "A: check vigilance 20"
  - "A: contest 20 10"
  - "A: investigate Garage"
  - "A: question B by=intimidation"
  - "A: infiltrate Club"
  - "A: listen"
  - "A: recruit D by=persuasion"
  - "A: test_loyalty B"
  - "A: request rope kind=exotic"
  - "A: psi B read 20m"
  - give A radio
  - lead Attic
  - clue Garage footprint
  - population
  - wait 1d
  - fight stealth=20
  - next
  - end
---
system: silence
cast:
  A: {base: guard, weapon: {base: akmn, ammo: 10}, holstered: [glock], inventory: [knife, bandage]}
  B: {base: soldier, side: foes, reaction: ask}
  G: {skills: {throwing: 30}, weapon: {kind: grenade, fragment: 35+d2}}
  K: {weapon: knife, agility: 9, conditions: [burning, prone, bleeding], inventory: [bandage]}
  S: {weapon: sledgehammer, agility: 8, conditions: [disarmed, burning]}
  T: {weapon: sledgehammer}
  X: {hp: 0, weapon: knife}
  M: {weapon: {kind: grenade, fuse: timer}}
  F: {weapon: molotov}
charges:
  - {grenade: {fragment: 35+d2}, owner: M, near: {B: 30}}
  - {grenade: gas_grenade, timer: 60, near: {T: 1}}
steps:
  - "A: shoot B head"
  - "A: shoot B shots=2 point_blank"
  - "A: burst B bullets=5"
  - "A: strike B blows=1 leg"
  - "A: manoeuvre B trip"
  - "K: throw B 5m"
  - "G: grenade B 10m react=none"
  - "G: detonate B 30m"
  - "F: grenade B 10m"
  - "M: grenade B 10m timer=3"
  - "M: plant B 2m"
  - "M: detonate"
  - "A: aim"
  - "A: reload"
  - "A: swap glock"
  - "S: ready"
  - "T: windup"
  - "A: move"
  - "K: stand"
  - "A: crouch"
  - "A: lie"
  - "A: cover"
  - "K: extinguish"
  - "A: check perception 60"
  - "A: loot"
  - "A: recall"
  - "K: use bandage"
  - "A: hand K knife"
  - "A: take X"
  - "A: drop knife"
  - give A medkit
  - wait 1d
  - fight
  - grant 2
  - next
  - end
---
system: own
catalogue:
  weapons: {sword: {damage: 1d8}}
  gear: {rope: {}}
cast:
  A: {gear: [sword, rope]}
  B: {side: foes}
steps:
  - "A: equip sword"
  - "A: hand B rope"
  - "A: drop rope"
  - fight
  - next
  - end
