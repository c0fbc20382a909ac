"""Whatever is typed, the answer is a roll or a `BrosokError`."""

from hypothesis import given, settings
from hypothesis import strategies as st

from brosok.dice import Dice, odds, roll
from brosok.dice.bounds import span
from brosok.dice.expression import read
from brosok.errors import BrosokError
from brosok.wording import Language

SYMBOLS = "d к k D в F % 0 1 2 6 20 .5 1.5 10000 + - − * / // ( ) { } , [a] [ # ; x х ² ٣ İ ſ \ud800"
WORDS = "2d6 d20 4dF (d4) kh kl dh dl p r ro rr ra ! !! e mi ma cs t h l < > <= >= = == != vs adv помеха /r"
SCRAPS = [*SYMBOLS.split(), *WORDS.split(), " ", "\n", "9" * 99, "(" * 49, "-" * 900]
OPERATORS = "kh2 k kl dl1 dh k>2 k=1 p1 r1 rol1 rr<2 ra>1 ! e !! !>2 eh1 mi2 ma0 cs>1 t2"


def joined(*parts):
    return st.tuples(*parts).map("".join)


operators = st.lists(st.sampled_from(OPERATORS.split()), max_size=3).map("".join)
throws = joined(st.sampled_from(["d6", "3d4", "2dF", "0d6", "(d3)d3", "(d3-2)d2"]), operators)
expressions = st.recursive(
    throws | st.sampled_from(["0", "3", "1.5", "-2"]),
    lambda inner: (
        joined(inner, st.sampled_from(["+", "-", "*", "/", "//", "%", " >= ", " != ", "==", "+-"]), inner)
        | joined(st.just("("), inner, st.sampled_from([")", ",)", ")[a]", ")d4"]), operators)
        | joined(st.just("{"), inner, st.just(","), inner, st.just("}"), operators)
    ),
    max_leaves=5,
)


@settings(max_examples=1000)
@given(st.text() | st.lists(st.sampled_from(SCRAPS), max_size=10).map("".join) | expressions)
def test_any_text_is_rolled_or_refused(text):
    try:
        answer = roll(text, seed=1)
    except BrosokError as error:
        answer = error
    assert all(answer.say(language) for language in Language)


@settings(max_examples=400)
@given(expressions, st.integers(0, 99))
def test_canonical_text_rolls_the_same_and_within_bounds(text, seed):
    try:
        result = roll(text, seed=seed)
    except BrosokError:
        return
    canonical = str(Dice.parse(text))
    again = roll(canonical, seed=seed)
    assert (str(Dice.parse(canonical)), again.total, again.dice) == (canonical, result.total, result.dice)
    low, high, dice = span(read(text).trees[0])
    assert low - 1 < result.total <= high
    assert len(result.dice) >= dice


@settings(max_examples=60)
@given(expressions.filter(lambda text: not {"!", "e"} & set(text)))
def test_exact_odds_hold_whatever_is_rolled(text):
    try:
        chances = odds(text)
    except BrosokError:
        return
    assert sum(chances.values()) == 1
    assert chances.method == "estimated" or {roll(text, seed=seed).total for seed in range(10)} <= set(
        chances
    )
