name: The book's duel
system: ruins
rulings: {critical_damage: total, fumble_damage: 0, weapon_breakage: false}
cast:
  A: {hp: 40, base_defence: 15, perception: 16, weapon: {damage: 2d6+2, bonus: 2}}
  B: {side: foes, hp: 60, base_defence: 14, perception: 14, dexterity: 12, weapon: {damage: 2d10+6, bonus: 4}}
