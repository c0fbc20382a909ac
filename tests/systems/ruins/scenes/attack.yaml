name: "attack: penalties add up, and night vision lifts the dark"
system: ruins
dark: true
cast:
  Шило: {conditions: [prone, worn_weapon], weapon: {damage: 1d6, bonus: 1}}
  Сова: {gear: [night_vision]}
  Враг: {side: foes, base_defence: 30}
steps:
  - {do: "Шило: attack Враг dark mod=2", dice: [15], expect: {result.total: 10}}
  - {do: "Сова: attack Враг", dice: [15], expect: {result.total: 15}}
  - {do: set dark=false}
  - {do: "Шило: attack Враг", dice: [15], expect: {result.total: 12}}
---
name: "attack: only natural 1 and 20 are special; damage is never below 0"
system: ruins
cast:
  Шило: {strength: 2, weapon: {damage: 1d4, attribute: strength, bonus: 10}}
  Стена: {side: foes, base_defence: 40}
  Танк: {side: foes, resistance: 9}
steps:
  - {do: "Шило: attack Стена", dice: [20, 1, 1], expect: {result.hit: true, result.critical: true, Стена.hp: 30}}
  - {do: "Шило: attack Танк", dice: [14, 4], expect: {result.total: 20, result.critical: false, result.damage: 0}}
---
name: "wound_penalty: at half HP or under"
system: ruins
rulings: {wound_penalty: 3}
cast:
  Половина: {hp: 15, max_hp: 30}
  Больше: {hp: 16, max_hp: 31}
steps:
  - {do: "Половина: attack Больше", dice: [9], expect: {result.total: 6}}
  - {do: "Больше: attack Половина", dice: [9], expect: {result.total: 9}}
---
name: "critical_damage: twice, total and none; resistance comes off once"
system: ruins
cast:
  Шило: {strength: 14, weapon: {damage: 1d6, attribute: strength}}
  Враг: {side: foes, hp: 100, resistance: 1}
steps:
  - {do: "Шило: attack Враг", dice: [20, 1, 6], expect: {result.damage: 10}}
  - {do: ruling critical_damage=total}
  - {do: "Шило: attack Враг", dice: [20, 6], expect: {result.damage: 15}}
  - {do: ruling critical_damage=none}
  - {do: "Шило: attack Враг", dice: [20, 6], expect: {result.damage: 7, result.critical: true}}
---
name: "attack: one reaction a round, spent only on a hit"
system: ruins
cast:
  Ловкач: {reaction: dodge, conditions: [prone]}
  Враг: {side: foes, weapon: {damage: 2}}
steps:
  - {do: fight, dice: [1, 9]}
  - {do: attack Ловкач, dice: [2]}
  - {do: attack Ловкач force, dice: [15, 8], expect: {result.hit: true, result.damage: 0}}
  - {do: attack Ловкач force react=dodge, dice: [], expect: {refused: true}}
  - {do: attack Ловкач force, dice: [15], expect: {Ловкач.hp: 28}}
  - {do: next}
  - {do: next}
  - {do: attack Ловкач react=none, dice: [15], expect: {Ловкач.hp: 26}}
  - {do: attack Ловкач force, dice: [15, 8], expect: {Ловкач.hp: 26}}
---
name: "dodge_difficulty; a dodged critical has no effect, and the fallen must stand"
system: ruins
rulings: {dodge_difficulty: 9}
cast:
  Ловкач: {}
  Враг: {side: foes, crystal: groshi, weapon: {damage: 1}}
steps:
  - {do: "Враг: attack Ловкач crystal dodge", dice: [20, 9], expect: {result.critical: true, Ловкач.conditions: []}}
  - {do: "Враг: attack Ловкач crystal dodge", dice: [20, 8], expect: {Ловкач.hp: 26, Ловкач.conditions: [prone, stunned]}}
  - {do: "Ловкач: stand", dice: [], expect: {Ловкач.conditions.prone: false}}
  - {do: "Ловкач: stand", dice: [], expect: {refused: true}}
