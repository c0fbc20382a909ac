name: a mind attack, a pool and a rule that reads the target
system: silence
catalogue:
  values:
    focus: {pool: 2}
  abilities:
    shriek:
      target: foes
      cost: {focus: 1}
      steps:
        - {roll: 2d10, as: terror}
        - each: targets
          steps:
            - {check: mind, difficulty: 50, failure: [{change: {sanity: -terror}}]}
  house_rules:
    ducking: {slot: attack, value: -20, if: target.cover}
cast:
  Vera: {mind: 7, skills: {firearms: 40}, weapon: glock}
  Lev: {}
  Thing: {side: foes, abilities: [shriek], conditions: [cover]}
steps:
  - {do: "Thing: ability shriek Vera Lev", dice: [6, 7, 30, 49], expect: {result.terror: 13, Vera.sanity: 120, Lev.sanity: 87, Thing.focus: 1}}
  - {do: "Thing: shriek Lev", dice: [1, 1, 50], expect: {Lev.sanity: 87, Thing.focus: 0}}
  - {do: "Thing: shriek Lev", dice: [], expect: {refused: true}}
  - {do: "Vera: shriek Thing", dice: [], expect: {refused: true}}
  - {do: "Vera: shoot Thing", dice: [29], expect: {result.total: 49, result.hits: 0}}
  - {do: "Vera: roll d100+mind+firearms", dice: [10], expect: {result.total: 70}}
---
name: plates, made-up skills, and what a blow was dealt with
system: silence
catalogue:
  weapons:
    venom knife: {kind: melee, damage: 5, on_hit: [{change: {hunger: -amount}}]}
  gear:
    adrenaline: {on_use: [{heal: 30}]}
  abilities:
    spit: {everyone: true, target: foe, steps: [{damage: 50, armour: true}]}
    pick: {everyone: true, steps: [{check: взлом замков, difficulty: 60}, {roll: взлом замков + firearms + agility, as: sum}]}
    raise: {everyone: true, target: any, steps: [{heal: 10}]}
cast:
  Vera: {agility: 7, skills: {взлом замков: 30, пистолеты: 20, melee: 50}, weapon: venom knife, inventory: [adrenaline]}
  Thug: {side: foes, vest: {protection: 20, front: 60}}
  Ghost: {conditions: [dead]}
steps:
  - {do: "Vera: spit Thug", dice: [], expect: {Thug.hp: 70, Thug.vest.front: 10}}
  - {do: "Vera: pick", dice: [30], expect: {result.success: true, result.sum: 70}}
  - {do: "Thug: pick", dice: [59], expect: {result.success: false, result.sum: 0}}
  - {do: "Vera: strike Thug blows=1 zone=weak_spot", dice: [40, 2], expect: {Thug.hp: 58, Thug.hunger: 88}}
  - {do: "Vera: strike Thug blows=1 zone=weak_spot kick", dice: [40, 2], expect: {Thug.hp: 50, Thug.hunger: 88}}
  - {do: "Vera: use adrenaline Thug", dice: [], expect: {Thug.hp: 80, Vera.inventory: []}}
  - {do: "Vera: raise Ghost", dice: [], expect: {Ghost.hp: 0, Ghost.conditions.dead: true}}
---
название: вопль, запас и правило, которое смотрит на цель
система: silence
каталог:
  величины:
    сосредоточенность: {запас: 2}
  способности:
    вопль:
      цель: враги
      цена: {сосредоточенность: 1}
      шаги:
        - {бросок: 2к10, как: ужас}
        - каждому: цели
          шаги:
            - {проверка: разум, сложность: 50, провал: [{изменить: {рассудок: -ужас}}]}
  домашние правила:
    пригнулся: {слот: атака, значение: -20, если: цель.укрытие}
персонажи:
  Вера: {разум: 7, навыки: {стрельба: 40}, оружие: глок}
  Лев: {}
  Тварь: {сторона: враги, способности: [вопль], состояния: [укрытие]}
шаги:
  - {do: "Тварь: вопль на Веру и Льва", dice: [6, 7, 30, 49], expect: {result.ужас: 13, Вера.sanity: 120, Лев.sanity: 87}}
  - {do: "Вера: стреляю в тварь", dice: [29], expect: {result.total: 49, result.hits: 0}}
  - {do: "Вера: бросок к100+разум+стрельба", dice: [10], expect: {result.total: 70}}
