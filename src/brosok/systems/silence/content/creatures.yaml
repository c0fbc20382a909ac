# The book describes no creatures, so all of these are ours.
creatures:
  guard:
    name: {ru: Охранник, en: Guard}
    profession: security
    strength: 6
    agility: 7
    endurance: 6
    mind: 4
    perception: 6
    luck: 6
    skills: {firearms: 40, melee: 25, throwing: 20}
    weapon: glock
    holstered: [baton]
    vest: security_vest
    inventory: [blue_overalls, boots, bandage]
    reaction: [counter, block, cover]
  technician:
    name: {ru: Техник, en: Technician}
    profession: technician
    strength: 7
    endurance: 7
    mind: 6
    skills: {melee: 35, throwing: 25}
    weapon: sledgehammer
    holstered: [nail_gun]
    inventory: [grey_overalls, work_boots, protective_gear, tools]
    reaction: [counter, cover]
  scientist:
    name: {ru: Учёный, en: Scientist}
    profession: scientist
    strength: 4
    mind: 9
    perception: 6
    luck: 6
    inventory: [clothes, white_coat, badge, medkit]
    reaction: [dodge, cover]

  marauder:
    name: {ru: Мародёр, en: Marauder}
    side: foes
    skills: {firearms: 10, melee: 15}
    weapon: makarov
    inventory: [knife, bandage]
  bandit:
    name: {ru: Бандит, en: Bandit}
    side: foes
    strength: 6
    skills: {firearms: 15, melee: 20}
    weapon: sawn_off
    vest: padded_jacket
    inventory: [bat]
    reaction: [counter, cover]
  soldier:
    name: {ru: Солдат, en: Soldier}
    side: foes
    strength: 6
    agility: 6
    endurance: 7
    skills: {firearms: 35, melee: 25, throwing: 25}
    weapon: akmn
    vest: army_vest
    helmet: steel_helmet
    inventory: [boots, knife, assault_grenade, medkit]
    reaction: [counter, block, cover]
  sniper:
    name: {ru: Снайпер, en: Sniper}
    side: foes
    agility: 6
    perception: 8
    skills: {firearms: 45}
    weapon: svd
    vest: covert_vest
    inventory: [makarov, binoculars]
    reaction: [dodge, cover]
  husk:
    name: {ru: Беспамятный, en: Husk}
    also: [зомби, zombie]
    side: foes
    hp: 140
    strength: 7
    agility: 2
    endurance: 10
    mind: 1
    skills: {melee: 10}
  feral_dog:
    name: {ru: Дикий пёс, en: Feral dog}
    also: [пёс, собака, dog]
    side: foes
    race: mutant
    hp: 50
    strength: 3
    agility: 8
    perception: 8
    skills: {melee: 15}
    weapon: fangs
    out_of_reach: [arm, off_arm]
    reaction: dodge
  boar:
    name: {ru: Кабан, en: Boar}
    side: foes
    race: mutant
    hp: 250
    strength: 10
    agility: 6
    endurance: 9
    skills: {melee: 15}
    weapon: tusks
    vest: thick_hide
    out_of_reach: [arm, off_arm]
  lurker:
    name: {ru: Шатун, en: Lurker}
    side: foes
    race: mutant
    hp: 180
    strength: 9
    agility: 9
    endurance: 8
    skills: {melee: 35}
    weapon: claws
    reaction: [dodge, cover]
  giant:
    name: {ru: Гигант, en: Giant}
    also: [псевдогигант]
    side: foes
    race: mutant
    hp: 600
    strength: 18
    agility: 3
    endurance: 14
    skills: {melee: 20}
    weapon: giant_paw
    vest: thick_hide
    out_of_reach: [head]
  drone:
    name: {ru: Охранный дрон, en: Security drone}
    also: [дрон]
    side: foes
    race: machine
    hp: 60
    agility: 7
    perception: 9
    skills: {firearms: 15}
    weapon: kedr
    vest: {protection: 20, front: 60, back: 60, right: 60, left: 60}
    out_of_reach: [arm, off_arm, leg, head]
