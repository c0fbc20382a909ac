# What may be requested besides the catalogue's things and people. `book` marks the rulebook's own examples.
wishes:
  squad:
    name: {ru: отряд, en: squad}
    also: [взвод, рота, группа, бригада, подкрепление, подмога, platoon, team, group, reinforcements, backup, troops]
    book: [kind]
    kind: people
    creature: soldier
    fewest: 3
  assault_team:
    name: {ru: группа захвата, en: assault team}
    also: [штурмовая группа, группа спецназа, special forces]
    kind: people
    creature: commando
    fewest: 3
  patrol: {name: {ru: наряд, en: patrol}, also: [патруль], kind: people, creature: militiaman, fewest: 2}
  specialist: {name: {ru: специалист, en: specialist}, also: [консультант, consultant], book: [kind], kind: people}
  officer: {name: {ru: сотрудник, en: officer}, also: [человек, оперативник, man, men, operative], kind: people}
  marksman: {name: {ru: снайпер, en: marksman}, also: [sniper], kind: people, creature: sniper}
  interpreter: {name: {ru: переводчик, en: interpreter}, also: [translator], kind: people}
  sapper: {name: {ru: сапёр, en: sapper}, also: [взрывотехник], kind: people}
  dog_handler: {name: {ru: кинолог, en: dog handler}, kind: people}
  driver: {name: {ru: водитель, en: driver}, also: [шофёр], kind: people}
  pilot: {name: {ru: лётчик, en: pilot}, also: [пилот], kind: people}
  radio_operator: {name: {ru: радист, en: radio operator}, also: [связист], kind: people}
  cryptographer: {name: {ru: шифровальщик, en: cryptographer}, kind: people}
  special_equipment:
    name: {ru: нестандартное оборудование, en: special equipment}
    book: [kind]
    kind: exotic
  audience:
    name: {ru: аудиенция с Генсеком, en: audience with the General Secretary}
    also: [аудиенция, Генсек, встреча с Генсеком, приём у Генсека, генеральный секретарь, audience, General Secretary]
    book: [kind]
    kind: impossible
  martial_law: {name: {ru: военное положение, en: martial law}, book: [kind], kind: impossible}
