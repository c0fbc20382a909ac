name: one try for each character, lead and skill; clues are found once, in order
system: hammer
cast:
  Громов: {skills: [investigation]}
  Ким: {skills: [forensics]}
leads:
  Гараж:
    difficulty: 20
    clues: [окурок, {text: кровь, skill: forensics}, {text: билет, misleading: true}, {text: яд, skill: Химия}]
steps:
  - {do: "Громов: investigate Гараж", dice: [50, 51], expect: {result.chance: 50, result.clues: [окурок], result.owed: 0}}
  - {do: "Громов: investigate Гараж", dice: [], expect: {refused: true}}
  - {do: "Громов: investigate Гараж skill=forensics", dice: [34], expect: {result.chance: 33, result.successes: 0, result.clues: []}}
  - {do: "Ким: investigate Гараж difficulty=10", dice: [1, 1, 1, 51], expect: {result.successes: 3, result.clues: [билет], result.owed: 2}}
  - {do: "Ким: осматриваю гараж экспертизой", dice: [1, 99], expect: {result.clues: [кровь]}}
  - {do: "Ким: investigate Гараж skill=химия", dice: [1, 99], expect: {result.clues: [яд]}}
  - {do: "Ким: investigate Чердак", dice: [], expect: {refused: true}}
  - {do: board, expect: {result.clues: [окурок, билет, кровь, яд], result.leads: [Гараж]}}
  - {do: ruling one_try=no}
  - {do: "Громов: investigate Гараж", dice: [99]}
---
name: a clue brings a witness, who opens a hidden lead
system: hammer
cast:
  Ким: {}
leads:
  Двор:
    clues:
      - text: в окне горел свет
        witness: {name: Соседка, attitude: frightened, clues: [{text: бегал на чердак, opens: чердак}]}
  Чердак: {hidden: true, clues: [тайник]}
steps:
  - {do: "Ким: investigate Чердак", dice: [], expect: {refused: true}}
  - {do: "Ким: investigate Двор", dice: [1, 99], expect: {Соседка.side: bystanders, Соседка.hp: 2}}
  - {do: "Ким: question Соседка by=intimidation", dice: [50, 99], expect: {result.chance: 50, result.clues: [бегал на чердак]}}
  - {do: "Ким: investigate Чердак", dice: [1, 99], expect: {result.clues: [тайник]}}
  - {do: fight, dice: [1], expect: {fight.order: [Ким]}}
---
name: the game master prepares a case at the table, and pays what is owed
system: hammer
cast:
  Ким: {}
  Сторож: {side: foes}
steps:
  - {do: lead Старый гараж difficulty=30 hidden, expect: {scene.leads.Старый гараж.difficulty: 30}}
  - {do: 'clue "след шины" source="старый гараж"'}
  - {do: "Ким: investigate Старый гараж", dice: [], expect: {refused: true}}
  - {do: lead старый гараж reveal}
  - {do: "Ким: investigate гараж", dice: [25, 25, 26], expect: {result.clues: [след шины], result.owed: 1}}
  - {do: 'clue "Старый гараж" "пятно" forensics', expect: {result.clues: null}}
  - {do: 'clue "Старый гараж" "чужой ключ" witness=Дворник', expect: {result.clues: [чужой ключ], scene.owed: [], Дворник.hp: 2}}
  - {do: 'улика Сторож "слышал выстрел" убеждение'}
  - {do: "Ким: question Сторож by=persuasion", dice: [1, 99], expect: {result.clues: [слышал выстрел]}}
  - {do: 'clue "ничего" source=Нигде', expect: {refused: true}}
  - {do: lead Старый гараж drop, expect: {scene.leads: {}}}
  - {do: lead Нигде drop, expect: {refused: true}}
  - {do: board, expect: {result.clues: [след шины, чужой ключ, слышал выстрел]}}
---
name: each attitude has its approach
system: hammer
cast:
  Ким: {}
  Друг: {attitude: friendly}
  Прохожий: {}
  Пленный: {attitude: cornered}
  Враг: {attitude: hostile}
  Лентяй: {attitude: unmotivated}
  Трус: {attitude: frightened}
