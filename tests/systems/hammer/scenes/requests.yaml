name: every kind, granted and not
system: hammer
cast:
  Ким: {}
  Писарь: {skills: [bureaucracy]}
steps:
  - {do: "Ким: request фонарь", dice: [50, 6], expect: {result.chance: 50, result.success: true, result.hours: 6}}
  - {do: "Ким: request фонарь", dice: [51, 1], expect: {result.success: false, result.hours: 24}}
  - {do: "Ким: request фонарь no_office", dice: [50, 2], expect: {result.chance: 50, result.hours: 48}}
  - {do: "Ким: request фонарь no_office", dice: [51], expect: {result.hours: null}}
  - {do: "Ким: request лазер kind=exotic", dice: [20, 4], expect: {result.chance: 20, result.hours: 96}}
  - {do: "Ким: request водолаз kind=people no_office", dice: [33, 5], expect: {result.chance: 33, result.hours: 5}}
  - {do: "Ким: request водолаз kind=people", dice: [34], expect: {result.success: false, result.hours: null}}
  - {do: "Ким: request танк kind=impossible justified bonus=5", dice: [], expect: {result.success: false, result.hours: null}}
  - {do: "Писарь: request фонарь justified", dice: [80, 1], expect: {result.chance: 80}}
  - {do: "Ким: request лазер kind=exotic difficulty=5 penalty=1", dice: [99], expect: {result.chance: 50}}
  - {do: "Ким: request people kind=people", dice: [99], expect: {result.chance: 33}}
---
name: the catalogue implies the kind, and the authority scales the exotic
system: hammer
cast:
  Ким: {}
steps:
  - {do: "Ким: request экзоскелет", dice: [99], expect: {result.chance: 20}}
  - {do: "Ким: request экзоскелет to=militia", dice: [99], expect: {result.chance: 11}}
  - {do: "Ким: request экзоскелет to=city", dice: [99], expect: {result.chance: 5}}
  - {do: "Ким: запросить врача", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: запрашиваю рацию у милиции с отчётом", dice: [1, 1], expect: {result.chance: 66}}
  - {do: "Ким: request рация to=nato", dice: [], expect: {refused: true}}
  - {do: wait 1h, expect: {Ким.gear: [рация]}}
---
name: gear falls due on the clock, once
system: hammer
cast:
  Ким: {}
steps:
  - {do: wait 5h}
  - {do: "Ким: request бинокль", dice: [1, 3]}
  - {do: "Ким: request граната 2", dice: [99, 2]}
  - {do: wait 2h 59m, dice: [], expect: {Ким.gear: []}}
  - {do: wait 1m, dice: [], expect: {Ким.gear: [бинокль], Ким.load: 1}}
  - {do: wait 2d, dice: [], expect: {Ким.gear: [бинокль, граната РГД-5, граната РГД-5], Ким.load: 3, scene.requests: []}}
  - {do: "Ким: equip граната", expect: {Ким.weapon.mass: true, Ким.gear: [бинокль, граната РГД-5], Ким.load: 3}}
---
name: people join the party, and a comrade signs for the fallen
system: hammer
cast:
  Ким: {}
  Громов: {}
  Водолаз: {}
steps:
  - {do: "Ким: request спецназ 2", dice: [1, 1]}
  - {do: "Ким: request водолаз kind=people", dice: [1, 2]}
  - {do: "Ким: request рация", dice: [1, 2]}
  - {do: set Ким.hp=0}
  - do: wait 2h
    expect: {Спецназовец 2.armour: 2, Спецназовец 1.side: party, Водолаз 2.hp: 2, Ким.gear: [], Громов.gear: [рация]}
