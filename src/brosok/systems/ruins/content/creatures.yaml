# `book` lists the figures that the rulebook gives. All others are ours.
creatures:
  drifter:
    name: {ru: Бродяга, en: Drifter}
    book: [hp, strength, perception, weapon, crystal]  # and defence 15, which we make of dexterity and armour
    hp: 40
    strength: 14
    dexterity: 14
    perception: 16
    armour: scrap_mail
    weapon: scrapyard_ratchet
    crystal: groshi

  # Three ways to lay out the standard array: 15, 14, 13, 12, 10, 8.
  fighter:
    name: {ru: Боец, en: Fighter}
    strength: 15
    dexterity: 12
    intellect: 8
    constitution: 14
    perception: 13
    charisma: 10
    armour: scrap_mail
    weapon: cleaver
    gear: [shield]
    reaction: block
  marksman:
    name: {ru: Стрелок, en: Marksman}
    strength: 10
    dexterity: 15
    intellect: 12
    constitution: 13
    perception: 14
    charisma: 8
    armour: tyre_vest
    weapon: sting_of_unity
    reaction: dodge
  psionic:
    name: {ru: Псионик, en: Psionic}
    strength: 8
    dexterity: 12
    intellect: 15
    constitution: 10
    perception: 14
    charisma: 13
    armour: leather_jacket
    weapon: hearts_whisper
    crystal: sterling
    faction: promethean
    reaction: shield

  acid_alpha:
    name: {ru: Кислотный Альфа, en: Acid Alpha}
    also: [альфа, alpha]
    book: [kind, hp, size, base_defence, perception]
    side: foes
    kind: rusting
    hp: 60
    size: 3
    base_defence: 14
    perception: 14
    weapon: acid_claw
  rust_rat: {name: {ru: Ржавая крыса, en: Rust Rat}, also: [крыса, rat], side: foes, kind: rusting, hp: 6, weapon: fangs}
  rust_hound:
    name: {ru: Ржавый пёс, en: Rust Hound}
    also: [пёс, hound]
    side: foes
    kind: rusting
    hp: 14
    dexterity: 14
    perception: 14
    weapon: fangs
  mutant: {name: {ru: Мутант, en: Mutant}, side: foes, kind: rusting, size: 2, hp: 28, strength: 14, weapon: pipe}
  colossus:
    name: {ru: Колосс, en: Colossus}
    side: foes
    kind: rusting
    size: 5
    hp: 110
    strength: 20
    perception: 6
    resistance: 2
    weapon: sledgehammer
  bandit: {name: {ru: Бандит, en: Bandit}, side: foes, hp: 18, dexterity: 12, armour: leather_jacket, weapon: zip_gun}
  raider:
    name: {ru: Налётчик, en: Raider}
    side: foes
    hp: 26
    strength: 14
    armour: tyre_vest
    weapon: rebar_spear
    reaction: block
  warlord:
    name: {ru: Главарь, en: Warlord}
    side: foes
    hp: 45
    strength: 14
    dexterity: 16
    armour: scrap_mail
    weapon: sawn_off
    crystal: groshi
    crystal_on: true
    reaction: dodge
  renegade:
    name: {ru: Отступник, en: Renegade}
    side: foes
    hp: 30
    intellect: 16
    armour: leather_jacket
    weapon: psi_lash
    faction: promethean
    crystal: crown
    crystal_on: true
    reaction: shield
  drone:
    name: {ru: Дрон, en: Drone}
    side: foes
    kind: machine
    damage_level: 2
    hp: 16
    dexterity: 14
    resistance: 1
    weapon: pistol
    gear: [night_vision]
  turret: {name: {ru: Турель, en: Turret}, side: foes, kind: machine, damage_level: 3, hp: 30, resistance: 3, weapon: machine_gun}
