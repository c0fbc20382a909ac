name: Dice explode, and step with wounds and advances
system: own
cast:
  Ida: {fighting: 8, strength: 8, advances: 1, weapon: boathook, armour: flying coat}
  Pirate: {base: Pirate}
steps:
  - {do: "Ida: drill", dice: [], expect: {Ida.fighting: 10, Ida.parry: 7, Ida.advances: 0}}
  - {do: fight, dice: [3, 15], expect: {fight.order: [Pirate, Ida]}}
  - {do: "Pirate: strike Ida", dice: [6, 1, 3, 8], expect: {result.harm: 11, Ida.wounds: 1, Ida.strength: 6, Ida.conditions: [shaken]}}
  - {do: next, dice: [2, 5], expect: {Ida.conditions: []}}
  - {do: "Ida: strike Pirate", dice: [2, 6, 4, 3, 1, 2], expect: {result.attack: 9, Pirate.hp: 1, Pirate.conditions: [shaken]}}
  - {do: end, dice: []}
  - {do: "Pirate: strike Ida", dice: [], expect: {refused: true}}
  - {do: "Ida: strike Pirate", dice: [6, 1, 3, 2], expect: {result.harm: 5, Pirate.hp: 0}}
