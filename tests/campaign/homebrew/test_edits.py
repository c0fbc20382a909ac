"""`set`, `add`, `ruling`, `condition` and `table` with homebrew."""

import pytest

from brosok import Campaign
from brosok.files import read_scenes


@pytest.mark.parametrize(
    ("edits", "dice", "expected"),
    [
        ("mana-=2", [], {"mana": 3}),
        ("мана-=9", [], {"mana": 0}),
        ("mana=1 mana+=9", [], {"mana": 5}),
        ("body+=9", [], {"body": 3, "max_hp": 16}),
        ("сила воли=4", [], {"will": 4, "mana": 7}),
        ("hp-=2d6", [1, 2], {"hp": 7}),
        ("will+=1 strength+=max(1, will)*10", [], {"strength": 32}),
        ("might=d8", [], {"might": "d8"}),
        ("способности+=venom abilities-=fireball", [], {"abilities": ["venom", "strike"]}),
        (
            "weapon=sword weapon.uses-=1 weapon.damage=2d6",
            [],
            {"weapon": {"name": "sword", "damage": "2d6", "uses": 2}},
        ),
    ],
)
def test_a_sheet_is_edited_under_homebrews_own_names_and_the_edit_is_undone(embers, edits, dice, expected):
    before = embers.campaign.world
    sheet = embers.do(f"set Mage {edits}", *dice).cast["Mage"]
    assert {key: sheet[key] for key in expected} == expected
    embers.do("undo")
    assert embers.campaign.world == before


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("set Mage.mana=6", "from 0 to 5"),
        ("set Mage.defence+=1", "worked out"),
        ("set Mage.might+=1", "only on numbers"),
        ("set Mage.hp=3/10", "not a number"),
        ("set Mage.hp+=d6+bodi", "body"),
        ("set Mage.abilities+=«flight»", "flight"),
        ("ruling hp=10+d6", "has dice"),
        ("ruling hp=10+bodi", "body"),
        ("condition Mage +alight for ages", "not a duration"),
        ("condition Mage +alight for bodi turns", "body"),
        ("condition Mage -alight for 2 turns", "Only a condition that is applied"),
    ],
)
def test_an_edit_that_cannot_be_is_refused(embers, line, why):
    assert why in embers.refusal(line)


def test_a_value_is_reported_under_its_name(embers):
    assert embers.text("set Mage.mana-=2").split()[-4:] == ["mana", "5/5", "→", "3/5"]


def test_each_newcomer_rolls_their_own_formula(embers):
    cast = embers.do("add Rat x2 body=2 hp=d6+body side=foes", 1, 5).cast
    assert [(cast[name]["hp"], cast[name]["max_hp"]) for name in ("Rat 1", "Rat 2")] == [(3, 3), (7, 7)]


def test_a_ruling_on_hp_moves_everyones_maximum_and_keeps_their_wounds(embers):
    embers.do("set Knight.hp-=4")
    knight = embers.do("ruling hp=20 + body").cast["Knight"]
    assert (knight["hp"], knight["max_hp"]) == (18, 22)


@pytest.mark.parametrize(
    ("change", "dice", "left"),
    [
        ("+горит", [], "1 more turn"),
        ("+alight for=2turns", [], "2 more turns"),
        ("for=2turns +alight", [], "2 more turns"),
        ("+горит на три раунда", [], "3 more rounds"),
        ("+shielded +горит на 1к4 раунда", [2, 4], "4 more rounds"),
        ("+alight for will turns", [], "2 more turns"),
        ("+горит до конца боя", [], "until the fight ends"),
    ],
)
def test_a_condition_is_applied_for_its_usual_time_or_a_stated_one(embers, change, dice, left):
    embers.do(f"condition Mage {change}", *dice)
    assert f"alight ({left})" in embers.text("sheet Mage")


def test_one_of_the_games_own_conditions_runs_out_when_it_was_given_a_span(table):
    table.do("состояние Drifter +укрытие на 2ч")
    assert table.do("wait 1h").cast["Drifter"]["conditions"] == ["cover"]
    assert table.do("wait 1h").cast["Drifter"]["conditions"] == []


def test_lifting_a_condition_sets_off_its_end(embers):
    embers.do("set Mage.hp=5")
    assert embers.do("condition Mage -alight").cast["Mage"]["hp"] == 5
    embers.do("condition Mage +alight")
    assert embers.do("condition Mage -alight").cast["Mage"]["hp"] == 6


def test_edits_are_played_again_after_an_amendment(embers):
    embers.do("Mage: fireball Гоблин 1", 3)
    embers.do("set Knight.hp-=d6", 4)
    embers.do("condition Knight +shielded for 1d4 rounds", 2)
    cast = embers.do("amend fireball Гоблин 2").cast
    assert [cast[name]["hp"] for name in ("Гоблин 1", "Гоблин 2", "Knight")] == [16, 7, 10]
    assert "shielded (2 more rounds)" in embers.text("sheet Knight")


def test_a_stored_campaign_reopens_with_all_its_homebrew(embers_scene, reopened):
    with Campaign.create("embers", read_scenes(embers_scene)[0].world) as campaign:
        for line in ("set Mage might=d8 body+=1", "fight", "next", "fireball гоблинов", "ruling hp=9+body"):
            campaign.do(line)
        campaign.do("condition Knight +shielded for 6h")
        played = campaign.world
    table = reopened("embers")
    assert table.campaign.world == played
    assert "fire ball (spent: 2 more turns)" in table.text("sheet Mage")
    assert "alight (1 more turn)" in table.text("sheet Гоблин 2")
    assert table.hp("Гоблин 1") - 2 == table.do("next").cast["Гоблин 1"]["hp"]


TRAPS = "pack tables: {traps: {1: {result: Gas, steps: [{damage: 1d4}]}, 2: {result: Dust}}}"


def test_a_rows_steps_act_on_the_named_character(embers):
    embers.do(TRAPS)
    assert "no character is named" in embers.text("table traps", 1)
    assert embers.do("Mage: table traps x2", 1, 3, 2).cast["Mage"]["hp"] == 7


def test_a_row_of_loot_with_steps_is_an_event_and_no_thing(table_of):
    table = table_of("{system: silence, cast: {Vera: {hp: 50}}}")
    table.do(TRAPS)
    vera = table.do("Vera: loot traps", 1, 3).cast["Vera"]
    assert (vera["hp"], vera["inventory"]) == (47, [])
