"""One command for several characters."""

import pytest

from brosok import Language
from brosok.render import plain_text

BANDITS = """
system: ruins
cast:
  Hero: {hp: 40}
  Old Tom: {hp: 20}
  Bandit 1: {side: foes, hp: 10, weapon: {damage: 1d6}}
  Bandit 2: {side: foes, hp: 10, weapon: {damage: 1d6}}
  Bandit 3: {side: foes, hp: 10, weapon: {damage: 1d6}}
"""
GANG = ["Bandit 1", "Bandit 2", "Bandit 3"]


@pytest.fixture
def crowd(table_of):
    table = table_of(BANDITS)
    table.do("assign Hero Ann")
    return table


def successes(reply):
    return {name: each["success"] for name, each in reply.result["each"].items()}


@pytest.mark.parametrize("who", ["foes", "bandits", "враги", 'Bandit 3, Bandit 1 and "Bandit 2"'])
def test_each_acts_in_cast_order_in_one_entry(crowd, who):
    before = crowd.campaign.revision
    reply = crowd.do(f"{who}: check perception 12", 12, 11, 20)
    assert successes(reply) == {"Bandit 1": True, "Bandit 2": False, "Bandit 3": True}
    assert crowd.campaign.revision == before + 1


def test_the_report_has_a_row_for_each_and_why_has_the_dice(crowd):
    report = crowd.text("foes: check perception 12", 12, 11, 20)
    assert len(report.splitlines()) == 4
    assert "d20" not in report
    assert "d20 (11)" in crowd.text("why")


def test_those_who_are_out_do_not_act(crowd):
    crowd.do('damage "Bandit 2" 50')
    assert list(successes(crowd.do("foes: check perception 12", 1, 1))) == ["Bandit 1", "Bandit 3"]
    crowd.do("damage foes 50")
    assert "all of them are out" in crowd.refusal("foes: check perception 12")


def test_one_undo_takes_it_all_back(crowd):
    crowd.do("foes: attack Hero", 15, 4, 15, 3, 2)
    assert crowd.hp("Hero") == 33
    crowd.do("undo")
    assert crowd.hp("Hero") == 40


def test_an_amendment_keeps_each_on_their_own_die(crowd):
    crowd.do("foes: check perception 12", 12, 11, 5)
    assert list(successes(crowd.do("amend mod=1")).values()) == [True, True, False]


def test_in_a_fight_those_who_wait_for_their_turn_are_named(crowd):
    crowd.do("fight", 2, 1, 9, 8, 7)
    assert "not their turn: Bandit 2, Bandit 3" in crowd.text("foes: attack Hero", 2)
    assert list(crowd.do("foes: attack Hero force", 2, 2, 2).result["each"]) == GANG


def test_a_player_speaks_only_for_their_own(crowd):
    assert "Old Tom" in crowd.refusal("party: check strength 10", by="Ann")
    crowd.do('assign "Old Tom" Ann')
    crowd.do("allow dice")
    reply = crowd.do("party: check strength 10", 10, 9, by="Ann")
    assert successes(reply) == {"Hero": True, "Old Tom": False}


def test_a_secret_one_leaves_nothing_in_a_players_log(crowd):
    before = crowd.log("Ann")
    crowd.do("foes: check perception 12 secret", 1, 2, 3)
    assert crowd.log("Ann") == before


@pytest.mark.parametrize("line", ["foes: undo", "foes: say hello", "foes: status", "foes: fight"])
def test_what_several_cannot_do_is_refused(crowd, line):
    assert "several characters" in crowd.refusal(line)


def test_several_declare_at_once(crowd):
    crowd.do("fight", 9, 8, 3, 2, 1)
    crowd.do("bandits: declare attack Hero")
    orders = crowd.text("orders")
    assert orders.count("attack Hero") == 3


def test_a_condition_for_a_group_shows_what_each_got(crowd):
    report = crowd.text("condition bandits +bleeding for=2turns")
    assert [x.name for x in crowd.campaign.world.cast if x.has("bleeding")] == GANG
    assert report.count("bleeding") == 3
    assert len(report.splitlines()) == 4


def test_things_seats_and_removal_take_groups(crowd):
    assert crowd.text("give party medkit").lower().count("medkit") == 2
    crowd.do("assign Bandit 1, Bandit 3 Bob")
    assert [x.name for x in crowd.state("Bob").cards if x.own] == ["Bandit 1", "Bandit 3"]
    assert list(crowd.do("sheet party").result["each"]) == ["Hero", "Old Tom"]
    assert list(crowd.do("remove foes").cast) == ["Hero", "Old Tom"]


@pytest.mark.parametrize("system", ["ruins", "silence", "hammer", "own"])
def test_every_game_rolls_for_a_group_in_russian(table_of, system):
    table = table_of(f"system: {system}\ncast:\n  Волк 1: {{side: foes}}\n  Волк 2: {{side: foes}}")
    reply = table.do("волки: к6+1", 2, 5)
    assert {name: each["total"] for name, each in reply.result["each"].items()} == {"Волк 1": 3, "Волк 2": 6}
    assert plain_text(reply.notes, Language.RU).startswith("Волк 1, Волк 2: бросок")
