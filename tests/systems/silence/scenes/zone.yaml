name: a rotfang's bite festers
system: silence
cast:
  Rotfang: rotfang
  Lev: {}
steps:
  - {do: fight, dice: []}
  - {do: "Rotfang: strike Lev blows=1", dice: [50, 5, 49], expect: {Lev.hp: 85, Lev.conditions.rotting: true}}
  - {do: next, dice: [7], expect: {Lev.hp: 73}}
  - {do: "Lev: check strength", dice: [55], expect: {result.total: 45}}
---
name: a yammerer's murk takes sanity and spoils attacks
system: silence
cast:
  Yammerer: yammerer
  Vera: {mind: 7}
  Lev: {skills: {firearms: 30}, weapon: glock}
steps:
  - {do: "Yammerer: murk Vera Lev", dice: [30, 49, 6, 7], expect: {Vera.sanity: 120, Lev.sanity: 87, Lev.conditions: [cold_dread]}}
  - {do: "Lev: shoot Yammerer", dice: [39], expect: {result.total: 49, result.hits: 0}}
---
name: a blisterback bursts over a killer who is near, and not over one who is far
system: silence
cast:
  First: {base: blisterback, hp: 10, at: [0, 0]}
  Second: {base: blisterback, hp: 10, at: [8, 0]}
  Lev: {skills: {firearms: 30}, weapon: glock, at: [10, 0]}
steps:
  - {do: "Lev: shoot First", dice: [40, 1], expect: {First.hp: 0, Lev.hp: 100}}
  - {do: "Lev: shoot Second", dice: [40, 1, 4, 6, 49], expect: {Lev.hp: 80, Lev.conditions: [ague]}}
---
name: a knitter heals unless it burns
system: silence
cast:
  Knitter: {base: knitter, hp: 100, max_hp: 200}
steps:
  - {do: fight, dice: [], expect: {Knitter.hp: 120}}
  - {do: condition Knitter +burning}
  - {do: next, dice: [5], expect: {Knitter.hp: 105}}
---
name: the crusher and the brazier
system: silence
cast:
  Lev: {vest: padded_jacket}
steps:
  - {do: force crusher Lev, dice: [50, 4], expect: {Lev.hp: 96, Lev.conditions: []}}
  - {do: принудительно давильня Lev, dice: [49, 1, 2, 3], expect: {Lev.hp: 60, Lev.conditions: [prone]}}
  - {do: force brazier Lev, dice: [50], expect: {Lev.hp: 60}}
  - {do: force brazier Lev, dice: [49, 2, 3], expect: {Lev.hp: 55, Lev.conditions.burning: true}}
  - {do: "Lev: crusher Lev", dice: [], expect: {refused: true}}
---
name: an arc nest strikes everyone within three metres
system: silence
cast:
  Vera: {at: [0, 0]}
  Lev: {at: [3, 0]}
  Far: {at: [4, 0]}
steps:
  - do: force arc nest Vera
    dice: [5, 50, 10, 49]
    expect: {Vera.hp: 80, Vera.conditions: [], Lev.hp: 75, Lev.conditions: [stunned], Far.hp: 100}
---
name: a still pool leaves a day's ague, and so does the artefact that gives sanity back
system: silence
cast:
  Vera: {inventory: [mindpearl]}
steps:
  - {do: force still pool Vera, dice: [60], expect: {Vera.sanity: 95, Vera.conditions: []}}
  - {do: force still pool Vera, dice: [59, 5, 5], expect: {Vera.sanity: 75, Vera.conditions: [ague]}}
  - {do: wait 2d, dice: [], expect: {Vera.hp: 80, Vera.conditions: []}}
  - {do: "Vera: use mindpearl", dice: [], expect: {Vera.sanity: 100, Vera.conditions: [ague], Vera.inventory: []}}
---
name: artefacts give and take while they are carried
system: silence
cast:
  Vera: {hp: 80, max_hp: 100, inventory: [emberstone, driftseed]}
steps:
  - {do: "Vera: loot relics", dice: [80], expect: {result.item: wakestone}}
  - {do: "Vera: check agility", dice: [40], expect: {result.total: 60}}
  - {do: "Vera: check strength", dice: [40], expect: {result.total: 30}}
  - {do: "Vera: check perception", dice: [40], expect: {result.total: 60}}
  - {do: wait 1d, dice: [], expect: {Vera.hp: 100, Vera.hunger: 90, Vera.sanity: 95}}
---
name: without Hardship, no food and no sanity do nothing
system: silence
cast:
  Vera: {hunger: 0, sanity: 0}
steps:
  - {do: wait 2d, dice: [], expect: {Vera.hp: 100}}
  - {do: "Vera: check luck", dice: [50], expect: {result.total: 50}}
  - {do: fight, dice: []}
---
name: with Hardship the party grows hungry and then wastes, until fed
system: silence
packs: [hardship]
cast:
  Vera: {hunger: 30, sanity: 50, inventory: [ration]}
  Marauder: marauder
steps:
  - {do: wait 2d, dice: [], expect: {Vera.hunger: 0, Vera.hp: 100, Vera.sanity: 55, Marauder.hunger: 100}}
  - {do: wait 1d, dice: [], expect: {Vera.hp: 85, Vera.sanity: 45}}
  - {do: "Vera: check luck", dice: [50], expect: {result.total: 30}}
  - {do: "Vera: use ration", dice: []}
  - {do: "Vera: check luck", dice: [50], expect: {result.total: 50}}
---
name: with Hardship no sanity means breakdowns in a fight
system: silence
packs: [hardship]
cast:
  Lev: {}
  Vera: {sanity: 0}
steps:
  - {do: fight, dice: []}
  - {do: next, dice: [60], expect: {fight.turn: Vera, Vera.conditions: []}}
  - {do: next, dice: []}
  - {do: next, dice: [59, 3], expect: {fight.turn: Lev}}
  - {do: next, dice: [59, 6, 7], expect: {Vera.hp: 93}}
  - {do: next, dice: []}
  - {do: next, dice: [59, 4], expect: {Vera.conditions.prone: true, Vera.conditions.cold_dread: true}}
