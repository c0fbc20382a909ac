name: first aid is one try, up to the maximum
system: hammer
cast:
  Врач: {}
  Ким: {hp: 3, max_hp: 4}
  Лев: {hp: 0}
  Громов: {hp: 1, max_hp: 4}
steps:
  - {do: "Лев: aid Лев", dice: [], expect: {refused: true}}
  - {do: "Врач: aid Ким", dice: [50, 50, 50, 51], expect: {result.chance: 50, result.successes: 3, Ким.hp: 4}}
  - {do: "Врач: aid Ким", dice: [], expect: {refused: true}}
  - {do: "Врач: aid Лев", dice: [51], expect: {result.success: false, Лев.conditions: [dead]}}
  - {do: "Ким: aid Лев", dice: [], expect: {refused: true}}
  - {do: "Громов: aid", dice: [51], expect: {Громов.hp: 1, Громов.conditions: []}}
  - {do: "Врач: aid Громов", dice: [], expect: {refused: true}}
  - {do: "Ким: attack Громов", dice: [1, 1, 99]}
  - {do: "Врач: aid Громов bonus=1", dice: [66, 67], expect: {Громов.hp: 1, Громов.conditions: []}}
---
name: the dying do not outlive the clock, and each full day heals a hit
system: hammer
cast:
  Ким: {hp: 1, max_hp: 4}
  Лев: {hp: 0}
steps:
  - {do: wait 1m, dice: [], expect: {Лев.conditions: [dead]}}
  - {do: wait 23h 59m, expect: {Ким.hp: 1}}
  - {do: wait 47h, expect: {Ким.hp: 2}}
  - {do: wait 5d, expect: {Ким.hp: 4, Лев.hp: 0}}
