"""One command for several characters."""

import re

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


@pytest.mark.parametrize("who", ["foes.", "bandits ", "Bandit 1, Bandit 2, Bandit 3.", "враги "])
def test_set_rolls_a_formula_for_each_and_stops_at_the_maximum(crowd, who):
    crowd.do("damage foes 7")
    report = crowd.text(f"set {who}hp+=2d6", 1, 1, 2, 3, 6, 6)
    assert [crowd.hp(name) for name in GANG] == [5, 8, 10]
    assert crowd.campaign.world["Bandit 3"].max_hp == 10
    assert "HP: 3 → 8" in report


def test_commas_part_shortened_names(crowd):
    crowd.do("set Tom, Hero hp=7")
    assert [crowd.hp(name) for name in ("Hero", "Old Tom", "Bandit 1")] == [7, 7, 10]


def test_players_are_not_told_of_an_edit_to_closed_sheets(crowd):
    crowd.do("set Hero, Bandit 1 strength=17")
    assert "Hero" in crowd.log("Ann").split("Ann")[-1]
    assert "Bandit" not in crowd.log("Ann")


def test_an_edit_that_fails_for_one_is_made_for_none(crowd):
    crowd.refusal("set party max_hp=30 hp=35")
    assert crowd.hp("Hero") == 40


def test_hp_above_the_maximum_raises_it_and_says_so(crowd):
    assert "raised to 55" in crowd.text("set Hero.hp=55")
    assert "raised" not in crowd.text("set Hero.hp=50")


@pytest.mark.parametrize(("system", "attribute"), [("ruins", "constitution=18"), ("silence", "strength=9")])
@pytest.mark.parametrize("language", list(Language))
def test_a_changed_attribute_offers_the_new_hp(table_of, system, attribute, language):
    table = table_of(f"system: {system}\ncast:\n  Old Tom: {{}}")
    table.do(f"add Twin {attribute}")
    table.do("damage Tom 3")
    most, before = table.hp("Twin"), table.hp("Old Tom")
    report = plain_text(table.do(f"set Tom.{attribute}").notes, language)
    assert table.hp("Old Tom") == before
    table.do(re.search(r"[«`]((?:set|задать) .*)[»`]", report)[1])
    assert (table.hp("Old Tom"), table.campaign.world["Old Tom"].max_hp) == (most - 3, most)


@pytest.mark.parametrize("system", ["ruins", "silence", "hammer", "own"])
def test_a_label_lasts_its_span_and_players_see_it(table_of, system):
    table = table_of(f"system: {system}\ncast:\n  Вера: {{}}\n  Волк: {{side: foes}}")
    table.do("состояние все +«Промок до нитки» на 2ч")
    table.do("wait 1h")
    assert table.text("status", by="").count("Промок до нитки") == 2
    table.do("condition Волк -промок")
    assert table.text("status").count("Промок до нитки") == 1
    table.do("wait 1h")
    assert "Промок" not in table.text("status")


def test_an_unknown_condition_is_offered_as_a_label_which_is_the_game_masters_to_make(crowd):
    assert crowd.answers("condition Hero +soaked for=6h") == ["condition Hero +«soaked» for=6h"]
    crowd.do("allow set")
    assert "game master" in crowd.refusal('condition Hero +"soaked"', by="Ann")


def test_a_label_does_not_capture_a_name_in_formulas(crowd):
    crowd.do("set Hero.strength=18")
    crowd.do('condition Hero +"strength"')
    assert crowd.do("Hero: d20+strength", 10).result["total"] == 14


def test_odds_are_joint_against_a_target_and_apart_without_one(crowd):
    crowd.do('damage "Bandit 3" 50')
    by_hand = crowd.text("odds Bandit 1: attack Hero; Bandit 2: attack Hero")
    assert crowd.text("odds foes: attack Hero").splitlines()[1:] == by_hand.splitlines()[1:]
    apart = crowd.text("odds Bandit 1: check strength 12 | Bandit 2: check strength 12")
    assert crowd.text("odds foes: check strength 12").count("45%") == apart.count("45%") == 2


def test_a_group_attack_asks_for_each_reaction_and_lands_after_the_last(crowd):
    crowd.do("always ask", by="Ann")
    assert crowd.do("Bandit 1, Bandit 2: attack Hero", 15).result["waiting"] == "Hero"
    assert crowd.do("answer none", 4, 15).result["waiting"] == "Hero"
    assert crowd.hp("Hero") == 40
    crowd.do("answer none", 3)
    assert crowd.hp("Hero") == 33


def test_a_hidden_member_of_a_group_leaves_no_trace(table_of):
    logs = []
    for ambush in (False, True):
        table = table_of(BANDITS)
        table.do("assign Hero Ann")
        if ambush:
            table.do('add "Bandit 4" side=foes hidden')
        reply = table.do("foes: check perception 12", *(12, 11, 20, 7)[: 3 + ambush])
        table.do('condition foes +"soaked"\nset all.conditions=prone')
        assert ("Bandit 4" in reply.result["each"]) == ambush
        logs.append([(x.notes, x.ledger, x.result) for x in table.campaign.log(table.viewer("Ann"))])
    assert logs[0] == logs[1]


def test_a_check_that_the_master_calls_for_in_a_fight_is_everyones_and_costs_no_turn(crowd):
    crowd.do("fight", 2, 1, 9, 8, 7)
    assert [*successes(crowd.do("foes: check perception 12", 12, 3, 20)).values()] == [True, False, True]
    assert crowd.state().fight.actions == 1


@pytest.mark.parametrize(
    ("line", "hurt"),
    [
        ("урон бандитам 2", ["Бандит 1", "Бандит 2"]),
        ("damage Б 2", ["Б"]),
        ("урон Б, Бандиту 1 2", ["Б", "Бандит 1"]),
    ],
)
def test_an_amount_is_not_taken_for_the_number_of_a_namesake(table_of, line, hurt):
    table = table_of("system: ruins\ncast: {Б: {hp: 9}, Бандит 1: {hp: 9}, Бандит 2: {hp: 9}}")
    assert "amount is missing" in table.refusal("урон Бандиту 2")
    table.do(line)
    assert [each.name for each in table.campaign.world.cast if each.hp == 7] == hurt


@pytest.mark.parametrize("line", ["reorder Bandit 1 after=Old Tom", "переставить Bandit 1 после Old Tom"])
def test_an_option_takes_a_name_of_several_words(crowd, line):
    crowd.do("fight", 2, 1, 9, 8, 7)
    crowd.do(line)
    crowd.do("reorder Hero before=Bandit 3")
    assert crowd.state().fight.order == ("Bandit 2", "Hero", "Bandit 3", "Old Tom", "Bandit 1")


@pytest.mark.parametrize("line", ["foes: check perception 12", "damage foes 1"])
def test_a_headline_gives_a_run_of_namesakes_as_a_range(table, line):
    table.do("add bandit x7")
    table.do("remove Bandit 5")
    assert table.text(line).startswith("Alpha, Rat, Bandit 1–4, Bandit 6, Bandit 7: ")
