from fractions import Fraction

import pytest

from brosok import BrosokError, Campaign, Language, Pack
from brosok.dice import TypedSource
from brosok.engine import Enumeration, Play, Table, roll_on, tables_of
from brosok.files import empty_world, find_system, read_scenes
from brosok.records.plain import load
from brosok.render import plain_text


def world_with(tables):
    return Pack(f"tables: {{{tables}}}".encode()).over(empty_world(find_system("ruins")))


def result_of(world, table, *faces):
    source = TypedSource(faces)
    drawn = roll_on(Play(world.rulings, world.catalogue, source), table)
    source.finish()
    return drawn.result


def rolled(tables, *faces):
    world = world_with(tables)
    return result_of(world, tables_of(world.catalogue)["T"].value, *faces)


@pytest.mark.parametrize(
    ("row", "faces", "result"),
    [
        ("2к6 грошей", [3, 4], "7 грошей"),
        ("К6 крыс и 1d4+1 волков", [5, 2], "5 крыс и 3 волков"),
        ("гоблины (2d4)", [1, 2], "гоблины (3)"),
        ("1к6x10 монет", [4], "40 монет"),
        ("[2d6] coins", [1, 1], "2 coins"),
        ("меч, урон 1к8", [], "меч, урон 1к8"),
        ("бункер Д6, R2-D2, 2 к 1, [пусто]", [], "бункер Д6, R2-D2, 2 к 1, [пусто]"),
        ("клад", [2], "knife"),
        ("бросок по таблице «Клад»", [1, 6], "6 монет"),
        ("сундук: [Клад] и [клад]", [2, 1, 3], "сундук: нож и 3 монет"),
        ("t", [], "t"),
        ("пустой клад", [], "пустой клад"),
    ],
)
def test_dice_and_tables_in_a_row_are_rolled(row, faces, result):
    assert rolled(f'T: ["{row}", x], Клад: [к6 монет, нож]', 1, *faces) == result


def test_a_verbatim_table_and_one_stored_by_an_earlier_version_keep_their_words():
    assert rolled("T: {дословно: да, 1: 2к6 грошей, 2: T}", 1) == "2к6 грошей"
    stored = {"rows": [{"up_to": 1, "result": "2к6 грошей"}, {"up_to": 2, "result": "Клад"}], "dice": None}
    world = world_with("Клад: [a, b]")
    assert [result_of(world, load(Table, stored), face) for face in (1, 2)] == ["2к6 грошей", "Клад"]


@pytest.mark.parametrize(
    ("tables", "told"),
    [
        ("A: [x, B], B: ['y [A]']", "circle: A → B → A"),
        ("A: [x, roll on A]", "circle: A → A"),
        (", ".join(f"T{n}: [T{n + 1}]" for n in range(9)), "More than 8 tables"),
        (", ".join(f"T{n}: ['{f'[T{n + 1}]' * 5}']" for n in range(5)), "more than 50 rolls"),
    ],
)
def test_endless_tables_are_refused_as_they_load(tables, told):
    with pytest.raises(BrosokError, match=told):
        world_with(tables)


def test_odds_follow_a_row_into_its_dice_and_tables():
    world = world_with("T: [нож, Клад], Клад: [к2 монет, нож]")
    ends = Enumeration(world.rulings, world.catalogue).outcomes(
        lambda ctx: roll_on(ctx, tables_of(world.catalogue)["T"].value).result
    )
    chances = {result: chance for result, _, chance in ends.chances()}
    assert chances == {"knife": Fraction(3, 4), "1 монет": Fraction(1, 8), "2 монет": Fraction(1, 8)}


@pytest.fixture
def campaign():
    with Campaign.in_memory(
        world_with("Погода: [ясно, дождь, Буря], Буря: [град, смерч], 100 слухов: [a, b]")
    ) as it:
        yield it


@pytest.mark.parametrize(
    ("line", "faces", "result"),
    [
        ("таблица погода +1", [1], {"total": 2, "row": "дождь"}),
        ("table Погода mod=-5", [3], {"total": -2, "row": "ясно"}),
        ("таблица 100 слухов", [2], {"total": 2, "row": "b"}),
        ("таблица погода x2", [1, 2], {"total": 2, "row": "дождь", "rows": ["ясно", "дождь"]}),
        ("таблица погода два раза -1", [2, 3], {"total": 2, "row": "дождь", "rows": ["ясно", "дождь"]}),
    ],
)
def test_the_verb_takes_a_modifier_and_repeats(campaign, line, faces, result):
    assert campaign.do(line, faces).result == result


def test_the_report_shows_the_way_through_the_tables(campaign):
    assert "Погода: Буря → смерч" in plain_text(campaign.do("таблица погода", [3, 2]).notes, Language.RU)


def test_loot_follows_a_row_to_another_table():
    scene = "system: silence\ncatalogue: {tables: {Safe: [Drawer, x], Drawer: [x, нож]}}\ncast: {Ann: {}}"
    with Campaign.in_memory(read_scenes(scene)[0].world) as campaign:
        campaign.do("Ann: loot Safe mod=-100", [1, 2])
        assert campaign.world["Ann"].inventory == ("knife",)


@pytest.mark.parametrize(
    ("row", "inventory", "more_rounds"),
    [
        ("к4 бинта", ("bandage",) * 3, 0),
        ("d4 bandages", ("bandage",) * 3, 0),
        ("к4 гроша", ("3 гроша",), 0),
        ("к4 патронов", (), 3),
    ],
)
def test_loot_gives_as_many_things_as_its_row_rolled(row, inventory, more_rounds):
    scene = (
        f"system: silence\ncatalogue: {{tables: {{Safe: [{row}, x]}}}}\ncast: {{Ann: {{weapon: makarov}}}}"
    )
    with Campaign.in_memory(read_scenes(scene)[0].world) as campaign:
        spare = campaign.world["Ann"].weapon.spare
        campaign.do("Ann: loot Safe mod=-100", [1, 3])
        ann = campaign.world["Ann"]
        assert (ann.inventory, ann.weapon.spare - spare) == (inventory, more_rounds)
