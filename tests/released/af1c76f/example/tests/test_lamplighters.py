"""What the game gets from Brosok without a line of its own. They need the package installed."""

import json
import re
import threading
from importlib.resources import files

import httpx
import pytest

from brosok.campaign import GAME_MASTER
from brosok.cli import main
from brosok.web.server import Server
from brosok.web.settings import Settings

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


@pytest.fixture
def browser(brosok):
    """The game master's, at the table of a campaign called `night`."""
    brosok("new", "night", "--scene", DEMO / "en.yaml")
    server = Server(Settings(), 0)
    thread = threading.Thread(target=server.run, daemon=True)
    thread.start()
    url = server.local_url
    try:
        with httpx.Client(base_url=url, headers={"Origin": url}, timeout=60, trust_env=False) as client:
            client.get(f"/join/{server.site.invitations.issue('night', GAME_MASTER)}")
            yield client
    finally:
        server.should_exit = True
        thread.join(20)


def test_a_web_form_with_the_odds_of_its_action(browser, brosok):
    chosen = {"actor": "Wick", "verb": "strike", "shown": "strike"}
    form = browser.get("/t/night/form", params=chosen).text
    names = {name.rpartition(".")[2]: name for name in re.findall(r'name="([\w.]+)"', form)}
    filled = chosen | {names["target"]: "Gloom", names["mod"]: "-1"}
    assert "58" in browser.get("/t/night/preview", params=filled).text  # 21 of 36
    assert "Wick → Gloom: 4 damage" in browser.post("/t/night/do", data=filled | {"dice": "3,4,4"}).text
    assert brosok("show", "night")["cast"]["Gloom"]["hp"] == 1


@pytest.mark.parametrize("page", ["", "/characters/new", "/catalogue"])
def test_the_web_pages(browser, page):
    assert browser.get(f"/t/night{page}").status_code == 200
