"""The hardest actions have exact odds, and they agree with play."""

from fractions import Fraction

import pytest

from brosok.dice import SeededSource
from brosok.engine import Enumeration, Play, perform
from brosok.files import read_scenes
from brosok.language import parse

SAMPLES = 500
WORLD = read_scenes("""
system: silence
cast:
  Gunner: {skills: {firearms: 40}, weapon: akmn}
  Hunter: {weapon: sawn_off}
  Thrower: {weapon: grenade}
  Brawler: {skills: {melee: 30, throwing: 30}, weapon: knife}
  Foe: {side: foes, hp: 250, vest: security_vest, helmet: steel_helmet}
""")[0].world


def exact(order):
    outcomes = Enumeration(WORLD.rulings, WORLD.catalogue).outcomes(perform, WORLD, order)
    return [(world["Foe"].hp, chance) for world, _, chance in outcomes.chances()]


@pytest.mark.parametrize(
    "command",
    [
        "Gunner: burst Foe bullets=5",
        "Gunner: burst Foe bullets=3 zones",
        "Gunner: shoot Foe shots=2 zone=head",
        "Hunter: shoot Foe point_blank react=block",
        "Thrower: grenade Foe distance=10 react=cover",
        "Thrower: detonate Foe distance=10",
        "Brawler: strike Foe zone=arm react=dodge",
        "Brawler: throw Foe distance=3",
    ],
)
def test_exact_odds_agree_with_samples(command):
    order, source = parse(command, WORLD).order, SeededSource(5)
    chances = exact(order)
    assert sum(chance for _, chance in chances) == 1
    mean = sum(hp * chance for hp, chance in chances)
    variance = sum((hp - mean) ** 2 * chance for hp, chance in chances)
    played = [
        perform(Play(WORLD.rulings, WORLD.catalogue, source), WORLD, order)["Foe"].hp for _ in range(SAMPLES)
    ]
    assert abs(sum(played) / SAMPLES - mean) < 4 * (variance / SAMPLES) ** 0.5


def test_a_burst_misses_as_often_as_the_die_says():
    chances = exact(parse("Gunner: burst Foe bullets=5", WORLD).order)
    assert sum(chance for hp, chance in chances if hp == 250) == Fraction(9, 100)


@pytest.mark.parametrize("table", ["bunker", "armoury"])
def test_shells_are_likelier_than_other_rounds(table):
    order = parse(f"Hunter: loot {table}", WORLD).order
    ends = Enumeration(WORLD.rulings, WORLD.catalogue).outcomes(perform, WORLD, order)
    found = {world["Hunter"].inventory: chance for world, _, chance in ends.chances()}
    assert found["shells",] > found["cartridges",] > 0
