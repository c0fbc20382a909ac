name: loops, crowds and tables
system: own
catalogue:
  values: {gold: {default: 5, least: 0, most: 20}}
  gear: {gem: {}}
  tables:
    chest:
      1-3: {result: a needle, steps: [{damage: 1d4}]}
      4-6: {result: a purse, steps: [{change: {gold: 2d10}}, {give: gem}, {say: "Now {gold} gold."}]}
  abilities:
    flurry:
      everyone: true
      target: foe
      steps:
        - repeat: 4
          until: swing < 3
          steps: [{roll: d6, as: swing}, {roll: sum + swing, as: sum}]
        - damage: sum
    blast: {everyone: true, target: any, steps: [{each: everyone, within: 2, steps: [{damage: 1d4}]}]}
    rally: {everyone: true, steps: [{each: allies, steps: [{heal: 2}]}, {each: foes, steps: [{damage: 1}]}]}
    volley: {everyone: true, target: foes, steps: [{damage: 1d4}, {damage: 1, who: self}]}
    open: {everyone: true, steps: [{table: chest}]}
    rob: {everyone: true, target: any, steps: [{change: {gold: -100}}, {set: {gold: 100}, who: self}]}
cast:
  Ann: {at: [0, 0]}
  Bob: {at: [9, 0]}
  Orc 1: {side: foes, hp: 30, at: [10, 0]}
  Orc 2: {side: foes, hp: 30, at: [13, 0]}
  Ghost: {side: foes, hp: 30}
steps:
  - {do: "Ann: flurry Orc 1", dice: [5, 2], expect: {Orc 1.hp: 23, result.damage: 7}}
  - {do: "Ann: flurry Orc 1", dice: [3, 3, 3, 3], expect: {Orc 1.hp: 11}}
  - {do: "Ann: blast Orc 1", dice: [4, 1], expect: {Ann.hp: 10, Bob.hp: 6, Orc 1.hp: 10, Orc 2.hp: 30, Ghost.hp: 30}}
  - {do: "Ann: rally", dice: [], expect: {Ann.hp: 10, Bob.hp: 8, Orc 1.hp: 9, Ghost.hp: 29}}
  - {do: "Ann: volley Ghost Orc 2", dice: [4, 1], expect: {Ghost.hp: 25, Orc 2.hp: 28, Ann.hp: 9}}
  - {do: "Ann: ability open", dice: [2, 3], expect: {Ann.hp: 6}}
  - {do: "Ann: ability open", dice: [5, 3, 4], expect: {Ann.gold: 12, Ann.gear: [gem]}}
  - {do: "Bob: rob Ann", dice: [], expect: {Ann.gold: 0, Bob.gold: 20}}
---
name: what an ability needs, costs and reaches
system: own
rulings: {hp: 10 + body, actions: 2}
catalogue:
  values:
    body: 0
    mana: {pool: 4 + body}
    rage: {pool: 3, default: 0}
  conditions:
    bear: {abilities: [maul]}
  gear:
    wand: {abilities: [zap]}
  abilities:
    zap: {target: foe, range: 10, options: {power: 1}, cost: {mana: power}, steps: [{damage: power}]}
    maul: {target: foe, actions: 2, recharge: 2 turns, steps: [{damage: 2}]}
    shift: {everyone: true, actions: 0, needs: not bear, steps: [{condition: +bear}, {change: {body: 3}}]}
    mend: {everyone: true, target: ally, cost: {hp: 2}, steps: [{heal: 5}]}
    pit: {target: any, cost: {mana: 99}, steps: [{damage: 1d6 + body}]}
cast:
  Ann: {gear: [wand], at: [0, 0]}
  Bob: {hp: 0, max_hp: 4}
  Orc: {side: foes, hp: 50, at: [0, 12]}
steps:
  - {do: status, expect: {Ann.mana: 4, Ann.rage: 0, Bob.conditions.down: true}}
  - {do: "Ann: zap Orc", dice: [], expect: {refused: true}}
  - {do: "Ann: zap Orc 10m power=3", dice: [], expect: {Orc.hp: 47, Ann.mana: 1}}
  - {do: "Ann: zap Orc 5m power=2", dice: [], expect: {refused: true}}
  - {do: "Ann: zap Orc 5m power=-9", dice: [], expect: {Orc.hp: 47, Ann.mana: 1}}
  - {do: "Ann: zap Ann", dice: [], expect: {refused: true}}
  - {do: "Ann: mend Orc", dice: [], expect: {refused: true}}
  - {do: "Ann: mend Bob", dice: [], expect: {Ann.hp: 8, Bob.hp: 4, Bob.conditions.down: false}}
  - {do: "Ann: maul Orc", dice: [], expect: {refused: true}}
  - {do: force pit Bob, dice: [3], expect: {Bob.hp: 1}}
  - {do: fight, dice: [], expect: {fight.order: [Ann, Bob, Orc], fight.actions: 2}}
  - {do: shift, dice: [], expect: {Ann.max_hp: 13, Ann.hp: 11, fight.actions: 2}}
  - {do: shift, dice: [], expect: {refused: true}}
  - {do: maul Orc, dice: [], expect: {Orc.hp: 45, fight.actions: 0}}
  - {do: next}
  - {do: next}
  - {do: next, expect: {fight.turn: Ann}}
  - {do: maul Orc, expect: {refused: true}}
  - {do: next}
  - {do: next}
  - {do: next, expect: {fight.round: 3}}
  - {do: maul Orc, expect: {refused: true}}
  - {do: next}
  - {do: next}
  - {do: next, expect: {fight.round: 4}}
  - {do: maul Orc, expect: {Orc.hp: 43}}
  - {do: end}
  - {do: "Ann: maul Orc", expect: {Orc.hp: 41}}
  - {do: "Ann: maul Orc", expect: {Orc.hp: 39}}
---
name: things change hands
system: own
catalogue:
  weapons: {sword: {damage: 1d8}, axe: {damage: 1d6}}
  gear: {potion: {on_use: [{heal: 1d4}]}, rope: {}}
cast:
  Ann: {hp: 2, max_hp: 10, weapon: sword, gear: [potion]}
  Bob: {hp: 5, max_hp: 10, weapon: {damage: 1d4}}
steps:
  - {do: give Ann axe, expect: {Ann.weapon.name: sword, Ann.gear: [potion, axe]}}
  - {do: "Ann: equip axe", expect: {Ann.weapon.damage: 1d6, Ann.gear: [potion, sword]}}
  - {do: "Ann: equip potion", expect: {refused: true}}
  - {do: "Ann: hand Bob sword", expect: {Bob.gear: [sword]}}
  - {do: "Bob: equip sword", expect: {refused: true}}
  - {do: "Ann: use potion Bob", dice: [3], expect: {Bob.hp: 8, Ann.hp: 2, Ann.gear: []}}
  - {do: "Ann: use potion", dice: [], expect: {refused: true}}
  - {do: give Ann potion x2, expect: {Ann.gear: [potion, potion]}}
  - {do: "Ann: use potion", dice: [4], expect: {Ann.hp: 6, Ann.gear: [potion]}}
  - {do: "Ann: drop axe", expect: {Ann.weapon: null}}
