"""Tactics weigh a roll as the rules would make it."""

import pytest

from brosok.dice import SeededSource
from brosok.engine import Enumeration, Order, Play, perform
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


def test_the_chance_to_hit_counts_cover():
    world = world_with("", "conditions: [trench]")
    world = world.but(rulings=world.rulings.but(cover_difficulty=20))
    assert next(chances_to_hit(world, world["Vera"], world["Foe"], world["Vera"].weapon, 10)) == 71


@pytest.mark.parametrize(
    ("vera", "foe", "verbs"),
    [
        ("weapon: akmn, inventory: [makarov], conditions: [crippled_arm]", "", ["swap", "shoot"]),
        ("weapon: makarov, conditions: [crippled_arm, crippled_off_arm]", "", ["strike"]),
        ("weapon: grenade", "conditions: [trench]", ["grenade"]),
        ("weapon: remote_charge, at: [0, 0]", "at: [8, 0]", ["cover", "grenade", "detonate"]),
        ("weapon: timed_charge, at: [0, 0]", "at: [8, 0]", ["cover", "grenade", None]),
        ("weapon: molotov, at: [0, 0]", "at: [2, 0]", ["move", "grenade"]),
    ],
)
def test_tactics_know_arms_shelter_and_charges(vera, foe, verbs):
    cast = f"Vera: {{skills: {{firearms: 50, throwing: 50}}, {vera}}}, Foe: {{side: foes, hp: 900, {foe}}}"
    world = read_scenes(f"{{system: silence, cast: {{{cast}}}}}")[0].world
    for verb in verbs:
        order = SILENCE.tactic(world, world["Vera"])
        assert (order and order.verb) == verb
        if order:
            world = perform(Play(world.rulings, world.catalogue, SeededSource(1)), world, order)
