"""What the game master's forms and buttons send for a selection, an event or a note."""

import re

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


BANDITS = ["Bandit 1", "Bandit 2"]


@pytest.mark.parametrize(
    ("fields", "line"),
    [
        ({"verb": "check", "arg.attribute": "strength", "force": "on"}, "bandits: check strength force"),
        (
            {"verb": "condition", "condition": "+bleeding", "lasts": "2 turns"},
            "condition bandits +bleeding for 2 turns",
        ),
        ({"verb": "condition", "label": "sooty, 2 turns"}, 'condition bandits +"sooty, 2 turns"'),
        ({"verb": "set", "path": "hp", "edit.": "−5"}, "set bandits.hp-=5"),
        (
            {"verb": "wish", "wish.target": "Spark", "wish.stance": "hold"},
            "wish bandits attack Spark, hold position",
        ),
        ({"verb": "wish", "wish.target": "", "wish.stance": ""}, "wish bandits none"),
        ({"verb": "mask", "arg.name": "Tall Shadow"}, "mask bandits Tall Shadow"),
        ({"verb": "rename", "arg.name": "Scar"}, "rename bandits Scar"),
        ({"verb": "reorder", "arg.first": "on"}, "reorder bandits first"),
        ({"verb": "conceal"}, "conceal bandits"),
        ({"verb": "auto"}, "auto bandits"),
    ],
)
def test_a_form_for_the_selection_does_what_its_line_does(new_table, fields, line):
    by_form, typed = new_table(), new_table()
    for each in (by_form, typed):
        each.do("end", "add bandit x2", "wish bandits wait", "fight")
        while each.campaign.world.fight.turn not in BANDITS:
            each.do("next")
    before = by_form.campaign.state(GAME_MASTER)
    form = {"actor": "Drifter", "together": "1", "picked": BANDITS[::-1], **fields}
    by_form.master().post(f"{by_form.url}/do", data=form).raise_for_status()
    typed.do(line)
    assert by_form.campaign.world == typed.campaign.world
    after, wanted = (each.campaign.state(GAME_MASTER) for each in (by_form, typed))
    assert (after.wishes, after.cursor) == (wanted.wishes, before.cursor + 1)
    assert by_form.campaign.log(GAME_MASTER)[-1].notes == typed.campaign.log(GAME_MASTER)[-1].notes


def test_a_form_for_several_never_falls_back_on_whoever_has_the_turn(table):
    turn = table.campaign.world.fight.turn
    answer = sent(table.master(), table, verb="check", actor=turn, together="1", arg_attribute="strength")
    assert (answer.status_code, "Select at least one" in answer.text) == (422, True)


def test_a_players_pages_are_the_same_whoever_is_hidden(new_table):
    pages = []
    for lines in ((), ("add Sniper side=foes hidden", "add bandit x3 hidden", "wish bandits wait")):
        table = new_table()
        ann = table.player(plays="Spark")
        table.do("end", *lines, "add Rat side=foes", "mask Alpha Shadow")
        table.master().post(f"{table.url}/place").raise_for_status()
        table.do("set Rat.at=1,1" + (" Sniper.at=2,2" if lines else ""))
        texts = [
            ann.get(table.url + path).text for path in ("", "/form?verb=attack", "/form?verb=note&together=1")
        ]
        pages.append([re.sub(r"<time.*?</time>", "", x.replace(table.name[:4], "")) for x in texts])
    for plain, with_hidden in zip(*pages, strict=True):
        assert plain == with_hidden
    assert "Shadow" in pages[0][1]
    assert "Alpha" not in pages[0][1]


def test_an_object_comes_from_its_form_and_neither_joins_the_fight_nor_acts(table):
    master = table.master()
    answer = sent(master, table, verb="object", arg_who="Oak door", arg_change="hp=20").raise_for_status()
    assert (health(table)["Oak door"], "fight" in answer.text) == (20, False)
    actors = re.search(r'<select id="actor".*?</select>', master.get(f"{table.url}/form").text, re.DOTALL)[0]
    assert ("Spark" in actors, "Oak door" in actors) == (True, False)
