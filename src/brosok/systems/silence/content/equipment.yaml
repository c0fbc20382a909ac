# `book` lists the figures that the rulebook gives. All others are ours.
armour:
  security_vest: {name: {ru: бронежилет СБ, en: security vest}, also: [бронежилет, жилет, броник, лёгкий пехотный бронежилет, лёгкий бронежилет, vest], book: [protection], protection: 40}
  padded_jacket: {name: {ru: куртка с накладками, en: padded jacket}, protection: 10, front: 50, back: 50, right: 30, left: 30}
  covert_vest: {name: {ru: скрытый бронежилет, en: covert vest}, protection: 30, front: 70, back: 70, right: 0, left: 0}
  army_vest: {name: {ru: армейский бронежилет, en: army vest}, protection: 55, front: 200, back: 200, penalty: {agility: 1}}
  assault_armour: {name: {ru: штурмовая броня, en: assault armour}, protection: 70, front: 300, back: 300, right: 150, left: 150, penalty: {agility: 2, endurance: 1}}
  thick_hide: {name: {ru: толстая шкура, en: thick hide}, protection: 15, front: 300, back: 150, right: 150, left: 150}

helmets:
  hard_hat: {name: {ru: строительная каска, en: hard hat}, durability: 10, class: 0}
  steel_helmet: {name: {ru: стальная каска, en: steel helmet}, also: [каска, шлем, стальной шлем, helmet], durability: 30}
  assault_helmet: {name: {ru: штурмовой шлем, en: assault helmet}, durability: 50, class: 2}

medicine:
  bandage: {name: {ru: бинт, en: bandage}, hp: 5, cures: [bleeding]}
  medkit: {name: {ru: аптечка, en: medkit}, also: [first aid kit], hp: 30, cures: [bleeding]}
  army_medkit: {name: {ru: армейская аптечка, en: army medkit}, hp: 60, cures: [bleeding, concussed]}
  splint: {name: {ru: шина, en: splint}, cures: [crippled_leg]}
  surgical_kit: {name: {ru: хирургический набор, en: surgical kit}, hp: 40, cures: [bleeding, crippled_arm, crippled_off_arm, crippled_leg]}
  smelling_salts: {name: {ru: нашатырь, en: smelling salts}, cures: [unconscious, stunned, concussed]}
  sedative: {name: {ru: успокоительное, en: sedative}, sanity: 20}

supplies:
  water: {name: {ru: бутылка воды, en: bottle of water}, also: [вода], hunger: 10}
  tinned_meat: {name: {ru: тушёнка, en: tinned meat}, also: [консервы], hunger: 30}
  ration: {name: {ru: сухпаёк, en: ration pack}, also: [паёк], hunger: 60}
  chocolate: {name: {ru: шоколад, en: chocolate}, also: [шоколадка], hunger: 10, sanity: 5}
  cartridges: {name: {ru: коробка патронов, en: box of cartridges}, also: [патроны], rounds: 20, fits: firearm}
  shells: {name: {ru: патроны для дробовика, en: shotgun shells}, also: [дробь, картечь, ружейные патроны], rounds: 10, fits: shotgun}
  round: {name: {ru: патрон, en: round}, also: [патрона, патронов, rounds, bullets], rounds: 1, fits: firearm}
  shell: {name: {ru: патрон для дробовика, en: shotgun shell}, also: [патрона для дробовика, патронов для дробовика, ружейных патрона, ружейных патронов], rounds: 1, fits: shotgun}

gear:
  clothes: {name: {ru: одежда, en: clothes}, book: [name]}
  white_coat: {name: {ru: белый халат, en: white coat}, also: [халат], book: [name]}
  badge: {name: {ru: бейдж, en: badge}, also: [бейджик], book: [name]}
  blue_overalls: {name: {ru: синий комбинезон, en: blue overalls}, also: [комбинезон], book: [name]}
  boots: {name: {ru: берцы, en: boots}, book: [name], modifiers: [{slot: kick, value: 2}]}
  grey_overalls: {name: {ru: серая спецовка, en: grey overalls}, also: [спецовка], book: [name]}
  work_boots: {name: {ru: рабочие ботинки, en: work boots}, book: [name], modifiers: [{slot: kick, value: 1, unless: [boots]}]}
  protective_gear: {name: {ru: перчатки и защитные очки, en: protective gear}, also: [СИЗ, СИЗы], book: [name]}
  tools: {name: {ru: инструменты, en: tools}, also: [инструмент, набор инструментов], book: [name]}
  lockpicks: {name: {ru: набор отмычек, en: lockpicks}, also: [отмычки], book: [name]}
  lighter: {name: {ru: зажигалка, en: lighter}, book: [name]}
  torch: {name: {ru: фонарик, en: torch}, also: [фонарь, flashlight]}
  binoculars: {name: {ru: бинокль, en: binoculars}, modifiers: [{slot: roll, value: 10, when: [perception]}]}
  duct_tape: {name: {ru: изолента, en: duct tape}}
  rope: {name: {ru: верёвка, en: rope}}
  radio: {name: {ru: рация, en: radio}}
  dosimeter: {name: {ru: дозиметр, en: dosimeter}}
  keycard: {name: {ru: ключ-карта, en: keycard}}
  scrap: {name: {ru: хлам, en: scrap}}
