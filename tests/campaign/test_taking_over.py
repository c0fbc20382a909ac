"""A character under another's command: Ann's Drifter has the Crown, and the order of turns is the cast's."""

import pytest

from brosok import Campaign, Language
from brosok.files import read_scenes

SCENE = """
system: ruins
cast:
  Drifter: {crystal: crown, crystal_on: true, weapon: {damage: 1}}
  Alpha: {side: foes, hp: 61, crystal: crown, crystal_on: true, weapon: {damage: 2}, gear: [%s]}
  Spark: {hp: 30}
  Rat: {side: foes, hp: 50, base_defence: 5}
"""


@pytest.fixture
def ambush():
    return read_scenes(SCENE % "key")[0].world


def seize(table):
    table.start_fight()
    table.do("attack Alpha", 20)
    table.do("allow dice")
    return table


def card(table, who, name):
    each = next(each for each in table.state(who).cards if each.name == name)
    return each.yours, each.own, each.open


def test_the_wielders_player_plays_one_turn_of_the_victim(table):
    seize(table)
    assert "Drifter" in table.refusal("Alpha: attack Rat", by="Ann")  # it is not yet Alpha's turn
    table.do("next", by="Ann")
    assert "commanded by Drifter" in table.text("status", by="")
    assert "Alpha:" in table.campaign.completions("Al", table.viewer("Ann"), Language.EN)
    assert "not your character" in table.refusal("Alpha: attack Rat", by="Bob")
    for line in ("Alpha: always dodge", "Alpha: say Hello"):
        assert "not your character" in table.refusal(line, by="Ann")
    assert [card(table, who, "Alpha") for who in ("Ann", "Bob")] == [(True, False, False), (False,) * 3]
    table.do("attack Rat", 10, by="Ann")
    assert table.hp("Rat") == 45
    assert table.do("next", by="Ann").fight["turn"] == "Spark"
    assert "not your character" in table.refusal("Alpha: equip fists", by="Ann")


def test_commanding_opens_nothing_of_the_sheet(seated):
    def seen(scene):
        with Campaign.in_memory(read_scenes(scene)[0].world) as campaign:
            table = seize(seated(campaign))
            table.do("next", by="Ann")
            refused = [
                table.refusal(line, by="Ann") for line in ("equip pistol", "use kye", "odds attack Rat")
            ]
            said = [table.text(line, by="Ann") for line in ("sheet Alpha", "status", "equip fists")]
            said += [table.text("check strength", 20, by="Ann"), table.text("why", by="Ann")]
            return refused, said, table.log("Ann"), table.state("Ann").cards

    assert seen(SCENE % "key") == seen((SCENE % "knife, map").replace("hp: 61", "hp: 77, strength: 18"))


def test_a_players_character_obeys_the_game_master_but_keeps_its_reactions(table):
    table.start_fight()
    table.do("next")
    table.do("declare attack Rat", by="Bob")
    table.do("attack Spark", 20)
    assert table.state("Bob").orders == {}
    table.do("next")
    for line in ("attack Rat", "Spark: cover", "declare attack Rat", "next"):
        assert "Alpha gives the order" in table.refusal(line, by="Bob")
    assert card(table, "Bob", "Spark") == (False, True, True)
    table.do("always dodge", by="Bob")
    table.do("Spark: declare attack Drifter")
    assert (table.state("Bob").orders, table.state().orders) == ({}, {"Spark": "attack Drifter"})
    table.do("remove Alpha")
    assert table.state().orders == {}
    table.do("cover", by="Bob")


def test_a_round_by_post_stops_for_the_wielders_order(table):
    table.start_fight()
    table.do("declare attack Alpha", by="Ann")
    table.do("declare cover", by="Bob")
    table.do("Alpha: declare attack Spark")
    assert "stops for a new order" in table.text("resolve", 20)
    state = table.state("Ann")
    assert (state.fight.turn, state.orders, state.locked) == ("Alpha", {"Spark": "cover"}, False)
    assert "no order; waiting for Ann" in table.text("orders", by="Bob")

    assert "Alpha declares" in table.text("declare attack Drifter", by="Ann")
    table.do("withdraw", by="Ann")
    table.do("secret Alpha: declare attack Rat", by="Ann")
    assert ["Alpha" in table.state(who).orders for who in ("Ann", "Bob")] == [True, False]
    assert "new ones are welcome" in table.text("resolve", 10)
    assert (table.hp("Rat"), table.hp("Spark"), table.state().fight.round) == (45, 30, 2)
    assert table.campaign.world["Spark"].has("cover")


def test_a_victim_with_no_order_passes(table):
    seize(table).do("declare cover", by="Bob")
    assert "Alpha has no order" in table.text("resolve")
    assert table.state().fight.round == 2


def test_an_order_dies_with_the_control(table):
    seize(table).do("Alpha: declare attack Rat", by="Ann")
    table.do("condition Alpha -controlled")
    assert table.state().orders == {}
    table.do("undo")
    assert table.state().orders == {"Alpha": "attack Rat"}
