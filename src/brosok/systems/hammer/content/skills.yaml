# A sheet may hold any skill. These have names in both languages.
skills:
  investigation: {name: {ru: расследование, en: investigation}}
  forensics: {name: {ru: экспертиза, en: forensics}, also: [судмедэкспертиза, судебно-медицинская экспертиза, СМЭ]}
  persuasion: {name: {ru: убеждение, en: persuasion}}
  intimidation: {name: {ru: запугивание, en: intimidation}}
  electronics: {name: {ru: электроника, en: electronics}}
  bureaucracy: {name: {ru: бюрократия, en: bureaucracy}}
  infiltration: {name: {ru: внедрение, en: infiltration}}
  sociology: {name: {ru: социология, en: sociology}, also: [прикладная социология]}
  pharmacy: {name: {ru: фармацевтика, en: pharmacy}}
  quick_reaction: {name: {ru: быстрая реакция, en: quick reaction}, also: [реакция]}
  vigilance: {name: {ru: зоркость, en: vigilance}, also: [бдительность]}
  first_aid: {name: {ru: первая помощь, en: first aid}}
  strong_will: {name: {ru: сильная воля, en: strong will}, also: [воля]}
  pistols: {name: {ru: пистолеты, en: pistols}, also: [стрельба из пистолета]}
  rifles: {name: {ru: автоматы и винтовки, en: rifles}, also: [автоматы, винтовки]}
  machine_guns: {name: {ru: пулемёты, en: machine guns}}
  heavy_weapons: {name: {ru: тяжёлое оружие, en: heavy weapons}}
  throwing: {name: {ru: метание, en: throwing}}
  explosives: {name: {ru: взрывное дело, en: explosives}}
  close_combat: {name: {ru: рукопашный бой, en: close combat}, also: [самбо]}
  driving: {name: {ru: вождение, en: driving}}
  stealth: {name: {ru: скрытность, en: stealth}}
  lockpicking: {name: {ru: вскрытие замков, en: lockpicking}}

# A modifier's value counts doublings: 1 is one bonus, -1 is one penalty.
authorities:
  kgb: {name: {ru: КГБ, en: KGB}, also: [комитет, центр]}
  militia:
    name: {ru: милиция, en: militia}
    modifiers: [{slot: request, value: -1, when: [exotic]}]
  city:
    name: {ru: городские власти, en: city}
    also: [город, горисполком, исполком]
    modifiers: [{slot: request, value: -2, when: [exotic]}]
