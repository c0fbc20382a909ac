name: a requested load arrives as ammunition
system: hammer
cast:
  Громов: {weapon: {base: ak74, ammo: 0}}
  Ким: {weapon: {magazine: 2, ammo: 6}}
steps:
  - {do: "Громов: запросить патроны", dice: [50, 1], expect: {result.chance: 50}}
  - {do: "Ким: request 2 ammo", dice: [50, 1]}
  - {do: "Громов: reload", expect: {refused: true}}
  - {do: wait 1h, expect: {Громов.weapon.ammo: 8, Громов.weapon.loaded: 0, Громов.gear: [], Громов.load: 4, Ким.weapon.ammo: 18}}
  - {do: "Громов: reload", expect: {Громов.weapon.loaded: 4}}
  - {do: "Громов: запросить дополнительный боекомплект", dice: [50, 1]}
  - {do: wait 1h, expect: {Громов.weapon.ammo: 16, Громов.extra_ammo: true, Громов.load: 6}}
  - {do: set Громов.hp=3, expect: {Громов.weapon.ammo: 16}}
---
name: a load goes to the weapon that it is named for, or waits among the gear
system: hammer
cast:
  Ким: {weapon: tt, spare: [{base: nagant, ammo: 0}]}
  Лев: {weapon: knife}
steps:
  - {do: "Ким: запросить патроны к нагану", dice: [1, 1]}
  - {do: "Ким: запросить 2 боекомплекта для пистолета", dice: [1, 1]}
  - {do: "Ким: request ammo for the AK-74", dice: [1, 1]}
  - {do: wait 1h, expect: {Ким.weapon.ammo: 24, Ким.gear: [ammo for the AK-74]}}
  - {do: "Ким: equip наган", expect: {Ким.weapon.ammo: 6}}
  - {do: give Ким АК-74}
  - {do: set Ким.weapon.ammo=0}
  - {do: "Ким: reload", expect: {Ким.weapon.ammo: 8, Ким.weapon.loaded: 4, Ким.gear: []}}
  - {do: give Лев патроны, expect: {Лев.gear: [боекомплект], Лев.load: 2}}
---
name: a heavy weapon's load is one shot, carried apart
system: hammer
cast:
  Громов: {weapon: {base: rpg7, ammo: 0}}
steps:
  - {do: give Громов боеприпасы 2, expect: {Громов.weapon.ammo: 0, Громов.load: 10}}
  - {do: "Громов: reload", expect: {Громов.weapon.ammo: 1, Громов.weapon.loaded: 1, Громов.load: 8}}
---
name: the game master's own cartridges stay what they are
system: hammer
catalogue:
  gear: {серебряные патроны: {weight: 1}}
cast:
  Ким: {weapon: pm}
steps:
  - {do: give Ким серебряные патроны, expect: {Ким.weapon.ammo: 8, Ким.gear: [серебряные патроны]}}
---
name: extra ammunition is one more standard load, however much has been fired
system: hammer
cast:
  Ким: {weapon: nagant}
  Бандит: {side: foes}
steps:
  - {do: "Ким: attack Бандит", dice: [99]}
  - {do: set Ким.extra_ammo=yes, expect: {Ким.weapon.ammo: 11, Ким.weapon.loaded: 2}}
  - {do: set Ким.extra_ammo=no, expect: {Ким.weapon.ammo: 5}}
  - {do: set Ким.weapon.ammo=0}
  - {do: set Ким.extra_ammo=yes, expect: {Ким.weapon.ammo: 6, Ким.weapon.loaded: 0}}
