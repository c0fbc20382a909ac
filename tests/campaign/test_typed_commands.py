"""A command is read once, or built; either way it meets the same checks, and the log has a line for it."""

from dataclasses import replace

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import GAME_MASTER, Viewer
from brosok.campaign.model.commands import StoredCommand
from brosok.engine import Order, Side
from brosok.files import demo_scene, find_system
from brosok.language import Name, written
from brosok.language.edits import Edit, SheetEdits
from brosok.render import plain_text

ANN = Viewer.player("Ann")
AWKWARD = ["Guard - left", "Дядя «Ваня»", "Лев 2", "x=1", "a: b # c", "тайно", "Ann's; twin", "R2.D2"]


def named(table, name):
    table.campaign.run(Order.of("add", who=Name(text=name, exact=True)))
    assert name in table.campaign.world
    return table


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    "line",
    [
        "Drifter: attack Alpha mod=-2 secret # from behind",
        "roll 2d6+3 secret # a trap",
        'add "Old Tom"',
        "condition Alpha +prone -cover",
        "remove Alpha Rat",
        "assign Alpha Анна Петровна",
        "whisper Ann meet me in room #5",
        "Drifter: say I will keep your secret",
        "save table weather d100",
        "forget table weather",
        "deadline 24h",
        "deadline off",
        "wait 10 minutes",
        "Drifter: always dodge",
        "Drifter: declare attack Alpha else Rat",
        "odds Drifter: attack Alpha | attack Rat of=result.hit",
        "odds 3d6 | d20",
        "forecast bandit 70%",
        "amend №3 mod=2",
        "reveal 4 everything",
        "enrol waive=hp\nname: Mole",
        "approve Ann waive=all",
        "shuffle secret words # of mine",
        "allow dice mod",
    ],
)
def test_a_written_command_is_read_back_as_the_same(table, line, language):
    campaign = table.campaign
    command = campaign.read(line)
    again = campaign.read(written(command, campaign.scope(GAME_MASTER), language))
    if command.verb.id == "assign":  # a name of two words is written in quotes
        command = command.giving(player=command.order.arguments["player"].but(exact=True))
    assert again == command


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize(
    "line",
    [
        "add bandit x3 hp=20 side=party",
        "set Drifter.hp-=3 Spark.side=foes",
        "set Spark gear+=shield",
        "ruling ties=fail",
    ],
)
def test_a_written_edit_has_the_same_effect_though_its_fields_are_translated(table, line, language):
    _check_the_logged_line_does_the_same(table, table.campaign.read(line).order, language)


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("name", AWKWARD)
def test_any_name_survives_being_written(table, name, language):
    orders = (
        Order.of("condition", target=name, change="+prone"),
        Order.of("set", change=SheetEdits(edits=(Edit(owner=name, path="hp", value="1"),))),
        Order.of("assign", target=name, player=Name(text="Cy", exact=True)),
        Order.of("always", name, choice="dodge"),
        Order.of("remove", target=name),
    )
    named(table, name)
    for order in orders:
        _check_the_logged_line_does_the_same(table, order, language)


def _check_the_logged_line_does_the_same(table, order, language):
    def outcome():
        reached = table.campaign.world, table.state().cards
        table.do("undo")
        return reached

    before = table.campaign.world, table.state().cards
    table.campaign.run(order, language=language)
    line, built = table.campaign.log(GAME_MASTER)[-1].command, outcome()
    table.do(line)
    assert outcome() == built != before, line


