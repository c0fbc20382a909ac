"""Odds against two oracles: every way that the real roller can go, and icepool."""

from collections import Counter
from fractions import Fraction
from math import floor, prod
from operator import add, floordiv, ge, lt, mod, mul, sub

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brosok.dice import odds, roll
from brosok.dice.chances import exact_summary
from brosok.dice.expression import read
from brosok.errors import BrosokError


class Odometer:
    """A source that, roll after roll, goes through every sequence of faces."""

    def __init__(self):
        self.wheels = []
        self.place = 0

    def face(self, sides):
        if self.place == len(self.wheels):
            self.wheels.append([1, sides])
        self.place += 1
        return self.wheels[self.place - 1][0]

    def advance(self):
        self.place = 0
        while self.wheels and self.wheels[-1][0] == self.wheels[-1][1]:
            self.wheels.pop()
        if self.wheels:
            self.wheels[-1][0] += 1
        return bool(self.wheels)


def played_out(text):
    source, chances = Odometer(), Counter()
    while True:
        total = roll(text, source=source).total
        chances[total] += Fraction(1, prod(sides for _, sides in source.wheels))
        if not source.advance():
            return dict(chances)


def exact(text):
    chances = odds(text)
    assert chances.method == "exact"
    return dict(chances)


SMALL = """
    7 0d6 3d1 4d5 5d2 3dF d20+d30-d12 d30*3+d20 3d4mi2 3d4ro1 4d5cs>=4 3d4k>2 3d4cs<9 3d4cs9 2d9mi8p9ma3
    d6/4*2 -d6/4 d6//4*2 d9%4 -d9%d4 3d3*2d4 (d3-1)*d5 dF*d4 d4/d4+d4/d4
    d6*1.5 (d3*100,d3*1000) (d6/2)d3 (d3-1)d4kh1
    d6/2>2 d6<=d4 d6==d8 d6!=3 (d4>2)+(d4<2) 2xd5/2 d4;d6>3
    d6! d4!! 2d3! 2d2!! dF! d3!cs3 d3!!cs>4 d4mi3! d4r1! d3!ma2 d3!p1 d3ma2! 2d3k>1! d2!!ro1
    4d4kh2 4d4kl3 6d3kh4 6d3kl5 7d2dl2 5d4dh1dl1 5d4dh2dl1 3d4kh0 3d4kh9 3d4dl9 4dFkh2
    3d4ro1kh2 5d3mi2kl4 5d3kh4cs2 5d4kh3p3 2d3!!kh1 2d4kh1! 3d4kl1ro1
    2d3!kh2 2d3!kl2 2d3!dl1 2d3!dl2 2d3!dh1 2dF!dl1 2d3!dl1cs>2 3d3kh2ro1 2d2kh2! 4d3p1kh2 3d3p2dl1
    3d4rol1 3d3roh2 3d4ra4 2d4ral1 2d3ra3ra1 3d3ra1kh2 3d3kh2ro1kl1 3d3p1csh2
    (d8+2,d6+2)kh1 (d4,d6,3)dl1 (d4/2,d6/3,1)kl2 (d4,d6,d8)cs>3 (d6-3)mi0 (d4,d6,d3)p1kh2
"""


@pytest.mark.parametrize("text", SMALL.split())
def test_odds_are_those_of_play(text):
    assert exact(text) == played_out(text)


OPERATORS = "kh1 kh2 kl1 kl2 dl1 dh1 k>1 p2 ro1 ro>2 rol1 ra3 rah1 mi2 ma2"


@settings(max_examples=150)
@given(
    st.sampled_from(["2d3", "3d2", "2dF", "3d3kh2"]),
    st.lists(st.sampled_from(OPERATORS.split()), max_size=3),
    st.sampled_from(["", "cs>=2"]),
)
def test_any_run_of_operators_has_the_odds_of_play(dice, operators, count):
    text = dice + "".join(operators) + count
    assert exact(text) == played_out(text)


@st.composite
def throws(draw):
    """Some notation, and the same thing in icepool."""
    count, sides = draw(st.integers(1, 5)), draw(st.integers(2, 8))
    die, n = icepool.d(sides), draw(st.integers(1, sides - 1))
    per_die = {
        "": lambda: die,
        f"ro{n}": lambda: die.reroll([n], depth=1),
        f"rr<={n}": lambda: die.reroll(range(1, n + 1), depth="inf"),
        f"mi{n}": lambda: die.clip(n, None),
        f"ma{n}": lambda: die.clip(None, n),
    }
    first = draw(st.sampled_from(list(per_die)))
    each, kept = per_die[first](), draw(st.integers(1, count))
    together = {
        "": lambda: count @ each,
        f"kh{kept}": lambda: each.highest(count, kept),
        f"kl{kept}": lambda: each.lowest(count, kept),
        f"dl{kept - 1}": lambda: each.highest(count, count - kept + 1),
        f"cs>{n}": lambda: count @ each.map(lambda value: int(value > n)),
    }
    second = draw(st.sampled_from(list(together)))
    return f"{count}d{sides}{first}{second}", together[second]()


