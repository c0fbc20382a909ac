name: who and how far
system: hammer
cast:
  Бета: {psi: beta, at: [0, 0]}
  Альфа: {psi: alpha}
  Ким: {}
  Сторож: {side: foes, at: [30, 41]}
  Радист: {side: foes, conditions: [shielded]}
steps:
  - {do: "Ким: psi Сторож effect=read distance=1", dice: [], expect: {refused: true}}
  - {do: "Бета: psi Сторож effect=read", dice: [], expect: {refused: true}}
  - {do: "Бета: psi Сторож effect=read distance=50", dice: [51], expect: {result.success: false, Бета.strain: 1}}
  - {do: "Альфа: psi Сторож effect=read", dice: [], expect: {refused: true}}
  - {do: "Альфа: psi Сторож effect=read distance=101", dice: [], expect: {refused: true}}
  - {do: "Альфа: psi Радист effect=read distance=1", dice: [], expect: {refused: true}}
  - {do: "Альфа: psi Сторож Ким effect=read distance=1", dice: [], expect: {refused: true, Альфа.strain: 0}}
  - {do: "Альфа: psi Сторож effect=suggest distance=100", dice: [66], expect: {result.chance: 66, result.success: true}}
---
name: will, sedatives and a second task
system: hammer
cast:
  Альфа: {psi: alpha}
  Бета: {psi: beta}
  Упрямец: {skills: [strong_will]}
  Больной: {conditions: [sedated]}
steps:
  - {do: "Альфа: psi Упрямец read 5m", dice: [99], expect: {result.chance: 50}}
  - {do: "Альфа: psi Больной read 5m", dice: [99], expect: {result.chance: 16}}
  - {do: "Бета: psi Альфа read 5m distracted", dice: [99], expect: {result.chance: 20}}
  - {do: "Бета: check driving", dice: [99], expect: {result.chance: 20}}
  - {do: "Бета: check driving", dice: [99], expect: {result.chance: 50}}
  - {do: "Бета: psi Упрямец read 5m distracted", dice: [99], expect: {result.chance: 11}}
  - {do: "Бета: psi Альфа read 5m", dice: [99], expect: {result.chance: 50, Бета.conditions.distracted: false}}
---
name: strain comes after the roll, and rest clears it
system: hammer
cast:
  Ким: {psi: beta}
  Сторож: {side: foes}
steps:
  - {do: "Ким: psi Сторож read 5m", dice: [1], expect: {Ким.conditions: [headache]}}
  - {do: "Ким: psi Сторож read 5m", dice: [1], expect: {Ким.conditions: [headache]}}
  - {do: "Ким: psi Сторож read 5m", dice: [1], expect: {result.chance: 50, Ким.conditions: [headache, hallucinating]}}
  - {do: "Ким: attack Сторож", dice: [33, 50, 51], expect: {result.chance: 33, Сторож.hp: 3}}
  - {do: fight, dice: [34], expect: {fight.order: [Сторож, Ким]}}
  - {do: end}
  - {do: "Ким: psi Сторож read 5m", dice: [33], expect: {result.chance: 33, result.success: true, Ким.conditions.unconscious: true}}
  - {do: "Ким: check", dice: [], expect: {refused: true}}
  - {do: wait 23h, expect: {Ким.strain: 4}}
  - {do: wait 1d, expect: {Ким.strain: 0, Ким.conditions: []}}
---
name: an alpha is bad with people and at ordinary work
system: hammer
cast:
  Альфа: {psi: alpha}
  Сторож: {}
leads: {Банда: {}}
steps:
  - {do: "Альфа: check persuasion", dice: [99], expect: {result.chance: 33}}
  - {do: "Альфа: check", dice: [99], expect: {result.chance: 33}}
  - {do: "Альфа: check driving", dice: [99], expect: {result.chance: 33}}
  - {do: "Альфа: 20/10", dice: [99], expect: {result.chance: 50}}
  - {do: "Альфа: investigate Банда", dice: [99], expect: {result.chance: 50}}
  - {do: "Альфа: attack Сторож", dice: [99], expect: {result.chance: 50}}
  - {do: "Альфа: infiltrate Банда", dice: [99], expect: {result.chance: 33}}
  - {do: "Альфа: question Сторож by=persuasion rival=20", dice: [99], expect: {result.chance: 20}}
  - {do: "Альфа: recruit Сторож by=persuasion", dice: [34, 5], expect: {Сторож.loyalty: traitor}}
---
name: a relay reaches several, with one effect, at half strength, if it works
system: hammer
cast:
  Альфа: {psi: alpha, gear: [relay]}
  Первый: {side: foes}
  Второй: {side: foes, skills: [strong_will]}
steps:
  - {do: "Альфа: psi Первый Второй read 5m", dice: [], expect: {refused: true}}
  - {do: "Альфа: psi Первый Второй suggest 5m", dice: [51], expect: {result.success: false, Альфа.strain: 1}}
  - {do: "Альфа: psi Первый Второй suggest 5m", dice: [50, 50, 34], expect: {result.chance: 50, result.reached: [Первый]}}
  - {do: "Альфа: psi Первый read 5m", dice: [66], expect: {result.chance: 66}}
---
name: one in a hundred, and one in twenty of those
system: hammer
cast:
  Сторож: {}
steps:
  - {do: population, dice: [2], expect: {result.psionic: false}}
  - {do: population, dice: [1, 95], expect: {result.psi: beta, Сторож.psi: null}}
  - {do: population Сторож, dice: [1, 96], expect: {Сторож.psi: alpha}}
