"""What the game gets from Brosok without a line of its own. They need the package installed."""

import json
from importlib.resources import files

import pytest

from brosok.cli import main

DEMO = files("lamplighters") / "demo"


@pytest.fixture
def brosok(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("BROSOK_HOME", str(tmp_path))

    def run(*words):
        assert main([*map(str, words), "--lang", "en", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


def test_commands_in_natural_russian_with_undo(brosok):
    brosok("new", "night", "--scene", DEMO / "ru.yaml")
    step = brosok("do", "night", "Фитиль: бью по Мороку", "--dice", "2,4,3")
    assert (step["result"], step["cast"]["Морок"]["hp"]) == ({"hit": True, "damage": 3}, 2)
    assert brosok("do", "night", "отмена")["cast"]["Морок"]["hp"] == 5


def test_exact_odds_with_a_house_rule(brosok, tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("house_rules: {Reach: {slot: strike, when: pole, value: 1}}")
    odds = ["odds", "--scene", DEMO / "en.yaml", "--of", "result.hit", "Wick: strike Shade"]
    assert brosok(*odds)["distribution"] == {"0": "5/18", "1": "13/18"}
    assert brosok(*odds, "--pack", pack)["distribution"] == {"0": "1/6", "1": "5/6"}


def test_a_forecast_that_follows_the_rulings(brosok):
    def wins(*words):
        return brosok("forecast", DEMO / "en.yaml", "--fights", 100, "--cores", 1, *words)["wins"]

    assert all(0 < side["p"] < 1 for side in wins().values())
    assert wins("--ruling", "hit_on=13")["foes"]["p"] == 0  # no shade can roll that
