import pickle
import subprocess
import sys

import pytest

from brosok.dice import Dice, TypedSource
from brosok.errors import BrosokError


def test_dice_are_equal_by_canonical_text():
    assert {Dice.parse("1к10 + 3"), Dice.parse("1d10+3")} == {
        pickle.loads(pickle.dumps(Dice.parse("1d10+3")))
    }
    assert Dice.parse("d20") != Dice.parse("1d20")


def test_dice_roll_from_a_source():
    assert Dice.parse("40+d10").roll(TypedSource([7])).total == 47


@pytest.mark.parametrize("text", ["2x d6", "1x d6", "d6; d8", "d6 fire", "d6 # fire"])
def test_repeats_and_comments_are_refused(text):
    with pytest.raises(BrosokError, match="one expression"):
        Dice.parse(text)


@pytest.mark.parametrize(
    ("text", "constant", "amount", "result"),
    [
        ("35+d10", 35, -17, "18+d10"),
        ("35+d10", 35, -35, "d10"),
        ("2d6-1", -1, 3, "2d6+2"),
        ("d12", 0, -2, "d12-2"),
        ("0", 0, 3, "3"),
        ("3", 3, -3, "0"),
        ("1-d4+2", 3, -1, "-d4+2"),
        ("2*d6+0.5", 0, 1, "2*d6+0.5+1"),
        ("d6+4[сила]", 4, 1, "d6+4[сила]+1"),
        ("d6>3", 0, 1, "(d6>3)+1"),
    ],
)
def test_adding_to_the_constant(text, constant, amount, result):
    dice = Dice.parse(text)
    assert (dice.constant, str(dice.plus(amount))) == (constant, result)
    assert dice.plus(amount).constant == constant + amount


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [("0", 0, 0), ("2d6-d4", -2, 11), ("d6rr1", 2, 6), ("d6!", 1, 126), ("1000d1000+1", 1001, 1_000_001)],
)
def test_lowest_and_highest(text, lowest, highest):
    assert (Dice.parse(text).lowest, Dice.parse(text).highest) == (lowest, highest)


def test_weights_rise_and_are_in_lowest_terms():
    assert list(Dice.parse("1-2d2").weights().items()) == [(-3, 1), (-2, 2), (-1, 1)]
    assert Dice.parse("d6>3").weights() == {0: 1, 1: 1}


def test_weights_are_never_estimated():
    with pytest.raises(BrosokError, match="Exact odds"):
        Dice.parse("1000d1000").weights()


def test_a_roll_does_not_load_the_odds():
    script = "import sys, brosok.dice; print(brosok.dice.roll('2d6')); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout.split()
    assert b"brosok.dice" in loaded
    assert b"brosok.dice.chances" not in loaded
