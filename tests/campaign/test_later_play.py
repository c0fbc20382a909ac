"""An amendment changes only what follows from it."""

import pytest

from brosok import BrosokError, Campaign
from brosok.campaign import GAME_MASTER, SPECTATOR
from brosok.files import read_scenes

PATROL = """
system: hammer
cast:
  Gromov: {}
  Belova: {}
  Guard: {side: foes}
"""


@pytest.fixture
def patrol(table):
    with Campaign.in_memory(read_scenes(PATROL)[0].world) as campaign:
        yield type(table)(campaign)


def open_with_an_attack_on_the_rat(table, *dice):
    """The order is Drifter, Rat, Spark, Alpha."""
    table.do("fight", 9, 5, 3, 7)
    table.do("attack Rat", *dice)
    return table.campaign.revision


def turn(table):
    fight = table.campaign.world.fight
    return fight.round, fight.turn


def test_later_actions_stand_when_a_kill_becomes_a_miss(table):
    kill = open_with_an_attack_on_the_rat(table, 5, 4, 3)
    table.do("next")
    table.do("attack Alpha", 15, 2)
    table.do("next", by="Bob")
    report = table.text(f"amend entry={kill} mod=-9")
    assert "Rat: the turn has already passed" in report
    assert "impossible" not in report
    assert (table.hp("Rat"), table.hp("Alpha"), turn(table)) == (3, 59, (1, "Alpha"))


def test_one_who_lives_after_all_has_passed_in_every_round_since(table):
    kill = open_with_an_attack_on_the_rat(table, 5, 4, 3)
    for _ in range(4):
        table.do("next")
    table.do("attack Alpha", 15, 2)
    assert table.text(f"amend entry={kill} mod=-9").count("Rat: the turn has already passed") == 2
    assert (table.hp("Alpha"), turn(table)) == (59, (2, "Spark"))


def test_later_actions_stand_when_a_miss_becomes_a_kill(table):
    miss = open_with_an_attack_on_the_rat(table, 2)
    table.do("next")
    table.do("next")
    table.do("attack Alpha", 15, 2)
    table.do("next")
    table.do(f"amend entry={miss} mod=9", 4, 3)
    assert (table.hp("Rat"), table.hp("Alpha"), turn(table)) == (0, 59, (1, "Alpha"))


def test_seats_and_orders_of_those_who_joined_since_are_kept(table):
    table.do("Drifter: check strength", 10)
    table.do("add Fighter hp=20")
    table.do("assign Fighter Cat")
    table.do("declare attack Alpha", by="Cat")
    table.do("always ask", by="Cat")
    table.do("Alpha: attack Fighter", 19)
    before = table.state("Cat")
    table.do("amend entry=3 mod=1")
    after = table.state("Cat")
    assert (after.cards, after.orders, after.waiting) == (before.cards, before.orders, before.waiting)
    assert (after.orders, after.waiting[0].yours) == ({"Fighter": "attack Alpha"}, True)


def test_a_players_edit_stands_though_the_character_has_changed_hands(table):
    table.do("allow set")
    table.do("Drifter: check strength", 10)
    table.do("set Spark.hp=7", by="Bob")
    table.do("assign Spark Cat")
    table.do("amend mod=1")
    assert table.hp("Spark") == 7


def test_a_waiting_attack_by_one_who_would_fall_is_shown_first(table):
    table.do("always ask", by="Bob")
    table.do("Drifter: attack Rat", 2)
    table.do("Rat: attack Spark", 19)
    assert "Rat: attack Spark" in table.refusal("amend entry=4 mod=9", 4, 3)
    table.do("amend confirmed entry=4 mod=9", 4, 3)
    assert table.state().waiting == ()


def test_a_waiting_attack_is_amended_though_others_have_acted_since(table):
    table.do("always ask", by="Bob")
    table.do("Alpha: attack Spark", 15)
    table.do("Drifter: attack Rat", 15, 4, 3)
    table.do("amend entry=4 mod=1")
    assert ([each.who for each in table.state().waiting], table.hp("Rat")) == (["Spark"], 0)


def test_a_round_by_post_goes_on_once_an_amendment_makes_its_question_needless(table):
    table.do("always ask", by="Ann")
    table.do("Alpha: declare attack Drifter")
    table.do("resolve", 11)
    table.do("amend cover")
    assert (table.state().locked, table.state().orders) == (False, {})


def test_typed_dice_stay_marked_through_amendments_and_questions(table):
    table.do("always ask", by="Ann")
    table.do("Drifter: attack Alpha", 13, 4, 3)
    table.do("Alpha: attack Drifter", 15)
    table.do("answer none", by="Ann")
    assert table.campaign.log(SPECTATOR)[-1].typed_dice
    table.do("amend entry=4 mod=1")
    assert [each.typed_dice for each in table.campaign.log(SPECTATOR)[-3:]] == [False, True, True]
    table.do("Spark: check strength")
    table.do("amend mod=1")
    assert not table.campaign.log(SPECTATOR)[-1].typed_dice


@pytest.mark.parametrize("start", [("fight stealth=30", 1, 1, 1, 1), ("fight", 1, 1)])
def test_the_stealth_that_a_fight_began_with_can_be_amended(patrol, start):
    patrol.do("Gromov: attack Guard", 100)
    patrol.do(*start)
    began = patrol.campaign.revision
    patrol.do("amend stealth=10")
    assert patrol.campaign.log(GAME_MASTER, began)[0].cancels == (began,)


def test_a_plain_fight_does_not_hide_the_action_before_it(patrol):
    patrol.do("Gromov: attack Guard", 100)
    patrol.do("fight", 1, 1)
    patrol.do("amend Belova")
    assert patrol.campaign.log(GAME_MASTER, 2)[0].cancels == (1, 2)


def test_undo_gives_a_question_its_time_again(table):
    table.do("deadline 1h")
    table.do("always ask", by="Ann")
    table.do("Alpha: attack Drifter", 15)
    table.wait(hours=2)
    assert table.campaign.expire()
    table.do("undo")
    table.wait(minutes=59)
    assert not table.campaign.expire()
    table.do("undo")
    assert (table.state().waiting, table.hp("Drifter")) == ((), 40)


@pytest.mark.parametrize("line", ["amend №3 mod=5 # high ground", "поправка №3 мод=5 # high ground"])
def test_the_answer_to_the_question_is_the_same_amendment_confirmed(table, line):
    table.do("Drifter: attack Rat", 2)
    table.do("Rat: attack Spark", 15, 4)
    with pytest.raises(BrosokError) as question:
        table.do(line)
    assert question.value.private
    (answer,) = question.value.answers
    assert "high ground" in table.text(answer.text)
    assert (table.hp("Rat"), table.hp("Spark")) == (0, 30)
