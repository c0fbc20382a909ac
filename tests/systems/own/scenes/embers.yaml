name: Embers, a whole game
system: own
rulings:
  hp: 10 + 2*body
  initiative: 2d6 + agility
catalogue:
  values:
    body: {default: 0, least: -1, most: 3}
    agility: {default: 0, least: -1, most: 3}
    mind: {default: 0, least: -1, most: 3}
    mana: {pool: 3 + mind}
    defence: {is: 7 + agility}
  budgets:
    attributes: {spent: body + agility + mind, limit: 4}
  weapons:
    sword: {damage: 1d8}
    club: {damage: 1d4}
  armour:
    mail: {soak: 2}
  conditions:
    alight: {lasts: 1 turn, on_turn_start: [{damage: 2}]}
  abilities:
    strike:
      everyone: true
      main: true
      target: foe
      steps:
        - {roll: 2d6 + body, as: blow}
        - if: blow >= target.defence or blow.natural = 12
          then:
            - damage: max(1, weapon.damage + body - target.armour.soak)
    fireball:
      target: foes
      cost: {mana: 3}
      worth: 2
      steps:
        - by: 2d6 + mind
          bands:
            6-: [{damage: 1d4, who: self}]
            7-9: [{each: targets, steps: [{damage: 1d6}]}]
            10+: [{each: targets, steps: [{damage: 1d6}, {condition: +alight}]}]
    rest:
      everyone: true
      needs: round = 0
      steps:
        - heal: 1d6 + body
        - set: {mana: 3 + mind}
cast:
  Knight: {body: 2, agility: 1, weapon: sword, armour: mail}
  Mage: {mind: 2, abilities: [fireball]}
  Ogre: {side: foes, body: 3, agility: -1, weapon: club}
  Imp: {side: foes, body: -1, agility: 3}
steps:
  - {do: status, expect: {Knight.hp: 14, Knight.defence: 8, Mage.mana: 5, Imp.hp: 8}}
  - {do: fight, dice: [6, 5, 5, 5, 4, 4, 1, 1], expect: {fight.order: [Knight, Mage, Ogre, Imp]}}
  - {do: "Knight: strike Ogre", dice: [1, 3, 5], expect: {result.blow: 6, Ogre.hp: 9}}
  - {do: next, dice: []}
  - {do: "Mage: rest", dice: [], expect: {refused: true}}
  - {do: "Mage: fireball Ogre Imp", dice: [4, 4, 3, 6], expect: {Mage.mana: 2, Ogre.hp: 6, Imp.hp: 2, Imp.conditions.alight: true}}
  - {do: next, dice: [], expect: {Ogre.hp: 4}}
  - {do: "Ogre: strike Knight", dice: [2, 3, 2], expect: {Knight.hp: 11}}
  - {do: next, dice: [], expect: {Ogre.conditions.alight: false, Imp.hp: 0, Imp.conditions.down: true}}
  - {do: end, dice: []}
  - {do: "Knight: rest", dice: [6], expect: {Knight.hp: 14}}
  - {do: "Mage: rest", dice: [1], expect: {Mage.mana: 5}}
