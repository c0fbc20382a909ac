"""Several commands in one message."""

import pytest

from brosok import Campaign
from brosok.language.lines import MOST_LINES


def dice_drawn(table):
    with table.campaign.transaction(table.viewer(None)) as tx:
        return tx.journal.dice_state().drawn


def test_a_later_line_speaks_of_what_an_earlier_one_added(table):
    reply = table.do("add Wolf hp=9\n\nWolf: check strength 10\r\ndamage Wolf d6", 10, 4)
    assert (reply.result["success"], table.hp("Wolf")) == (True, 5)
    table.do("undo")
    assert "Wolf" not in table.campaign.world


@pytest.mark.parametrize("fault", ["atack Rat", "damage Nobody 1", "next", "status", "undo", "Wolf: d6"])
def test_a_line_that_cannot_run_stops_them_all_and_draws_no_die(table, fault):
    assert table.refusal(f"damage Alpha 2d6\n{fault}\ndamage Spark 1").startswith("Line 2")
    assert (table.hp("Alpha"), dice_drawn(table)) == (61, 0)


def test_with_typed_dice_none_happen_whatever_they_showed(table):
    assert "Line 2" in table.refusal("damage Rat d6\nRat: check strength 10", 6, 10)
    assert table.hp("Rat") == 3


def test_the_answer_to_a_typo_is_the_whole_message(table):
    assert table.answers("damage Alpha 2\ndamage Sprak 1") == ["damage Alpha 2\ndamage Spark 1"]


def test_each_line_needs_its_own_permission(table):
    assert "Line 2" in table.refusal("attack Alpha\ndamage Alpha 50", by="Ann")
    assert dice_drawn(table) == 0


def test_fair_dice_cannot_be_sifted_by_a_line_that_fails_on_some(ambush, seated):
    """The second blow is refused whenever the first has felled the rat, as most do."""
    stops = 0
    for _ in range(20):
        with Campaign.in_memory(ambush) as campaign:
            table = seated(campaign)
            reply = table.do("attack Rat\nattack Rat", by="Ann")
            assert dice_drawn(table) > 0
            if reply.result.get("stopped_at") == 2:
                stops += 1
                assert table.hp("Rat") == 0 or table.campaign.world["Drifter"].conditions  # or has fumbled
                assert "Line 2" in table.log("Ann")
    assert stops


def test_a_player_who_may_undo_takes_back_their_whole_message(table):
    table.do("allow undo set")
    table.do("set Drifter.hp=5\ncondition Drifter +prone", by="Ann")
    table.do("undo", by="Ann")
    assert (table.hp("Drifter"), table.campaign.world["Drifter"].has("prone")) == (40, False)


def test_secret_and_comments_belong_to_their_line(table):
    assert table.text("d20 # first\nd6 # second", 17, 4).split() == (
        table.text("d20 # first", 17).split() + table.text("d6 # second", 4).split()
    )
    table.do("d100 secret\nd8", 93, 7)
    assert "93" not in table.log("Bob")
    assert "d8 (7)" in table.log("Bob")


def test_a_message_is_carried_out_once_for_its_key(table):
    first = table.do("damage Alpha 1\ndamage Alpha 2", key="k")
    assert table.do("damage Alpha 1\ndamage Alpha 2", key="k").notes == first.notes
    assert table.hp("Alpha") == 58


def test_a_text_takes_the_rest_of_the_message(table):
    assert "damage Alpha 2" in table.text("damage Alpha 1\nsay It reads:\ndamage Alpha 2")
    assert "damage Alpha 3" in table.text("say\ndamage Alpha 3")
    assert table.hp("Alpha") == 60


def test_each_event_takes_a_line(table):
    table.do("after 1h damage Alpha 1\nafter 2h damage Alpha 2\nwait 1h")
    assert table.hp("Alpha") == 60


@pytest.mark.parametrize("message", ["set Spark\nhp=7", "damage Spark\n23", "set\nSpark.hp=7\nstrength=9"])
def test_one_command_may_still_take_several_lines(table, message):
    table.do(message)
    assert table.hp("Spark") == 7


def test_too_many_lines_are_refused(table):
    table.do("damage Alpha 1\n" * MOST_LINES)
    assert str(MOST_LINES) in table.refusal("damage Alpha 1\n" * (MOST_LINES + 1))
    assert table.hp("Alpha") == 61 - MOST_LINES
