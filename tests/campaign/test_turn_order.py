"""Surprise, moving in the order, delaying and renaming."""

import pytest


def turns(table, count):
    """Who has each of the next turns, the present one first."""
    had = []
    for _ in range(count):
        had.append(table.state().fight.turn)
        table.do("next")
    return had


@pytest.mark.parametrize(
    "line", ["fight surprised=party", "бой врасплох отряд", "fight surprised=Drifter, Spark"]
)
def test_the_surprised_miss_the_first_round(table, line):
    table.do(line, 9, 7, 5, 3)
    assert turns(table, 6) == ["Alpha", "Rat", "Drifter", "Spark", "Alpha", "Rat"]


def test_moving_one_who_has_acted_gives_no_second_turn(table):
    table.start_fight()
    table.do("next")
    table.do("reorder Drifter after=Alpha")
    assert turns(table, 7) == ["Spark", "Alpha", "Rat", "Spark", "Alpha", "Drifter", "Rat"]


def test_moving_one_who_has_not_acted_loses_them_no_turn(table):
    table.start_fight()
    table.do("next")
    table.do("переставить Rat первым")
    assert turns(table, 5) == ["Spark", "Rat", "Alpha", "Rat", "Drifter"]


def test_a_delayed_turn_does_not_bleed_twice(table):
    table.do("condition Drifter +bleeding")
    table.do("fight", 9, 7, 5, 3, 4)
    assert "Drifter's turn" in table.refusal("delay", by="Bob")
    table.do("delay after=Alpha", by="Ann")
    assert turns(table, 3) == ["Spark", "Alpha", "Drifter"]
    assert table.hp("Drifter") == 36


def test_the_last_to_act_has_nobody_to_wait_for(table):
    table.start_fight()
    turns(table, 3)
    assert "nobody to wait for" in table.refusal("delay")


def test_a_new_name_keeps_the_seat_the_turn_the_order_and_the_old_log(table):
    table.start_fight()
    table.do("declare attack Alpha", by="Ann")
    table.do("rename Drifter Old Wolf")
    table.do("rename Alpha Scar")
    assert table.state().fight.turn == "Old Wolf"
    assert "Drifter to act" in table.log("Ann")
    table.do("resolve", 19, 3, 3)
    assert table.hp("Scar") < 61
    for _ in range(3):
        table.do("undo")
    assert table.state("Ann").cards[0].name == "Drifter"
    assert table.state("Ann").cards[0].own


def test_an_amendment_reaches_back_past_a_new_name(table):
    table.do("Drifter: attack Alpha", 2)
    table.do("rename Drifter Wolf")
    table.do("amend mod=+20")
    assert table.hp("Alpha") < 61
    assert [card.name for card in table.state("Ann").cards if card.own] == ["Wolf"]


def test_a_name_that_is_taken_is_refused(table):
    assert "is taken" in table.refusal("rename Alpha rat")
