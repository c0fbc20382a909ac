"""`damage` and `restore`."""

import pytest

GAMES = ("ruins", "silence", "hammer", "own")
PAIR = "system: {}\ncast:\n  A: {{hp: 20}}\n  B: {{side: foes, hp: 20}}"
THORNS = """
system: own
catalogue:
  values: {level: 1}
  conditions:
    thorny: {on_hurt: [{damage: 2, who: target}], on_fall: [{say: The thorns wither.}]}
cast:
  A: {hp: 20, level: 3}
  B: {side: foes, hp: 8, level: 5, conditions: [thorny]}
"""


@pytest.mark.parametrize("game", GAMES)
def test_damage_fells_and_restoring_raises_up_to_the_maximum(table_of, game):
    table = table_of(PAIR.format(game))
    table.do("damage A 2d10", 10, 10)
    assert table.campaign.world["A"].is_out
    table.do("восстановить A на 50 хп")
    assert (table.hp("A"), table.campaign.world["A"].is_out, table.hp("B")) == (20, False, 20)


def test_one_roll_serves_all_unless_each_is_asked_for(table):
    assert table.do("damage party 2d6", 2, 3).result["total"] == 5
    assert (table.hp("Drifter"), table.hp("Spark")) == (35, 25)
    assert table.text("damage party 1d6 each", 1, 6).splitlines()[1:3] == [
        "  Drifter  1d6 (1) · 1 damage · 35 → 34 HP",
        "  Spark    1d6 (6) · 6 damage · 25 → 19 HP",
    ]


def test_one_roll_serves_a_formula_that_reads_each_target(table):
    table.do("damage party 1d6+target.max_hp/10+1d6", 2, 5)
    assert (table.hp("Drifter"), table.hp("Spark")) == (40 - 11, 30 - 10)


def test_armour_counts_only_when_it_is_asked_for(table):
    table.do("set Spark.resistance=3")
    table.do("damage Spark 5")
    table.do("урон Spark 5 с бронёй")
    assert table.hp("Spark") == 30 - 5 - 2


def test_bare_names_are_the_actors_and_triggers_answer(table_of):
    table = table_of(THORNS)
    table.do("A: damage B level")
    assert (table.hp("A"), table.hp("B")) == (18, 5)
    assert "The thorns wither." in table.text("damage B level")
    assert (table.hp("A"), table.hp("B")) == (18, 0)


def test_in_a_fight_bare_names_are_of_whoever_has_the_turn(table):
    table.start_fight()
    assert "Drifter" in table.text("damage Alpha strength")
    assert table.hp("Alpha") == 59


def test_players_do_not_learn_a_foes_hp(table):
    table.do("damage foes 7")
    table.do("restore foes 100")
    assert not {"61", "54", "3"} & set(table.log("Ann").replace("+", " ").split())


@pytest.mark.parametrize(
    ("line", "why"),
    [("damage Spark -5", "minus"), ("damage Spark 2d6+strenght", "strength"), ("damage Spark", "amount")],
)
def test_refusals(table, line, why):
    assert why in table.refusal(line)


def test_it_is_the_game_masters(table):
    assert "game master" in table.refusal("restore Drifter 5", by="Ann")


@pytest.mark.parametrize("more", ["", " each", "+target.strength"])
def test_odds(table, more):
    odds = table.do(f"odds damage foes 1d4{more}").result
    assert (odds["method"], odds["effects"]["Rat"]["falls"], table.hp("Rat")) == ("exact", "1/2", 3)
