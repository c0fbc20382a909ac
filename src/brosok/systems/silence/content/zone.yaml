# The book promises the Zone's hostile spawn and describes none, so all of this is ours.
conditions:
  rotting:
    name: {ru: гниение, en: rotting}
    text: {ru: Рана гноится и мешает во всём., en: The wound festers and hinders everything.}
    lasts: 3 turns
    modifiers: [{slot: roll, value: -10}]
    on_turn_start: [{damage: d10}]
  cold_dread:
    name: {ru: жуть, en: cold dread}
    text: {ru: Руки не слушаются от страха., en: Fear makes the hands unsteady.}
    lasts: 2 turns
    modifiers: [{slot: attack, value: -20}]
  ague:
    name: {ru: хворь, en: ague}
    text: {ru: Сутки жара и слабости., en: A day of heat and weakness.}
    lasts: 24h
    modifiers: [{slot: roll, value: -10}]
    every: {6h: [{damage: 5}]}

abilities:
  murk:
    name: {ru: морок, en: murk}
    text: {ru: Чужие голоса в голове точат рассудок., en: Strange voices in the head gnaw at sanity.}
    target: foes
    range: 20
    recharge: 2 turns
    steps:
      - check: mind
        failure: [{change: {sanity: -2d10}}, {condition: +cold_dread}]

  # Anomalies are nobody's. The game master springs one: `force crusher Vera`.
  crusher:
    name: {ru: давильня, en: crusher}
    text:
      ru: Аномалия. Тяжесть вминает в землю того, кто не отскочил.
      en: An anomaly. Its weight flattens whoever fails to jump clear.
    target: any
    steps:
      - check: agility
        success: [{damage: d10}]
        failure: [{damage: 30 + 3d10}, {condition: +prone}]
  brazier:
    name: {ru: жаровня, en: brazier}
    text:
      ru: Аномалия. Столб огня выдаёт только дрожащий воздух.
      en: An anomaly. Only a shimmer in the air gives its pillar of fire away.
    target: any
    steps:
      - check: perception
        failure: [{damage: 10 + 2d10, armour: true}, {condition: +burning}]
  arc_nest:
    name: {ru: искровик, en: arc nest}
    text:
      ru: Аномалия. Разряд бьёт всех в трёх метрах.
      en: An anomaly. Its discharge strikes everyone within three metres.
    target: any
    steps:
      - each: everyone
        within: 3
        steps:
          - damage: 15 + d20
          - {check: endurance, failure: [{condition: +stunned}]}
  still_pool:
    name: {ru: тихий омут, en: still pool}
    text: {ru: Аномалия. В ней тонут воспоминания., en: An anomaly. Memories drown in it.}
    target: any
    steps:
      - check: mind
        difficulty: 60
        success: [{change: {sanity: -5}}]
        failure: [{change: {sanity: -10 - 2d10}}, {condition: +ague}]

creatures:
  rotfang:
    name: {ru: Падальник, en: Rotfang}
    text: {ru: Падальщик с заразным укусом., en: A scavenger with a foul bite.}
    side: foes
    race: mutant
    hp: 70
    strength: 4
    agility: 7
    skills: {melee: 20}
    weapon: fangs
    out_of_reach: [arm, off_arm]
    reaction: dodge
    on_hit:
      - if: amount > 0
        then: [{check: endurance, failure: [{condition: +rotting}]}]
  yammerer:
    name: {ru: Бормотун, en: Yammerer}
    text: {ru: Слаб телом и наводит морок., en: It is weak in body and sends the murk.}
    side: foes
    race: mutant
    hp: 120
    agility: 7
    mind: 10
    skills: {melee: 10}
    weapon: claws
    abilities: [murk]
  blisterback:
    name: {ru: Волдырник, en: Blisterback}
    text:
      ru: Лопается и обдаёт того, кто убил его с трёх метров или ближе.
      en: It bursts over whoever kills it from three metres or less.
    side: foes
    race: mutant
    hp: 90
    strength: 6
    agility: 3
    skills: {melee: 10}
    on_fall:
      - if: target and distance <= 3
        then:
          - damage: 10 + 2d10
          - {check: endurance, failure: [{condition: +ague}]}
  knitter:
    name: {ru: Неумирайка, en: Knitter}
    text:
      ru: Заращивает раны, пока не горит.
      en: Its wounds close unless it is burning.
    side: foes
    race: mutant
    hp: 200
    strength: 8
    endurance: 10
    skills: {melee: 25}
    weapon: claws
    on_turn_start:
      - {if: hp < max_hp and not burning, then: [{heal: 20}]}

# Artefacts. Each gives something and takes something.
gear:
  emberstone:
    name: {ru: угревик, en: emberstone}
    text: {ru: Артефакт. Затягивает раны и будит голод., en: An artefact. It closes wounds and wakes hunger.}
    every:
      6h: [{if: hp < max_hp and hunger >= 5, then: [{heal: 15}, {change: {hunger: -5}}]}]
  driftseed:
    name: {ru: невесомка, en: driftseed}
    text: {ru: Артефакт. Тело становится лёгким и слабым., en: An artefact. It makes the body light and weak.}
    modifiers: [{slot: roll, value: 20, when: [agility]}, {slot: roll, value: -10, when: [strength]}]
  wakestone:
    name: {ru: недрёма, en: wakestone}
    text:
      ru: Артефакт. Обостряет чутьё и не даёт спать.
      en: An artefact. It sharpens the senses and allows no sleep.
    modifiers: [{slot: roll, value: 20, when: [perception]}]
    every:
      24h: [{change: {sanity: -5}}]

medicine:
  mindpearl:
    name: {ru: яснец, en: mindpearl}
    text:
      ru: Артефакт. Возвращает рассудок ценой хвори.
      en: An artefact. It gives sanity back at the price of an ague.
    sanity: 50
    on_use: [{condition: -cold_dread}, {condition: +ague}]

tables:
  relics:
    name: {ru: артефакты, en: relics}
    dice: d100
    rows:
      - {up_to: 60, result: —}
      - {up_to: 75, result: driftseed}
      - {up_to: 88, result: wakestone}
      - {up_to: 100, result: mindpearl}
      - {up_to: 120, result: emberstone}
