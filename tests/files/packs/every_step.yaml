name: {ru: Угли, en: Embers}
system: own
rulings:
  text: |
    Roll 2d6: six or less is trouble.
    Ten or more is glory.
  hp: 10 + 2*body
  initiative: 2d6 + body
  initiative_each_round: true
values:
  body: {name: {ru: тело, en: body}, default: 0, least: -1, most: 3, random: d4 - 1}
  gold: 10
  mana: {pool: 3 + body}
  defence: {is: 7 + body}
  might: {dice: d6}
  doom: {default: 0, secret: true}
budgets:
  points: {spent: body + gold/10, limit: 4, text: Ten coins cost a point.}
weapons:
  sword: {damage: 1d8, reach: "1,5", note: "old: and #1", on_hit: [{condition: +alight, for: 1d4 rounds}]}
armour:
  mail: {soak: 2, modifiers: [{slot: defence, value: body, when: [alight, "max(body, 1) > 1"]}]}
gear:
  tonic: {on_use: [{heal: 2d4, who: self}], every: {1h: [{change: {gold: -1}}]}, abilities: [storm]}
house_rules:
  ganging: {slot: blow, value: 1d4, if: target.alight, unless: mana < 1}
  late: {slot: blow, value: 1, test: round}
tables:
  omens:
    1-2: {result: Gas, steps: [{damage: 1}]}
    3-6: Nothing
conditions:
  alight: {lasts: 2 turns, skips_turn: no, on_turn_start: [{damage: 2}], on_end: [{say: "It is out, at {hp} HP"}]}
abilities:
  strike:
    everyone: true
    main: true
    target: foe
    steps:
      - {roll: 2d6 + body, as: blow}
      - if: blow >= target.defence
        then: [{damage: "max(1, weapon.damage - target.armour.soak)", armour: false}]
        else: [{say: {ru: Мимо, en: A miss}}]
  storm:
    target: foes
    options: {power: 1}
    needs: round > 0
    cost: {mana: power}
    recharge: 2 rounds
    steps:
      - by: 2d6
        as: luck
        bands:
          6-: [{set: {mana: 0}, who: self}, {table: omens}]
          7: [{give: tonic, who: self}]
          8-9: [{each: foes, within: 5, steps: [{do: strike, hit: [{condition: -alight}], miss: []}]}]
          10+: [{repeat: power, until: hp < 3, steps: [{damage: might}]}]
      - {ask: Go on, who: self, options: {"yes": [{change: {doom: 1}}], "no": []}}
creatures:
  imp:
    body: -1
    might: d8
    conditions: [alight]
    weapon: {base: sword, damage: 1d4, on_hit: [{heal: 1, who: self}]}
    abilities: [storm]
    modifiers: [{slot: blow, value: 1, when: hp < 4}]
    on_fall: [{each: everyone, steps: [{damage: 1}]}]
  squire: {side: party, weapon: sword, armour: mail, gear: [tonic, tonic], open: true}