steps:
  - {do: "Ким: question Друг by=persuasion", dice: [99], expect: {result.chance: 50}}
  - {do: "Ким: question Прохожий by=persuasion", dice: [99], expect: {result.chance: 50}}
  - {do: "Ким: question Пленный by=persuasion", dice: [99], expect: {result.chance: 50}}
  - {do: "Ким: question Враг by=persuasion", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: question Лентяй by=persuasion", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: question Трус by=persuasion", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: question Друг by=intimidation", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: question Враг by=intimidation", dice: [99], expect: {result.chance: 50}}
  - {do: "Ким: question Враг by=intimidation", dice: [], expect: {refused: true}}
  - {do: "Ким: question Ким by=persuasion", dice: [], expect: {refused: true}}
  - {do: "Ким: question Трус", dice: [], expect: {refused: true}}
---
name: a rival is the least difficulty, after the approach and before penalties
system: hammer
rulings: {one_try: false}
cast:
  Ким: {skills: [intimidation]}
  Трус:
    attitude: frightened
    clues: [{text: имя, skill: persuasion}, {text: адрес, skill: intimidation}, {text: пароль, skill: intimidation}]
steps:
  - {do: "Ким: question Трус by=intimidation rival=30", dice: [40, 41], expect: {result.chance: 40, result.clues: [адрес]}}
  - {do: "Ким: question Трус by=intimidation rival=5", dice: [99], expect: {result.chance: 66}}
  - {do: "Ким: question Трус by=intimidation rival=30 penalty=1", dice: [99], expect: {result.chance: 25}}
  - {do: "Ким: question Трус by=persuasion rival=15", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: question Трус by=persuasion rival=30", dice: [25, 99], expect: {result.chance: 25, result.clues: [имя]}}
---
name: getting inside, and listening
system: hammer
cast:
  Ким: {skills: [infiltration, sociology]}
  Громов: {}
leads:
  Банда: {difficulty: 20, clues: [{text: код, skill: electronics}, адрес]}
  Завод: {}
steps:
  - {do: "Громов: infiltrate Банда in_field", dice: [34], expect: {result.chance: 33, result.success: false}}
  - {do: "Громов: listen Банда", dice: [], expect: {refused: true}}
  - {do: "Ким: infiltrate Банда", dice: [51], expect: {result.chance: 50}}
  - {do: "Ким: infiltrate Банда in_field", dice: [66], expect: {result.chance: 66, result.success: true}}
  - {do: "Ким: listen", dice: [34], expect: {result.chance: 33, result.clues: []}}
  - {do: "Ким: listen", dice: [33], expect: {result.clues: [код], scene.leads.Банда.suspicion: 0}}
  - {do: "Ким: listen Завод", dice: [], expect: {refused: true}}
  - {do: "Ким: infiltrate Завод", dice: [1]}
  - {do: "Ким: listen", dice: [], expect: {refused: true}}
  - {do: "Ким: listen Банда", dice: [1], expect: {result.clues: [адрес]}}
---
name: prying raises suspicion, and the third slip blows the cover
system: hammer
cast:
  Ким: {skills: [infiltration]}
  Громов: {}
leads:
  Банда: {clues: [адрес]}
steps:
  - {do: "Ким: infiltrate Банда", dice: [1]}
  - {do: "Ким: investigate Банда", dice: [66, 67, 66], expect: {result.chance: 66, result.clues: [адрес], result.suspicion: 0}}
  - {do: "Ким: investigate Банда skill=forensics", dice: [99, 67], expect: {result.suspicion: 1}}
  - {do: "Ким: investigate Банда skill=pharmacy", dice: [99, 67], expect: {result.suspicion: 2, result.blown: false}}
  - {do: "Громов: investigate Банда", dice: [99], expect: {result.chance: 50}}
  - {do: "Ким: investigate Банда skill=electronics", dice: [99, 67], expect: {result.suspicion: 3, result.blown: true}}
  - {do: "Ким: listen Банда", dice: [], expect: {refused: true}}
  - {do: "Ким: infiltrate Банда", dice: [], expect: {refused: true}}
  - {do: "Ким: investigate Банда skill=sociology", dice: [99], expect: {result.chance: 50}}
---
name: a wary group
system: hammer
rulings: {suspicion_limit: 1}
cast:
  Ким: {}
leads: {Банда: {}}
steps:
  - {do: "Ким: infiltrate Банда", dice: [50]}
  - {do: "Ким: investigate Банда", dice: [99, 51], expect: {result.blown: true}}
