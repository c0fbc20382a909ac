name: the party lays an ambush
system: hammer
cast:
  Ким: {}
  Часовой: {side: foes, skills: [vigilance]}
  Повар: {side: foes, conditions: [busy]}
  Главарь: {side: foes, skills: [quick_reaction]}
  Прохожий: {side: bystanders}
steps:
  # Two checks of vigilance. Then Kim's reaction is against 10, as the quick one is not ready.
  - {do: fight stealth=20 side=party, dice: [50, 34, 50], expect: {fight.order: [Ким, Часовой], Главарь.conditions.surprised: true}}
  - {do: end}
  - {do: бой скрытность=20 подкрадывается отряд, dice: [51, 34, 33, 34], expect: {fight.order: [Главарь, Ким]}}
  - {do: end}
  - {do: fight side=party, dice: [66, 50, 51, 50], expect: {fight.order: [Ким, Часовой, Повар]}}
---
name: any side may approach, if somebody of it stands
system: hammer
cast:
  Ким: {}
  Бандит: {side: foes}
  Резидент: {side: ЦРУ}
steps:
  - {do: fight stealth=10 side=ЦРУ, dice: [51, 51], expect: {fight.order: [Резидент]}}
  - {do: end}
  - {do: fight stealth=10 side=foes, dice: [50, 51, 50], expect: {fight.order: [Ким, Бандит]}}
  - {do: end}
  - {do: set Бандит.hp=0}
  - {do: fight stealth=10 side=foes, dice: [], expect: {refused: true}}
---
name: "surprise: a side is named for an ambush, and not for whom the fight is with"
system: hammer
cast:
  Ким: {}
  Бандит: {side: foes}
steps:
  - {do: бой с врагами, dice: [], expect: {refused: true}}
  - {do: бой засада отряда, dice: [51, 50], expect: {fight.order: [Ким]}}
  - end
  - {do: бой засада врагов скрытность 20, dice: [34], expect: {fight.order: [Бандит]}}
  - end
  - {do: бой засада 20, dice: [33, 50], expect: {fight.order: [Ким, Бандит]}}
