name: a poisonous bite
system: ruins
catalogue:
  conditions:
    poisoned:
      lasts: 2 turns
      modifiers: [{slot: attack, value: -2}]
      on_turn_start: [{damage: 1d4}]
  weapons:
    mandibles:
      damage: 1d6
      on_hit:
        - {check: constitution, difficulty: 12, failure: [{condition: +poisoned}]}
cast:
  Spider: {side: foes, weapon: mandibles}
  Ann: {hp: 40}
steps:
  - {do: fight, dice: [9, 2]}
  - {do: "Spider: attack Ann", dice: [15, 4, 11], expect: {Ann.hp: 36, Ann.conditions.poisoned: true}}
  - {do: next, dice: [3], expect: {Ann.hp: 33}}
  - {do: "Ann: attack Spider", dice: [11], expect: {result.total: 9, result.hit: false}}
  - {do: next, dice: []}
  - {do: next, dice: [1], expect: {Ann.hp: 32, Ann.conditions.poisoned: true}}
  - {do: next, dice: [], expect: {Ann.conditions.poisoned: false}}
  - {do: undo, dice: [], expect: {Ann.conditions.poisoned: true}}
---
name: homebrew meets the book's own rules
system: ruins
catalogue:
  conditions:
    blessed: {modifiers: [{slot: attack, value: 1d4}, {slot: defence, value: charisma}]}
    bleeding: {on_turn_start: [{damage: 10}]}
  gear:
    stim: {on_use: [{heal: 1d6}, {condition: -bleeding}]}
  abilities:
    size up: {everyone: true, target: any, steps: [{roll: target.defence, as: seen}]}
    acid: {everyone: true, target: foe, steps: [{damage: strength.score + strength, armour: true}]}
    lunge: {everyone: true, target: foe, steps: [{do: attack, hit: [{condition: +stunned, for: 2 turns}], miss: [{condition: +prone, who: self}]}]}
    wither: {everyone: true, target: foe, steps: [{change: {strength: -20, weapon.bonus: -1}}]}
cast:
  Ann: {hp: 50, strength: 14, charisma: 16, conditions: [blessed], gear: [stim]}
  Rat: {side: foes, hp: 60, resistance: 3, weapon: {damage: 1d4, on_hit: [{condition: +bleeding}]}}
steps:
  - {do: "Rat: size up Ann", expect: {Ann.defence: 13, result.seen: 13}}
  - {do: "Ann: acid Rat", dice: [], expect: {Rat.hp: 47}}
  - {do: "Ann: attack Rat", dice: [5, 3, 4], expect: {result.total: 10, result.hit: true, Rat.hp: 44}}
  - {do: "Ann: attack Rat", dice: [17, 3, 4], expect: {result.critical: false}}
  - {do: "Rat: attack Ann", dice: [12], expect: {result.hit: false}}
  - {do: "Rat: attack Ann react=dodge", dice: [13, 10], expect: {Ann.conditions.bleeding: false}}
  - {do: "Rat: attack Ann", dice: [13, 1], expect: {Ann.conditions.bleeding: true, Ann.hp: 49}}
  - {do: fight, dice: [9, 1, 2], expect: {Ann.hp: 37}}
  - {do: lunge Rat, dice: [10, 1, 4], expect: {Rat.conditions.stunned: true, Ann.conditions.prone: false}}
  - {do: next, dice: [2], expect: {fight.turn: Ann, Rat.conditions.stunned: true}}
  - {do: use stim, dice: [6], expect: {Ann.hp: 31, Ann.gear: [], Ann.conditions.bleeding: false}}
  - {do: next, dice: [], expect: {fight.turn: Ann, Rat.conditions.stunned: false}}
  - {do: wither Rat, dice: [], expect: {Rat.strength: 0, Rat.weapon.bonus: -1}}
---
название: ядовитый укус
система: ruins
каталог:
  состояния:
    отравлен:
      длится: 2 хода
      модификаторы: [{слот: атака, значение: -2}]
      в начале хода: [{урон: 1к4}]
  оружие:
    жвалы:
      урон: 1к6
      при попадании:
        - {проверка: выносливость, сложность: 12, провал: [{состояние: +отравлен}]}
персонажи:
  Паук: {сторона: враги, оружие: жвалы}
  Аня: {хп: 40}
шаги:
  - {do: бой, dice: [9, 2]}
  - {do: "Паук: атакует Аню", dice: [15, 4, 11], expect: {Аня.hp: 36, Аня.conditions.отравлен: true}}
  - {do: дальше, dice: [3], expect: {Аня.hp: 33}}
  - {do: "Аня: атакую паука", dice: [11], expect: {result.total: 9, result.hit: false}}
