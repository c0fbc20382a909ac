"""A pack's entries as the rule reference."""

from pathlib import Path

import pytest

from brosok import BrosokError, Campaign, Language, Pack
from brosok.campaign import GAME_MASTER, Viewer
from brosok.files import empty_world
from brosok.render import plain_text

PACKS = Path(__file__).parents[2] / "files" / "packs"
ANN = Viewer.player("Ann")


def page(line, by=GAME_MASTER, pack="every_step", language=Language.EN):
    game = Pack.load(PACKS / f"{pack}.yaml")
    with Campaign.in_memory(game.over(empty_world(game.system))) as campaign:
        return plain_text(campaign.do(line, by=by).notes, language)


def test_the_contents_bear_the_packs_name_and_start_with_what_it_says_of_the_game():
    assert page("rules").startswith("Rules: Embers\n  About the game, values, budgets, abilities")
    assert "Ten or more is glory." in page("правила об игре")


def test_an_entry_is_found_by_its_name_and_its_branches_stand_on_lines_of_their_own():
    assert [line.strip() for line in page("rules storm").splitlines()[2:]] == [
        "luck = 2d6",
        "6-: mana = 0 (on oneself); table omens",
        "7: give tonic (on oneself)",
        "8-9:",
        "each foe, within 5:",
        "do strike",
        "hit: condition −alight",
        "10+:",
        "repeat power, until HP < 3: damage might",
        "ask Go on (on oneself)",
        "yes: doom +1",
        "no: —",
    ]


def test_a_player_reads_only_what_is_open():
    assert "doom" not in page("rules values", ANN) + page("rules abilities", ANN)
    assert "doom" in page("rules values")
    with pytest.raises(BrosokError, match="no rule"):
        page("rules doom", ANN)


def test_homebrew_joins_a_books_reference():
    assert "on turn start: damage 1d4" in page("rules poisoned", pack="venom")
    with pytest.raises(BrosokError, match="no rule"):
        page("rules poisoned", ANN, pack="venom")
