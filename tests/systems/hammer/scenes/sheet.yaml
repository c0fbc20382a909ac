name: defaults
system: hammer
cast:
  Ким: {}
  Сторож: {rank: extra, armour: 2, weapon: {ammo: 3}}
  Лев: {hp: 0}
  Громов: {weapon: АК-74, skills: [Расследование, пистолеты]}
steps:
  - do: status
    expect:
      Ким.rank: operative
      Ким.hp: 4
      Ким.armour: 0
      Ким.resistance: 10
      Ким.attitude: neutral
      Ким.loyalty: null
      Ким.psi: null
      Ким.strain: 0
      Ким.weapon.power: 10
      Ким.weapon.attacks: 1
      Ким.weapon.loaded: 4
      Ким.weapon.ammo: 8
      Сторож.max_hp: 2
      Сторож.resistance: 30
      Сторож.weapon.loaded: 3
      Лев.max_hp: 4
      Лев.conditions: [dying]
      Громов.weapon.magazine: 4
      Громов.weapon.ammo: 8
      Громов.skills: [investigation, pistols]
---
name: the game master's corrections draw their consequences
system: hammer
cast:
  Ким: {psi: beta}
steps:
  - {do: set Ким.hp=-2, expect: {Ким.conditions: [dying]}}
  - {do: condition Ким +dead, expect: {Ким.conditions: [dead]}}
  - {do: set Ким.hp=4, expect: {Ким.conditions: []}}
  - {do: set Ким.rank=extra, expect: {Ким.max_hp: 2}}
  - {do: set Ким.strain=3, expect: {Ким.conditions: [headache, hallucinating]}}
  - {do: set Ким.strain=1, expect: {Ким.conditions: [headache]}}
  - {do: set Ким.weapon.ammo=1, expect: {Ким.weapon.loaded: 1}}
  - {do: set Ким.weapon.loaded=5, expect: {refused: true}}
---
name: extra ammunition doubles a small arm's supply once, for half its weight
system: hammer
cast:
  Громов: {weapon: {weight: 5}, extra_ammo: true}
  Ким: {weapon: rgd5, extra_ammo: true}
steps:
  - {do: status, expect: {Громов.weapon.ammo: 16, Громов.weapon.loaded: 4, Громов.load: 7, Ким.weapon.ammo: 1, Ким.load: 1}}
  - {do: set Громов.hp=3, expect: {Громов.weapon.ammo: 16}}
  - {do: condition Громов +cover, expect: {Громов.weapon.ammo: 16}}
  - {do: set Громов.extra_ammo=no, expect: {Громов.weapon.ammo: 8, Громов.load: 5}}
---
name: load warns above its limit, and a stowed weapon keeps its ammunition
system: hammer
cast:
  Громов: {weapon: {base: ak74, loaded: 1, ammo: 2}}
steps:
  - {do: give Громов assault suit, expect: {Громов.armour: 3, Громов.load: 10, Громов.overloaded: false}}
  - {do: give Громов ПМ, expect: {Громов.weapon.name: pm, Громов.load: 11, Громов.overloaded: true}}
  - {do: ruling load_limit=11, expect: {Громов.overloaded: false}}
  - {do: load Громов, expect: {result.load: 11}}
  - {do: "Громов: достать автомат", expect: {Громов.weapon.name: ak74, Громов.weapon.ammo: 2}}
  - {do: "Громов: equip", expect: {Громов.weapon.name: pm}}
  - {do: "Громов: equip grenade", expect: {refused: true}}
  - {do: give Громов vest, expect: {Громов.armour: 1, Громов.load: 13}}
  - {do: "Громов: equip assault suit", expect: {Громов.armour: 3, Громов.load: 13}}
  - {do: give Громов счастливый пятак, expect: {Громов.gear.счастливый пятак: true}}