---
name: "block: a large weapon will do, and a weak block adds nothing"
system: ruins
cast:
  Хиляк: {strength: 4, resistance: 1, reaction: block, weapon: {damage: 1, large: true}}
  Голый: {reaction: block}
  Враг: {side: foes, weapon: {damage: 1d6}}
steps:
  - {do: "Враг: attack Хиляк", dice: [15, 5, 1], expect: {result.damage: 4}}
  - {do: "Враг: attack Хиляк", dice: [15, 2, 6], expect: {result.damage: 0}}
  - {do: "Враг: attack Голый", dice: [15, 5], expect: {result.damage: 5}}
---
name: "psi_shield: needs the faction, a crystal and a charge"
system: ruins
cast:
  Прометей: {faction: Прометеи, crystal: crown, charges: 1, reaction: shield}
  Пустой: {faction: promethean}
  Чужак: {crystal: crown}
  Враг: {side: foes, weapon: {damage: 10}}
steps:
  - {do: "Враг: attack Прометей", dice: [2], expect: {Прометей.charges: 1}}
  - {do: "Враг: attack Прометей", dice: [15, 12], expect: {result.damage: 0, Прометей.charges: 0}}
  - {do: "Враг: attack Прометей", dice: [15], expect: {result.damage: 10}}
  - {do: "Враг: attack Пустой react=shield", dice: [], expect: {refused: true}}
  - {do: "Враг: attack Чужак react=shield", dice: [], expect: {refused: true}}
---
name: "attack: the book's declaration and its three rolls, as typed"
system: ruins
cast:
  Бродяга: drifter
  Мутант: mutant
steps:
  - {do: 'Бродяга: Стреляю из "Трещотки Свалки" в мутанта', dice: [15, 4, 3], expect: {Мутант.hp: 19}}
  - {do: 'Бродяга: стреляю в мутанта из «Трещотки Свалки».', dice: [11], expect: {result.total: 13}}
  - {do: 'Бродяга: стреляю из трещотки по мутанту', dice: [12, 1, 1], expect: {Мутант.hp: 15}}
  - {do: 'Бродяга: Стреляю из "Шёпота Сердца" в мутанта', dice: [], expect: {refused: true}}
  - {do: "/roll d20 + 3 - 0 # Бросок атаки (без помех)", dice: [11], expect: {result.total: 14}}
  - {do: "/roll 2d6 + 2", dice: [4, 3], expect: {result.total: 9}}
  - {do: "/roll d10 + 1", dice: [7], expect: {result.total: 8}}
---
name: "attack: a named weapon may be made up, nameless, or still in the gear"
system: ruins
cast:
  Шило: {dexterity: 16, weapon: {name: Гвоздомёт, damage: 2d4}, gear: [Жало Единения]}
  Бродяга: {strength: 14, weapon: {damage: 2d6, attribute: strength}}
  Мутант: {side: foes, hp: 90}
steps:
  - {do: 'Бродяга: Стреляю из "Трещотки Свалки" в мутанта', dice: [8, 4, 3], expect: {Мутант.hp: 81}}
  - {do: "Шило: стреляю из гвоздомёта в мутанта", dice: [10, 4, 4], expect: {Мутант.hp: 73}}
  - do: "Шило: стреляю из Жала Единения в мутанта"
    dice: [7, 6, 6]
    expect: {Мутант.hp: 58, Шило.weapon.name: sting_of_unity, Шило.gear: [Гвоздомёт]}
  - {do: "Шило: бью мутанта кулаком", dice: [10, 2], expect: {Мутант.hp: 56, Шило.weapon.name: sting_of_unity}}
  - {do: "Шило: attack Мутант weapon=Гвоздомёт", dice: [10, 1, 1], expect: {Мутант.hp: 54}}
