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
