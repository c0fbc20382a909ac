name: Первая встреча за воротами «Гекса»
system: silence
rulings: {cover_difficulty: 20}
cast:
  Вера: {base: guard, at: [0, 0], weapon: akmn, holstered: [glock, assault_grenade]}
  Лев: {base: technician, at: [3, 2]}
  Мародёр: {base: marauder, at: [4, 12]}
  Бандит: {base: bandit, at: [-4, 14]}
  Пёс: {base: feral_dog, at: [9, 10]}
steps:
  - do: бой
