"""Formulas wherever dice or a number are typed at the table."""

import pytest

from brosok.campaign import Viewer


@pytest.mark.parametrize(
    ("line", "dice", "total", "said"),
    [
        ("roll d20+сила", [15], 17, "d20 (15) + 2 strength = 17"),
        ("к20+Сила Воли", [15], 17, "+ 2 will"),
        ("d20+сила воли держусь за край", [15], 17, "= 17 # держусь за край"),
        ("d20+сила и бегу", [15], 17, "= 17 # и бегу"),
        ("d20+сам.сила воли на спор", [15], 17, "= 17 # на спор"),
        ("roll d20+will>=15", [15], 1, "= 17, needs ≥ 15: success by 2"),
        ("roll d20+will adv", [3, 15], 17, "2d20kh1"),
        ("roll 2x d6+mana", [1, 2], 13, "d6 (2) + 5 mana = 7"),
        ("roll (will)d10cs>=7; might", [7, 3, 4], 5, "d6 (4) might = 4"),
    ],
)
def test_a_player_rolls_with_their_own_numbers(embers, line, dice, total, said):
    embers.do("allow dice")
    assert embers.do(line, *dice, by="Ann").result["total"] == total
    assert said in embers.log("Bob")


def test_the_books_add_what_their_own_rolls_do(table, table_of):
    assert table.do("Drifter: roll d20+сила", 10).result["total"] == 12
    silence = table_of("{system: silence, cast: {Vera: {mind: 7, skills: {firearms: 40}}}}")
    assert silence.do("Vera: roll d100+mind+firearms", 10).result["total"] == 70
    silence.do("set Vera.skills.«lock picking»=5")
    assert silence.do("Vera: roll d100+lock picking in the dark", 10).result["total"] == 15


def test_the_game_masters_roll_is_for_whoever_has_the_turn_or_else_asks(embers):
    assert embers.answers("roll d20+body")[:2] == ["Knight: roll d20+body", "Mage: roll d20+body"]
    assert embers.do("roll max(d6, d6)", 2, 5).result["total"] == 5
    embers.do("fight")
    assert embers.do("roll d20+body", 10).result["total"] == 12


@pytest.mark.parametrize(("line", "meant"), [("d20+тнло", "d20+тело"), ("d20+сила вли", "d20+сила воли")])
def test_a_mistyped_name_is_refused_with_the_nearest(embers, line, meant):
    assert embers.answers(line, by="Ann") == [meant]


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("roll d20+zzz", "neither dice nor a number"),
        ("roll d20+target.body", "target"),
        ("roll 2d6 и 3d6", "stands in the comment"),
        ("Knight: roll d20+body", "Knight"),
    ],
)
def test_what_cannot_be_rolled_is_refused(embers, line, why):
    assert why in embers.refusal(line, by="Ann")


def test_a_foes_roll_tells_the_players_nothing_of_its_sheet(embers):
    assert embers.do("Гоблин 1: roll d20+body", 14).result["total"] == 17
    entry = embers.campaign.log(Viewer.player("Ann"))[-1]
    assert (entry.command, entry.result) == (None, {})
    assert "a hidden roll" in embers.log("Ann")
    assert "closed to you" in embers.refusal("odds Гоблин 1: d20+body", by="Ann")


def test_a_saved_formula_follows_the_sheet(embers):
    embers.do("save hit d1+body", by="Ann")
    embers.do("set Mage.body=3")
    assert embers.do("roll hit+1", by="Ann").result["total"] == 5
    assert embers.do("odds roll hit", by="Ann").result["distribution"] == {"4": "1"}
    assert "body" in embers.refusal("save miss d20+bodi", by="Ann")


@pytest.mark.parametrize("line", ["odds (will)d2+сила", "odds Mage: roll 2d2+will", "Mage: odds will+2d2"])
def test_the_odds_of_a_formula_are_exact(embers, line):
    odds = embers.do(line, by="Ann").result
    assert (odds["method"], odds["distribution"]) == ("exact", {"4": "1/4", "5": "1/2", "6": "1/4"})


def test_a_roll_is_amended_on_the_same_dice(embers):
    total = embers.do("roll d1000", by="Ann").result["total"]
    assert embers.do("amend Mage: roll d1000+will").result["total"] == total + 2
    assert embers.do("amend set Mage.will=5").result["total"] == total + 5


def test_an_option_takes_a_formula_that_has_no_dice(embers):
    assert embers.do("Knight: strike Гоблин 1 mod=agility*2", 1).result["blow"] == 9
    assert embers.do("amend mod=-body").result["blow"] == 1
    assert "has dice" in embers.refusal("Knight: strike Гоблин 1 mod=d4")
    assert "not a number" in embers.refusal("Knight: strike Гоблин 1 mod=alight")


def test_a_chat_takes_dice_with_a_known_name_for_a_command(embers):
    lines = ("d20+сила", "d20+сила лезу", "d20+что-нибудь")
    assert [embers.campaign.is_a_command(line, Viewer.player("Ann")) for line in lines] == [True, True, False]
