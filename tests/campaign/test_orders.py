import pytest

from brosok import Campaign, Language
from brosok.dice import SeededSource
from brosok.files import demo_scene, find_system
from brosok.render import plain_text


@pytest.fixture
def fight(table):
    table.start_fight()
    return table


def test_orders_come_in_any_sequence_and_resolve_in_turn_order(fight):
    fight.do("Alpha: declare attack Spark")
    fight.do("declare attack Rat", by="Bob")
    fight.do("declare attack Alpha", by="Bob")
    assert fight.state().yet_to_declare == ("Drifter", "Rat")
    assert "waiting for Ann" in fight.text("orders")
    fight.do("заявляю атакую Alpha", by="Ann")
    reply = fight.do("resolve", 15, 4, 3, 15, 2, 15, 6)
    assert [reply.cast[name]["hp"] for name in ("Alpha", "Spark", "Rat")] == [50, 24, 3]
    assert (reply.fight["round"], reply.fight["turn"]) == (2, "Drifter")
    assert (fight.state().orders, fight.state().locked) == ({}, False)
    assert "Rat has no order" in fight.log(None)


def test_a_locked_round_takes_no_more_from_players(fight):
    fight.do("declare attack Rat", by="Ann")
    fight.do("lock")
    for line in ("declare attack Alpha", "withdraw"):
        assert "locked" in fight.refusal(line, by="Ann")
    fight.do("unlock")
    fight.do("withdraw", by="Ann")
    assert "no orders" in fight.refusal("resolve")


def test_a_fallback_target_takes_the_place_of_a_fallen_one(fight):
    fight.do("declare attack Rat", by="Ann")
    fight.do("declare attack Rat, else Alpha", by="Bob")
    assert "Rat is already down" in fight.text("resolve", 15, 4, 3, 15, 2)
    assert fight.hp("Alpha") == 59


def test_an_impossible_order_is_reported(fight):
    fight.do("declare attack Rat", by="Ann")
    fight.do("declare attack Rat", by="Bob")
    fight.do("Rat: declare attack Spark")
    report = fight.text("resolve", 15, 4, 3)
    assert "Rat: the order `attack Spark` could not" in report
    assert "Spark: the order `attack Rat` could not be carried out\n  Rat is already down" in fight.log("Bob")
    assert "attack Spark" not in fight.log("Bob")


@pytest.mark.parametrize(
    "order",
    ["attack Nobody", "Spark: attack Rat", "set Drifter.hp=99", "attack Rat mod=9", "attack Rat react=none",
     "status", "check strength else Rat", "attack Rat else Nobody", ";"],
)  # fmt: skip
def test_an_order_is_checked_when_it_is_declared(fight, order):
    assert fight.refusal(f"declare {order}", by="Ann")


def test_the_round_waits_for_a_reaction_and_then_goes_on(fight):
    fight.do("always ask", by="Ann")
    fight.do("Alpha: declare attack Drifter")
    fight.do("Rat: declare check strength")
    assert fight.do("resolve", 15).fight["turn"] == "Alpha"
    assert "must react first" in fight.refusal("resolve")
    reply = fight.do("none", by="Ann", key="once")
    assert reply.fight["round"] == 2
    assert fight.do("none", by="Ann", key="once") == reply
    assert "Rat, strength check" in fight.log("")


def test_one_undo_takes_back_the_whole_round(fight):
    fight.do("declare attack Alpha", by="Ann")
    before = fight.campaign.world, fight.state().orders
    fight.do("resolve", 15, 4, 3)
    fight.do("undo")
    assert (fight.campaign.world, fight.state().orders, fight.state().locked) == (*before, False)


def test_secret_orders_and_those_of_foes_are_not_shown(fight):
    fight.do("declare attack Spark secret", by="Ann")
    fight.do("Alpha: declare attack Spark")
    assert fight.state("Ann").orders == {"Drifter": "attack Spark"}
    assert (fight.state("Bob").orders, fight.state("Bob").yet_to_declare) == ({}, ("Drifter", "Spark"))
    assert "attack" not in fight.log("Bob")


