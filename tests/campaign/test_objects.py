"""`object`: things in the scene that are not people."""

import pytest

GAMES = ["ruins", "silence", "hammer", "own"]


@pytest.fixture
def with_a_door(table_of):
    def make(game, hero="{}", door="hp=20"):
        table = table_of(f"system: {game}\ncast:\n  A: {hero}\n  B: {{side: foes}}")
        table.do(f"object Door {door}")
        return table

    return make


@pytest.mark.parametrize("game", GAMES)
def test_it_is_placed_broken_mended_and_removed(with_a_door, game):
    table = with_a_door(game)
    table.do("set Door.at=1,2")
    assert [(x.name, x.fields["at"]) for x in table.state("").cards if x.is_object] == [("Door", [1, 2])]
    table.do("damage Door 5")
    assert "object · damaged" in table.text("status", by="")
    table.do("damage Door 15")
    table.do("wait 2d")
    assert (table.hp("Door"), list(table.campaign.world["Door"].conditions)) == (0, ["down"])
    table.do("restore Door 3")
    assert not table.campaign.world["Door"].is_out
    table.do("remove Door")
    assert "Door" not in table.campaign.world


@pytest.mark.parametrize("game", GAMES)
def test_it_has_no_part_in_a_fight(with_a_door, game):
    table = with_a_door(game)
    table.do("fight")
    table.do("предмет Ящик x2")
    for _ in range(3):
        table.do("next")
    fight = table.campaign.world.fight
    assert {*fight.order, *fight.initiative} == {"A", "B"}
    table.do("damage B 1000")
    assert "end" in table.text("next").splitlines()[-1]


@pytest.mark.parametrize("game", GAMES)
def test_no_group_of_people_takes_it_in(with_a_door, game):
    table = with_a_door(game)
    hurt = [list(table.do(f"damage {x} 1").result["each"]) for x in ("all", "party", "foes", "objects")]
    assert hurt == [["A", "B"], ["A"], ["B"], ["Door"]]
    assert table.state().yet_to_declare == ("A", "B")


@pytest.mark.parametrize("game", GAMES[:3])
def test_tactics_leave_it_alone(with_a_door, game):
    table = with_a_door(game, door="hp=1")
    table.do("fight")
    table.do("auto all")
    report = table.log(None).partition("Round 1")[2]
    assert "→ A" in report or "→ B" in report
    assert "Door" not in report


@pytest.mark.parametrize(
    ("game", "line"),
    [
        ("ruins", "Door: attack A"),
        ("ruins", "A: attack Door react=dodge"),
        ("silence", "Door: check mind"),
        ("silence", "A: strike Door react=dodge"),
        ("silence", "A: strike Door zone=head"),
        ("silence", "A: manoeuvre Door effect=stun"),
        ("silence", "A: use Door"),
        ("hammer", "A: aid Door"),
        ("hammer", "A: question Door by intimidation"),
    ],
)
def test_what_takes_a_living_being_is_refused(with_a_door, game, line):
    assert "Door is an object" in with_a_door(game).refusal(line)


def test_a_crystal_does_not_stun_it(with_a_door):
    table = with_a_door("ruins", "{crystal: sterling, weapon: {damage: 1d4}}")
    assert table.do("A: attack Door crystal", 20, 1, 1).result["critical"]
    assert table.hp("Door") < 20
    assert not table.campaign.world["Door"].conditions


def test_it_does_not_bleed_or_die_of_a_critical_shot(with_a_door):
    table = with_a_door("silence", "{weapon: knife, agility: 9}", "hp=500")
    table.do("A: strike Door blows=1", 90, 5)
    table.do("set A.weapon={kind: firearm, damage: 1d6}")
    assert table.do("A: shoot Door distance=5", 100, 4).result["critical"]
    assert table.hp("Door") < 490
    assert not table.campaign.world["Door"].conditions


def test_a_grenade_damages_it_with_no_roll_for_zones_or_concussion(with_a_door):
    table = with_a_door("silence", "{weapon: grenade}", "hp=900")
    report = table.text("A: detonate Door distance=1") + table.text("why")
    assert table.hp("Door") < 900
    assert "concussion" not in report.lower()
    assert not table.campaign.world["Door"].conditions


def test_things_are_taken_out_of_it(with_a_door):
    table = with_a_door("silence")
    table.do("give Door knife")
    assert "knife" in table.text("sheet Door")
    table.do("A: take Door knife")
    assert ["knife" in table.text(f"sheet {name}") for name in ("A", "Door")] == [True, False]


def test_in_red_hammer_it_is_not_said_to_be_dying(with_a_door):
    table = with_a_door("hammer", door="hp=1")
    assert "Door: damaged, 1 hit lost, down" in table.text("A: attack Door", 1, 1, 100)
    assert "Door" in table.refusal("A: attack Door")


@pytest.mark.parametrize("game", GAMES)
def test_its_sheet_has_no_more_than_was_given_to_it(with_a_door, game):
    assert len(with_a_door(game).text("sheet Door").splitlines()) == 2


def test_a_barrel_may_burst_when_it_breaks(with_a_door):
    table = with_a_door("ruins", "{hp: 30}", "hp=1 on_fall=[{each: everyone, steps: [{damage: 7}]}]")
    table.do("damage Door 1")
    assert table.hp("A") == 23


def test_it_may_be_hidden(with_a_door):
    table = with_a_door("own", door="hidden")
    assert [[x.name for x in table.state(who).cards if x.is_object] for who in (None, "")] == [["Door"], []]
