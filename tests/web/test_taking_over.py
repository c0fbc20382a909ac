"""The player whose character has taken another over gives its order by the form and by the API."""

import re

import pytest

from brosok.campaign import Viewer
from brosok.files import read_scenes

SCENE = """
system: ruins
cast:
  Spark: {crystal: crown, weapon: {damage: 1}}
  Alpha: {side: foes, hp: 7777}
  Rat: {side: foes}
steps:
  - {do: fight, dice: [9, 5, 1]}
  - {do: attack Alpha crystal, dice: [20]}
  - next
"""


@pytest.fixture
def table(new_table):
    table = new_table(scene=read_scenes(SCENE)[0])
    table.do("assign Spark Ann")
    return table


def test_the_form_offers_the_victims_attack_on_its_own_side(table):
    ann = table.player()
    form, page = ann.get(f"{table.url}/form").text, ann.get(table.url).text
    chosen = [re.search(r'value="(.*?)"', tag)[1] for tag in re.findall(r"<option[^>]* selected[^>]*>", form)]
    assert chosen[:3] == ["Alpha", "attack", "Rat"]
    assert "commanded by Spark" in page
    assert '{"verb": "next"}' in page
    assert '"actor": "Alpha"' not in page
    assert "7777" not in form + page

    order = {"verb": "attack", "actor": "Alpha", "arg.target": "Rat"}
    assert "closed to you" in ann.get(f"{table.url}/preview", params=order).text
    ann.post(f"{table.url}/do", data=order | {"declare": "1"}).raise_for_status()
    assert list(table.campaign.state(Viewer.player("Ann")).orders) == ["Alpha"]
    ann.post(f"{table.url}/do", data=order).raise_for_status()
    assert table.campaign.world.fight.actions_of("Alpha") == 0


def test_the_form_tells_the_victims_own_player_why_it_offers_no_action(table):
    form = table.player("Bob", plays="Alpha").get(f"{table.url}/form").text
    assert "Spark gives the order" in form
    assert 'value="attack"' not in form


def test_the_api_says_whom_a_player_commands(table, visitor):
    ann = visitor()
    ann.headers = {"Authorization": f"Bearer {table.token(Viewer.player('Ann'))}"}
    state = ann.get(table.api).json()
    cards = [(each["yours"], each["own"], each["commander"]) for each in state["cards"]]
    assert cards == [(True, True, None), (True, False, "Spark"), (False, False, None)]
    assert "hp" not in state["cast"]["Alpha"]
    done = ann.post(f"{table.api}/commands", json={"line": "attack Rat"}).json()
    assert "Alpha → Rat" in done["text"]
    assert "total" not in done["result"]
