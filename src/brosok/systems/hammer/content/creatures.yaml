# The book gives only the hits of each rank. Everything else is ours.
creatures:
  # Operatives to play
  investigator:
    name: {ru: Следователь, en: Investigator}
    skills: [investigation, forensics, persuasion, bureaucracy]
    weapon: pm
  assault_officer:
    name: {ru: Штурмовик, en: Assault officer}
    skills: [rifles, quick_reaction, intimidation, first_aid]
    weapon: ak74
    spare: [rgd5]
    armour: concealed_vest
  undercover_officer:
    name: {ru: Нелегал, en: Undercover officer}
    skills: [infiltration, sociology, vigilance, pistols]
    weapon: pm
  telepath:
    name: {ru: Телепат, en: Telepath}
    skills: [strong_will, vigilance]
    weapon: pm
    psi: alpha

  # People who come on request
  militiaman: {name: {ru: Милиционер, en: Militiaman}, also: [militiamen], rank: extra, weapon: pm}
  soldier: {name: {ru: Солдат, en: Soldier}, also: [боец], rank: extra, weapon: ak74}
  commando: {name: {ru: Спецназовец, en: Commando}, also: [спецназ], skills: [rifles, quick_reaction], weapon: ak74, armour: army_vest}
  expert: {name: {ru: Эксперт, en: Expert}, also: [криминалист], rank: extra, skills: [forensics, pharmacy], weapon: fists, gear: [forensic_case]}
  engineer: {name: {ru: Инженер, en: Engineer}, rank: extra, skills: [electronics], weapon: fists}
  doctor: {name: {ru: Врач, en: Doctor}, rank: extra, skills: [first_aid, pharmacy], weapon: fists, gear: [medical_bag]}

  civilian: {name: {ru: Прохожий, en: Civilian}, side: bystanders, rank: extra, weapon: fists}

  # Foes
  hooligan: {name: {ru: Хулиган, en: Hooligan}, side: foes, rank: extra, attitude: unmotivated, weapon: knife}
  bandit: {name: {ru: Бандит, en: Bandit}, side: foes, rank: extra, attitude: hostile, weapon: tt}
  raider: {name: {ru: Налётчик, en: Raider}, side: foes, rank: extra, attitude: hostile, weapon: sawn_off}
  militant: {name: {ru: Боевик, en: Militant}, side: foes, rank: extra, attitude: hostile, skills: [rifles], weapon: aks74u, spare: [rgd5]}
  ringleader:
    name: {ru: Главарь, en: Ringleader}
    side: foes
    attitude: hostile
    skills: [pistols, intimidation]
    weapon: aps
    armour: concealed_vest
  sniper: {name: {ru: Снайпер, en: Sniper}, side: foes, attitude: hostile, skills: [rifles, vigilance], weapon: svd}
  foreign_agent:
    name: {ru: Резидент, en: Foreign agent}
    also: [шпион, spy]
    side: foes
    attitude: hostile
    skills: [pistols, quick_reaction, infiltration, strong_will]
    weapon: pss
  mesmerist: {name: {ru: Гипнотизёр, en: Mesmerist}, side: foes, attitude: hostile, skills: [strong_will], weapon: knife, psi: alpha}
