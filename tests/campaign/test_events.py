"""`after`, `events` and `unschedule`."""

import pytest

from brosok import Campaign, Language
from brosok.campaign import export_campaign

PAIR = "system: {}\ncast:\n  A: {{hp: 20}}\n  B: {{side: foes, hp: 20}}"


def waiting(table):
    return [each["command"] for each in table.do("events").result["events"]]


def a_round(table):
    for _ in table.campaign.world.fight.order:
        table.do("next")


@pytest.mark.parametrize("game", ["ruins", "silence", "hammer", "own"])
def test_it_runs_once_when_the_clock_gets_there(table_of, game):
    table = table_of(PAIR.format(game))
    table.do("через два часа: урон A 1к6")
    table.do("wait 1h")
    assert table.hp("A") == 20
    table.do("wait 3h", 5)
    table.do("wait 3h")
    assert (table.hp("A"), table.campaign.world.clock, waiting(table)) == (15, 7 * 60, [])


def test_one_undo_takes_back_the_wait_and_its_events(table):
    table.do("after 2h damage Spark 5")
    table.do("after 1h after 2h damage Spark 1")
    before = table.campaign.world, waiting(table)
    table.do("wait 5h")
    assert table.hp("Spark") == 24
    table.do("undo")
    assert (table.campaign.world, waiting(table)) == before


def test_each_runs_at_its_own_time(table):
    table.do("after 3h say Late")
    table.do("after 1h 30min say Early")
    lines = table.text("wait 4h").splitlines()
    assert [line[-5:] for line in lines] == ["01:30", "Early", "03:00", "Late", "04:00"]


def test_a_secret_one_runs_at_its_own_time_too(table):
    table.do("after 1h condition Spark +cover for=2h secret")
    table.do("wait 2h")
    assert table.campaign.world["Spark"].homebrew.timers["cover"].left == 60


def test_a_day_of_rest_is_one_though_an_event_parts_it(table_of):
    table = table_of(PAIR.format("hammer"))
    table.do("damage A 2")
    table.do("after 2h say A knock at the door.")
    table.do("wait 1d")
    assert table.hp("A") == 19


def test_rounds_and_turns(table):
    table.start_fight()
    table.do("after 2 rounds damage Alpha 10")
    table.do("after 1 turn damage Alpha 1")
    assert "Alpha" in table.text("next", by="Ann")
    a_round(table)
    assert table.hp("Alpha") == 60
    for _ in range(3):
        table.do("next")
    assert (table.campaign.world.fight.round, table.hp("Alpha")) == (3, 50)


@pytest.mark.parametrize("command", ["resolve", "auto all"])
def test_whatever_moves_the_round_sets_it_off(table, command):
    table.do("set Alpha.hp=900")
    table.start_fight()
    table.do("after 1 round set Spark.charisma=3")
    table.do("declare check strength", by="Ann")
    table.do(command)
    assert (table.campaign.world["Spark"].charisma, waiting(table)) == (3, [])
    table.do("undo")
    assert (table.campaign.world["Spark"].charisma, len(waiting(table))) == (10, 1)


def test_the_end_of_a_fight(table):
    table.start_fight()
    table.do("after 2 rounds damage Spark 5")
    table.do("после боя урон Drifter 1")
    assert "did not happen: damage Spark 5" in table.text("end")
    assert (table.hp("Spark"), table.hp("Drifter"), waiting(table)) == (30, 39, [])


def test_one_that_has_become_impossible_is_told_of_and_the_rest_goes_on(table):
    table.do("after 1h damage Rat 1")
    table.do("after 2h damage foes 2")
    table.do("remove Rat")
    table.do("add Wolf side=foes hp=9")
    assert "did not happen: damage Rat 1" in table.text("wait 3h")
    assert (table.hp("Alpha"), table.hp("Wolf"), table.campaign.world.clock) == (59, 7, 180)


def test_a_wait_stops_for_a_reaction_and_goes_on_after_it(table):
    table.do("always ask", by="Bob")
    table.do("after 1h Alpha: attack Spark")
    table.do("wait 3h", 15)
    assert table.campaign.world.clock == 60
    table.do("Spark: answer none", 4)
    assert (table.hp("Spark"), table.campaign.world.clock, waiting(table)) == (26, 180, [])


