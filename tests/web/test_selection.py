"""What the game master's forms and buttons send for a selection, an event or a note."""

import pytest

from brosok.campaign import GAME_MASTER, Viewer


def sent(client, table, **fields):
    return client.post(f"{table.url}/do", data={key.replace("_", "."): x for key, x in fields.items()})


def health(table):
    return {each.name: each.hp for each in table.campaign.world.cast}


def last_command(table):
    return table.campaign.log(GAME_MASTER)[-1].command


def test_the_selection_is_whom_a_command_is_for_whatever_they_are_called(table):
    table.do("end", 'add "foes" hp=20', 'add "Tom, Ann" hp=20', "add Tom hp=20")
    before, master = health(table), table.master()
    sent(master, table, verb="damage", picked=["Tom, Ann", "foes"], arg_amount="5").raise_for_status()
    assert health(table) == before | {"foes": 15, "Tom, Ann": 15}
    table.do(last_command(table))
    assert health(table) == before | {"foes": 10, "Tom, Ann": 10}
    sent(master, table, verb="remove", picked=["Tom", "foes", "Alpha"]).raise_for_status()
    assert list(health(table)) == ["Drifter", "Spark", "Tom, Ann"]


@pytest.mark.parametrize(("picked", "said"), [([], "Select at least one"), (["Alpha", "Alph"], "Alph")])
def test_a_selection_of_nobody_or_of_someone_who_has_left_is_refused(table, picked, said):
    before = health(table)
    answer = sent(table.master(), table, verb="damage", actor="Spark", picked=picked, arg_amount="5")
    assert (answer.status_code, said in answer.text, health(table)) == (422, True, before)


def test_damage_shows_its_odds_before_it_is_dealt(table):
    asked = {"verb": "damage", "picked": ["Spark"], "arg.amount": "1d2+28"}
    assert "50%" in table.master().get(f"{table.url}/preview", params=asked).text


def test_any_form_can_wait_as_an_event_which_the_list_cancels(table):
    table.do("end")
    before, master = health(table), table.master()
    for amount in ("3", "4"):
        sent(
            master, table, verb="damage", picked=["Spark"], arg_amount=amount, later="1 hour"
        ).raise_for_status()
    assert health(table) == before
    listed = master.get(f"{table.url}/live", params={"pane": "events", "after": 99}).text
    assert '"arg.number": 2, "verb": "unschedule"' in listed
    sent(master, table, verb="unschedule", arg_number="1").raise_for_status()
    table.do("wait 1h")
    assert health(table) == before | {"Spark": before["Spark"] - 4}


def test_a_players_notes_are_shown_to_nobody_else_even_as_they_see_the_table(table):
    ann, master = table.player(plays="Spark"), table.master()
    sent(ann, table, verb="note", picked=["Alpha"], arg_text="limps on the left").raise_for_status()
    assert ann.get(f"{table.url}/live?pane=notes").text.count("limps on the left") == 2
    as_ann = next(x for x in master.get(table.url).text.split('"') if x.startswith(f"{table.url}@"))
    assert Viewer.player("Ann").name in master.get(as_ann).text
    for url in (table.url, as_ann):
        for page in ("/live?pane=notes", "/characters"):
            assert "limps" not in master.get(url + page).text


def test_the_foes_button_is_there_only_while_it_has_a_turn_to_play(table):
    master, spectator = table.master(), table.spectator()
    for _ in table.campaign.world.fight.order:
        is_theirs = table.campaign.world.fight.turn == "Alpha"
        assert ("Play the foes" in master.get(table.url).text) == is_theirs
        assert "Play the foes" not in spectator.get(table.url).text
        table.do("next")
