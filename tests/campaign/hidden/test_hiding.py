"""Hidden characters and masks, as a game master and two players meet them."""

from dataclasses import astuple

import pytest

from brosok import Language
from brosok.campaign import export_campaign


@pytest.fixture
def table(table):
    table.do("allow dice")
    return table


def names(table, who):
    return [card.name for card in table.state(who).cards]


def everything(table, who):
    viewer = table.viewer(who)
    return repr((table.state(who), table.campaign.log(viewer), export_campaign(table.campaign, viewer)))


@pytest.mark.parametrize("line", ["add bandit x3 hidden", "secret add bandit x3", "add hidden bandit x3"])
def test_those_added_unseen_are_in_the_masters_cast_alone(table, line):
    cursor = table.state("Ann").cursor
    table.do(line)
    assert [card.name for card in table.state().cards if card.hidden] == ["Bandit 1", "Bandit 2", "Bandit 3"]
    assert table.state("Ann").cursor == cursor
    assert "Bandit" not in everything(table, "Ann")
    assert "Bandit" not in table.refusal("attack Bandt", by="Ann")


def test_it_is_all_said_in_russian_too(table):
    table.do("добавить бандит x2 скрытые")
    table.do("проявить бандитов")
    table.do("маска Бандит 1 Человек в плаще")
    table.do("скрыть Бандита 2")
    table.do("переименовать Бандита 1 в Шрама")
    assert names(table, "Ann")[4:] == ["Человек в плаще"]
    assert names(table, None)[4:] == ["Шрам", "Бандит 2"]


def test_acting_in_the_open_unveils_and_the_number_tells_of_no_others(table):
    table.do("add bandit x3 hidden")
    table.do('"Bandit 3": attack Drifter')
    assert names(table, "Ann")[4:] == ["Bandit 1"]
    assert "Now in sight: Bandit 1" in table.log("Ann")
    assert "Bandit 3" not in everything(table, "Ann")
    table.do("undo")
    assert names(table, "Ann")[4:] == []
    assert names(table, None)[4:] == ["Bandit 1", "Bandit 2", "Bandit 3"]


def test_a_newcomer_in_sight_does_not_count_the_hidden(table):
    table.do("add bandit x2 hidden")
    table.do("add bandit")
    assert names(table, "Ann")[4:] == ["Bandit"]
    assert "Bandit 3" not in everything(table, "Ann")


def test_a_secret_blow_hurts_and_does_not_unveil(table):
    table.do("conceal Alpha")
    table.do("secret Alpha: attack Drifter", 19, 5)
    assert table.hp("Drifter") < 40
    assert "Alpha" not in names(table, "Ann")


@pytest.mark.parametrize(("how", "attacker"), [("", "Bandit 1"), ("secret", None)])
def test_whoever_is_asked_to_react_learns_no_more_than_shows(table, how, attacker):
    table.do("Drifter: always ask")
    table.do("add bandit x2 hidden")
    table.do(f'{how} "Bandit 2": attack Drifter', 19)
    (waiting,) = table.state("Ann").waiting
    assert waiting.attacker == attacker
    question = f"{attacker or 'Someone'} hits you, Drifter. How do you defend?"
    assert waiting.question.say(Language.EN) == question
    assert question in table.log("Ann")
    assert question in table.text("status", by="Ann")
    assert "Bandit 2" not in everything(table, "Ann")
    table.do("answer none", by="Ann")
    assert table.hp("Drifter") < 40
    assert "Bandit 2" not in everything(table, "Ann")


def test_a_question_names_a_masked_attacker_by_the_mask(table):
    table.do("Drifter: always ask")
    table.do("mask Alpha Stranger")
    cursor = table.state("Ann").cursor
    table.do("Alpha: attack Drifter", 19)
    asked = [table.state(who).waiting[0].question.say(Language.EN) for who in (None, "Ann")]
    assert [each.split()[0] for each in asked] == ["Alpha", "Stranger"]
    told = repr((table.state("Ann"), table.campaign.log(table.viewer("Ann"), cursor)))
    assert "Alpha" not in told + table.text("status", by="Ann")


def test_to_the_players_a_fight_is_decided_and_joined_as_if_the_hidden_were_not_there(table):
    table.start_fight()
    table.do("add bandit hidden")
    table.do("set Alpha.hp=0")
    table.do("set Rat.hp=0")
    seen = [table.state(who).fight for who in (None, "Ann")]
    assert [(each.joining, each.is_decided) for each in seen] == [(("Bandit",), False), ((), True)]


