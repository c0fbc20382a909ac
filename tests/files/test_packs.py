from pathlib import Path

import pytest

from brosok import BrosokError, Campaign, Language, Pack, load_scenes
from brosok.campaign import SPECTATOR, Viewer
from brosok.engine import Modifier
from brosok.files import empty_world, find_system, read_scenes
from brosok.render import plain_text

EXAMPLES = Path(__file__).parents[2] / "examples" / "packs"
RUINS = empty_world(find_system("ruins"))
DUEL = (
    "system: ruins\ncast:\n  Ash: {weapon: knife}\n  Bo: {side: foes, weapon: {base: knife, damage: 1d12}}\n"
)


def loaded(text, world=RUINS):
    return Pack(text.encode(), "own.yaml").over(world)


def entry(world, shelf, key):
    return world.catalogue.shelf(shelf)[key]


@pytest.fixture
def campaign():
    with Campaign.create("yard", read_scenes(DUEL)[0].world) as campaign:
        yield campaign


@pytest.mark.parametrize("key", ["knife", "Knife", "нож", "НОЖ"])
def test_an_entry_found_by_any_name_keeps_what_the_pack_does_not_mention(key):
    world = loaded(f"оружие: {{{key}: {{урон: 1к6}}}}")
    knife, usual = entry(world, "weapons", "knife"), entry(RUINS, "weapons", "knife")
    assert list(world.catalogue.shelf("weapons")) == list(RUINS.catalogue.shelf("weapons"))
    assert (knife.name, knife.value.bonus, knife.value.damage.highest) == (usual.name, 1, 6)


def test_a_changed_figure_is_no_longer_the_books():
    ratchet = entry(loaded("weapons: {Трещотка Свалки: {damage: 3d6}}"), "weapons", "scrapyard_ratchet")
    assert (ratchet.book, ratchet.also, ratchet.homebrew) == (("attribute",), ("трещотка",), True)


@pytest.mark.parametrize(
    "rule",
    [
        "Aim: {slot: attack, when: cover, value: 2}",
        "Aim: {слот: Атака, условие: укрытие, значение: +2}",
        "Aim: [{slot: attack, when: [cover], value: 2}]",
        "Aim: {modifiers: [{slot: attack, condition: cover, value: 2}]}",
        "- {label: Aim, slot: attack, if: cover, value: 2}",
        "- Aim: {slot: attack, when: cover, value: 2}",
    ],
)
def test_each_way_to_write_a_house_rule(rule):
    ((label, modifier),) = loaded(f"house_rules:\n  {rule}").catalogue.house_rules()
    assert (label.en, modifier) == ("Aim", Modifier(slot="attack", value=2, when=("cover",)))


@pytest.mark.parametrize(
    "rows",
    [
        "[a, a, нож]",
        "{1-2: a, 3: нож}",
        "{1–2: a, 3+: knife}",
        "{rows: [{up_to: 2, result: a}, {up_to: 3, result: knife}]}",
        "{строки: [{до: 2, результат: a}, {до: 3, результат: Нож}]}",
    ],
)
def test_each_way_to_write_a_table(rows):
    table = entry(loaded(f"tables: {{Loot: {rows}}}"), "tables", "Loot").value
    assert [table.look_up(face) for face in (1, 2, 3)] == ["a", "a", "knife"]
    assert table.rolled.highest == 3


def test_a_shorter_table_gets_a_smaller_die():
    world = loaded("tables: {Loot: {dice: d100, 1-50: a, 51-120: b}}")
    longer, shorter = (loaded(f"tables: {{Loot: {{1-2: a, 3-{top}: b}}}}", world) for top in (110, 6))
    assert [entry(each, "tables", "Loot").value.rolled.highest for each in (longer, shorter)] == [100, 6]


def test_a_missing_space_after_a_colon_is_forgiven():
    tidy = loaded("weapons: {Axe: {damage: 1d8, bonus: 1}}")
    assert loaded("weapons:\n  Axe:\n    damage:1d8\n    bonus:1") == tidy
    assert loaded("weapons: {Axe: {damage:1d8, bonus:1}}") == tidy


def test_names_stay_what_was_typed():
    world = loaded(
        "weapons: {no: {damage: 1}, on: {damage: 010}, 1e3: {damage: d6}}\ntables: {null: [no, 1e3]}"
    )
    assert list(world.catalogue.shelf("weapons"))[-3:] == ["no", "on", "1e3"]
    assert [row.result for row in entry(world, "tables", "null").value.rows] == ["no", "1e3"]