def test_a_built_command_is_logged_in_the_language_given(table):
    for language, line in ((Language.EN, "Drifter: attack «Alpha»"), (Language.RU, "Drifter: атака «Alpha»")):
        table.campaign.run(Order.of("attack", "Drifter", target="Alpha"), by=ANN, language=language)
        assert table.campaign.log(ANN)[-1].command == line


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Order.of("attack", "Spark", target="Alpha"), "Spark"),
        (Order.of("attack", "Drifter", target="Alph"), "Alph"),
        (Order.of("attack", "Drifter"), "target"),
        (Order.of("attack", "Drifter", target="Alpha", mod=5), "mod"),
        (Order.of("attack", "Drifter", target="Alpha", bonus=5), "bonus"),
        (Order.of("attack", "Drifter", target="Alpha").but(force=True), "force"),
        (Order.of("remove", target="Alpha"), "game master"),
    ],
)
def test_a_built_command_meets_the_checks_of_a_typed_one(table, order, cause):
    revision = table.campaign.revision
    with pytest.raises(BrosokError, match=cause):
        table.campaign.run(order, by=ANN)
    assert table.campaign.revision == revision


@pytest.mark.parametrize(
    ("order", "cause"),
    [
        (Order.of("attack", "Drifter", target="Alpha", mod=10**7), "10000000 is out of range"),
        (Order.of("attack", "Drifter", target="Alpha", mod=2.5), "whole number"),
        (Order.of("attack", "Drifter", target="Alpha", mod=float("nan")), "not a number"),
        (Order.of("attack", "Drifter", target="Alpha", mod=True), "not a number"),
        (Order.of("attack", "Drifter", target="Alpha", mod=None), "“None” is not a possible"),
        (Order.of("attack", "Drifter", target="Alpha", dark=7), "“yes” or “no”"),
        (Order.of("attack", "Drifter", target="Alpha", react=Side.PARTY), "“party” is not a possible"),
        (Order.of("attack", "Drifter", target=["Alpha"]), "not a possible"),
        (Order.of("attack", "Drifter", target=5), "called “5”"),
        (Order.of("attack", "Drifter", target=""), "target is missing"),
        (Order.of("add", who="bandit", count=0), "from 1 to"),
        (Order.of("wait", span=5), "5"),
        (Order.of("say", text=" "), "text is missing"),
        (Order.of("give", target="Alpha", item="x" * 2001), "longer than 2000"),
    ],
)
def test_a_built_value_of_the_wrong_type_or_size_is_refused_as_a_typed_one_is(table, order, cause):
    with pytest.raises(BrosokError, match=cause):
        table.campaign.run(order)


def test_a_built_command_may_leave_an_option_as_none_and_give_one_value_for_several(table):
    table.campaign.run(Order.of("attack", "Drifter", target="Alpha", react=None), by=ANN)
    table.campaign.run(Order.of("remove", target="Alpha", others="Rat"))
    assert [each.name for each in table.campaign.world.cast] == ["Drifter", "Spark"]


def test_a_built_command_runs_the_verb_that_was_permitted(table):
    table.start_fight()
    ending_a_turn = table.campaign.read("next", ANN)
    table.campaign.run(replace(ending_a_turn, order=Order.of("end")), by=ANN)
    assert table.campaign.world.fight.turn == "Spark"


@pytest.mark.parametrize(
    "order", [Order.of("enrol", form="waive=all\nname: Mole"), Order.of("pack", content="  a: 1\n  b: 2\n")]
)
def test_stored_text_is_not_read_a_second_time(table, order):
    scope = table.campaign.scope(GAME_MASTER)
    assert StoredCommand.of(scope.command(order)).revived(scope).order == order


def test_an_order_does_not_turn_to_another_lead_when_its_own_is_dropped():
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        for line in ("lead Pier", "lead Pier nine", "Kim: declare investigate Pier", "lead Pier drop"):
            campaign.do(line)
        report = plain_text(campaign.do("resolve").notes, Language.EN)
    assert "“Pier” is not a possible value" in report
    assert "Kim → Pier nine" not in report


@pytest.mark.parametrize("name", ["Pack leader", "Secret Agent", "Top Secret", "Force Major"])
@pytest.mark.parametrize(
    "line", ["{}: attack Rat", "{}: say hello", "condition {} +prone", "Drifter: declare attack {}"]
)
def test_a_word_of_a_name_is_no_verb_and_no_flag(table, name, line):
    campaign = named(table, name).campaign
    command = campaign.read(line.format(name))
    if command.verb.id == "declare":
        assert not command.secret
        command = command.order.arguments["order"].steps[0].command
    assert name in (command.order.actor, command.target)
    assert not command.secret
    assert not command.order.force


