# The book names an acid beast, mutations and medical aid, and has no rule for acid, cures or rest. All of this is ours.
conditions:
  caustic_goo:
    name: {ru: едкая жижа, en: caustic goo}
    text: {ru: Кислота жжёт тело и разъедает броню., en: Acid burns the flesh and eats at armour.}
    lasts: 2 turns
    modifiers: [{slot: defence, value: -1}]
    on_turn_start: [{damage: 1d4}]
  keyed_up:
    name: {ru: взвинчен, en: keyed up}
    text:
      ru: Три хода ясности, потом расплата.
      en: Three clear-headed turns, and then the price.
    lasts: 3 turns
    modifiers: [{slot: attack, value: 2}, {slot: dodge, value: 2}]
    on_end: [{damage: 1d4}]
  camping:
    name: {ru: на привале, en: camping}
    text: {ru: Раны понемногу заживают. Бой прерывает отдых., en: Wounds slowly heal. A fight ends the rest.}
    lasts: 8h
    on_turn_start: [{condition: -camping}]
    every:
      2h: [{if: hp < max_hp, then: [{heal: "max(1, 1d4 + constitution)"}]}]

abilities:
  rest:
    name: {ru: отдых, en: rest}
    also: [отдыхаю, отдохнуть, отдыхать]
    text:
      ru: лечь отдыхать на восемь часов или уложить товарища
      en: lie down for eight hours, or put a comrade to bed
    everyone: true
    target: ally
    needs: round = 0 and not target.bleeding
    steps: [{condition: +camping}]
  caustic_spit:
    name: {ru: едкий плевок, en: caustic spit}
    text: {ru: плюнуть кислотой, en: spit acid}
    target: foe
    range: 10
    recharge: 2 turns
    steps:
      - check: dexterity
        difficulty: 13
        failure: [{damage: 1d6, armour: true}, {condition: +caustic_goo}]
  close_wounds:
    name: {ru: зарастить раны, en: close wounds}
    text:
      ru: затянуть свои раны, раз в час
      en: make one's own wounds close, once an hour
    needs: hp < max_hp
    recharge: 1h
    worth: hp * 2 <= max_hp
    steps: [{heal: "max(1, 2d6 + constitution)"}, {condition: -bleeding}]
  spark_touch:
    name: {ru: ударить током, en: spark touch}
    text:
      ru: оглушить разрядом, который жжёт и самого мутанта
      en: stun with a discharge that burns the mutant too
    target: foe
    range: 2
    recharge: 3 turns
    worth: hp > 2
    steps:
      - damage: if(target.machine, 3d6, 1d6)
      - {check: constitution, difficulty: 12, failure: [{condition: +stunned}]}
      - {damage: 2, who: self}
  # This one is nobody's. The game master springs it: `force caustic pool Drifter`.
  caustic_pool:
    name: {ru: едкая лужа, en: caustic pool}
    text: {ru: ловушка — кислота под слоем ржавчины, en: a trap of acid under a crust of rust}
    target: any
    steps:
      - check: perception
        difficulty: 12
        failure: [{damage: 2d6}, {condition: +caustic_goo}]

mutations:
  acid_pouch: {name: {ru: едкий зоб, en: acid pouch}, abilities: [caustic_spit]}
  teeming_tissue: {name: {ru: неуёмная плоть, en: teeming tissue}, abilities: [close_wounds]}
  live_nerves: {name: {ru: оголённые нервы, en: live nerves}, abilities: [spark_touch]}

gear:
  mendol:
    name: {ru: заживин, en: mendol}
    text:
      ru: Укол, который лечит и останавливает кровь.
      en: A shot that heals and stops bleeding.
    on_use: [{heal: 2d6 + 2}, {condition: -bleeding}]
  purgol:
    name: {ru: чистокров, en: purgol}
    text: {ru: Выводит радиацию и лечит лучевой ожог., en: It clears radiation and the burn that it leaves.}
    on_use: [{condition: -irradiated}, {condition: -burned}]
  lyewash:
    name: {ru: гасилка, en: lyewash}
    text:
      ru: Щёлок, который смывает кислоту.
      en: Lye that washes acid off.
    on_use: [{condition: -caustic_goo}, {heal: 1d4}]
  yarin:
    name: {ru: ярин, en: yarin}
    text: {ru: Боевой стимулятор., en: A stimulant for a fight.}
    on_use: [{condition: +keyed_up}]

creatures:
  spewer:
    name: {ru: Плевун, en: Spewer}
    side: foes
    kind: rusting
    hp: 18
    dexterity: 12
    weapon: fangs
    mutations: [acid_pouch]
  oozeback:
    name: {ru: Едун, en: Oozeback}
    text:
      ru: Брызжет кислотой на того, кто ранит его вблизи.
      en: It splashes acid on whoever wounds it at close quarters.
    side: foes
    kind: rusting
    size: 2
    hp: 30
    weapon: fangs
    on_hurt:
      - if: target and not target.weapon.ranged and distance <= 2
        then: [{check: dexterity, failure: [{condition: +caustic_goo}]}]
  sparker:
    name: {ru: Искрун, en: Sparker}
    side: foes
    kind: rusting
    hp: 26
    strength: 12
    constitution: 12
    weapon: pipe
    mutations: [live_nerves, teeming_tissue]
