name: the secret d6 of a failed recruitment
system: hammer
cast:
  Ким: {}
  Сторож: {side: foes}
  Повар: {side: foes}
  Шофёр: {side: foes}
  Завхоз: {side: foes}
steps:
  - {do: "Ким: recruit Повар by=persuasion", dice: [50], expect: {result.agrees: true, Повар.loyalty: loyal}}
  - {do: "Ким: recruit Сторож by=persuasion", dice: [51, 1], expect: {result.agrees: false, Сторож.loyalty: refused}}
  - {do: "Ким: recruit Сторож by=intimidation", dice: [], expect: {refused: true}}
  - {do: "Ким: recruit Сторож by=persuasion weighty", dice: [51, 2], expect: {Сторож.loyalty: refused}}
  - {do: "Ким: test_loyalty Сторож", dice: [], expect: {refused: true}}
  - {do: "Ким: recruit Шофёр by=persuasion", dice: [51, 3], expect: {result.agrees: true, Шофёр.loyalty: saboteur}}
  - {do: "Ким: recruit Завхоз by=persuasion", dice: [51, 4], expect: {Завхоз.loyalty: saboteur}}
  - {do: "Ким: recruit Сторож by=persuasion weighty", dice: [51, 5], expect: {Сторож.loyalty: traitor, Сторож.believed: loyal}}
  - {do: agents, expect: {result.agents: {Сторож: loyal, Повар: loyal, Шофёр: loyal, Завхоз: loyal}}}
---
name: an enemy needs weighty arguments
system: hammer
cast:
  Ким: {}
  Враг: {side: foes, attitude: hostile}
steps:
  - {do: "Ким: recruit Враг by=intimidation", dice: [33], expect: {result.chance: 33, Враг.loyalty: loyal}}
  - {do: set Враг loyalty=none believed=none}
  - {do: "Ким: recruit Враг by=intimidation weighty", dice: [50], expect: {result.chance: 50}}
  - {do: set Враг loyalty=none believed=none}
  - {do: "Ким: recruit Враг by=persuasion", dice: [20], expect: {result.chance: 20}}
  - {do: set Враг loyalty=none believed=none}
  - {do: "Ким: recruit Враг by=persuasion weighty", dice: [33], expect: {result.chance: 33}}
  - {do: set Враг.hp=0}
  - {do: "Ким: recruit Враг by=persuasion", dice: [], expect: {refused: true}}
---
name: a loyalty test tells the truth as it was, and may sour the sincere
system: hammer
cast:
  Ким: {}
  Друг: {side: foes, loyalty: loyal}
  Лентяй: {side: foes, loyalty: saboteur}
  Чужой: {side: foes}
steps:
  - {do: "Ким: test_loyalty Друг", dice: [50, 50], expect: {result.seems: loyal, Друг.loyalty: loyal}}
  - {do: "Ким: test_loyalty Друг bonus=3", dice: [88, 51], expect: {result.seems: loyal, Друг.loyalty: offended}}
  - {do: "Ким: test_loyalty Друг", dice: [1, 51], expect: {result.seems: offended, Друг.loyalty: traitor}}
  - {do: "Ким: test_loyalty Друг", dice: [51, 51], expect: {result.seems: loyal, Друг.loyalty: traitor}}
  - {do: "Ким: test_loyalty Лентяй", dice: [50, 99], expect: {result.seems: saboteur, Лентяй.loyalty: saboteur, Лентяй.believed: saboteur}}
  - {do: "Ким: test_loyalty Чужой", dice: [], expect: {refused: true}}