@pytest.mark.parametrize(
    ("text", "line", "told"),
    [
        ("house_rules:\n  Aim: {slot: atack, value: 2}", 2, "Aim.slot: This game has no sum “atack”"),
        ("house_rules:\n  Aim:\n    slot: attack\n    when: укрытее\n    value: 2", 4, "“укрытие”"),
        ("house_rules:\n  Aim: {slot: attack, when: bandit, value: 2}", 2, "no condition “bandit”"),
        ("house_rules:\n  Aim: {slot: attack, wen: cover, value: 2}", 2, "“when”"),
        ("house_rules:\n  Aim: {slot: attack, when: cover, unless: cover, value: 2}", 2, "never"),
        ("house_rules:\n  Aim: {slot: attack}", 2, "“value” is missing"),
        ("house_rules:\n  Aim: {slot: dodge, when: dark, value: 2}", 2, "only in these slots: attack"),
        ("house_rules:\n  Aim:", 2, "changes nothing"),
        ("weapons:\n  Axe:\n    урон: 2d", 3, "Axe.урон"),
        ("weapons:\n  Axe: {bonus: 1}", 2, "“damage” is missing"),
        ("weapons:\n  нож: {bonus: 2}\n  knife: {bonus: 3}", 3, "same entry"),
        ("weapons: {}\nоружие: {}", 2, "twice"),
        ("name: x\nwepons: {}", 2, "“weapons”"),
        ("creatures:\n  Thug: {base: bandot}", 2, "andit”"),
        ("tables:\n  Loot:\n    1-2: a\n    4-6: b", 4, "start at 3"),
        ("tables:\n  Loot:\n    2-6: a\n    7-11: b", 3, "dice: 2d6"),
        ("rulings:\n  ties: maybe", 2, "succeed, fail"),
        ("system: hammer", 1, "Red Hammer"),
        ("steps: [fight]", 1, "a scene"),
        ("weapons:\n  Axe: !!python/object/apply:os.getcwd []", 2, "Pairs"),
    ],
)
def test_a_fault_names_the_line_and_the_mend(text, line, told):
    with pytest.raises(BrosokError) as fault:
        loaded(text)
    assert str(fault.value).startswith(f"own.yaml, line {line}:")
    assert told in str(fault.value)


def test_rulings_add_up_and_a_scenes_own_come_last(tmp_path):
    (tmp_path / "packs").mkdir()
    (tmp_path / "packs" / "a.yaml").write_text("rulings: {ties: fail, wound_penalty: 1, armour_penalty: 1}")
    (tmp_path / "scene.yaml").write_text("system: ruins\npacks: packs\\a.yaml\nrulings: {armour_penalty: 5}")
    second = Pack(b"rulings: {wound_penalty: 3, armour_penalty: 3}")
    rulings = load_scenes(tmp_path / "scene.yaml", [second])[0].world.rulings
    assert (rulings.ties, rulings.wound_penalty, rulings.armour_penalty) == ("fail", 3, 5)


@pytest.mark.parametrize("name", ["../a.yaml", "..\\a.yaml", "{folder}/a.yaml", "C:a.yaml"])
def test_a_scene_opens_nothing_outside_its_folder(tmp_path, name):
    (tmp_path / "a.yaml").write_text("name: outside")
    (scene := tmp_path / "in" / "scene.yaml").parent.mkdir()
    scene.write_text(f"system: ruins\npacks: {name.format(folder=tmp_path)}")
    with pytest.raises(BrosokError, match="scene's folder"):
        load_scenes(scene)


def test_a_scene_that_came_as_text_opens_no_file():
    with pytest.raises(BrosokError, match="came as text"):
        read_scenes("system: ruins\npacks: scrapyard.yaml", str(EXAMPLES / "scene.yaml"))


def test_loading_is_journaled_stored_and_undone(campaign):
    before = campaign.world
    reply = campaign.do(Pack.load(EXAMPLES / "scrapyard.yaml").command(before))
    assert reply.result == {"added": 7, "changed": 1}
    with Campaign.open("yard") as reopened:
        assert reopened.world == Pack.load(EXAMPLES / "scrapyard.yaml").over(before)
    campaign.do("undo")
    assert campaign.world == before


def test_things_in_hand_follow_their_entry_but_for_what_was_set_by_hand(campaign):
    cast = campaign.do("pack weapons: {knife: {damage: 1d6, bonus: 4}}").cast
    held = [(sheet["weapon"]["damage"], sheet["weapon"]["bonus"]) for sheet in cast.values()]
    assert held == [("1d6", 4), ("1d12", 4)]


def test_a_creature_typed_in_russian_can_be_added_with_changes(campaign):
    campaign.do("набор\nсущества:\n  Хмырь: {хп: 9, оружие: {урон: 1к8}}")
    sheet = campaign.do("add Хмырь hp=5 weapon.damage=1d4").cast["Хмырь"]
    assert (sheet["hp"], sheet["weapon"]["damage"]) == (5, "1d4")


def test_players_learn_the_house_rules_but_not_the_foes_and_load_nothing(campaign):
    player = Viewer.player("Ann")
    campaign.do("assign Ash Ann")
    campaign.do(Pack.load(EXAMPLES / "scrapyard.yaml").command(campaign.world))
    for viewer in (player, SPECTATOR):
        last = campaign.log(viewer)[-1]
        assert "Steady aim" in plain_text(last.notes, Language.EN)
        assert "sniper" not in repr(last)
    with pytest.raises(BrosokError):
        campaign.do("pack weapons: {knife: {damage: 9d6}}", by=player)


def test_any_table_can_be_rolled_on(campaign):
    campaign.do(Pack.load(EXAMPLES / "scrapyard.yaml").command(campaign.world))
    assert campaign.do("table salvage", [3, 4]).result == {"total": 7, "row": "knife"}
    report = plain_text(campaign.do("таблица мутаций", [97]).notes, Language.RU)
    assert "третий глаз" in report
    with pytest.raises(BrosokError, match="Salvage"):
        campaign.do("table salvge")
