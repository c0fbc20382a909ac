# `book` lists the figures that the rulebook gives. All others are ours.
weapons:
  scrapyard_ratchet:
    name: {ru: Трещотка Свалки, en: Scrapyard Ratchet}
    also: [трещотка]
    book: [damage, attribute]
    damage: 2d6
    attribute: strength
  hearts_whisper:
    name: {ru: Шёпот Сердца, en: Heart's Whisper}
    also: [шёпот]
    book: [damage, attribute]
    damage: d12
    attribute: perception
    ranged: true
  sting_of_unity:
    name: {ru: Жало Единения, en: Sting of Unity}
    also: [жало]
    book: [damage, attribute]
    damage: 2d6
    attribute: dexterity
  fists: {name: {ru: кулаки, en: fists}, also: [рукой, ногой, прикладом], damage: 1d4, attribute: strength, natural: true}
  knife: {name: {ru: нож, en: knife}, damage: 1d4, attribute: dexterity, bonus: 1}
  pipe: {name: {ru: обрезок трубы, en: lead pipe}, also: [труба], damage: 1d6, attribute: strength}
  cleaver: {name: {ru: тесак, en: cleaver}, damage: 1d8, attribute: strength}
  sledgehammer: {name: {ru: кувалда, en: sledgehammer}, damage: 2d8, attribute: strength, bonus: -2, large: true}
  rebar_spear: {name: {ru: копьё из арматуры, en: rebar spear}, also: [копьё], damage: 1d10, attribute: strength, large: true}
  zip_gun: {name: {ru: самопал, en: zip gun}, damage: 1d8, attribute: dexterity, bonus: -1, ranged: true}
  pistol: {name: {ru: пистолет, en: pistol}, damage: 1d8, attribute: dexterity, ranged: true}
  sawn_off: {name: {ru: обрез, en: sawn-off}, damage: 3d4, attribute: dexterity, bonus: -1, ranged: true}
  crossbow: {name: {ru: арбалет, en: crossbow}, damage: 1d10, attribute: perception, ranged: true}
  psi_lash: {name: {ru: пси-плеть, en: psi lash}, damage: 1d8, attribute: intellect}
  fangs: {name: {ru: клыки, en: fangs}, damage: 1d6, attribute: dexterity, bonus: 1, natural: true}
  acid_claw: {name: {ru: кислотная клешня, en: acid claw}, book: [bonus], damage: 1d10+3, bonus: 4}
  machine_gun: {name: {ru: пулемёт, en: machine gun}, damage: 2d8, bonus: 3, ranged: true}

armour:
  leather_jacket: {name: {ru: кожанка, en: leather jacket}, bonus: 1}
  tyre_vest: {name: {ru: жилет из покрышек, en: tyre vest}, bonus: 2}
  scrap_mail: {name: {ru: латы из лома, en: scrap mail}, bonus: 3, strength: 12}
  army_plate: {name: {ru: армейский бронекостюм, en: army plate}, bonus: 4, strength: 14}
  power_frame: {name: {ru: силовой каркас, en: power frame}, bonus: 6, strength: 16}

gear:
  shield: {name: {ru: щит, en: shield}, book: [name]}
  night_vision: {name: {ru: ПНВ, en: night vision}, also: [прибор ночного видения], book: [name]}
  binoculars:
    name: {ru: бинокль, en: binoculars}
    modifiers: [{slot: check, value: 2, when: [perception]}]
  crowbar:
    name: {ru: монтировка, en: crowbar}
    modifiers: [{slot: check, value: 2, when: [strength]}]
  gas_mask:
    name: {ru: противогаз, en: gas mask}
    modifiers: [{slot: check, value: 2, when: [constitution]}]

factions:
  promethean: {name: {ru: Прометеи, en: Prometheans}, also: [прометей], book: [name]}