def test_a_hidden_speaker_is_someone(table):
    table.do("conceal Alpha")
    table.do("Alpha: say Alpha")
    assert table.log("Ann").splitlines()[-2:] == ["Someone says", "  Alpha"]


def test_players_see_no_pause_for_a_hidden_turn(table):
    table.do("conceal Alpha")
    table.do("set Rat max_hp=50 hp=50")
    table.do("fight", 9, 5, 7, 3)
    assert "Spark to act" in table.text("next", by="Ann")
    assert (table.state().fight.turn, table.state("Bob").fight.turn) == ("Alpha", "Spark")
    table.do("attack Rat", 2, by="Bob")
    table.do("next", by="Bob")
    assert (table.state().fight.turn, table.state("Bob").fight.turn) == ("Alpha", "Rat")
    cursor = table.state("Bob").cursor
    table.do("next")
    assert (table.state().fight.turn, table.state("Bob").cursor) == ("Rat", cursor)
    table.do("Spark: amend mod=+20")
    assert table.hp("Rat") < 50
    assert (table.state().fight.round, table.state().fight.turn) == (1, "Rat")


def test_a_turn_that_seems_spent_ends_by_itself_though_a_hidden_one_goes_on(table):
    table.do("conceal Alpha")
    table.do("automate turns")
    table.do("fight", 7, 5, 9, 3)
    table.do("attack Rat", 2, by="Ann")
    assert (table.state().fight.turn, table.state("Bob").fight.turn) == ("Alpha", "Spark")


def test_a_round_by_post_gives_the_last_and_hidden_their_turn(table):
    table.do("conceal Alpha")
    table.do("fight", 9, 7, 3, 5)
    table.do("secret Alpha: declare attack Spark")
    table.do("resolve", 19, 4)
    assert table.hp("Spark") < 30
    assert (table.state().fight.round, table.state().fight.turn) == (2, "Drifter")


def test_the_fight_seems_over_while_only_the_hidden_stand(table):
    table.do("conceal Alpha")
    table.start_fight()
    assert "only the hidden remain" in table.text("Drifter: attack Rat", 15, 6, 6)
    assert "nobody left to fight" in table.log("Ann")
    assert "hidden" not in table.log("Ann")


def test_a_mask_is_the_name_that_players_see_and_type(table):
    table.do("add Ivanov side=foes hp=50 hidden")
    table.do("mask Ivanov Stranger")
    table.do("unveil Ivanov")
    table.do("fight")
    assert "Stranger" in table.text("sheet Stranger", by="Ann")
    table.do("end")
    table.do("attack Stranger", 19, 3, 3, by="Ann")
    table.do("declare attack Rat else Stranger", by="Ann")
    table.do("say Stranger", by="Ann")
    table.do("resolve")
    table.do("Ivanov: roll d20")
    table.do("Ivanov: attack Spark")
    assert table.hp("Ivanov") < 50
    assert "Ivanov" not in everything(table, "Ann") + table.refusal("Stranger: attack Rat", by="Ann")
    assert "Ivanov" not in table.text("luck Stranger", by="Ann")
    assert "Stranger is Ivanov" in table.text("unmask Ivanov")
    assert "Ivanov" in names(table, "Ann")


def test_a_refusal_that_names_the_hidden_is_for_the_master_alone(table):
    table.do("conceal Alpha")
    with pytest.raises(Exception, match="Alpha") as refused:
        table.do("sheet Alpah")
    assert refused.value.private


GRENADE = """
system: silence
cast:
  Vera: {at: [0, 0]}
  Dog: {side: foes, at: [10, 0], hp: 90}
  Lurker: {side: foes, at: [11, 0], hp: 90}
"""


def test_a_grenade_hurts_the_hidden_and_neither_odds_nor_report_tell(table_of):
    table = table_of(GRENADE)
    table.do("assign Vera Ann")
    table.do("give Vera grenade")
    table.do("remove Lurker")
    odds = table.text("odds grenade Dog", by="Ann")
    table.do("undo")
    table.do("conceal Lurker")
    assert table.text("odds grenade Dog", by="Ann") == odds
    while table.hp("Dog") == 90:
        table.do("give Vera grenade")
        reply = table.do("grenade Dog", by="Ann")
    assert table.hp("Lurker") < 90
    assert "Lurker" not in repr(reply)


def test_the_master_may_call_someone_by_their_mask(table):
    table.do("mask Alpha Stranger")
    table.do("damage Stranger 1")
    assert table.hp("Alpha") == 60


