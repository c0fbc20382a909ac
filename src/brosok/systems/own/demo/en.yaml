name: A bridge and a troll
system: own
rulings: {hp: 10 + 2*body, initiative: 2d6}
catalogue:
  values:
    body: {default: 0, least: -1, most: 3}
  weapons:
    sword: {damage: 1d8}
    club: {damage: 1d6}
  gear:
    rope: {}
  abilities:
    strike:
      everyone: true
      main: true
      target: foe
      steps:
        - {if: 2d6 + body >= 7, then: [{damage: weapon.damage + body}]}
cast:
  Knight: {body: 2, weapon: sword}
  Mage: {gear: [rope]}
  Troll: {side: foes, body: 3, weapon: club}
steps:
  - do: fight
