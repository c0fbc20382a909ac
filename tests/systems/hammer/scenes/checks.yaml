name: bonuses and penalties multiply, and the chance rounds down
system: hammer
cast:
  Ким: {skills: [pistols, Кулинария]}
steps:
  - {do: "Ким: check", dice: [51], expect: {result.chance: 50, result.success: false}}
  - {do: "Ким: check pistols", dice: [66], expect: {result.chance: 66, result.success: true}}
  - {do: "Ким: check pistols bonus=2", dice: [88], expect: {result.chance: 88, result.success: true}}
  - {do: "Ким: check rifles penalty=2", dice: [21], expect: {result.chance: 20, result.success: false}}
  - {do: "Ким: check pistols effectiveness=15 difficulty=35 penalty=1", dice: [1], expect: {result.chance: 30}}
  - {do: "Ким: check кулинария", dice: [1], expect: {result.chance: 66}}
  - {do: "Ким: check knitting", dice: [1], expect: {result.chance: 50}}
  - {do: "Ким: проверка пистолетов 20", dice: [1], expect: {result.chance: 50}}
  - {do: "Ким: check effectiveness=29 difficulty=71", dice: [29], expect: {result.chance: 29, result.success: true}}
---
name: nothing is certain, but something can be hopeless
system: hammer
cast:
  Ким: {}
steps:
  - {do: "Ким: check bonus=20", dice: [100], expect: {result.chance: 99, result.success: false}}
  - {do: "Ким: check difficulty=1000", dice: [1], expect: {result.chance: 0, result.success: false}}
  - {do: "Ким: check difficulty=0", dice: [], expect: {refused: true}}
  - {do: "Ким: check effectiveness=-5", dice: [], expect: {refused: true}}
  - {do: "Ким: check penalty=-1", dice: [], expect: {refused: true}}
---
name: two numbers alone are a check, and take no turn
system: hammer
cast:
  Ким: {conditions: [hallucinating]}
  Бандит: {side: foes}
steps:
  - {do: 20/10, dice: [66], expect: {result.chance: 66, result.success: true}}
  - {do: "10 / 20 bonus=1 # rain", dice: [51], expect: {result.chance: 50, result.success: false}}
  - {do: 0/10, dice: [], expect: {refused: true}}
  - {do: fight, dice: [1]}
  - {do: "Ким: 20/10", dice: [50], expect: {result.chance: 50, fight.actions: 1}}
  - {do: 20/10, dice: [50], expect: {result.chance: 66, fight.actions: 1}}
  - {do: "Ким: check", dice: [50], expect: {fight.actions: 0}}
---
name: a streak stops at its limit with no further die
system: hammer
cast:
  Ким: {}
leads: {Архив: {}, Гараж: {}}
steps:
  - do: "Ким: investigate Архив"
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    expect: {result.successes: 20}
  - {do: ruling streak_limit=2}
  - {do: "Ким: investigate Гараж", dice: [1, 1], expect: {result.successes: 2}}
---
name: gear and house rules count doublings
system: hammer
catalogue:
  house_rules:
    Перегруз: {modifiers: [{slot: check, value: -1, when: [overloaded]}]}
    Тир: {modifiers: [{slot: accuracy, value: 2, when: [pistols]}]}
cast:
  Ким: {gear: [чемодан криминалиста, forensic_case], weapon: pm}
  Громов: {weapon: {weight: 11}}
steps:
  - {do: "Ким: check forensics", dice: [1], expect: {result.chance: 66}}
  - {do: "Ким: check pistols", dice: [1], expect: {result.chance: 50}}
  - {do: "Ким: attack Громов", dice: [81], expect: {result.chance: 80}}
  - {do: "Громов: check", dice: [1], expect: {result.chance: 33}}
