# yaml-language-server: $schema=../../schemas/pack.json
system: ruins
name: The Scrapyard

rulings:
  dodge_difficulty: 10

weapons:
  Rail gun: {damage: 2d10, attribute: perception, large: true}
  knife: {damage: 1d6}

armour:
  Boiler plate: {bonus: 3, strength: 13}

factions:
  Scrappers: {slot: check, when: intellect, value: 2}

house_rules:
  Steady aim: {slot: attack, when: [cover, Rail gun], value: 3}
  Cornered:
    - {slot: damage, when: wounded, value: 2}
    - {slot: defence, when: wounded, unless: cover, value: -1}

creatures:
  Yard sniper: {base: bandit, weapon: Rail gun, armour: Boiler plate, faction: Scrappers}

tables:
  Salvage:
    dice: 2d6
    2-6: rust and rags
    7-11: knife
    12: Rail gun