def test_an_amendment_plays_it_again_once_on_the_same_dice(table):
    table.do("Drifter: attack Alpha", 15, 3, 3)
    table.do("after 1h damage Alpha 1d6")
    table.do("after 9h damage Alpha 1")
    table.do("wait 2h", 4)
    table.do("amend mod=-10")
    assert (table.hp("Alpha"), table.campaign.world.clock, waiting(table)) == (57, 120, ["damage Alpha 1"])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("after 2h damage Sprak 5", "Spark"),
        ("after 2h set Spark.nonsense=1", "nonsense"),
        ("after 2h wait 1h", "cannot wait"),
        ("after 2h status", "cannot wait"),
        ("after 2 rounds say Boo", "No fight"),
        ("after 0 rounds say Boo", "above zero"),
        ("after damage Spark 5", "span"),
        ("after 2 hours", "command"),
        ("after 1h " * 6 + "say Boo", "one inside another"),
    ],
)
def test_it_is_checked_when_it_is_set(table, line, why):
    assert why in table.refusal(line)


def test_what_the_rules_refuse_now_gets_a_warning(table):
    assert "could not be done now" in table.text("after 1h end")


def test_cancelling(table):
    table.do("after 1h damage Spark 1")
    table.do("after 1h damage Spark 2")
    assert "give a number" in table.refusal("unschedule")
    table.do("отменить событие № 1")
    table.do("wait 1h")
    assert table.hp("Spark") == 28


@pytest.mark.parametrize("line", ["after 1h say Boo", "events", "unschedule 1"])
def test_it_is_the_game_masters(table, line):
    assert "game master" in table.refusal(line, by="Ann")


@pytest.mark.parametrize(
    "secret",
    [
        "after 9h damage Spark 5",
        "after 1h note The guards change.",
        "after 1h whisper Bob You hear a click.",
        "secret after 1h set Alpha.charisma=3",
        "after 1h damage Rat 1",
        "after 1h after 9h say Boo",
        "after 2d4 days say Boo",
    ],
)
@pytest.mark.parametrize("irradiated", [False, True])
def test_twins_that_differ_in_an_event_look_alike_to_a_player(ambush, seated, seen_by, secret, irradiated):
    def play(*lines):
        with Campaign.in_memory(ambush) as campaign:
            table = seated(campaign)
            for line in (*lines, "remove Rat", *["condition Drifter +irradiated"] * irradiated):
                table.do(line)
            table.do("wait 3h # a long night", *[1, 2, 3] * irradiated)
            return seen_by(table, "Ann")

    assert play(secret) == play()


def test_the_overview_lists_them_soonest_first_for_the_game_master_alone(table):
    table.do("after 3h say Late")
    table.do("after 1h say Early")
    listed = [(x.number, x.when.say(Language.EN), x.command) for x in table.state().events]
    assert listed == [
        (2, "in 1 hour (day 1, 01:00)", "say Early"),
        (1, "in 3 hours (day 1, 03:00)", "say Late"),
    ]
    assert table.state("Ann").events == table.state("").events == ()


def test_the_key_to_the_secret_dice_does_not_tell_what_still_waits(table):
    table.do("after 2d4 days say The bridge falls # sabotage")
    table.do("chapter secrets")
    exported = str(export_campaign(table.campaign, table.viewer("Ann")))
    assert "The span of an event" in exported
    assert "bridge" not in exported
    assert "sabotage" not in exported


def test_no_more_wait_than_the_limit(table, monkeypatch):
    monkeypatch.setattr("brosok.campaign.verbs.events.MOST_EVENTS", 1)
    table.do("after 1h say One")
    assert "At most 1" in table.refusal("after 1h say Two")


@pytest.mark.parametrize("command", ["foes: check strength", "set foes.hp-=1", "condition foes +prone"])
def test_a_group_is_whoever_is_in_it_by_then(table, command):
    table.do(f"after 1h {command}")
    table.do("remove Alpha")
    table.do("add Wolf side=foes")
    report = table.text("wait 1h")
    assert [name in report for name in ("Alpha", "Rat", "Wolf")] == [False, True, True]


def test_one_of_several_who_has_left_is_told_of(table):
    table.do("after 1h Alpha, Rat: check strength")
    table.do("remove Alpha")
    table.do("rename Rat Whiskers")
    report = table.text("wait 1h")
    assert "Whiskers" in report
    assert "No longer in the scene: Alpha" in report


def test_a_name_after_the_span_is_not_an_article(table_of):
    table = table_of("system: ruins\ncast: {A: {}}")
    table.do("after an hour A: check strength 10")
    assert "success" in table.text("wait 1h", 20)


def test_an_event_says_what_its_character_is_called_now(table):
    table.do("after 1h damage Rat 1")
    table.do("rename Rat Mouse\nrename Mouse Vole\nrename Alpha Beta")
    assert "damage Rat 1 · Rat → Vole\n" in table.text("events")
    table.do("wait 1h")
    assert table.hp("Vole") == 2
