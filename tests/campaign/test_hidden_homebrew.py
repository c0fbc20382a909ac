"""When the game master's own entries come into the open."""

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import SPECTATOR, Viewer
from brosok.files import demo_scene, export_catalogue, find_system

from .conftest import Table

PACK = """pack
weapons: {Scythe: {damage: 3d6}, crossbow: {damage: 9d6}}
gear: {Amulet: {slot: defence, value: 5}, Hook: {open: true}}
house_rules: {Fog: {slot: attack, value: -1}}
creatures: {Lich: {base: bandit, hp: 777, weapon: {base: Scythe, name: Stick}}}
"""
ANN = Viewer.player("Ann")


@pytest.fixture
def packed(table):
    table.do(PACK)
    return table


def seen_by(table, viewer=ANN):
    shelves = table.campaign.known_world(viewer).catalogue.shelves.values()
    return {entry.id for entries in shelves for entry in entries.values() if entry.homebrew}


@pytest.fixture
def demo():
    campaigns = []

    def start(game, hero):
        campaigns.append(Campaign.in_memory(demo_scene(find_system(game), Language.EN).world))
        campaigns[-1].do(f"assign {hero} Ann")
        return Table(campaigns[-1])

    yield start
    for campaign in campaigns:
        campaign.close()


def test_only_house_rules_and_entries_marked_open_are_seen_at_first(table):
    assert "disclose crossbow" in table.text(PACK)
    assert seen_by(table) == seen_by(table, SPECTATOR) == {"Fog", "Hook"}
    assert "9d6" not in table.text("catalogue weapons", by="Ann")
    assert table.text("catalogue weapons").count("hidden from the players") == 2
    assert "Scythe" not in table.log("Ann")


def test_an_entry_opens_with_a_sheet_that_has_it(packed):
    packed.do("give Alpha Scythe")
    assert "Scythe" not in seen_by(packed)
    packed.do("assign Alpha Bob")
    assert "Scythe" in seen_by(packed, Viewer.player("Bob")) - seen_by(packed)
    packed.do("set Spark.gear+=crossbow")
    assert "9d6" in packed.text("catalogue weapons", by="Ann")


def test_a_thing_carried_under_another_of_its_names_opens_with_all_that_it_refers_to(demo):
    table = demo("hammer", "Kim")
    table.do("pack {properties: [Cursed], weapons: {scythe: {also: [коса], properties: [Cursed]}}}")
    assert seen_by(table) == set()
    table.do("set Kim.gear+=Коса")
    assert seen_by(table) == {"scythe", "Cursed"}


@pytest.mark.parametrize(
    ("named", "opened"),
    [
        ("amulet", {"Amulet"}),
        ("оружие, Amulet", {"Scythe", "crossbow", "Amulet"}),
        ("Lich (creatures)", {"Lich", "Scythe"}),
        ("всё", {"Scythe", "crossbow", "Amulet", "Lich"}),
    ],
)
def test_the_game_master_discloses_entries_or_shelves(packed, named, opened):
    before = seen_by(packed)
    packed.do(f"открыть игрокам {named}")
    assert seen_by(packed) - before == opened
    packed.do("undo")
    assert seen_by(packed) == before


def test_a_disclosure_is_never_guessed_at(packed):
    assert "no entry or shelf" in packed.refusal("disclose Li")
    assert "nothing here is hidden" in packed.refusal("disclose Amulet, Hook")
    assert "game master" in packed.refusal("disclose all", by="Ann")


def test_a_disclosure_outlasts_a_change_and_an_export_until_it_is_taken_back(packed):
    packed.do("disclose Scythe")
    packed.do("pack weapons: {Scythe: {damage: 4d6}}")
    assert "Scythe" in seen_by(packed)
    saved = export_catalogue(packed.campaign.world, "own.yaml", Language.EN, own=True).decode()
    packed.do("pack weapons: {Scythe: {open: false}}")
    assert "Scythe" not in seen_by(packed)
    packed.do(f"pack {saved}")
    assert "Scythe" in seen_by(packed)


def test_an_application_may_build_only_on_what_is_open(packed):
    assert "Lich" not in packed.refusal("submit {name: X, base: zzz}", by="Ann")
    assert "Lich" in packed.refusal("submit {name: X, base: Lich, side: party}", by="Ann")
    packed.do("disclose Lich")
    packed.do("submit {name: X, base: Lich, side: party}", by="Ann")
    packed.do("approve Ann")
    assert packed.hp("X") == 777


def test_an_open_creature_keeps_its_secret_fields(demo):
    table = demo("hammer", "Kim")
    table.do("pack creatures: {Mole: {side: party, loyalty: traitor, open: true}}")
    assert "traitor" not in repr(table.campaign.known_world(ANN).catalogue.shelf("creatures")["Mole"])


def test_a_players_action_is_resolved_with_the_true_entries(packed):
    packed.do("give Alpha Amulet")
    packed.do("allow dice")
    assert packed.do("attack Alpha", 17, by="Ann").result["hit"] is False


def test_a_player_rolls_on_a_table_and_sees_its_odds_once_it_is_disclosed(demo):
    table = demo("silence", "Vera")
    table.do("pack tables: {Traitor: [poison, dagger], bunker: [cake]}")
    assert "dagger" not in table.refusal("odds loot Traitor of=result.item", by="Ann")
    assert "cake" not in table.text("odds loot of=result.item", by="Ann")
    assert table.do("loot", by="Ann").result["item"] == "cake"
    table.do("amend table=Traitor")
    assert table.campaign.world["Vera"].inventory[-1] in ("poison", "dagger")
    table.do("disclose Traitor")
    assert "dagger" in table.text("odds loot Traitor of=result.item", by="Ann")


def test_a_hidden_thing_is_taken_from_the_fallen_by_its_name(demo):
    table = demo("silence", "Vera")
    table.do("pack gear: {charm: {name: ладанка}}")
    table.do("set Marauder inventory+=charm hp=0")
    table.do("take Marauder ладанку", by="Ann")
    assert "charm" in seen_by(table)


def test_a_player_who_edits_gets_the_true_figures_of_a_published_thing(packed):
    packed.do("allow set")
    packed.do("set Drifter.weapon=crossbow", by="Ann")
    assert str(packed.campaign.world["Drifter"].weapon.damage) == "9d6"


@pytest.mark.parametrize(("line", "private"), [("table lich tabel", True), ("sheet Nobody", False)])
def test_a_hint_that_names_hidden_homebrew_is_not_for_a_group_to_read(table, line, private):
    table.do("pack tables: {lich table: [a, b]}")
    with pytest.raises(BrosokError) as refused:
        table.do(line)
    assert refused.value.private is private