def test_an_ambush_holds_the_surprised_up_and_keeps_its_round(table):
    table.do("conceal foes")
    table.do("fight surprised=party", 9, 7, 5, 3)
    assert astuple(table.state("Ann").fight)[:3] == (1, (), None)
    assert astuple(table.state().fight)[:3] == (1, ("Alpha", "Rat"), "Alpha")
    table.do("attack Spark", 2)
    table.do("next")
    assert astuple(table.state().fight)[:3] == (1, ("Alpha", "Rat"), "Rat")
    table.do("next")
    assert astuple(table.state().fight)[:3] == (2, ("Drifter", "Spark", "Alpha", "Rat"), "Drifter")


def test_auto_tells_of_an_ambush_before_the_next_round(table):
    table.do("conceal foes")
    table.do("fight surprised=party", 9, 7, 5, 3)
    table.do("auto", 2, 2)
    assert table.log("Ann").index("Rat →") < table.log("Ann").index("Round 2")


def test_a_round_by_post_goes_on_for_one_who_is_found_before_their_late_turn(table):
    table.do("conceal foes")
    table.start_fight()
    table.do("Alpha: declare attack Rat\nRat: declare attack Spark")
    assert "Rat → Spark" in table.text("resolve", 2, 2)


@pytest.mark.parametrize("secret", ["mask Alpha Stranger", "conceal Alpha"])
def test_the_masters_order_for_a_hero_gives_no_name_away(table, secret):
    table.do(secret)
    seen = table.state("Ann").cursor
    table.start_fight()
    table.do("Spark: declare attack Alpha")
    table.do("damage Spark 999")
    table.do("resolve")
    notes = [note for entry in table.campaign.log(table.viewer("Ann"), seen) for note in entry.notes]
    assert "Alpha" not in "".join(note.text.say(Language.EN) for note in notes)


def test_orders_given_while_a_late_hidden_turn_waits_are_resolved(table):
    table.do("conceal Rat")
    table.start_fight()
    table.do("next\nnext\nnext")
    table.do("declare attack Alpha", by="Ann")
    assert "Drifter → Alpha" in table.text("resolve", 2)


@pytest.mark.parametrize("flag", ["hidden", "secret", "скрыто"])
def test_a_flag_between_edits_is_no_part_of_a_value(table, flag):
    table.do(f"add Lurker side=foes {flag} hp=5")
    assert (table.campaign.world["Lurker"].side, table.hp("Lurker")) == ("foes", 5)
    assert "Lurker" not in names(table, "Ann")


@pytest.mark.parametrize(
    ("moment", "lines"),
    [("on_fall", ["damage Mine 99"]), ("on_turn_start", ["fight", "next\nnext\nnext\nnext"])],
)
def test_what_a_hidden_characters_trigger_does_to_others_is_told(table, moment, lines):
    table.do(f"add Mine side=foes hidden {moment}=[{{each: foes, steps: [{{damage: 2}}]}}]")
    for line in lines:
        table.do(line, *((9, 7, 5, 3, 1) if line == "fight" else ()))
    assert table.log("Ann").count("Drifter — 2 damage; Spark — 2 damage") == 1
    assert "Mine" not in everything(table, "Ann")


def test_an_amendment_finds_its_actor_under_a_new_number_and_a_new_name(table):
    table.do("add bandit x2 hidden")
    table.do("Bandit 2: attack Drifter", 2)
    table.do("rename Bandit 1 Scar")
    assert "nothing" in table.refusal("Bandit 2: amend mod=+30").lower()
    table.do("Scar: amend mod=+30", 4)
    assert table.hp("Drifter") < 40


BLAST = "pack abilities: {Blast: {everyone: true, steps: [{each: foes, steps: [{damage: 2}]}]}}"


def test_an_ability_that_catches_someone_hidden_reads_as_if_it_had_not(table):
    table.do(BLAST)
    alone = table.text("blast", by="Ann")
    table.do("undo")
    table.do("add Lurker side=foes hp=9 hidden")
    assert (table.text("blast", by="Ann"), table.hp("Lurker")) == (alone, 7)


def test_a_hidden_group_that_uses_an_ability_is_seen(table):
    table.do(BLAST)
    table.do("conceal foes")
    table.do("foes: blast")
    assert names(table, "Ann")[2:] == ["Alpha", "Rat"]


@pytest.mark.parametrize("verb", ["rename", "mask"])
def test_one_name_for_a_group_does_not_count_the_hidden(table, verb):
    table.do("conceal Alpha")
    table.do(f"{verb} foes Orc")
    assert names(table, "Ann")[2:] == ["Orc"]
    table.do("unveil foes")
    assert names(table, "Ann")[2:] == ["Orc 2", "Orc"]