def test_a_command_that_was_read_earlier_does_not_turn_to_a_namesake(table):
    command = named(table, "Rat 2").campaign.read("attack Rat", ANN)
    table.do("remove Rat")
    with pytest.raises(BrosokError, match="Rat"):
        table.campaign.run(command, by=ANN)


def test_a_command_can_be_made_secret_after_it_is_read(table):
    table.campaign.run(replace(table.campaign.read("d20", ANN), secret=True), by=ANN)
    assert "d20" in table.log("Ann")
    assert "d20" not in table.log("Bob")


@pytest.mark.parametrize(
    ("line", "speech"),
    [
        ("Drifter: say I will keep your secret", "I will keep your secret"),
        ("Drifter: say meet me in room #5", "meet me in room #5"),
        ("say Secret doors, I tell you: use force", "Secret doors, I tell you: use force"),
        ("Drifter: сказать уйдём тайно", "уйдём тайно"),
    ],
)
def test_speech_is_public_and_whole(table, line, speech):
    table.do(line, by="Ann")
    assert speech in table.log("")


def test_speech_that_may_have_been_meant_as_secret_is_asked_about(table):
    assert "secret" in table.refusal("say secret I stole the key", by="Ann")
    table.do("secret say I stole the key", by="Ann")
    assert "I stole the key" in table.log("Ann")
    assert "I stole the key" not in table.log("Bob")


@pytest.mark.parametrize("typed", ['"Guard - left"', "«Guard - left»", "Guard - left"])
def test_a_dash_in_a_name_takes_no_condition_away(table, typed):
    named(table, "Guard - left").do(f"condition {typed} +prone")
    assert [*table.campaign.world["Guard - left"].conditions] == ["prone"]


@pytest.mark.parametrize("line", ["assign Alpha, Cy", "assign Alpha player=Cy", "assign «Alpha», «Cy»"])
def test_names_may_be_parted_by_a_comma_or_given_by_their_option(table, line):
    table.do(line)
    assert {card.name: card.player for card in table.state().cards}["Alpha"] == "Cy"


def test_odds_and_forecasts_come_as_typed_data(table):
    reply = table.do("odds Drifter: attack Alpha")
    (summary,) = reply.data
    assert [float(chance.chance) for _, chance in summary.events[:1]] == [0.45]
    (forecast,) = table.do("forecast").data
    assert forecast.rounds.samples == forecast.fights > 0


@pytest.mark.parametrize("option", ["bonus=20", "effectiveness=1000000"])
def test_a_player_needs_leave_to_state_the_game_masters_numbers_and_is_named_for_it(option):
    with Campaign.in_memory(demo_scene(find_system("hammer"), Language.EN).world) as campaign:
        campaign.run(Order.of("assign", target=campaign.world.cast[0].name, player="Ann"))
        line = f"check analysis {option}"
        with pytest.raises(BrosokError, match="allow mod"):
            campaign.do(line, by=ANN)
        campaign.do("allow mod")
        assert "Ann" in [note.label for note in campaign.do(line, by=ANN).notes]


@pytest.mark.parametrize(
    ("line", "is_noted"),
    [
        ("shoot Marauder", False),
        ("shoot Marauder 1m", True),
        ("shoot Marauder plate=back", True),
        ("move Dog 2m", False),
    ],
)
def test_a_player_who_overrules_the_map_or_picks_a_plate_is_named_for_it(line, is_noted):
    with Campaign.in_memory(demo_scene(find_system("silence"), Language.EN).world) as campaign:
        campaign.do("assign Vera Ann")
        assert ("Ann" in [note.label for note in campaign.do(line, by=ANN).notes]) == is_noted
