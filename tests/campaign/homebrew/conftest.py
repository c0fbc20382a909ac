import pytest

EMBERS = """
system: own
rulings: {hp: 10 + 2*body, initiative: agility}
catalogue:
  values:
    body: {name: {ru: тело, en: body}, default: 0, least: -1, most: 3}
    agility: {name: {ru: ловкость, en: agility}, default: 0}
    will: {name: {ru: сила воли, en: will}, default: 1}
    strength: {name: {ru: сила, en: strength}, default: 2}
    mana: {name: {ru: мана, en: mana}, pool: 3 + will}
    defence: {is: 7 + agility}
    might: {dice: d6}
  weapons:
    sword: {damage: 1d8, uses: 3}
  conditions:
    alight: {name: {ru: горит, en: alight}, lasts: 1 turn, on_turn_start: [{damage: 2}], on_end: [{heal: 1}]}
    shielded: {modifiers: [{slot: defence, value: 2}]}
    afraid:
      on_turn_start: [{ask: "Run?", options: {стоять: [{damage: 1d4}], run away: [{change: {mana: -1}}]}}]
  abilities:
    strike:
      name: {ru: бить, en: strike}
      everyone: true
      target: foe
      steps: [{roll: d6 + body, as: blow}, {damage: blow}]
    fireball:
      name: {ru: огненный шар, en: fire ball}
      text: Burns them all
      target: foes
      cost: {mana: 2}
      recharge: 2 turns
      steps: [{each: targets, steps: [{damage: 1d4}, {condition: +alight}]}]
    venom: {target: foe, steps: [{damage: 3}]}
cast:
  Knight: {body: 2, agility: 3, weapon: sword}
  Mage: {will: 2, agility: 2, abilities: [fireball]}
  Гоблин 1: {side: foes, body: 3, agility: 1, abilities: [venom]}
  Гоблин 2: {side: foes}
"""


@pytest.fixture
def embers_scene():
    return EMBERS


@pytest.fixture
def embers(table_of):
    """Ann plays Mage and Bob plays Knight. In a fight the order is that of the cast."""
    table = table_of(EMBERS)
    table.do("assign Mage Ann")
    table.do("assign Knight Bob")
    return table
