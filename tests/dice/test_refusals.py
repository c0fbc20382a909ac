"""Bad notation is refused by name, and before any die is drawn wherever the text alone shows it."""

import pytest

from brosok.dice import SeededSource, roll
from brosok.dice.wording import say
from brosok.errors import BrosokError
from brosok.wording import Language


class Untouchable:
    def face(self, sides):
        raise AssertionError("a die was drawn")


def refusal(text, source=None):
    with pytest.raises(BrosokError) as caught:
        roll(text, source=source or Untouchable())
    return caught.value


REFUSED = {
    "syntax.empty": ["", "  ", "/roll"],
    "syntax.operand": ["атака", "d", "()", "d6+*2", "d٦", "６", "d20 - удар", "# words"],
    "syntax.sides": ["d 20", "2 д 6", "d(6)", "2d(6)", "(2)d(6)", "(d4)к(d6)", "1+d (6)"],
    "syntax.unfinished": ["2d6+", "d6 >= ", "("],
    "syntax.leftover": ["d6²", "d6 ²", "d20атака", "1.5.5", "d6[fire", "d6[a]kh1", "d20 ＋5", "d20 max 5"],
    "syntax.in_words": ["d20 атака +5", "d20 fire 1к6", "d20 hit vs 15", "d20 удар −2", "d20 hit adv"],
    "syntax.decimal_comma": ["d6*1,5"],
    "syntax.unopened": ["d6)", "d6 }"],
    "syntax.unclosed": ["(d6", "(d6}"],
    "syntax.second_test": ["1<d6<4"],
    "syntax.after_count": ["5d10t7!"],
    "syntax.dice_only": ["(d6,d8)!", "(d6+1)r1"],
    "syntax.no_number": ["d6r", "d6mi", "d6ma>2", "5d6cs", "4d6p"],
    "ambiguous.times": ["5d10x10", "d6 х 2"],
    "ambiguous.no_sign": ["2d6 d4", "2d6 к4", "2d6d4", "2 d6", "d20 5", "(d6 d8)", "1.5d6"],
    "ambiguous.edge": ["2d6 adv", "5+d20+1 adv", "d6! dis"],
    "ambiguous.braces": ["{4d6+3d8}kh1"],
    "impossible.no_sides": ["d0", "d6+2d00"],
    "impossible.division": ["d6/0", "d6//(2-2)", "d6%0.0", "d6/(4%2)", "d6/(1>2)", "d6/(0,5)kl1", "d6/0d6"],
    "impossible.count": ["(d4-5)d6"],
    "impossible.explosion": ["d1!", "d1!!", "d6e<7", "d6!>=1", "d6; d1!"],
    "impossible.reroll": ["d6rr<7", "d1rr1", "2d6rrl1"],
    "limit.characters": ["d6 " + "а" * 998],
    "limit.depth": ["(" * 51 + "1" + ")" * 51, "(" * 1000],
    "limit.dice": ["10001d6", "5000d6+5001d6", "100x 101d6", "(10000d6)d6", "9" * 900 + "d6"],
    "limit.rerolls": ["d1000000rr>1", "5000d6rr<6"],
    "limit.sides": ["d1000001", "d" + "9" * 900],
    "limit.repeats": ["101x d6", "0x d6", "60x d6; 41x d6"],
    "limit.digits": ["1" + "0" * 100, f"d6*{10**50}*{10**50}", f"d6-{10**99}*11"],
}


@pytest.mark.parametrize(
    ("key", "text"), [pytest.param(key, text, id=text[:20]) for key in REFUSED for text in REFUSED[key]]
)
def test_refused_before_any_die(key, text):
    error = refusal(text)
    assert error.message.key == key
    assert error.say(Language.RU) != error.say(Language.EN)


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("1 " + "а" * 998, 1),
        ("(" * 50 + "1" + ")" * 50, 1),
        ("-(1*" * 50 + "1" + ">-9)[a]+1" * 50, 0),
        ("-" * 901 + "1", -1),
        ("1" + "+1" * 499, 500),
        ("10000d1", 10_000),
        ("100x 100d1", 10_000),
        ("d1000000*0", 0),
        ("9" * 100, 10**100 - 1),
    ],
    ids=range(9),
)
def test_the_limits_themselves_are_allowed(text, total):
    assert roll(text).total == total


@pytest.mark.parametrize(
    ("text", "faces", "key"),
    [
        ("6/(d2-1)", [1], "impossible.division"),
        ("(d4-2)d6", [1], "impossible.count"),
        (f"d10*{10**99}", [10], "limit.digits"),
        ("(d20000)d6", [10_000], "limit.dice"),
    ],
)
def test_what_depends_on_the_dice_is_refused_when_it_happens(text, faces, key):
    with pytest.raises(BrosokError) as caught:
        roll(text, faces)
    assert caught.value.message.key == key


def test_rerolls_end_even_if_the_source_is_stuck():
    class Ones:
        def face(self, sides):
            return 1

    assert refusal("d6rr1", Ones()).message.key == "limit.dice"


def test_explosions_count_towards_the_limit():
    assert refusal("9000d2!", SeededSource(1)).message.key == "limit.dice"


@pytest.mark.parametrize(
    ("text", "readings"),
    [("5d10x10", ["5d10*10", "5d10!10", "10x 5d10"]), ("2d6 d4", ["2d6+d4", "2d6; d4", "2d6 # d4"])],
)
def test_an_ambiguity_offers_readings_that_roll(text, readings):
    for reading in readings:
        assert reading in str(refusal(text))
        assert roll(reading).total > 0


def test_a_refusal_points_at_the_place():
    arguments = dict(refusal("/roll 2D6 + Ой").message.arguments)
    assert (arguments["place"], arguments["near"]) == (13, "Ой")


def test_a_refusal_quotes_what_was_typed():
    assert "«(3)» после 4к6k." in refusal("4к6k(3)").say(Language.RU)


def test_every_entry_has_both_languages():
    assert {frozenset(entry) - {"also"} for entry in say.entries.values()} == {frozenset({"ru", "en"})}
