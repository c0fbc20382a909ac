name: The defender chooses, and rolls with their own modifiers
system: own
cast:
  Ann: {footwork: 4, weapon: rapier}
  Bravo: {base: Bravo}
steps:
  - {do: "Ann: lunge Bravo mod=1", dice: [1, 2]}
  - {do: "Bravo: answer parry", dice: [3, 3, 5], expect: {result.attack: 6, result.parry: 10, Ann.hp: 7, Bravo.hp: 12}}
  - {do: "Ann: lunge Bravo", dice: [6, 6]}
  - {do: "Bravo: answer parry", dice: [3, 3, 1], expect: {Bravo.hp: 9, Bravo.conditions: [off balance]}}
  - {do: "Bravo: lunge Ann", dice: [5, 4]}
  - {do: "Ann: answer dodge", dice: [1, 1, 2], expect: {result.attack: 11, result.dodge: 6, Ann.hp: 3}}
  - {do: "Ann: lunge Bravo", dice: [3, 3]}
  - {do: "Bravo: answer parry", dice: [3, 3], expect: {result.parry: 8, Ann.hp: 3, Bravo.hp: 9}}
