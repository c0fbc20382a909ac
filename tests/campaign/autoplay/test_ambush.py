"""The tactics and those who are hidden."""

import pytest

from brosok.campaign import SPECTATOR, export_campaign
from brosok.campaign.commands.tactics import intention
from brosok.campaign.fair.keys import Keys
from brosok.campaign.model.autoplay import Wish

SCENE = """
system: silence
cast:
  Vera: {hp: 900, agility: 6}
  Dog: {side: foes, hp: 900, agility: 4}
"""


def test_nobody_aims_at_a_hidden_enemy_even_by_a_wish(gang):
    gang.do("conceal Kit")
    assert "once they come out of hiding" in gang.text("wish Thug 2 attack Kit")
    gang.do("auto", 15, 4, 15, 2)
    assert (gang.hp("Kit"), gang.hp("Rook"), gang.campaign.world.hidden) == (30, 44, ("Kit",))


def test_a_medic_in_the_open_does_not_give_a_hidden_friend_away(table_of):
    table = table_of("""
system: hammer
cast: {Medic: {side: foes, skills: [first_aid]}, Spy: {side: foes, hp: 0, conditions: [dying]}, Kim: {}}
""")
    table.do("fight", 1)
    verbs = []
    for hidden in ("", "Spy", "Medic"):
        if hidden:
            table.do(f"conceal {hidden}")
        verbs.append(intention(table.campaign.world, "Medic", Wish()).verb)
    assert verbs == ["aid", "attack", "aid"]


@pytest.mark.parametrize("line", ["auto", "auto soldiers", "resolve"])
def test_one_who_comes_out_under_another_number_plays_the_whole_turn(table_of, line):
    table = table_of(SCENE)
    for each in ("remove Dog", "add soldier x3 hidden", "wish Soldier 1, Soldier 2 wait"):
        table.do(each)
    table.do("fight surprised=Vera")
    table.do("automate foes")
    table.do(line)
    assert table.log("").count("Soldier 1 → Vera") == 2
    assert {*table.campaign.world.hidden} == {"Soldier 2", "Soldier 3"} == {*table.state().wishes}
    assert table.state().fight.turn == table.state("").fight.turn == "Vera"
    table.do("undo")
    assert len(table.campaign.world.hidden) == 3


def test_it_stops_once_only_the_hidden_are_left_and_plays_no_idle_rounds(gang):
    for line in ("conceal Thug 2", "wish Thug 2 wait", "set Thug 1.hp=1"):
        gang.do(line)
    assert "only the hidden remain" in gang.text("auto all", 2, 15, 4)
    assert (gang.state().fight.round, gang.state().fight.turn) == (1, "Kit")
    assert gang.text("auto all").count("only the hidden remain") == 1
    assert (gang.state().fight.round, gang.state().fight.turn) == (2, "Kit")


def test_by_post_an_ambush_is_sprung_after_the_last_foe_in_sight_has_fallen(calm):
    for line in ("conceal Thug 2", "set Thug 1.hp=1"):
        calm.do(line)
    calm.do("fight", 5, 3, 9, 1)
    calm.do("automate foes")
    calm.do("declare attack Thug 1", by="Ann")
    calm.do("resolve", 15, 4, 15, 2)
    assert (calm.hp("Kit"), calm.campaign.world.hidden) == (28, ())


@pytest.mark.parametrize("agility", [1, 5, 9], ids=["last", "between", "first"])
@pytest.mark.parametrize(
    "lines",
    [
        ["auto all"],
        ["automate", "resolve", "wish Dog wait", "resolve"],
        ["automate", "next", "wish Dog wait", "next"],
    ],
    ids=["auto", "by post", "by themselves"],
)
def test_one_who_only_waits_leaves_no_trace(table_of, monkeypatch, agility, lines):
    monkeypatch.setattr(Keys, "new", lambda: Keys(open="open", secret="secret"))

    def seen(*ambush):
        table = table_of(SCENE)
        for line in ("assign Vera Ann", "always dodge", *ambush, "fight"):
            table.do(line, by="Ann" if line.startswith("always") else None)
        if table.state().can_play_foes:
            table.do("auto")
        for line in lines:
            table.do(line)
        campaign, ann = table.campaign, table.viewer("Ann")
        told = [each.public for each in campaign.deliveries(0) if each.public]
        why = table.text("why", by="Ann")
        return campaign.log(ann), campaign.state(ann), why, told, export_campaign(campaign, SPECTATOR)

    assert seen(f"add Lurker side=foes agility={agility} hidden", "wish Lurker wait") == seen()


def test_out_of_turn_a_player_is_told_of_the_turn_in_sight(calm):
    calm.do("conceal Thug 1")
    calm.start_fight()
    assert "Thug 2's turn" in calm.refusal("attack Thug 2", by="Ann")
