name: "defence: taking cover is the turn's action, and leaving it is free"
system: ruins
cast:
  A: {}
  B: {side: foes}
steps:
  - {do: fight, dice: [9, 1]}
  - {do: "B: cover", expect: {refused: true}}
  - {do: cover leave, expect: {refused: true}}
  - {do: cover, dice: [], expect: {A.defence: 13, fight.actions: 0}}
  - next
  - {do: attack A, dice: [12], expect: {result.hit: false}}
  - next
  - {do: cover, expect: {refused: true}}
  - {do: cover leave, expect: {A.defence: 10, fight.actions: 1}}
---
name: "defence: cover in a player's own words"
system: ruins
cast:
  Шило: {}
steps:
  - {do: "Шило: прячусь в укрытие", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: выхожу из укрытия", expect: {Шило.conditions: []}}
  - {do: "Шило: в укрытие", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: покидаю укрытие", expect: {Шило.conditions: []}}
  - {do: "Шило: укрываюсь", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: cover leave", expect: {Шило.conditions: []}}
  - {do: "Шило: take cover", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: leave cover", expect: {Шило.conditions: []}}
  - {do: "Шило: занимаю укрытие", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: выйти из укрытия", expect: {Шило.conditions: []}}
  - {do: "Шило: уйти в укрытие", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: ухожу из укрытия", expect: {Шило.conditions: []}}
  - {do: "Шило: прячусь за укрытием", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: cover off", expect: {Шило.conditions: []}}
  - {do: "Шило: hide", expect: {Шило.conditions: [cover]}}
  - {do: "Шило: покинуть укрытие", expect: {Шило.conditions: []}}
