name: Salvagers
system: own
rulings:
  text: |
    Dead ships drift beyond the last beacon, full of things that somebody will pay for. Not all of their machines know that the war is over.
    Roll as many d6 as you have in brawn, aim or tech. Each 5 or 6 is a success: one does the job, and three do it brilliantly.
    You may push a roll before you make it: state the push, and each point of air buys one more die.
  hp: 6 + brawn
  initiative: d6 + aim

values:
  brawn: {text: "Hauling, prying and hitting.", default: 2, least: 1, most: 5, random: d4 + 1}
  aim: {text: Shooting and moving with no weight., default: 2, least: 1, most: 5, random: d4 + 1}
  tech: {text: "Locks, wiring and first aid.", default: 2, least: 1, most: 5, random: d4 + 1}
  air: {text: What your suit can spare., pool: 6}
  haul: {text: What you have found. Ten pays for the trip., pool: 20, default: 0}

budgets:
  training: {spent: brawn + aim + tech, limit: 9}
  tricks: {spent: abilities, limit: 1}
  load: {spent: weapon.mass + armour.mass + gear.mass, limit: 3 + brawn}

# `pool` is the dice that a weapon rolls, and `punch` is added to the successes of a hit.
weapons:
  crowbar: {open: yes, pool: brawn + 1, punch: 1, mass: 1}
  cutter: {open: yes, pool: brawn, punch: 2, mass: 3}
  rivet gun: {open: yes, pool: aim + 1, punch: 1, mass: 2}
  arc probe:
    open: yes
    pool: tech
    punch: 0
    mass: 1
    on_hit: [{condition: +jolted}]
  pincers: {pool: brawn, punch: 1}
  turret:
    pool: aim
    punch: 2
    on_hit: [{condition: +leaking}]

armour:
  hard suit: {open: yes, plating: 1, mass: 3}
  hull plate: {plating: 1}

gear:
  medgel: {open: yes, mass: 1, on_use: [{heal: 4}]}
  spare tank: {open: yes, mass: 1, on_use: [{change: {air: 4}}]}
  toolkit: {open: yes, mass: 1, modifiers: [{slot: tech, value: 1}]}

conditions:
  jolted:
    open: yes
    lasts: 1 turn
    modifiers: [{slot: brawn, value: -2}, {slot: aim, value: -2}]
  leaking:
    open: yes
    text: A hole in the suit. Anyone can patch it.
    lasts: 3 turns
    on_turn_start: [{if: air > 0, then: [{change: {air: -1}}], else: [{damage: 1}]}]
  marked: {open: yes, text: Attacks on the bearer roll two more dice., lasts: 2 rounds}

abilities:
  attack:
    also: [shoot, hit]
    everyone: yes
    main: yes
    target: foe
    options: {push: 0}
    needs: push >= 0
    cost: {air: push}
    steps:
      - {roll: "(max(1, weapon.pool) + push + 2*target.marked)d6cs>=5", as: successes}
      - if: successes > 0
        then: [{damage: "max(1, successes + weapon.punch - target.armour.plating)"}]
  pry:
    text: Open a hatch, or shift wreckage.
    everyone: yes
    options: {push: 0}
    needs: push >= 0
    cost: {air: push}
    steps:
      - by: (brawn + push)d6cs>=5
        as: successes
        bands:
          0: [{table: mishaps}]
          1-2: [{say: It moves.}]
          3+: [{say: It moves without a sound.}]
  drift:
    text: Cross a gap, or slip past a sensor.
    everyone: yes
    options: {push: 0}
    needs: push >= 0
    cost: {air: push}
    steps:
      - by: (aim + push)d6cs>=5
        as: successes
        bands:
          0: [{table: mishaps}]
          1-2: [{say: You are across.}]
          3+: [{say: "You are across, and have rigged a line for the others."}]
  strip:
    text: Take a compartment apart for what will sell.
    everyone: yes
    options: {push: 0}
    needs: round = 0 and push >= 0
    cost: {air: 1 + push}
    steps:
      - {roll: (tech + push)d6cs>=5, as: successes}
      - if: successes > 0
        then: [{change: {haul: successes}}]
        else: [{table: mishaps}]
  patch:
    text: Seal a suit, and see to whoever is in it.
    everyone: yes
    target: ally
    cost: {air: 1}
    worth: 2 * (target.hp = 0 and tech > 3)
    steps:
      - condition: -leaking
      - heal: (tech)d6cs>=5
  resupply:
    text: Back on the tug, sleep and fill your tanks.
    everyone: yes
    needs: round = 0
    recharge: 8h
    steps: [{heal: max_hp}, {set: {air: 6}}]
  spot:
    open: yes
    text: Paint a weak point for the crew. It takes no action.
    target: foe
    actions: 0
    recharge: 3 rounds
    worth: 3
    steps: [{condition: +marked}]
  overload:
    open: yes
    text: Dump your battery into the deck.
    target: foes
    cost: {air: 2}
    recharge: fight
    worth: 2
    steps:
      - {roll: (tech)d6cs>=5, as: successes}
      - {if: successes > 0, then: [{damage: successes}, {condition: +jolted}]}
  ram:
    open: yes
    text: Open your jets and hit it with all of you.
    target: foe
    cost: {air: 3}
    worth: 2
    steps:
      - {roll: (2*brawn)d6cs>=5, as: successes}
      - {if: successes > 0, then: [{damage: successes + 1}, {condition: +jolted}], else: [{damage: 1, who: self}]}

tables:
  mishaps:
    1: {result: A jagged edge finds your suit., steps: [{condition: +leaking}]}
    2: {result: A live cable., steps: [{damage: 2}]}
    3: {result: You are out of breath., steps: [{change: {air: -1}}]}
    4: A bulkhead closes behind you.
    5: The ship's lights come on.
    6: Another crew's tug appears on the radar.

creatures:
  Rigger: {open: yes, side: party, brawn: 5, weapon: cutter, armour: hard suit, gear: [medgel, spare tank], abilities: [ram]}
  Pilot: {open: yes, side: party, aim: 5, weapon: rivet gun, armour: hard suit, abilities: [spot]}
  Mechanic: {open: yes, side: party, tech: 5, weapon: arc probe, armour: hard suit, gear: [toolkit], abilities: [overload]}
  Drone: {hp: 5, brawn: 4, weapon: pincers}
  Claim jumper: {aim: 3, weapon: rivet gun, gear: [medgel]}
  Warden:
    hp: 16
    aim: 5
    weapon: turret
    armour: hull plate
    on_fall: [{say: Its battery bursts.}, {each: everyone, steps: [{damage: 1}]}]
