"""A command that names the state it was decided in acts once, however many people give it."""

import pytest

from brosok import BrosokError
from brosok.campaign import GAME_MASTER, Viewer

ANN = Viewer.player("Ann")


def button(table, line, by=GAME_MASTER):
    """As it is drawn now, to be pressed later."""
    seen = table.campaign.cursor(by)
    return lambda: table.campaign.do(line, by=by, seen=seen)


def assert_overtaken(table, press):
    revision = table.campaign.revision
    with pytest.raises(BrosokError, match="already done"):
        press()
    assert table.campaign.revision == revision


@pytest.mark.parametrize("first", [0, 1])
def test_a_player_and_the_game_master_end_one_turn(table, first):
    table.start_fight()
    presses = [button(table, "next", ANN), button(table, "next")]
    presses[first]()
    assert_overtaken(table, presses[1 - first])
    assert table.campaign.world.fight.turn == "Spark"


def test_what_is_beside_the_point_holds_no_press_up(table):
    table.start_fight()
    press = button(table, "next")
    table.do("say Cover me!", by="Bob")
    table.do("attack Alpha", by="Ann")
    table.do("declare attack Rat", by="Bob")
    press()
    assert table.campaign.world.fight.turn == "Spark"


@pytest.mark.parametrize(
    ("before", "line"),
    [
        (["add bandit", "add bandit"], "undo"),
        (["fight"], "end"),
        ([], "wait 1h"),
        ([], "roll d6"),
        ([], "Drifter: attack Alpha"),
        (["roll d6 secret"], "reveal 3"),
        (["Drifter: check strength"], "amend mod=1"),
    ],
)
def test_a_double_tap_acts_once(table, before, line):
    for each in before:
        table.do(each)
    press = button(table, line)
    press()
    assert_overtaken(table, press)


def test_undo_does_not_take_back_what_came_after_it_was_pressed(table):
    table.do("Alpha: attack Spark")
    press = button(table, "undo")
    table.do("declare attack Rat", by="Bob")
    assert_overtaken(table, press)


def test_a_round_is_not_resolved_with_an_order_that_was_not_seen(table):
    table.do("declare attack Rat", by="Ann")
    press = button(table, "resolve")
    table.do("declare attack Alpha", by="Bob")
    assert_overtaken(table, press)


def test_an_answer_does_not_go_to_the_next_question(table):
    table.do("always ask", by="Ann")
    table.do("Alpha: attack Drifter", 15)
    press = button(table, "Drifter: answer dodge", ANN)
    table.do("Drifter: answer none")
    table.do("Rat: attack Drifter", 15)
    assert_overtaken(table, press)


def test_each_person_rolls_their_own_and_each_secret_is_revealed_apart(table):
    presses = [button(table, "roll d6 secret"), button(table, "roll d6 secret", ANN)]
    for press in presses[::-1]:
        press()
    presses = [button(table, "reveal 3"), button(table, "reveal 4")]
    assert [press().recorded for press in presses] == [True, True]


def test_a_secret_move_does_not_show_in_a_refusal(table):
    press = button(table, "check strength", ANN)
    table.do("Drifter: check strength secret")
    assert press().recorded


def test_a_cursor_can_be_had_as_of_a_revision(table):
    table.do("roll d6 secret")
    table.do("roll d6")
    assert [table.campaign.cursor(ANN, revision) for revision in range(5)] == [0, 1, 2, 2, 3]