SIGNS = {"+": add, "-": sub, "*": mul, "/": Fraction, "//": floordiv, "%": mod, ">=": ge, "<": lt}


@settings(max_examples=120)
@given(throws(), st.sampled_from(list(SIGNS)), throws())
def test_odds_equal_icepools(left, sign, right):
    expected = icepool.map(lambda a, b: floor(SIGNS[sign](a, b + 1)), left[1], right[1])
    assert exact(f"{left[0]} {sign} ({right[0]}+1)") == fractions_of(expected)


def fractions_of(die):
    return {outcome: Fraction(ways, die.denominator()) for outcome, ways in die.items() if ways}


@pytest.mark.parametrize(
    ("text", "peer"),
    [
        ("40d6+30d8", lambda: 40 @ icepool.d6 + 30 @ icepool.d8),
        ("30d6kh20", lambda: icepool.d6.highest(30, 20)),
        ("12d20kl5", lambda: icepool.d20.lowest(12, 5)),
        ("11d8dh3dl3", lambda: icepool.d8.middle(11, 5)),
        ("5d6!", lambda: 5 @ icepool.d6.explode(depth=20)),
        ("2d6!>=5", lambda: 2 @ icepool.d6.explode([5, 6], depth=20)),
        ("3d4!!kh2", lambda: icepool.d4.explode(depth=20).highest(3, 2)),
        ("(1d12)d10", lambda: icepool.d12 @ icepool.d10),
    ],
)
def test_larger_odds_equal_icepools(text, peer):
    assert exact(text) == fractions_of(peer())


@pytest.mark.parametrize(("text", "mean"), [("1000d6", 3500), ("200d100", 10_100), ("100x d20>10", 50)])
def test_large_sums_are_exact(text, mean):
    assert (odds(text).method, odds(text).mean) == ("exact", mean)


@pytest.mark.parametrize("text", ["100d10kh50", "10d6!", "4d6!kh3", "4d6!dl1"])
def test_pools_that_players_ask_about_are_exact(text):
    assert odds(text).method == "exact"


def test_what_is_too_large_is_estimated_the_same_way_each_time():
    text = "d10000*d10000%2"
    estimate = odds(text)
    assert (estimate.method, estimate.samples) == ("estimated", 20_000)
    assert dict(estimate) == pytest.approx({0: 3 / 4, 1: 1 / 4}, abs=0.01)
    assert estimate == odds(text)


def test_an_estimate_has_the_true_range_and_mean():
    estimate = odds("10000d1000000")
    assert (estimate.method, estimate.mean) == ("estimated", 5_000_005_000)
    assert estimate.to_json()["range"] == [10_000, 10_000_000_000]


@pytest.mark.parametrize(
    "text",
    ["3d6-2d4+1", "-d4*(d6-3)[a]", "(d4)d6", "(d3-1)dF", "3d6!", "4d6r1mi3", "5d10cs>=7", "(d4,d6); 2d6k>3"],
)
def test_a_summary_from_the_parts_is_that_of_the_whole(text):
    assert exact_summary(read(text).trees) == odds(text).summary


@pytest.mark.parametrize(
    "text", ["4d6kh3", "2d6ra6", "d6/2", "d6//2", "d6*1.5", "d6>3", "(d6,d8)kh1", "(d4-2)d6"]
)
def test_no_summary_is_claimed_where_the_parts_do_not_tell(text):
    assert exact_summary(read(text).trees) is None


def test_exploding_by_rank_is_estimated():
    assert odds("2d6eh1").method == "estimated"


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("6/(d6-1)", "odds.division"),
        ("(d4-2)d6", "impossible.count"),
        (f"d10*{10**99}", "limit.digits"),
        ("9000d2ro1", "limit.dice"),
        ("10000d100" + "dl1" * 100, "odds.too_large"),
        ("d1!", "impossible.explosion"),
    ],
    ids=range(6),
)
def test_what_play_may_refuse_has_no_odds(text, key):
    with pytest.raises(BrosokError) as caught:
        odds(text)
    assert caught.value.message.key == key
