"""What the tactics are told, and what they know."""

import pytest

from brosok import Campaign, Language
from brosok.campaign import GAME_MASTER
from brosok.campaign.commands.tactics import intention
from brosok.campaign.model.autoplay import Stance, Wish
from brosok.dice import SeededSource
from brosok.engine import Fight, FrozenMap
from brosok.files import demo_scene, find_system, read_scenes
from brosok.language import written
from brosok.systems import system_ids

FIELD = """
system: silence
cast:
  Dog: {side: foes, at: [0, 0]}
  Gunner: {side: foes, weapon: sawn_off, at: [21, 0]}
  Far: {side: foes, weapon: sawn_off, at: [0, 5]}
  Vera: {at: [30, 0]}
"""


def in_the_turn_of(name, scene):
    return read_scenes(scene)[0].world.but(fight=Fight(round=1, turn=name, actions=FrozenMap({name: 1})))


def test_a_wish_is_followed_listed_and_cancelled(gang):
    gang.do("wish thugs attack Rook")
    gang.do("wish Thug 2 none")
    assert gang.do("wishes").result["wishes"].keys() == {"Thug 1"}
    gang.do("auto", 15, 4, 15, 2)
    assert (gang.hp("Rook"), gang.hp("Kit")) == (46, 28)


def test_no_player_learns_of_a_wish(gang):
    before = gang.log("Ann"), gang.state("Ann")
    gang.do("wish foes spare Kit")
    assert (gang.log("Ann"), gang.state("Ann")) == before
    assert "game master only" in gang.refusal("wishes", by="Ann")


@pytest.mark.parametrize(
    ("wish", "first", "hurt"),
    [("spare Kit", "", "Rook"), ("attack Thug 2", "", "Thug 2"), ("attack Rook", "set Rook.hp=0", "Kit")],
)
def test_whom_a_foe_turns_on(gang, wish, first, hurt):
    for line in filter(None, (f"Thug 1: wish {wish}", first)):
        gang.do(line)
    before = gang.hp(hurt)
    gang.do("auto Thug 1", 15, 4)
    assert gang.hp(hurt) == before - 4


def test_one_who_waits_does_nothing_and_only_the_game_master_reads_that(gang):
    gang.do("wish foes wait")
    before = gang.log("Ann")
    assert "Thug 2 waits" in gang.text("auto")
    assert gang.log("Ann") == before + "\nKit to act"


@pytest.mark.parametrize(
    ("line", "wish"),
    [
        ("пожелание Thug 1 бей Kit", Wish(target="Kit")),
        ("тактика враги стреляйте в Kit и держите позицию!", Wish(target="Kit", stance=Stance.HOLD)),
        ("wish Thug 1 don't attack Kit, but hit Rook", Wish(target="Rook", spared="Kit")),
        ("wish Thug 1 hold fire", Wish(stance=Stance.WAIT)),
        ("wish Thug 1 off", Wish()),
        ("пожелание всем «держать позицию»", Wish(stance=Stance.HOLD)),
    ],
)
def test_a_wish_is_read_and_written(gang, line, wish):
    command = gang.campaign.read(line)
    assert command.order.arguments["what"].wish == wish
    for language in Language:
        assert gang.campaign.read(written(command, gang.campaign.scope(GAME_MASTER), language)) == command


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("wish Thug 1 dance", "no wish that"),
        ("wish Thug 1", "What is the wish"),
        ("wish attack Kit", "Whom is this wish for"),
        ("wish foes attack Thug 1", "will not attack themselves"),
        ("wish Thug 1 attack Kit, spare Kit", "at odds"),
        ("wish Thug 1 attack Nobody", "Nobody"),
        ("wish Rouk wait", "Rook"),
    ],
)
def test_a_bad_wish_is_refused(gang, line, cause):
    assert cause in gang.refusal(line)


@pytest.mark.parametrize(("name", "instead"), [("Dog", None), ("Gunner", "shoot"), ("Far", None)])
def test_one_who_holds_a_position_attacks_from_it_or_not_at_all(name, instead):
    world = in_the_turn_of(name, FIELD)
    assert intention(world, name, Wish()).verb == "move"
    held = intention(world, name, Wish(stance=Stance.HOLD))
    assert (held and held.verb) == instead


def test_the_hp_on_a_closed_sheet_guide_nobody():
    scene = "system: ruins\ncast: {Kit: {}, Ogre: {side: foes, hp: 90}, Rat: {side: foes, hp: %s, max_hp: 8}}"
    targets = [
        intention(in_the_turn_of("Kit", scene % hp), "Kit", Wish()).arguments["target"] for hp in (8, 7)
    ]
    assert targets == ["Ogre", "Rat"], "only a wound shows"


def test_a_foe_learns_of_a_secret_condition_only_by_failing_and_then_turns_to_another(table_of):
    table = table_of("""
system: hammer
cast:
  Mage: {side: foes, psi: alpha, weapon: knife}
  Kim: {weapon: pkm, conditions: [shielded]}
  Lev: {weapon: pm}
""")
    table.do("fight", 1)
    assert intention(table.campaign.world, "Mage", Wish()).arguments["target"] == "Kim"
    table.do("auto", 1)
    assert table.campaign.world["Lev"].has("hesitating")
    assert "suggest" in table.log(None)
    assert "suggest" not in table.log("") + table.text("why", by="")


@pytest.mark.parametrize("game", system_ids())
def test_every_demo_is_played_out_with_no_refusal(game):
    world = demo_scene(find_system(game), Language.EN).world
    with Campaign.in_memory(world.put(world.cast[-1].but(side="foes")), SeededSource(2)) as campaign:
        campaign.do("fight")
        said = [note.text.say(Language.EN) for note in campaign.do("auto all").notes]
    assert "nobody left to fight" in said[-1]
    assert not any("could not be done" in each for each in said)
