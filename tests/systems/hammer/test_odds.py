"""Exact odds against arithmetic done by hand, and against real play."""

from collections import Counter
from fractions import Fraction

import pytest

from brosok.analysis import action_odds
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.dice import SeededSource
from brosok.engine import Play, perform
from brosok.language import parse
from brosok.records.paths import look_up
from brosok.records.plain import frozen
from brosok.systems.hammer.rules.chances import Contest

SAMPLES = 400
CASE = """
cast:
  Ким: {skills: [first_aid], psi: alpha, gear: [relay], weapon: rgd5}
  Громов: {skills: [rifles], weapon: ak74}
  Лев: {hp: -1}
  Бандит: {side: foes, rank: extra, loyalty: offended, clues: [имя, адрес]}
  Главарь: {side: foes, armour: 1, conditions: [cover]}
leads:
  Банда: {clues: [код, пароль], inside: {Громов: no}, suspicion: 2}
"""


def test_a_chance_is_worked_out_in_whole_numbers():
    """With floats, 29 against 71 comes to 28."""
    assert all(Contest(effectiveness=n, difficulty=100 - n).chance == n for n in range(1, 100))


def test_a_streak_is_geometric_up_to_its_limit(world_of):
    odds = action_odds(world_of(CASE), "Ким: investigate Банда bonus=1", "result.successes")
    p = Fraction(66, 100)
    assert odds.method == "exact"
    assert dict(odds.value) == {n: p**n * (1 - p) for n in range(20)} | {20: p**20}


def test_a_burst_leaves_its_target_unhurt_only_if_each_attack_does(world_of):
    odds = action_odds(world_of(CASE), "Громов: attack Главарь", "Главарь.hp")
    assert odds.value[4] == (1 - Fraction(1, 2) * Fraction(1, 2)) ** 2


@pytest.mark.parametrize(
    ("line", "path"),
    [
        ("Ким: check persuasion", "result.success"),
        ("Громов: attack Бандит Главарь", "Бандит.hp"),
        ("Ким: attack Бандит Громов", "Громов.hp"),
        ("Ким: aid Лев", "Лев.conditions.dead"),
        ("Ким: request рация", "result.hours"),
        ("Громов: investigate Банда", "result.blown"),
        ("Громов: listen", "result.clues"),
        ("Ким: infiltrate Банда", "result.success"),
        ("Громов: question Бандит persuasion", "result.clues"),
        ("Громов: recruit Главарь intimidation", "Главарь.loyalty"),
        ("Громов: test_loyalty Бандит", "result.seems"),
        ("Ким: psi Бандит Главарь suggest 5m", "result.reached"),
        ("fight stealth=10", "fight.order"),
        ("fight stealth=10 side=party", "fight.order"),
        ("Ким: запросить 4 солдат", "result.hours"),
    ],
)
def test_exact_odds_agree_with_play(world_of, line, path):
    world, source = world_of(CASE), SeededSource(1)
    odds, order, played = action_odds(world, line, path), parse(line, world).order, Counter()
    for _ in range(SAMPLES):
        ctx = Play(world.rulings, world.catalogue, source)
        played[frozen(look_up(path, perform(ctx, world, order), MASTER_VIEW.facts(ctx.facts)))] += 1
    assert odds.method == "exact"
    assert len(played) > 1
    assert played.keys() <= odds.value.keys()
    for value, p in odds.value.items():
        assert abs(played[value] - SAMPLES * p) <= 1 + 4 * (SAMPLES * p * (1 - p)) ** 0.5
