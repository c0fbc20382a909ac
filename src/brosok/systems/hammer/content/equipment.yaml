# `book` lists the figures that the rulebook gives. All others are ours.
# A modifier's value counts doublings: 1 is one bonus, -1 is one penalty.
properties:
  scope:
    name: {ru: оптический прицел, en: telescopic sight}
    modifiers: [{slot: accuracy, value: 1}]
  armour_piercing:
    name: {ru: бронебойное, en: armour-piercing}
    modifiers: [{slot: wound, value: 1, when: [target_armoured]}]
  buckshot:
    name: {ru: картечь, en: buckshot}
    modifiers: [{slot: wound, value: -1, when: [target_armoured]}]
  lobbed:
    name: {ru: навесом, en: lobbed}
    modifiers: [{slot: accuracy, value: 1, when: [target_in_cover]}]
  silent: {name: {ru: бесшумное, en: silent}}

weapons:
  fists: {name: {ru: кулаки, en: fists}, kind: melee, skill: close_combat, power: 3}
  knife: {name: {ru: нож, en: knife}, also: [финка], kind: melee, skill: close_combat, power: 8}
  pm: {name: {ru: пистолет Макарова, en: Makarov pistol}, also: [ПМ, Макаров, пистолет, Makarov, pistol], skill: pistols, weight: 1}
  tt: {name: {ru: пистолет ТТ, en: Tokarev pistol}, also: [ТТ, Tokarev], skill: pistols, power: 12, weight: 1}
  nagant: {name: {ru: наган, en: Nagant revolver}, also: [револьвер, revolver], skill: pistols, magazine: 3, ammo: 6, weight: 1}
  aps: {name: {ru: пистолет Стечкина, en: Stechkin pistol}, also: [АПС, Стечкин, Stechkin], skill: pistols, attacks: 2, weight: 2}
  pss: {name: {ru: пистолет ПСС, en: PSS pistol}, also: [ПСС], skill: pistols, magazine: 3, ammo: 6, weight: 1, properties: [silent], rare: true}
  sawn_off: {name: {ru: обрез, en: sawn-off}, skill: rifles, power: 20, magazine: 2, ammo: 6, weight: 2, properties: [buckshot]}
  ak74:
    name: {ru: автомат АК-74, en: AK-74}
    also: [АК-74, АК, автомат, Калашников]
    book: [magazine, ammo]
    skill: rifles
    power: 20
    attacks: 2
    magazine: 4
    ammo: 8
    weight: 4
  aks74u: {name: {ru: автомат АКС-74У, en: AKS-74U}, also: [АКС-74У, АКСУ], skill: rifles, power: 15, attacks: 2, weight: 3}
  val: {name: {ru: автомат «Вал», en: AS Val}, also: [Вал], skill: rifles, power: 15, attacks: 2, magazine: 3, ammo: 6, weight: 3, properties: [silent, armour_piercing], rare: true}
  svd: {name: {ru: винтовка СВД, en: Dragunov rifle}, also: [СВД, винтовка, Dragunov], skill: rifles, power: 30, magazine: 5, ammo: 10, weight: 5, properties: [scope]}
  pkm: {name: {ru: пулемёт ПКМ, en: PKM machine gun}, also: [ПКМ, пулемёт], skill: machine_guns, power: 30, attacks: 3, magazine: 6, ammo: 12, weight: 8}
  rgd5: {name: {ru: граната РГД-5, en: RGD-5 grenade}, also: [РГД-5, граната, grenade], kind: grenade, skill: throwing, power: 20, mass: true, weight: 1, properties: [lobbed]}
  f1: {name: {ru: граната Ф-1, en: F-1 grenade}, also: [Ф-1, лимонка], kind: grenade, skill: throwing, power: 30, mass: true, weight: 1, properties: [lobbed]}
  charge: {name: {ru: подрывной заряд, en: demolition charge}, also: [взрывчатка], kind: grenade, skill: explosives, power: 60, mass: true, weight: 2}
  rpg7: {name: {ru: гранатомёт РПГ-7, en: RPG-7}, also: [РПГ-7, РПГ, гранатомёт], kind: heavy, skill: heavy_weapons, power: 50, mass: true, weight: 6, properties: [armour_piercing]}

armour:
  concealed_vest: {name: {ru: бронежилет, en: body armour}, also: [жилет, vest], grade: 1, weight: 2}
  army_vest: {name: {ru: армейский бронежилет, en: army vest}, grade: 2, weight: 4}
  assault_suit: {name: {ru: штурмовая броня, en: assault suit}, grade: 3, weight: 6}
  exoskeleton: {name: {ru: экзоскелет, en: exoskeleton}, book: [rare], grade: 5, rare: true}

gear:
  binoculars: {name: {ru: бинокль, en: binoculars}, weight: 1}
  radio: {name: {ru: рация, en: radio}, weight: 1}
  camera: {name: {ru: фотоаппарат, en: camera}}
  handcuffs: {name: {ru: наручники, en: handcuffs}}
  forensic_case:
    name: {ru: чемодан криминалиста, en: forensic case}
    weight: 2
    modifiers: [{slot: check, value: 1, when: [forensics]}]
  medical_bag:
    name: {ru: санитарная сумка, en: medical bag}
    weight: 2
    modifiers: [{slot: check, value: 1, when: [first_aid]}]
  cover_papers:
    name: {ru: документы прикрытия, en: cover papers}
    modifiers: [{slot: check, value: 1, when: [infiltration]}]
  lockpicks:
    name: {ru: отмычки, en: lockpicks}
    modifiers: [{slot: check, value: 1, when: [lockpicking]}]
  night_sight:
    name: {ru: прибор ночного видения, en: night sight}
    also: [ПНВ]
    weight: 1
    rare: true
    modifiers: [{slot: check, value: 1, when: [vigilance]}]
  ammunition:
    name: {ru: боекомплект, en: load of ammunition}
    also: [патроны, боеприпасы, боезапас, выстрел, ammo, rounds, cartridges, bullets]
    weight: 2
    ammunition: true
  rpg_round: {name: {ru: выстрел к РПГ, en: RPG round}, weight: 2, shot_for: rpg7}
  relay: {name: {ru: ретранслятор, en: relay}, also: [ретранслятор внушения], weight: 6, rare: true, relay: suggest}
  listening_relay: {name: {ru: ретранслятор чтения, en: listening relay}, weight: 6, rare: true, relay: read}
