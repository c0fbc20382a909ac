name: "sheet: changing weapons is free, and mends nothing"
system: ruins
cast:
  A: {weapon: knife, gear: [тесак, crowbar], conditions: [broken_weapon]}
  B: {side: foes}
steps:
  - {do: fight, dice: [9, 1]}
  - {do: equip crowbar, expect: {A.weapon.name: knife, fight.actions: 1}}
  - {do: equip pistol, expect: {refused: true}}
  - {do: attack B with knife, dice: [], expect: {refused: true, A.weapon.name: knife}}
  - {do: equip, expect: {A.weapon.damage: 1d8, A.conditions: [], A.gear: [crowbar, knife], fight.actions: 1}}
  - {do: equip cleaver, expect: {refused: true}}
  - {do: attack B, dice: [1, 2, 10], expect: {A.conditions: [worn_weapon]}}
  - {do: достаю нож, expect: {A.conditions: [broken_weapon]}}
  - {do: меняю оружие, expect: {A.conditions: [worn_weapon]}}
  - {do: equip fists, expect: {A.conditions: [], A.gear: [crowbar, knife, cleaver]}}
  - end
  - {do: "A: equip", expect: {A.weapon.name: cleaver, A.conditions: []}}
  - {do: "A: equip knife", expect: {A.conditions: [broken_weapon]}}
---
name: "sheet: a thing that is handed over keeps its figures, faults and charges"
system: ruins
cast:
  Шило: {weapon: {damage: 3d6, bonus: 2}, conditions: [worn_weapon], crystal: crown, charges: 1, armour: tyre_vest}
  Искра: {crystal: groshi, charges: 0}
  Пёс: rust_hound
steps:
  - {do: "Шило: hand Шило crown", expect: {refused: true}}
  - {do: "Шило: hand Искра knife", expect: {refused: true}}
  - {do: "Пёс: hand Искра fangs", expect: {refused: true}}
  - {do: "Шило: передаю Искре Корону", expect: {Шило.crystal: null, Искра.gear: [crown], Искра.crystal: groshi}}
  - {do: "Искра: использую Корону", expect: {Искра.crystal: crown, Искра.charges: 1, Искра.gear: [groshi]}}
  - {do: "Искра: use groshi", expect: {Искра.charges: 0}}
  - {do: "Шило: hand Искра 3d6", expect: {Шило.weapon.name: fists, Шило.conditions: []}}
  - {do: "Искра: equip", expect: {Искра.weapon.bonus: 2, Искра.conditions: [worn_weapon]}}
  - {do: "Шило: отдаю жилет из покрышек Искре", expect: {Шило.defence: 10, Искра.defence: 10}}
  - {do: "Искра: надеваю жилет из покрышек", expect: {Искра.defence: 12, Искра.gear: [crown]}}
  - {do: "set Искра.gear=[]", expect: {Искра.packed: []}}
---
name: "sheet: using a thing or handing it over is the turn's action"
system: ruins
cast:
  Шило: {gear: [аптечка, аптечка, shield]}
  Искра: {}
steps:
  - {do: fight, dice: [9, 1]}
  - {do: использую аптечку на Искре, dice: [], expect: {Шило.gear: [аптечка, аптечка, shield], fight.actions: 0}}
  - {do: потратить аптечку, expect: {refused: true}}
  - {do: потратить аптечку принудительно, expect: {Шило.gear: [аптечка, shield]}}
  - next
  - {do: use аптечка, expect: {refused: true}}
  - next
  - {do: передать Искре щит, expect: {Шило.gear: [аптечка], Искра.gear: [shield], fight.actions: 0}}
---
name: "sheet: changing weapons and handing things over in plain English"
system: ruins
cast:
  Ann: {weapon: Трещотка Свалки, gear: [Шёпот Сердца, flask]}
  Bob: {}
steps:
  - {do: "Ann: swap", expect: {Ann.weapon.attribute: perception}}
  - {do: "Ann: change weapon", expect: {Ann.weapon.attribute: strength}}
  - {do: "Ann: switch to Шёпот Сердца", expect: {Ann.weapon.attribute: perception}}
  - {do: "Ann: hand over the flask to Bob", expect: {Ann.gear.flask: false, Bob.gear: [flask]}}
---
name: "sheet: the verbs for things leave short prefixes to the other verbs"
system: ruins
cast:
  A: {conditions: [bleeding], gear: [фляга]}
steps:
  - {do: "A: ме", dice: [10], expect: {A.conditions: []}}
  - при
  - "A: применяю флягу"
---
name: "sheet: the fallen are looted of one thing or of all, but keep their fangs"
system: ruins
cast:
  A: {}
  B: {side: foes, weapon: pistol, armour: tyre_vest, gear: [shield, crowbar]}
  Пёс: rust_hound
steps:
  - {do: "A: loot B", expect: {refused: true}}
  - set B.hp=0 Пёс.hp=0
  - {do: "A: loot B knife", expect: {refused: true}}
  - {do: "A: loot B shield", expect: {A.gear: [shield], B.gear: [crowbar]}}
  - {do: "A: забрать у B", expect: {A.gear: [shield, crowbar, pistol, tyre_vest], B.gear: [], B.weapon.name: fists}}
  - {do: "A: loot Пёс", expect: {Пёс.weapon.name: fangs, A.gear: [shield, crowbar, pistol, tyre_vest]}}
