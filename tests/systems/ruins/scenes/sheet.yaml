name: "sheet: defaults, and modifiers round down"
system: ruins
cast:
  Шило: {strength: 14, dexterity: 9, constitution: 7}
  Раненый: {hp: 5, max_hp: 20}
  Павший: {hp: 0}
steps:
  - do: status
    expect:
      Шило.modifiers.strength: 2
      Шило.modifiers.dexterity: -1
      Шило.hp: 20
      Шило.max_hp: 20
      Шило.weapon.damage: 1d4
      Шило.charges: 3
      Шило.crystal: null
      Раненый.max_hp: 20
      Павший.conditions: [down]
  - {do: "Шило: attack Раненый", dice: [8, 4], expect: {result.damage: 5, Раненый.hp: 0, Раненый.conditions.down: true}}
  - {do: "Раненый: attack Шило", dice: [], expect: {refused: true}}
  - {do: "Шило: attack Раненый", dice: [], expect: {refused: true}}
  - {do: "Шило: attack Шило", dice: [], expect: {refused: true}}
---
name: "sheet: the book's figures in the catalogue"
system: ruins
cast:
  Бродяга: drifter
  Альфа: {base: Кислотный Альфа}
  Шило: {dexterity: 16, weapon: Жало Единения, crystal: sterling}
  Искра: {perception: 12, weapon: Шепот сердца}
steps:
  - do: sheet Альфа
    expect: {Бродяга.hp: 40, Бродяга.defence: 15, Альфа.hp: 60, Альфа.defence: 14, Альфа.formula_defence: 15}
  - {do: "Бродяга: attack Альфа crystal", dice: [11, 4, 3], expect: {result.total: 14, result.damage: 10}}
  - {do: "Альфа: attack Бродяга", dice: [20, 8, 7], expect: {result.total: 24, result.damage: 21}}
  - {do: "Шило: attack Альфа crystal", dice: [9, 1, 1], expect: {result.total: 14, result.damage: 7}}
  - {do: "Искра: attack Альфа", dice: [13, 12], expect: {result.damage: 13}}
---
name: "armour_penalty: armour that is too heavy hinders attacks and dodges"
system: ruins
cast:
  Слабак: {strength: 11, armour: латы из лома}
  Силач: {strength: 12, armour: scrap_mail, weapon: {damage: 1}}
steps:
  - {do: "Слабак: attack Силач", dice: [10], expect: {result.total: 8, Слабак.armour: 3}}
  - {do: "Силач: attack Слабак react=dodge", dice: [13, 9], expect: {result.total: 13, result.damage: 1}}
  - {do: "ruling armour_penalty=0"}
  - {do: "Слабак: attack Силач", dice: [10], expect: {result.total: 8}}
  - {do: "Слабак: stand", dice: []}
  - {do: "Слабак: attack Силач", dice: [10], expect: {result.total: 10}}
---
name: "sheet: what is given is put to use, and nothing is lost"
system: ruins
cast:
  Шило: {weapon: knife, crystal: groshi, charges: 0, conditions: [broken_weapon]}
steps:
  - {do: give Шило тесак, expect: {Шило.weapon.damage: 1d8, Шило.gear: [knife], Шило.conditions: []}}
  - {do: give Шило нож, expect: {Шило.weapon.damage: 1d4, Шило.gear: [cleaver]}}
  - {do: дать Шилу Корону, expect: {Шило.crystal: crown, Шило.charges: 3, Шило.gear.groshi: true}}
  - {do: give Шило кожанка, expect: {Шило.defence: 11}}
  - {do: дать Шилу ПНВ, expect: {Шило.gear.night_vision: true}}
  - {do: give Шило карта старого метро, expect: {Шило.gear.карта старого метро: true}}
