"""Tactics weigh a dodge as the rules would roll it."""

import pytest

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
