"""Reading formulas. What they come to is tested with the scenes of the game `own`."""

from random import Random

import pytest

from brosok import BrosokError, Language
from brosok.dice import Dice, SeededSource
from brosok.engine import Catalogue, Formula, FrozenMap, Play
from brosok.engine.homebrew.evaluation import Bound, Operand, evaluated
from brosok.wording import spell

PIECES = [
    *("d6", "2к6", "d20", "d", "dF", "d%", "3", "0", "1.5", "999999", "body", "цель.защита", "сила воли"),
    *("+", "-", "*", "/", "//", "%", ">=", "=", "!=", "<", " and ", " или ", "not ", " adv", " vs "),
    *("(", "(", ")", ")", "{", "}", "[x]", "max(", "if(", "вверх(", "abs(", "kh", "kh1", "cs>=", "!"),
    *("rr1", "d(", "#", ",", ".", " "),
]  # fmt: skip


def worked_out(text, seed=1, value=2):
    formula = Formula(text)
    operands = FrozenMap((name, Operand(value, name)) for name in formula.names)
    return evaluated(Play(None, Catalogue(), SeededSource(seed)), Operand(Bound(formula, operands)))


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("d20+сила", ["сила"]),
        ("к20 + сила воли - кости", ["сила воли", "кости"]),
        ("defence + d6 + dexterity + keep", ["defence", "dexterity", "keep"]),
        ("blow >= target.defence or blow.natural = 12", ["blow", "target.defence", "blow.natural"]),
        ("не укрытие и ночь или нервы", ["укрытие", "ночь", "нервы"]),
        ("(body+skill)d10cs>=goal", ["body", "skill", "goal"]),
        ("2d(sides)kh(keep)", ["sides", "keep"]),
        ("d20 + Level adv", ["Level"]),
        ("если(x, макс(1, y), order)", ["x", "y", "order"]),
    ],
)
def test_names_are_told_from_dice_and_from_logic(text, names):
    assert list(Formula(text).names) == names


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("sqrt(4)", "no function “sqrt”"),
        ("body (2)", "put `*`"),
        ("if(1, 2)", "takes 3 values"),
        ("max(1, 2", ")"),
        ("2d6 body", "body"),
        ("1 < x < 3", "one"),
        ("d1! + x", "d1!"),
        ("(" * 21 + "x" + ")" * 21, "20"),
        ("x+" * 600 + "x", "1000"),
    ],
)
def test_a_fault_is_named(text, told):
    with pytest.raises(BrosokError) as refusal:
        Formula(text)
    assert told in str(refusal.value)


def texts(count):
    random = Random(count)
    for _ in range(count):
        pieces = random.choices([*PIECES, chr(random.randrange(0x3000))], k=random.randint(1, 9))
        yield "".join(pieces), random.randint(-2, 3)


def test_any_text_is_worked_out_or_refused_in_words():
    worked = 0
    for text, value in texts(10_000):
        try:
            said, worked = worked_out(text, value=value).working, worked + 1
        except BrosokError as refusal:
            said = refusal.message
        assert all(spell(said, language) for language in Language), text
    assert worked > 300


def test_plain_notation_comes_to_the_same_as_a_formula():
    compared = 0
    for text, seed in texts(8000):
        try:
            expected = Dice.parse(text).roll(SeededSource(seed)).total
        except BrosokError:
            continue
        if not {"#", ";"} & set(text):
            compared += 1
            assert worked_out(text, seed).value // 1 == expected, text
    assert compared > 100
