name: County Sleuths
system: own
rulings:
  text: |
    It is 1903, three days by cart from the railway. The county sends you the cases that cannot be put in a report.
    Roll d100 and try not to go over your skill. A roll within a fifth of the skill is a triumph.
    What you see costs nerve, and with none left you are shaken. What you find out gives clues, and a clue can be spent on a hunch.
  hp: 9 + brawling/10
  initiative: d10 + agility/10

values:
  brawling: {default: 30, least: 20, most: 80, random: 10*d6 + 20}
  shooting: {default: 30, least: 20, most: 80, random: 10*d6 + 20}
  agility: {text: Half of it is your chance to dodge., default: 30, least: 20, most: 80, random: 10*d6 + 20}
  observation: {default: 30, least: 20, most: 80, random: 10*d6 + 20}
  persuasion: {default: 30, least: 20, most: 80, random: 10*d6 + 20}
  medicine: {default: 30, least: 20, most: 80, random: 10*d6 + 20}
  nerve: {pool: 8}
  clues: {pool: 5, default: 0}
  taint: {text: "At 3, the marsh starts to call this one by name.", default: 0, secret: yes}

budgets:
  skills: {spent: brawling + shooting + agility + observation + persuasion + medicine, limit: 280}
  talents: {spent: abilities, limit: 1}
  roubles: {spent: weapon.price + armour.price + gear.price, limit: 30}

# `skill` is what a weapon's attack is rolled under.
weapons:
  cane: {open: yes, skill: brawling, damage: 1d6, price: 3}
  sabre: {open: yes, skill: brawling, damage: 1d8 + 1, price: 14}
  revolver: {open: yes, skill: shooting, damage: 1d8 + 1, price: 18}
  shotgun: {open: yes, skill: shooting, damage: 2d6, price: 26}
  wet fingers:
    skill: brawling
    damage: 1d6
    on_hit: [{change: {taint: 1}}]

armour:
  greatcoat: {open: yes, soak: 1, price: 8}

gear:
  magnifier: {open: yes, price: 4, modifiers: [{slot: observation, value: 10}]}
  doctor's bag: {open: yes, price: 8, modifiers: [{slot: medicine, value: 10}]}
  smelling salts: {open: yes, price: 2, on_use: [{change: {nerve: 3}}, {condition: -shaken}]}

conditions:
  shaken:
    open: yes
    lasts: 1h
    modifiers: [{slot: chance, value: -20}]
  inspired:
    open: yes
    lasts: 2 turns
    modifiers: [{slot: chance, value: 20}]
  bleeding: {open: yes, lasts: 3 turns, on_turn_start: [{damage: 1}]}
  cowed: {open: yes, lasts: 1 turn, skips_turn: yes}

abilities:
  attack:
    also: [shoot, hit]
    everyone: yes
    main: yes
    target: foe
    steps:
      - {roll: "if(weapon, weapon.skill, brawling)", as: chance}
      - {roll: d100, as: throw}
      - if: throw <= chance/5
        then: [{damage: weapon.damage + 4}, {condition: +bleeding}]
        else:
          - if: throw <= chance and d100 > target.agility/2
            then: [{damage: "max(1, weapon.damage - target.armour.soak)"}]
  search:
    text: Go over a room, a body or a ledger.
    everyone: yes
    steps:
      - {roll: observation, as: chance}
      - {roll: d100, as: throw}
      - if: throw <= chance
        then: [{change: {clues: 1 + (throw <= chance/5)}}]
        else: [{say: Nothing catches your eye.}]
  question:
    text: Get a witness talking.
    everyone: yes
    steps:
      - {roll: persuasion, as: chance}
      - {roll: d100, as: throw}
      - if: throw <= chance
        then: [{change: {clues: 1 + (throw <= chance/5)}}]
        else: [{table: rumours}]
  sneak:
    text: Get in, or away, unseen.
    everyone: yes
    steps:
      - {roll: agility, as: chance}
      - {if: d100 <= chance, then: [{say: Nobody has seen you.}], else: [{say: A dog starts barking.}]}
  bandage:
    everyone: yes
    target: ally
    worth: 2 * (target.hp = 0 and medicine >= 60)
    steps:
      - {roll: medicine, as: chance}
      - {if: d100 <= chance, then: [{heal: 1d4 + 1}, {condition: -bleeding}]}
    recharge: 10min
  hunch:
    text: Put two and two together. It takes no action.
    everyone: yes
    actions: 0
    cost: {clues: 1}
    worth: 3 * (not inspired)
    steps: [{condition: +inspired}]
  sleep:
    everyone: yes
    needs: round = 0
    recharge: 20h
    steps: [{heal: 1d6}, {change: {nerve: 4}}, {condition: -shaken}]
  browbeat:
    open: yes
    text: In the name of the law!
    target: foe
    recharge: fight
    worth: 2 * (target.hp > 12)
    steps:
      - {roll: persuasion, as: chance}
      - {if: d100 <= chance, then: [{condition: +cowed}]}
  flurry:
    open: yes
    text: Two attacks in one breath.
    target: foe
    cost: {nerve: 2}
    recharge: 2 rounds
    worth: 2
    steps: [{repeat: 2, steps: [{do: attack}]}]
  reassure:
    open: yes
    text: There is a scientific explanation for all this.
    target: ally
    recharge: 1h
    worth: 2 * target.shaken
    steps: [{change: {nerve: 1d4 + 1}}, {condition: -shaken}]
  horror:
    text: The game master may spring it on anyone who sees too much.
    target: foes
    recharge: 3 rounds
    worth: 2
    steps:
      - each: targets
        steps:
          - {if: d100 > 8*target.nerve, then: [{change: {nerve: -2d4}}], else: [{change: {nerve: -1}}]}
          - {if: target.nerve = 0, then: [{condition: +shaken}]}

tables:
  rumours:
    - The mill wheel turns at night, though the sluice is shut.
    - The priest has stopped crossing the bridge.
    - The miller buys salt by the cartload.
    - The last inspector left without his boots.
    - The well water has begun to taste of the marsh.
    - Nobody has drowned here in years. Nobody has been found, that is.

creatures:
  Constable: {open: yes, side: party, brawling: 70, shooting: 40, agility: 50, observation: 40, persuasion: 50, weapon: sabre, armour: greatcoat, abilities: [flurry]}
  Inspector: {open: yes, side: party, shooting: 60, agility: 40, observation: 60, persuasion: 70, medicine: 20, weapon: revolver, armour: greatcoat, gear: [magnifier], abilities: [browbeat]}
  Doctor: {open: yes, side: party, shooting: 50, agility: 40, observation: 50, persuasion: 40, medicine: 70, weapon: revolver, gear: [doctor's bag, smelling salts], abilities: [reassure]}
  Farmhand: {hp: 8, brawling: 45, weapon: cane}
  Poacher: {hp: 10, shooting: 45, agility: 40, weapon: shotgun}
  Drowned man:
    hp: 24
    brawling: 70
    agility: 20
    weapon: wet fingers
    abilities: [horror]
    on_turn_start: [{heal: 1}]
