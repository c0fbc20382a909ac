"""The terminal answers Russian in Russian."""

import re

import pytest

from brosok.cli import COMMANDS
from tests.russian import GAMES, demo, evening, latin_words

TASKS = ("pack add", "pack export", "pack check", "sheet check", "sheet add", "sheet form", "sheet random")


@pytest.fixture(autouse=True)
def in_russian(home, monkeypatch):
    monkeypatch.setenv("BROSOK_LANG", "ru")


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_at_the_prompt(brosok, game):
    brosok("demo", game)
    name = f"demo-{game}-ru-1"
    lines = [line for _, line in evening(demo(game).world)]
    ran = brosok("table", name, typed="\n".join(lines))
    assert min(len(ran.out.splitlines()), len(ran.err.splitlines())) > 300
    post = brosok("post", name, "--format", "text", "--as", "мастер").out
    said = (ran.out + ran.err + post).replace(name, "")
    assert [line for line in said.splitlines() if latin_words(line)] == []


@pytest.mark.parametrize("command", [*COMMANDS, *TASKS])
def test_help_has_no_english_placeholders(brosok, command):
    said = brosok(*command.split(), "--help").out
    assert [word for word in latin_words(said) if re.fullmatch("[A-Z_]+", word)] == []


def test_a_missing_argument_is_named_in_russian(brosok):
    assert brosok("do").err.startswith("Не хватает НАЗВАНИЕ, КОМАНДА.")
