"""Tabs, posts and presses when the party has split."""

from urllib.parse import quote

import pytest

from brosok.campaign import GAME_MASTER, Viewer


@pytest.fixture
def split(table):
    """Ann's Spark is in the cellar, where the game master is turned."""
    table.do("end", "assign Spark Ann", "assign Drifter Bob", "place Spark to=Погреб", "say Wind howls.")
    table.do("visit Погреб", "say Water drips.", "secret say A rat watches.")
    return table


def test_only_the_master_gets_a_post_of_a_place_and_it_has_a_mark_of_its_own(split):
    master, asked = split.master(), {"place": "Погреб", "format": "text"}
    split.do("visit Main", "say Night falls.")

    def post(**more):
        return "".join(master.get(f"{split.api}/post", params=asked | more).raise_for_status().json())

    assert "Water drips." in post()
    assert not any(word in post() for word in ("Wind", "rat", "Night"))
    assert post(extent="last") == "Water drips."
    master.post(f"{split.url}/posted", params={"place": "Погреб", "last": 999}).raise_for_status()
    assert post(extent="new") == ""
    assert "Wind howls." in post(extent="new", place="")
    assert "Water" not in post(place="")
    for path in (split.url, split.api):
        assert split.player("Bob").get(f"{path}/post", params=asked).status_code == 403


def test_a_press_meant_for_one_place_does_nothing_in_another(split):
    master, before = split.master(), split.campaign.revision
    fight = {"url": f"{split.url}/do", "data": {"line": "damage all 5"}}
    stale = master.post(**fight, headers={"Brosok-Place": ""})
    assert (stale.status_code, "another place" in stale.text, split.campaign.revision) == (422, True, before)
    master.post(**fight, headers={"Brosok-Place": quote("Погреб")}).raise_for_status()
    assert split.campaign.world["Spark"].hp == 25


def test_a_player_has_tabs_only_for_the_places_of_their_characters(split):
    def tabs(client):
        return [(each["name"], each["characters"]) for each in client.get(split.api).json()["places"]]

    assert tabs(split.master()) == [("Main", ["Drifter", "Alpha"]), ("Погреб", ["Spark"])]
    assert tabs(split.player("Ann")) == [("Погреб", ["Spark"])]
    assert tabs(split.player("Bob")) == tabs(split.spectator()) == []
    assert 'class="places"' not in split.player("Bob").get(split.url).text


def test_a_tab_calls_whoever_has_the_turn_there(split):
    split.do("assign Drifter Ann", "visit Main", "fight")
    ann = Viewer.player("Ann")
    for _ in range(2):
        turn = split.campaign.world.fight.turn
        calls = [{x.name for x in split.campaign.places(viewer) if x.calls} for viewer in (ann, GAME_MASTER)]
        assert calls == ([{""}, set()] if turn == "Drifter" else [set(), {""}])
        split.do("next")
    assert split.campaign.log(ann)[-1].place is not None
