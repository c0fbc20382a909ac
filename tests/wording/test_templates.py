import pytest

from brosok.wording import Joined, Language, Text, spell
from brosok.wording.templates import fill


@pytest.mark.parametrize(
    ("n", "said"),
    [(1, "1 ход"), (2, "2 хода"), (5, "5 ходов"), (11, "11 ходов"), (21, "21 ход"), (0.5, "0,5 хода")],
)
def test_russian_plurals(n, said):
    assert fill("{n} {n:ход|хода|ходов}", {"n": n}, Language.RU) == said


def test_english_plurals_and_signs():
    assert fill("{a:+} {a:turn|turns}, {b:+} {b:turn|turns}", {"a": 1, "b": -2}, Language.EN) == (
        "+1 turn, −2 turns"
    )


def test_users_text_is_never_a_template():
    assert fill("{name}!", {"name": "{name} a-b.c"}, Language.RU) == "{name} a-b.c!"


def test_nested_things_are_said_in_the_same_language():
    parts = Joined((Text("щит", "shield"), "", (1, 2)), " · ")
    assert spell(parts, Language.RU) == "щит · 1, 2"
