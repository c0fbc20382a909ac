name: a remote charge waits for its signal
system: silence
cast:
  A: {weapon: remote_charge, skills: {throwing: 50}}
  B: {side: foes}
steps:
  - {do: "A: grenade B 10m", expect: {B.hp: 100}}
---
name: a remote charge goes off where it fell, at its owner's signal alone
system: silence
rulings: {fragment_zones: false}
catalogue:
  weapons:
    radio_bomb: {kind: grenade, fuse: remote, blast: 0, radius: 12, fragments: 2, fragment: 10}
    clock_bomb: {kind: grenade, fuse: timer, blast: 0, radius: 12, fragments: 2, fragment: 10}
cast:
  Ann: {at: [0, -20], strength: 10, skills: {throwing: 0}, weapon: radio_bomb, inventory: [radio_bomb]}
  Bob: {at: [0, -30]}
  Foe: {side: foes, at: [0, 0]}
  Pal: {side: foes, at: [19, 0]}
steps:
  - {do: "Ann: grenade Foe timer=2", dice: [], expect: {refused: true}}
  - {do: "Ann: grenade Foe", dice: [35, 3], expect: {result.scatter: 3, result.hits: 0, Foe.hp: 100, Ann.weapon.name: fists}}
  - {do: wait 1d, dice: [], expect: {Foe.hp: 100}}
  - {do: "Bob: detonate", expect: {refused: true}}
  - {do: "Ann: detonate Pal", expect: {refused: true}}
  - {do: "Pal: move Foe"}
  - {do: "Ann: detonate", expect: {result.hits: 2, result.damage: 20, Pal.hp: 95, Ann.hp: 150, Ann.inventory: [radio_bomb], scene.charges: []}}
  - {do: "Ann: detonate", expect: {refused: true}}
---
name: a named target picks the charges, and one in hand with a distance comes first
system: silence
rulings: {fragment_zones: false}
catalogue:
  weapons:
    radio_bomb: {kind: grenade, fuse: remote, blast: 0, radius: 12, fragments: 2, fragment: 10}
    clock_bomb: {kind: grenade, fuse: timer, blast: 0, radius: 12, fragments: 2, fragment: 10}
cast:
  Ann: {weapon: radio_bomb, inventory: [radio_bomb, radio_bomb, radio_bomb, radio_bomb]}
  One: {side: foes}
  Two: {side: foes}
steps:
  - {do: "Ann: plant One", expect: {refused: true}}
  - {do: "Ann: plant One 1m"}
  - {do: "Ann: plant", expect: {refused: true}}
  - {do: "Ann: swap"}
  - {do: "Ann: plant One 2m"}
  - {do: "Ann: swap"}
  - {do: "Ann: plant Two 1m"}
  - {do: "Ann: swap"}
  - {do: "Ann: detonate Two 1m", expect: {Two.hp: 80, One.hp: 100, Ann.weapon.name: fists}}
  - {do: "Ann: detonate One", expect: {result.hits: 4, result.damage: 40, Two.hp: 80}}
  - {do: "Ann: detonate Two 7m near=One:1", expect: {Two.hp: 75, One.hp: 40, scene.charges: [], Ann.inventory: [radio_bomb]}}
---
name: a timer counts rounds, and with no positions every move leads away
system: silence
rulings: {fragment_zones: false}
catalogue:
  weapons:
    radio_bomb: {kind: grenade, fuse: remote, blast: 0, radius: 12, fragments: 2, fragment: 10}
    clock_bomb: {kind: grenade, fuse: timer, blast: 0, radius: 12, fragments: 2, fragment: 10}
cast:
  Ann: {skills: {throwing: 0}, weapon: clock_bomb}
  Foe: {side: foes}
  Pal: {side: foes}
steps:
  - {do: fight}
  - {do: "Ann: grenade Foe 9m timer=0", dice: [], expect: {refused: true}}
  - {do: "Ann: grenade Foe 9m timer=2 near=Pal:1", dice: [40]}
  - {do: "Ann: detonate", expect: {refused: true}}
  - {do: next}
  - {do: "Foe: move"}
  - {do: next}
  - {do: next, expect: {fight.round: 2, Foe.hp: 100}}
  - {do: next}
  - {do: next, expect: {Foe.hp: 100}}
  - {do: next, expect: {fight.round: 3, Foe.hp: 95, Pal.hp: 80, scene.charges: []}}
---
name: a timer counts game time too, and outlives its owner and the fight
system: silence
rulings: {fragment_zones: false}
catalogue:
  weapons:
    radio_bomb: {kind: grenade, fuse: remote, blast: 0, radius: 12, fragments: 2, fragment: 10}
    clock_bomb: {kind: grenade, fuse: timer, blast: 0, radius: 12, fragments: 2, fragment: 10}
cast:
  Ann: {at: [0, 0], weapon: clock_bomb, inventory: [clock_bomb]}
  Foe: {side: foes, at: [1, 0]}
steps:
  - {do: "Ann: plant timer=10min"}
  - {do: "Ann: swap"}
  - {do: "Ann: plant timer=1"}
  - {do: remove Ann}
  - {do: fight, expect: {Foe.hp: 100}}
  - {do: end, expect: {Foe.hp: 100}}
  - {do: set prologue=yes}
  - {do: wait 9min, expect: {Foe.hp: 80}}
  - {do: wait 1min, expect: {Foe.hp: 60, scene.charges: []}}
---
name: a charge lies inside the trench, and a dive or a throw saves from it
system: silence
rulings: {fragment_zones: false}
catalogue:
  weapons:
    radio_bomb: {kind: grenade, fuse: remote, blast: 0, radius: 12, fragments: 2, fragment: 10}
    clock_bomb: {kind: grenade, fuse: timer, blast: 0, radius: 12, fragments: 2, fragment: 10}
cast:
  Ann: {skills: {throwing: 0}, weapon: radio_bomb, inventory: [radio_bomb, radio_bomb, radio_bomb]}
  Foe: {side: foes, conditions: [trench]}
steps:
  - {do: "Ann: grenade Foe 9m", dice: [50]}
  - {do: "Ann: detonate", expect: {Foe.hp: 80}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Foe 9m react=throw_back", dice: [50, 51], expect: {scene.charges: []}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Foe 9m react=cover", dice: [50, 51]}
  - {do: "Ann: detonate", expect: {Foe.hp: 80}}
  - {do: "Ann: swap"}
  - {do: "Ann: grenade Foe 9m", dice: [50]}
  - {do: "Foe: move 2m"}
  - {do: "Foe: cover"}
  - {do: "Ann: detonate", expect: {Foe.hp: 80}}
---
name: a scene may start with a charge laid, and it may leave nobody standing
system: silence
charges: [{grenade: timed_charge, timer: 1, near: {Ann: 0, Foe: 0}}]
cast:
  Ann: {}
  Foe: {side: foes}
steps:
  - {do: fight, dice: []}
  - {do: next, dice: []}
  - {do: next, dice: [1, 1], expect: {Ann.hp: 0, Foe.hp: 0, fight.turn: null}}
---
name: the scene can be edited while a charge lies where a miss has scattered it
system: silence
cast:
  Vera: {at: [0, 8], weapon: remote_charge}
  Bandit: {side: foes, at: [0, 0]}
steps:
  - {do: "Vera: grenade Bandit", dice: [65, 9]}
  - {do: set searches=3, expect: {scene.searches: 3}}
