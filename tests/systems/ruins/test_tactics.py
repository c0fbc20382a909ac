"""Tactics choose as the rules allow, and weigh a dodge as the rules would roll it."""

import pytest

from brosok.engine import Order
from brosok.files import read_scenes
from brosok.systems.ruins import RUINS
from brosok.systems.ruins.sheet import Reaction


@pytest.mark.parametrize(
    ("sheet", "rulings", "answer"),
    [
        ("dexterity: 14", {}, Reaction.DODGE),
        ("dexterity: 13", {}, Reaction.NONE),
        ("dexterity: 14, armour: {bonus: 4, strength: 16}", {}, Reaction.NONE),
        ("dexterity: 14", {"dodge_difficulty": 9}, Reaction.NONE),
        ("dexterity: 10", {"dodge_difficulty": 6}, Reaction.DODGE),
    ],
)
def test_a_dodge_needs_an_even_chance(sheet, rulings, answer):
    world = read_scenes(f"system: ruins\ncast:\n  Drifter: {{{sheet}}}")[0].world
    world = world.but(rulings=world.rulings.but(**rulings))
    assert RUINS.answering(world)(world["Drifter"], (Reaction.NONE, Reaction.DODGE)) is answer


@pytest.mark.parametrize(
    ("sheet", "order"),
    [
        ("conditions: [controlled], controller: Spark", Order.of("attack", "Foe", target="Rat")),
        ("conditions: [controlled]", None),
        ("conditions: [controlled, broken_weapon], controller: Spark", None),
        ("conditions: [broken_weapon], weapon: pipe, gear: [knife]", Order.of("equip", "Foe")),
        ("conditions: [broken_weapon], weapon: pipe, gear: [crowbar]", Order.of("repair", "Foe")),
    ],
)
def test_the_controlled_turn_on_their_own_and_a_spare_weapon_saves_a_repair(sheet, order):
    cast = f"{{Spark: {{hp: 1}}, Foe: {{side: foes, hp: 2, {sheet}}}, Rat: {{side: foes, hp: 3}}}}"
    world = read_scenes(f"system: ruins\ncast: {cast}")[0].world
    assert RUINS.tactic(world, world["Foe"]) == order
