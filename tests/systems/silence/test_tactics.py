"""Tactics weigh a roll as the rules would make it."""

import pytest

from brosok.engine import Enumeration, Order, perform
from brosok.files import read_scenes
from brosok.systems.silence import SILENCE
from brosok.systems.silence.tactics import chances_to_hit
from brosok.systems.silence.terms import Reaction


def world_with(vera, foe=""):
    return read_scenes(f"""
system: silence
cast:
  Vera: {{skills: {{firearms: 40, melee: 30}}, weapon: {{damage: "1", accuracy: 50, rate: 3}}, {vera}}}
  Foe: {{side: foes, {foe}}}
""")[0].world


@pytest.mark.parametrize(
    ("vera", "foe", "percent"),
    [
        ("", "", 91),
        ("conditions: [blinded]", "", 51),
        ("conditions: [blinded], aim: 10", "", 61),
        ("conditions: [choking], shots_this_turn: 2", "", 51),
        ("at: [0, 0]", "at: [60, 0]", 71),
        ("", "out_of_reach: [torso]", 71),
    ],
)
def test_the_chance_to_hit_is_that_of_the_shot_ordered(vera, foe, percent):
    world = world_with(vera, foe)
    shooter = world["Vera"]
    assert (
        next(chances_to_hit(world, shooter, world["Foe"], shooter.weapon, shooter.weapon.recoil)) == percent
    )

    order = SILENCE.tactic(world, shooter)
    one_shot = order.but(arguments=order.arguments.put("shots", 1))
    ends = Enumeration(world.rulings, world.catalogue, watch=["hits"]).outcomes(perform, world, one_shot)
    assert 100 * sum(chance for _, facts, chance in ends.chances() if facts["hits"]) == percent


def test_a_shooter_whom_conditions_leave_a_poor_chance_aims_first():
    world = world_with("conditions: [blinded, choking]")
    assert SILENCE.tactic(world, world["Vera"]) == Order.of("aim", "Vera")


@pytest.mark.parametrize(
    ("vera", "answer"), [("", Reaction.COUNTER), ("conditions: [blinded]", Reaction.DODGE)]
)
def test_the_likelier_reaction_counts_modifiers(vera, answer):
    world = world_with(vera)
    options = (Reaction.NONE, Reaction.DODGE, Reaction.COUNTER)
    assert SILENCE.answering(world)(world["Vera"], options) is answer
