"""A small game with one of each thing that the doors must offer, and names that are awkward in markup."""

ODD = "Д'Арт'ан. 1/2 <b>\"x\""
EMBERS = """
system: own
rulings: {hp: 100 + 2*тело, initiative: ловкость}
catalogue:
  values:
    тело: {default: 0, least: -1, most: 3}
    ловкость: {default: 0}
    запас сил: {pool: 5}
    защита: {is: 7 + ловкость}
  gear:
    зелье: {on_use: [{heal: 5}]}
    бомба: {on_use: [{damage: 5}]}
  conditions:
    горит: {lasts: 2 turns, on_turn_start: [{damage: 2}]}
    проклят: {secret: true}
  abilities:
    удар:
      everyone: true
      main: true
      target: foe
      steps: [{if: d6 > 3, then: [{damage: 3}]}]
    огненный шар:
      text: Жжёт всех, кого назовут.
      target: foes
      range: 20
      options: {жар: 1}
      cost: {запас сил: 3}
      steps: [{each: targets, steps: [{damage: 1d4 * жар}, {condition: +горит}]}]
    привал: {everyone: true, needs: round = 0, steps: [{heal: 1d6}]}
    "Д'Арт'ан. 1/2 <b>\\"x\\"": {target: ally, steps: [{heal: 1}]}
    ужас:
      target: foe
      steps: [{ask: "Бежать?", options: {стоять: [{damage: 7}], бежать прочь: [{damage: 1}]}}]
cast:
  Маг: {ловкость: 3, gear: [зелье], abilities: [огненный шар, "Д'Арт'ан. 1/2 <b>\\"x\\""]}
  Огр: {side: foes, ловкость: 2, abilities: [ужас]}
  Рыцарь: {ловкость: 1}
  Бес: {side: foes}
"""
