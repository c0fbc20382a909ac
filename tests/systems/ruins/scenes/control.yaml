name: "crystals: the Crown names its wielder for the victim's next turn"
system: ruins
cast:
  A: {crystal: crown, weapon: {damage: 1}}
  B: {side: foes}
  C: {side: foes}
steps:
  - {do: fight, dice: [9, 5, 1]}
  - {do: attack B crystal, dice: [20], expect: {B.controller: A}}
  - next
  - {do: attack C, dice: [10, 3], expect: {C.hp: 27, B.controller: A}}
  - {do: next, expect: {B.controller: null, B.conditions: []}}
  - {do: set C.controller=A, expect: {C.conditions: [controlled]}}
  - {do: condition C -controlled, expect: {C.controller: null}}
---
name: "crystals: outside a fight, control lasts for one action"
system: ruins
cast:
  A: {crystal: crown, weapon: {damage: 1}}
  B: {side: foes, conditions: [cover]}
steps:
  - {do: "A: attack B crystal", dice: [20]}
  - {do: "B: cover leave", expect: {B.controller: A}}
  - {do: "B: check strength", expect: {B.controller: null, B.conditions: []}}
