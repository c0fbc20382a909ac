name: First contact outside the Hex
system: silence
rulings: {cover_difficulty: 20}
cast:
  Vera: {base: guard, at: [0, 0], weapon: akmn, holstered: [glock, assault_grenade]}
  Lev: {base: technician, at: [3, 2]}
  Marauder: {base: marauder, at: [4, 12]}
  Bandit: {base: bandit, at: [-4, 14]}
  Dog: {base: feral_dog, at: [9, 10]}
steps:
  - do: fight
