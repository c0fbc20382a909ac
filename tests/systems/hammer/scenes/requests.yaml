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
---
name: people are known in any phrase and case
system: hammer
cast: {Ким: {}}
steps:
  - {do: "Ким: запросить отряд солдат", dice: [34], expect: {result.chance: 33, result.hours: null}}
  - {do: "Ким: запросить отряд солдат на подмогу", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: запрашиваю отряд спецназа", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: вызываю подкрепление", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: запросить специалиста", dice: [34], expect: {result.chance: 33}}
  - {do: 'Ким: запросить "опытного специалиста по ядам"', dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: запросить хорошего врача", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: запросить снайпера", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: request a squad of soldiers", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: request an explosives specialist", dice: [34], expect: {result.chance: 33}}
  - {do: "Ким: request soldiers", dice: [34], expect: {result.chance: 33}}
---
name: what only mentions people or the exotic is ordinary
system: hammer
cast: {Ким: {}}
steps:
  - {do: "Ким: запросить халат врача", dice: [51, 1], expect: {result.chance: 50, result.hours: 24}}
  - {do: "Ким: запросить рации для группы захвата", dice: [51, 1], expect: {result.chance: 50}}
  - {do: "Ким: запросить портрет Генсека", dice: [51, 1], expect: {result.chance: 50}}
  - {do: "Ким: запросить чертежи экзоскелета", dice: [51, 1], expect: {result.chance: 50}}
  - {do: "Ким: request a squad car", dice: [51, 1], expect: {result.chance: 50}}
  - {do: "Ким: запросить новый экзоскелет", dice: [51], expect: {result.chance: 20}}
  - {do: "Ким: запросить нестандартное оборудование", dice: [51], expect: {result.chance: 20}}
---
name: the book's impossible wishes are turned down with no roll
system: hammer
cast: {Ким: {}}
steps:
  - {do: 'Ким: запросить "аудиенция с Генсеком"', dice: [], expect: {result.success: false, result.hours: null}}
  - {do: "Ким: запрашиваю личную аудиенцию у Генсека с отчётом", dice: [], expect: {result.hours: null}}
  - {do: "Ким: запросить санкцию на введение военного положения", dice: [], expect: {result.hours: null}}
  - {do: "Ким: request an audience with the General Secretary", dice: [], expect: {result.hours: null}}
  - {do: "Ким: request martial law", dice: [], expect: {result.hours: null}}
  - {do: "Ким: request martial law kind=exotic", dice: [21], expect: {result.chance: 20}}
---
name: a bigger request is harder
system: hammer
cast: {Ким: {}}
steps:
  - {do: "Ким: request солдат count=1", dice: [33, 1], expect: {result.chance: 33}}
  - {do: "Ким: request солдат count=3", dice: [99], expect: {result.chance: 33}}
  - {do: "Ким: request солдат count=4", dice: [99], expect: {result.chance: 20}}
  - {do: "Ким: запросить десять солдат", dice: [99], expect: {result.chance: 20}}
  - {do: "Ким: request солдат count=11", dice: [99], expect: {result.chance: 11}}
  - {do: "Ким: request солдат count=12", dice: [12], expect: {result.chance: 11, result.success: false}}
  - {do: "Ким: запросить 50 солдат", dice: [99], expect: {result.chance: 11}}
  - {do: "Ким: запросить четырёх специалистов по ядам", dice: [99], expect: {result.chance: 20}}
  - {do: "Ким: request 4 exoskeletons", dice: [99], expect: {result.chance: 11}}
  - {do: "Ким: request рация 4 penalty=1", dice: [99, 1], expect: {result.chance: 20}}
  - {do: "Ким: запросить 5 человек", dice: [99], expect: {result.chance: 20}}
  - {do: "Ким: request 5 people", dice: [], expect: {refused: true}}
---
name: who comes
system: hammer
catalogue:
  creatures:
    Водолаз: {side: party, rank: extra, skills: [плавание]}
    Оборотень: {side: foes}
  wishes:
    Оцепление: {kind: people, creature: militiaman, fewest: 4}
    Ядерный удар: {kind: impossible}
cast: {Ким: {}}
steps:
  - {do: "Ким: запросить отряд спецназа", dice: [1, 1]}
  - {do: "Ким: запросить специалиста по электронике", dice: [1, 1]}
  - {do: "Ким: запросить снайпера", dice: [1, 1]}
  - {do: "Ким: запросить опытного водолаза", dice: [1, 1], expect: {result.chance: 33}}
  - {do: "Ким: запросить оцепление", dice: [1, 1], expect: {result.chance: 20}}
  - {do: "Ким: запросить ядерный удар", dice: [], expect: {result.hours: null}}
  - {do: "Ким: запросить оборотня", dice: [99, 6], expect: {result.chance: 50}}
  - do: wait 1h
    expect:
      Спецназовец 3.armour: 2
      Специалист.skills: [electronics]
      Снайпер.side: party
      Снайпер.attitude: neutral
      Снайпер.weapon.name: svd
      Водолаз.skills: [плавание]
      Милиционер 4.hp: 2
      Ким.gear: []
---
name: people for whom the scene has no room wait
system: hammer
cast: {Ким: {}}
steps:
  - {do: "Ким: request солдат 100", dice: [1, 1]}
  - {do: "Ким: request врач 100", dice: [1, 1]}
  - {do: wait 1h, expect: {Солдат 100.hp: 2}}
  - {do: sheet Врач 1, expect: {refused: true}}
  - {do: remove Ким}
  - {do: wait 1h, expect: {Врач 100.hp: 2, scene.requests: []}}
---
name: "request: the usual specialists are people, and arrive under their trade's name"
system: hammer
cast: {Ким: {}}
steps:
  - {do: "Ким: запросить переводчика люди", dice: [33, 1], expect: {result.hours: 1}}
  - {do: "Ким: вызываю двух сапёров", dice: [33, 1], expect: {result.chance: 33}}
  - {do: wait 1h, expect: {Переводчик.side: party, Сапёр 2.hp: 2}}
  - {do: "Ким: запросить геолога люди", dice: [33, 1]}
  - {do: wait 1h, expect: {Геолог.hp: 2}}