def test_outside_a_fight_orders_go_in_the_order_of_the_cast(table):
    table.do("declare check strength", by="Bob")
    table.do("declare check strength", by="Ann")
    report = table.text("resolve", 20, 1)
    assert report.index("Drifter, strength check: success") < report.index("Spark, strength check: failure")


def test_an_order_may_hold_a_whole_turn_of_several_actions():
    world = demo_scene(find_system("silence"), Language.EN).world
    with Campaign.in_memory(world, SeededSource(1)) as campaign:
        campaign.do("fight")
        campaign.do("Vera: declare crouch; aim Marauder; lie")
        campaign.do("Lev: declare pass")
        report = plain_text(campaign.do("resolve").notes, Language.EN)
    assert report.count("could not be carried out") == 1
    assert "Vera: the order `lie` could not" in report
    assert "Lev has no order" not in report


@pytest.mark.parametrize("others", [[], ["Spark: declare check strength"]])
def test_a_fight_that_is_won_opens_no_new_round(table, others):
    table.start_fight()
    table.do("set Alpha.hp=0")
    assert "is out" in table.refusal("Alpha: declare attack Spark")
    for line in ("Drifter: declare attack Rat", *others):
        table.do(line)
    report = table.text("resolve", 15, 3, 3, *[10] * len(others))
    assert report.count("nobody left to fight") == 1
    assert report.count("strength check") == len(others)
    assert (table.state().fight.round, table.state().orders, table.state().locked) == (1, {}, False)


def test_undoing_an_order_that_was_secretly_replaced_leaves_the_new_one(table):
    table.do("allow undo")
    table.do("declare attack Alpha", by="Ann")
    table.do("secret Drifter: declare attack Rat")
    table.do("undo", by="Ann")
    assert table.do("orders").result["orders"] == {"Drifter": "attack Rat"}


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("attack Rat", "attack «Vole»"),
        ("attack Alpha else Rat", "attack «Alpha» else Vole"),
        ("hold attack Rat if it moves", "hold attack «Vole», if it moves"),
        ("атакую Rat", "атака «Vole»"),
        ("атакую Alpha", "атакую Alpha"),
    ],
)
def test_an_order_is_shown_with_its_targets_new_name_and_reads_back(fight, typed, shown):
    fight.do(f"declare {typed}", by="Ann")
    fight.do("rename Rat Vole")
    assert fight.state().orders == fight.state("Ann").orders == {"Drifter": shown}
    fight.do(f"declare {shown}", by="Ann")
    fight.do("undo")
    fight.do("undo")
    assert fight.state().orders == {"Drifter": typed}


@pytest.mark.parametrize(
    ("before", "typed", "after"),
    [("mask Rat Stranger", "attack stranger", "roll d6"), ("roll d6", "attack rat", "conceal Rat")],
)
def test_an_order_does_not_tell_of_a_renaming_that_its_player_cannot_see(fight, before, typed, after):
    fight.do(before)
    fight.do(f"declare {typed}", by="Ann")
    fight.do(after)
    fight.do("rename Rat Vole")
    assert fight.state("Ann").orders == {"Drifter": typed}


def test_the_order_of_one_who_has_fallen_does_not_outlast_the_round(fight):
    fight.do("declare attack Rat", by="Bob")
    fight.do("set Spark.hp=0")
    assert list(fight.state().orders) == ["Spark"]
    while fight.state().fight.round == 1:
        fight.do("next")
    assert fight.state().orders == {}


def test_an_order_is_shown_in_words_and_kept_as_a_line(table):
    table.do("Drifter: declare attack Alpha mod=-2; hold attack Rat mod=1 if it moves")
    for shown in (table.log(""), table.text("orders")):
        assert "attack Alpha mod -2; hold attack Rat mod 1 if it moves" in shown
    assert table.state().orders["Drifter"].startswith("attack Alpha mod=-2;")
    table.do("Spark: hold attack Rat mod=3 if it moves")
    for shown in (table.log(None), table.text("orders")):
        assert "mod 3" in shown
        assert "=" not in shown
