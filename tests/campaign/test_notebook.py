"""`note`, `notes` and `unnote`."""

import pytest

from brosok import Campaign


def texts(table, line="notes", by=None):
    return [each["text"] for each in table.do(line, by=by).result["notes"]]


def test_each_has_their_own(table):
    table.do("note The door is trapped # really")
    table.do("заметка Alpha: хромает", by="Ann")
    table.do("note all doors are locked", by="Ann")
    assert texts(table) == ["The door is trapped # really"]
    assert texts(table, by="Ann") == ["Alpha: хромает", "all doors are locked"]
    assert texts(table, "заметки Alpha", by="Ann") == ["Alpha: хромает"]
    assert texts(table, by="Bob") == []


def test_a_sheet_shows_a_note_to_its_author_alone(table):
    table.do("note Spark owes me a knife", by="Ann")
    shown = {who: "knife" in table.text("sheet Spark", by=who) for who in ("Ann", "Bob", "", None)}
    cards = {who: "knife" in str(table.state(who).cards) for who in shown}
    assert shown == cards == {"Ann": True, "Bob": False, "": False, None: False}


def test_deleting_leaves_the_other_numbers(table):
    for text in ("one", "two", "three"):
        table.do(f"note {text}", by="Ann")
    assert "no note 2" in table.refusal("unnote 2", by="Bob")
    table.do("удалить заметку 2", by="Ann")
    table.do("delete note #3", by="Ann")
    assert texts(table, by="Ann") == ["one"]


def test_the_game_masters_log_lacks_a_players_words_and_the_player_is_told_the_limit(table):
    assert "could read" in table.text("note I am the traitor", by="Ann")
    assert "traitor" not in str(table.campaign.log(table.viewer(None))) + str(table.campaign.deliveries(0))


def test_the_game_masters_undo_passes_over_a_players_note(table):
    table.do("note mine")
    table.do("note hers", by="Ann")
    table.do("undo")
    assert (texts(table), texts(table, by="Ann")) == ([], ["hers"])


def test_refusals(table):
    assert "text" in table.refusal("note Spark")
    assert "1000" in table.refusal("note " + "x" * 1001).replace(",", "")
    assert "watch" in table.refusal("note Hello", by="")


@pytest.mark.parametrize("author", [None, "Bob"])
@pytest.mark.parametrize("reader", ["Ann", ""])
def test_twins_that_differ_in_notes_look_alike_to_others(ambush, seated, seen_by, author, reader):
    def play(*lines):
        with Campaign.in_memory(ambush) as campaign:
            table = seated(campaign)
            for line in lines:
                table.do(line, by=author)
            table.do("note Mine", by="Ann")
            table.do("say Dawn.")
            return seen_by(table, reader)

    assert play("note Drifter is lying", "note The key", "unnote 2") == play()


def test_the_overview_has_the_viewers_own(table):
    table.do("note The door is trapped")
    table.do("note Spark owes me", by="Ann")
    listed = {x: [(n.number, n.heading, n.text) for n in table.state(x).notebook] for x in (None, "Ann", "")}
    assert listed == {None: [(1, "", "The door is trapped")], "Ann": [(1, "Spark:", "owes me")], "": []}


@pytest.mark.parametrize("disguise", ["mask Rat Shadow", "rename Rat Shadow"])
def test_a_players_note_does_not_tell_who_has_come_back_under_another_name(table, disguise):
    table.do("note Rat limps", by="Ann")
    before = table.state("Ann").notebook
    for line in ("conceal Rat", disguise, "unveil foes"):
        table.do(line)
    assert "limps" not in table.text("sheet Shadow", by="Ann")
    assert table.state("Ann").notebook == before


def test_the_game_masters_note_follows_a_new_name(table):
    table.do("note Rat limps")
    table.do("rename Rat Whiskers")
    assert texts(table, "notes Whiskers") == ["Whiskers: limps"]
