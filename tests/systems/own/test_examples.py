"""The games in `examples/packs` play by their own rules, and have the odds that those rules give on paper."""

from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from brosok import Language, load_scenes, play_scene
from brosok.analysis import action_odds
from brosok.dice import SeededSource
from brosok.files.packs import Pack

PACKS = Path(__file__).parents[3] / "examples" / "packs"
SCENES = Path(__file__).with_name("scenes") / "examples"


def scene_of(game):
    pack = PACKS / f"{game}.yaml"
    return load_scenes(SCENES / pack.name, [Pack(pack.read_bytes(), pack.name)])[0]


def exact_odds(game, command, path):
    odds = action_odds(scene_of(game).world, command, path)
    assert odds.method == "exact"
    return odds


@pytest.mark.parametrize("game", sorted(file.stem for file in SCENES.iterdir()))
def test_a_game_plays_its_scene(game):
    played = play_scene(scene_of(game), SeededSource(1))
    assert [failure.say(Language.EN) for step in played.steps for failure in step.failures] == []


def test_the_odds_of_damage_that_overflows():
    """A d8 less 2 armour, against 3 guard: faces 6, 7 and 8 leave 11, 10 and 9 strength to roll under."""
    odds = exact_odds("shtolnya", "Ася: удар по Жуку", "Жук.сила")
    assert dict(odds.value) == {12: Fraction(5, 8)} | dict.fromkeys((11, 10, 9), Fraction(1, 8))
    assert odds.events["hit"] == Fraction(6, 8)
    assert odds.effects["Жук"].falls == Fraction(9 + 10 + 11, 8 * 20)


def exploding(sides, below):
    """The chance of each total under a limit. No total is a multiple of the sides."""
    return {n: Fraction(1, sides ** (n // sides + 1)) for n in range(below) if n % sides}


def sum_is_under(limit, *dice):
    totals = {0: Fraction(1)}
    for die in dice:
        sums = Counter()
        for (so_far, first), (face, second) in product(totals.items(), die.items()):
            sums[so_far + face] += first * second
        totals = sums
    return sum(chance for total, chance in totals.items() if total < limit)


def test_the_odds_of_step_dice_that_explode():
    """A d8 and a wild d6 against parry 5. The pirate falls to 9 harm, a raise over toughness 5."""
    d8, d6, plain = exploding(8, 9), exploding(6, 9), dict.fromkeys(range(1, 7), Fraction(1, 6))
    miss, no_raise = (sum_is_under(goal, d8) * sum_is_under(goal, d6) for goal in (5, 9))
    stands = (
        miss
        + (no_raise - miss) * sum_is_under(9, d8, plain)
        + (1 - no_raise) * sum_is_under(9, d8, plain, plain)
    )
    assert dict(exact_odds("sky-ferry", "Ida: strike Pirate", "Pirate.hp").value) == {
        1: stands,
        0: 1 - stands,
    }


def test_the_odds_of_opposed_rolls():
    """Blade 2 against blade 3 and a buckler. A rapier does a d6, and 2 more for a margin of 4."""
    margins = Counter(a + b + 2 - (c + d + 4) for a, b, c, d in product(range(1, 7), repeat=4))
    lost = Counter()
    for (margin, ways), face in product(margins.items(), range(1, 7)):
        lost[0 if margin < 1 else face if margin < 4 else face + 2] += Fraction(ways, 6**5)
    odds = exact_odds("duellists", "Ann: lunge Bravo", "Bravo.hp")
    assert dict(odds.value) == {12 - n: chance for n, chance in lost.items()}
    assert odds.hurts_self == Fraction(sum(ways for margin, ways in margins.items() if margin <= -4), 6**4)
