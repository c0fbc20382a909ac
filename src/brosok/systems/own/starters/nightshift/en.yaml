name: Night Shift
system: own
rulings:
  text: |
    When a street lamp goes out, something moves into the dark. You are the guild's night shift, and you go to light it again.
    For anything risky roll 2d6 and add might, wits or spark. On 10 or more it works. On 7–9 it works, at a price. On 6 or less the night has its way.
    Gifts burn oil, and only a breather between fights refills the lamp.
  hp: 12 + 2*might
  initiative: 2d6 + wits

values:
  might: {text: Muscle and stubbornness., default: 0, least: -1, most: 3, random: d3}
  wits: {text: Quick eyes and quick hands., default: 0, least: -1, most: 3, random: d3}
  spark: {text: How well the flame obeys you., default: 0, least: -1, most: 3, random: d3}
  oil: {text: What is left in your lamp., pool: 3 + spark}

budgets:
  points: {spent: might + wits + spark, limit: 4}
  gifts: {spent: abilities, limit: 2}
  coins: {spent: weapon.price + armour.price + gear.price, limit: 6}

# `knack` is the value that a weapon adds to the roll.
weapons:
  pole: {open: yes, damage: 1d6, knack: might, price: 1}
  maul: {open: yes, damage: 1d10, knack: might, price: 3}
  sling: {open: yes, damage: 1d6, knack: wits, price: 1}
  crossbow: {open: yes, damage: 1d8, knack: wits, price: 3}
  claws: {damage: 1d4 + 1, knack: wits}
  cold hand:
    damage: 1d8
    knack: might
    on_hit: [{change: {oil: -1}}]

armour:
  coat: {open: yes, soak: 1, price: 2}
  breastplate:
    open: yes
    soak: 2
    price: 3
    modifiers: [{slot: initiative, value: -2}]

gear:
  hot tea: {open: yes, price: 1, on_use: [{heal: 1d6 + 1}]}
  oil can: {open: yes, price: 1, on_use: [{change: {oil: 3}}]}
  rope: {open: yes, price: 1, text: Ten metres and a hook.}

conditions:
  stumbling: {open: yes, lasts: 1 turn, modifiers: [{slot: blow, value: -1}]}
  dazzled: {open: yes, lasts: 1 turn, modifiers: [{slot: blow, value: -3}]}
  heartened: {open: yes, lasts: 2 turns, modifiers: [{slot: blow, value: 2}]}
  alight: {open: yes, lasts: 2 turns, on_turn_start: [{damage: 2}]}

abilities:
  strike:
    everyone: yes
    main: yes
    target: foe
    steps:
      - by: 2d6 + weapon.knack
        as: blow
        bands:
          6-: [{condition: +stumbling, who: self}]
          7-9: [{damage: "max(1, weapon.damage - target.armour.soak)"}]
          10+: [{damage: "max(1, weapon.damage + 2 - target.armour.soak)"}]
  heave:
    text: Break, lift or hold something.
    everyone: yes
    steps:
      - by: 2d6 + might
        bands:
          6-: [{say: It will not give.}, {table: trouble}]
          7-9: [{say: "It gives, at a price."}, {table: trouble}]
          10+: [{say: It gives.}]
  contrive:
    text: Sneak, spot or talk your way round something.
    everyone: yes
    steps:
      - by: 2d6 + wits
        bands:
          6-: [{say: The trick fails.}, {table: trouble}]
          7-9: [{say: "The trick works, at a price."}, {table: trouble}]
          10+: [{say: The trick works.}]
  kindle:
    text: Light a dead street lamp.
    everyone: yes
    cost: {oil: 1}
    steps:
      - by: 2d6 + spark
        bands:
          6-: [{say: The wick only smokes.}, {table: trouble}]
          7-9: [{say: The lamp burns for an hour.}]
          10+: [{say: The lamp burns till dawn.}, {each: allies, steps: [{condition: +heartened}]}]
  breather:
    text: Between fights, bind your wounds and fill your lamp.
    everyone: yes
    needs: round = 0
    recharge: 4h
    steps:
      - heal: 1d6 + 4
      - change: {oil: 3}
  scorch:
    open: yes
    text: A tongue of flame that no armour stops.
    target: foe
    cost: {oil: 2}
    worth: 2
    steps:
      - by: 2d6 + spark
        bands:
          6-: [{damage: 1, who: self}]
          7-9: [{damage: 1d6 + spark}]
          10+: [{damage: 1d6 + spark}, {condition: +alight}]
  flare:
    open: yes
    text: Throw the lamp's shutter wide.
    target: foes
    cost: {oil: 3}
    recharge: fight
    worth: 3
    steps:
      - by: 2d6 + spark
        bands:
          6-: [{condition: +dazzled, who: self}]
          7-9: [{condition: +dazzled}]
          10+: [{condition: +dazzled}, {damage: 2}]
  warm:
    open: yes
    text: The lamp's warmth closes wounds, and raises the fallen.
    target: ally
    cost: {oil: 2}
    worth: 4 * (target.hp * 3 <= target.max_hp)
    steps: [{heal: 1d6 + 2 + spark}]
  sweep:
    open: yes
    text: One wide swing at every foe.
    target: foes
    recharge: 3 rounds
    worth: 2
    steps:
      - by: 2d6 + might
        as: blow
        bands:
          6-: [{condition: +stumbling, who: self}]
          7+: [{damage: 1d4 + 1}]
  rally:
    open: yes
    text: A word at the right moment. It takes no action.
    target: ally
    actions: 0
    recharge: fight
    worth: 5
    steps: [{condition: +heartened}]
  snuff:
    target: foes
    recharge: 3 rounds
    worth: 2
    steps: [{damage: 1d4}, {change: {oil: -1}}]

tables:
  trouble:
    1: A window opens. Somebody has seen you.
    2: The noise carries. Something is on its way.
    3: {result: You spill some oil., steps: [{change: {oil: -1}}]}
    4: {result: You skin your hands., steps: [{damage: 2}]}
    5: It takes far longer than it should.
    6: The nearest lamp goes out.

creatures:
  Bruiser: {open: yes, side: party, might: 3, wits: 1, weapon: maul, armour: coat, gear: [hot tea], abilities: [sweep, rally]}
  Roofer: {open: yes, side: party, wits: 3, spark: 1, weapon: crossbow, armour: coat, gear: [rope], abilities: [rally, warm]}
  Wickkeeper: {open: yes, side: party, wits: 1, spark: 3, weapon: sling, armour: coat, gear: [oil can], abilities: [scorch, flare]}
  Sootling: {hp: 7, wits: 1, weapon: claws}
  Gutter hound: {hp: 14, wits: 2, weapon: {base: claws, damage: 1d6 + 1}}
  Snuffer:
    hp: 30
    might: 2
    weapon: cold hand
    abilities: [snuff]
    on_fall: [{say: Every lamp in the street flares up.}]
