name: no loot at the start
system: silence
cast: {}
steps:
  - do: |-
      enrol
      Имя: Вера
      Раса: Человек
      Класс: Научный сотрудник
      Характеристики: сила 6, ловкость 7, выносливость 6, разум 4, восприятие 6, удача 6
      История:
      1. Блокпост.
      2. Рисунок.
      3. Подпись.
      Навыки: Стрельба 40, Метание 30, Рукопашный бой 25, Медицина 20, Скрытность 20, Химия 15
      Преимущество: Хладнокровие
      Недостатки: Курение, клаустрофобия
      Инвентарь: штурмовая броня, штурмовой шлем, армейская аптечка x10
    expect: {refused: true}
---
name: skills count for the combat rolls that they name
system: silence
cast:
  Ann:
    skills: {Пистолеты: 40, Винтовки: 20, Ножевой бой: 25, Метание ножей: 35}
    advantages: [{name: Меткость, modifiers: [{slot: roll, value: 5, when: [пистолеты]}]}]
    weapon: makarov
    inventory: [knife]
  Bob: {skills: {Ремонт пистолетов: 40}, weapon: makarov}
  Foe: {side: foes}
steps:
  - {do: "Ann: shoot Foe", dice: [1], expect: {result.total: 46}}
  - {do: "Ann: check firearms", dice: [1], expect: {result.total: 46}}
  - {do: "Ann: swap knife"}
  - {do: "Ann: strike Foe blows=1", dice: [1], expect: {result.total: 26}}
  - {do: "Ann: throw Foe 3m", dice: [1], expect: {result.total: 36}}
  - {do: "Bob: shoot Foe", dice: [1], expect: {result.total: -19}}
