from datetime import timedelta

import pytest

from brosok import Campaign, Language
from brosok.files import demo_scene, find_system


@pytest.fixture
def paused(table):
    table.do("always ask", by="Ann")
    table.do("Alpha: attack Drifter", 15)
    return table


def test_an_attack_waits_and_its_roll_stands(paused):
    (waiting,) = paused.state("Ann").waiting
    assert (waiting.who, waiting.attacker, waiting.yours) == ("Drifter", "Alpha", True)
    assert list(waiting.options) == ["none", "dodge"]
    assert paused.hp("Drifter") == 40
    report = paused.text("answer dodge", 1, 5)
    assert "d20 (15)" in report
    assert "answers for the player" in report
    assert (paused.hp("Drifter"), paused.state().waiting) == (35, ())


@pytest.mark.parametrize("line", ["уклоняюсь", "/dodge!", "Drifter: dodge", "react dodge", "ответ уклонение"])
def test_a_player_answers_in_their_own_words(paused, line):
    report = paused.text(line, by="Ann")
    assert "dodge    d10" in report
    assert "answers for the player" not in report


def test_only_the_defenders_player_answers_and_only_what_is_possible(paused):
    assert "No reaction is waiting" in paused.refusal("answer dodge", by="Bob")
    assert "not your character" in paused.refusal("Drifter: answer dodge", by="Bob")
    assert "not a possible reaction" in paused.refusal("answer block", by="Ann")


def test_it_holds_up_those_involved_and_nobody_else(paused):
    for line in ("Alpha: attack Spark", "Rat: attack Drifter", "Drifter: check strength", "fight"):
        assert "must react first" in paused.refusal(line)
    paused.do("Spark: attack Rat", 15, 4)
    paused.do("roll d20", by="Ann")
    paused.do("answer none", 6)
    assert (paused.hp("Rat"), paused.hp("Drifter")) == (0, 34)


def test_it_survives_a_restart(ambush, seated, reopened):
    with Campaign.create("game", ambush) as campaign:
        table = seated(campaign)
        table.do("Drifter: always ask")
        assert table.do("Alpha: attack Drifter", 15).result["waiting"] == "Drifter"
    assert reopened("game").do("answer none", 2).cast["Drifter"]["hp"] == 38


def test_an_attack_that_has_become_impossible_lapses(paused):
    paused.do("set Alpha.hp=0")
    assert "become impossible" in paused.text("dodge", by="Ann")
    assert (paused.hp("Drifter"), paused.state().waiting) == (40, ())


def test_undo_brings_the_question_back_and_then_takes_it_away(paused):
    paused.do("answer none", 6)
    paused.do("undo")
    assert (paused.hp("Drifter"), len(paused.state().waiting)) == (40, 1)
    paused.do("undo")
    assert paused.state().waiting == ()


def test_a_standing_order_needs_no_answer(table):
    table.do("всегда уклоняюсь", by="Ann")
    assert "dodged" in table.text("Alpha: attack Drifter", 15, 10)


def test_the_deadline_answers_for_an_absent_player(paused):
    paused.do("deadline 24h")
    assert paused.state("Bob").waiting[0].due == paused.now + timedelta(days=1)
    paused.wait(hours=23)
    assert not paused.campaign.expire()
    paused.wait(hours=1)
    assert "No reaction is waiting" in paused.text("status", by="Bob") + paused.refusal(
        "answer dodge", by="Ann"
    )
    assert "deadline has passed" in paused.log("Bob")
    assert paused.hp("Drifter") < 40


def test_a_foes_choices_stay_hidden(table):
    table.do("set Alpha reaction=ask gear=shield")
    table.do("Drifter: attack Alpha", 15)
    assert table.state("Ann").waiting[0].options == {}
    assert "block" not in table.log("Ann") + table.text("status", by="Ann")
    assert "block" in table.text("status")


def test_standing_orders_follow_the_game():
    with Campaign.in_memory(demo_scene(find_system("silence"), Language.EN).world) as campaign:
        assert campaign.do("Vera: always dodge, cover").recorded
        assert campaign.world["Vera"].reaction == ("dodge", "cover")


def test_a_reaction_that_is_not_on_offer_is_refused_as_a_reaction(paused):
    assert "dodge" in paused.refusal("блокирую", by="Ann")
    assert "no reaction" in paused.text("answer none", 2)
    assert "No reaction is waiting" in paused.refusal("уклоняюсь", by="Ann")
