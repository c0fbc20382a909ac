"""Lines that roll, but probably not as they were meant."""

import pytest

from brosok.campaign.views.chances import dice_notes
from brosok.dice import hint, odds, roll
from brosok.wording import Language, spell


@pytest.mark.parametrize(
    ("text", "key", "counted"),
    [
        ("10d10>=6", "hint.always_passes", "10d10cs>=6"),
        ("3x 7к10 против 6", "hint.always_passes", "7d10cs>=6"),
        ("10d10<=3", "hint.always_fails", "10d10cs<=3"),
        ("8d6=6", "hint.always_fails", "8d6cs=6"),
        ("d20; 5d10>7", "hint.sum_tested", "5d10cs>7"),
        ("6d10! >= 8", "hint.sum_tested", "6d10!cs>=8"),
    ],
)
def test_a_pool_tested_by_its_sum_is_shown_how_to_count(text, key, counted):
    assert hint(text).key == key
    assert roll(text).say(Language.RU).count(counted) == 1
    assert odds(counted).mean > 0
    assert hint(counted) is None


def test_the_hint_leaves_the_roll_as_it_is():
    assert roll("10d10>=6", [1] * 10).total == 1


@pytest.mark.parametrize(
    "text",
    [
        "2d6>=6",
        "3d6<=6",
        "3d6>=12",
        "d20>=1",
        "d20 # DC 15",
        "2d20kh1>=15",
        "5d10cs>=7>=2",
        "d20 против 2 гоблинов",
    ],
)
def test_an_ordinary_test_has_no_hint(text):
    assert hint(text) is None


@pytest.mark.parametrize(
    "text", ["д100 против 50", "d100 ПРОТИВ 40+10", "d100 against 50", "d100 против 50 # замок"]
)
def test_against_a_number_is_a_test(text):
    assert [roll(text, [face]).total for face in (49, 50)] == [0, 1]


@pytest.mark.parametrize("words", ["против 2 гоблинов", "против 2-х гоблинов", "против яда"])
def test_against_somebody_is_a_comment(words):
    rolled = roll(f"d20 {words}", [7])
    assert (rolled.total, rolled.comment) == (7, words)


@pytest.mark.parametrize(
    "words", ["сл 15", "DC15", "атака против 15", "против КД 15", "против 15 скрытность"]
)
def test_a_target_among_the_words_is_pointed_out(words):
    rolled = roll(f"d20+5 {words}", [7])
    assert rolled.total == 12
    assert "d20+5 >= 15" in str(rolled)


@pytest.mark.parametrize(
    ("text", "said"),
    [("10d10>=6", "10d10cs>=6"), ("2d6eh1", "в пробах"), ("d10000*d10000", "от 1 до 100000000,")],
)
def test_odds_say_what_they_rest_on(text, said):
    assert said in " ".join(spell(note.text, Language.RU) for note in dice_notes([(text, odds(text))]))
