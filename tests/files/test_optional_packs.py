"""A pack that comes with a game is loaded by its name, wherever a pack can be."""

from pathlib import Path

import pytest

from brosok import BrosokError, Campaign, Language, Pack
from brosok.cli import main
from brosok.files import empty_world, find_system
from brosok.render import plain_text


@pytest.fixture
def campaign():
    with Campaign.in_memory(empty_world(find_system("silence"))) as campaign:
        yield campaign


def has_hardship(campaign):
    return "starvation" in campaign.world.catalogue.shelf("house_rules")


@pytest.mark.parametrize("line", ["pack hardship", "набор Лишения", "набор лишений"])
def test_at_the_table_and_undone(campaign, line):
    campaign.do(line)
    assert has_hardship(campaign)
    campaign.do("undo")
    assert not has_hardship(campaign)


def test_the_catalogue_tells_of_it(campaign):
    assert "«набор Лишения»" in plain_text(campaign.do("каталог").notes, Language.RU)


def test_a_typo_is_asked_about(campaign):
    with pytest.raises(BrosokError) as refusal:
        campaign.do("набор лишеня")
    assert "Может быть, «Лишения»?" in refusal.value.say(Language.RU)


def test_another_games_is_refused(campaign):
    with pytest.raises(BrosokError, match="Steel Ruins"):
        Pack.load("corrosion").over(campaign.world)


def test_it_starts_a_campaign_of_its_game():
    assert main(["new", "bunker", "--pack", "лишения"]) == 0
    with Campaign.open("bunker") as campaign:
        assert has_hardship(campaign)


def test_a_file_of_that_name_comes_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("hardship").write_bytes(b"name: mine")
    assert Pack.load("hardship").data == b"name: mine"
