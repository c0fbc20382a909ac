"""Lists that were written for people to read load rightly, or ask."""

import io

import openpyxl
import pytest

from brosok import BrosokError, Campaign, Pack
from brosok.files import Answers, empty_world, find_system
from brosok.files.packs import changed_entries
from brosok.records.plain import dump


def read(text, file="list.csv", game="ruins", **answers):
    data = text if isinstance(text, bytes) else text.encode()
    return Pack(data, file, answers=Answers(**answers)).read(empty_world(find_system(game)))


def entries(*arguments, **options):
    world = read(*arguments, **options).world
    changed = changed_entries(empty_world(world.system).catalogue, world.catalogue)
    return {f"{shelf}/{entry.id}": entry for shelf, _, entry in changed}


def figures(*arguments, **options):
    return {key: dump(entry.figures) for key, entry in entries(*arguments, **options).items()}


def tables(*arguments, **options):
    return {
        entry.id: (str(entry.value.rolled).removeprefix("1"), {x.up_to: x.result for x in entry.value.rows})
        for entry in entries(*arguments, **options).values()
    }


def remarks(*arguments, **options):
    return " ".join(each.en for each in read(*arguments, **options).remarks)


def workbook(rows, merged=(), formats=()):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    for cell, number_format in formats:
        book.active[cell].number_format = number_format
    book.save(out)
    return out.getvalue()


@pytest.mark.parametrize(
    ("game", "field"), [("ruins", "bonus"), ("silence", "protection"), ("hammer", "grade")]
)
@pytest.mark.parametrize(
    ("file", "text"),
    [("armor.csv", "Name,Kind,AC\nFelt,Light,2"), ("броня.csv", "Название;КД;Цена\nFelt;2;10")],
)
def test_armour_class_is_each_games_figure_of_armour(game, field, file, text):
    assert figures(text, file, game) == {"armour/Felt": {field: "2"}}


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("ruins", {"hp": "22", "strength": "9", "dexterity": "8"}),
        ("silence", {"hp": "22", "strength": "9", "agility": "8"}),
        ("hammer", {"hp": "22"}),
    ],
)
@pytest.mark.parametrize("headings", ["Name;Hit Points;STR;DEX;Actions", "Монстр;ОЗ;СИЛ;ЛОВ;Действия"])
def test_a_bestiary_with_abbreviations(game, expected, headings):
    text = f"{headings}\nGhoul;22 (5d8);9 (-1);8;bite"
    assert figures(text, "my monsters.csv", game) == {"creatures/Ghoul": expected | {"side": "foes"}}
    assert f"{headings.rpartition(';')[2]}." in remarks(text, "my monsters.csv", game)


@pytest.mark.parametrize("cell", ["1к6 рубящий", "1к6, колющий", "1к6 (огонь)", "1к6*", "3 (1к6) slashing"])
def test_words_beside_dice_are_dropped_and_that_is_told(cell):
    assert figures(f"Название;Урон\nТесло;{cell}") == {"weapons/Тесло": {"damage": "1к6"}}
    assert f"“{cell}” is read as 1к6" in remarks(f"Название;Урон\nТесло;{cell}")


@pytest.mark.parametrize(
    "cell", ["1к8/1к10", "1d8 / d10", "10/15", "1d8 (1d10)", "1к6 + сила", "1к6 или 1к8"]
)
def test_a_cell_of_two_figures_is_refused(cell):
    with pytest.raises(BrosokError, match="row 2, column B: Меч"):
        read(f"Название;Урон\nМеч;{cell}")


AXE, FELT = {"weapons/Секира": {"damage": "1к8"}}, {"armour/Войлок": {"bonus": "1"}}
GHOUL = {"creatures/Упырь": {"hp": "22", "strength": "14", "side": "foes"}}
LAYOUTS = {
    "title, notes and numbers": (
        "Арсенал\nцены в грошах\n\n№;Предмет;Урон;Заметка\n1;Секира;1к8;ржавая",
        AXE,
    ),
    "side by side": ("ОРУЖИЕ;;;ДОСПЕХИ\nНазвание;Урон;;Название;КБ\nСекира;1к8;;Войлок;1", AXE | FELT),
    "one under another": ("Оружие;Урон\nСекира;1к8\n\nБроня;Защита\nВойлок;1", AXE | FELT),
    "on its side": ("Имя;Упырь\nОЗ;22\nСила;14\nЗаметки;воняет", GHOUL),
    "two tiers": ("Имя;Параметры;\n;ОЗ;СИЛ\nУпырь;22;14", GHOUL),
    "markdown": ("| Name | Dmg |\n|---|:---:|\n| Секира | 1к8 |", AXE),
    "a footnote": ("Имя;ОЗ;Сила;Заметки\nУпырь;22;14;\nВажно;;;все боятся огня", GHOUL),
}


@pytest.mark.parametrize(("text", "expected"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_way_to_lay_a_list_out(text, expected):
    assert figures(text) == expected


def test_merged_headings_and_a_note_in_the_margin():
    rows = [
        ["Имя", "ОЗ", "Оружие"],
        [None, None, "Название", "Урон"],
        ["Упырь", 22, "клыки", "1к6", None, "?"],
    ]
    data = workbook(rows, merged=["A1:A2", "B1:B2", "C1:D1"])
    weapon = {"name": "клыки", "damage": "1к6"}
    assert figures(data, "a.xlsx") == {"creatures/Упырь": {"hp": "22", "weapon": weapon, "side": "foes"}}
    assert "Columns skipped: F." in remarks(data, "a.xlsx")


@pytest.mark.parametrize(("value", "number_format"), [(5, '0"%"'), (5, r"0\%"), (0.05, "0%")])
def test_a_per_cent_sign_that_is_only_shown(value, number_format):
    data = workbook([["Name", "Damage", "Accuracy"], ["Gun", "d6", value]], formats=[("C2", number_format)])
    assert entries(data, "a.xlsx", "silence")["weapons/Gun"].value.accuracy == 5


def test_a_kind_that_no_column_states_is_told():
    assert "usual value is taken: firearm" in remarks("Name;Damage\nAxe;d8", game="silence")


def test_skipped_columns_are_named_however_much_else_is_skipped():
    subheadings = "".join(f"Part {letter}\n" for letter in "abcdefghijklmnop")
    assert "Columns skipped: Price." in remarks(
        f"Name;Damage\n{subheadings}Axe;d8\nName;Damage;Price\nSaw;d6;3"
    )


DOUBTS = {
    "a heading like a field's": (
        "Name,damageDice\nСекира,1к8",
        "“damageDice” looks like the field “damage”",
        {"columns": {(0, "damagedice"): "урон"}},
    ),
    "no figure read": (
        "Оружие\nName,Ouch\nСекира,1к8",
        "Only names were read.*Ouch",
        {"columns": {(1, "B"): "damage"}},
    ),
    "two columns of words": (
        "Полка;Штука;Урон\nверхняя;Секира;1к8",
        "which column has the names",
        {"columns": {(0, "Штука"): "name"}},
    ),
    "cells that do not suit": (
        "Name;Damage;Bonus\nСекира;1к8;big\nСекира ;1к8;small",
        "“Bonus”, such as “big”",
        {"columns": {(0, "c"): "пропустить"}, "skip_faulty": True},
    ),
    "no headings": (
        "Секира;1к8;30",
        "no row of headings",
        {"shelves": {0: "оружие"}, "columns": {(0, "A"): "name", (0, "B"): "damage"}},
    ),
    "a second list of no clear shelf": (
        "Name;Damage\nСекира;1к8\n\nName;Price\nRope;1",
        "row 4, column A: It is not clear which list",
        {"shelves": {2: "skip"}},
    ),
    "a faulty row": ("Name;Damage\nNet;special\nСекира;1к8", "row 2, column B: Net", {"skip_faulty": True}),
}


@pytest.mark.parametrize(("text", "asked", "answers"), DOUBTS.values(), ids=DOUBTS)
def test_a_doubt_is_asked_about_and_an_answer_settles_it(text, asked, answers):
    with pytest.raises(BrosokError, match=asked):
        read(text)
    assert figures(text, **answers) == AXE


@pytest.mark.parametrize(
    ("text", "game", "answers", "told"),
    [
        ("Monsters\nName;Mood\nGhoul;sour", "ruins", {"columns": {(0, "B"): "skip"}}, "gives only names"),
        ("Gear\nName;Price\nRope;1", "ruins", {}, "Only names were read"),
        ("Название;Цена\nКопьё;5", "ruins", {}, "not clear which list"),
        ("Gear\nName;Weight (lb)\nRope;10", "hammer", {}, "is in “lb”"),
        ("Люди\nИмя;Хиты;Сила\nГромила;9;3", "hammer", {}, "“Сила” looks like the field “weapon.power”"),
        ("Name;Damage\nNet;special", "ruins", {"skip_faulty": True}, "row 2"),
        ("Name;Damage\nAxe;d8", "ruins", {"columns": {(0, "Dmage"): "skip"}}, "no column “Dmage”"),
        ("Name;Damage\nAxe;d8", "ruins", {"columns": {(0, "B"): "colour"}}, "no field “colour”"),
        ("Name;Damage\nAxe;d8", "ruins", {"shelves": {2: "gear"}}, "no list 2"),
    ],
)
def test_what_would_load_wrongly_or_to_no_purpose_is_refused(text, game, answers, told):
    with pytest.raises(BrosokError, match=told):
        read(text, game=game, **answers)


def test_an_entry_that_is_left_out_is_named():
    assert "Not loaded: row 2, column B: Net" in remarks("Name;Damage\nNet;special\nAxe;d8", skip_faulty=True)


TABLES = {
    "from two": (
        "Название;Бросок;Результат\nНрав;2;а\n;3–11;б\n;12;в",
        {"Нрав": ("2d6", {2: "а", 11: "б", 12: "в"})},
    ),
    "a die for a heading": (
        "Название;к100;Результат\nКлад;01–99;а\n;00;б",
        {"Клад": ("d100", {99: "а", 100: "б"})},
    ),
    "tabs": (
        "Название\tк6\tРезультат\nКлад\t1\tа\n\t2-5\tб\n\t6\tв",
        {"Клад": ("d6", {1: "а", 5: "б", 6: "в"})},
    ),
    "a list from a word processor": ("1.\tа\n2.\tб", {"Встречи": ("d2", {1: "а", 2: "б"})}),
    "named by its file": ("2к6;Результат\n2–6;а\n7–12;б", {"Встречи": ("2d6", {6: "а", 12: "б"})}),
    "dice in the title": ("Ветер (2к6)\nБросок;Что\n6-;а\n7+;б", {"Ветер": ("2d6", {6: "а", 7: "б"})}),
    "dice on a line": ("Ветер\nкости: 2к6\n6- а\n7+ б", {"Ветер": ("2d6", {6: "а", 7: "б"})}),
    "numbered": ("№;Результат\n1-50;а\n51-100;б", {"Встречи": ("d100", {50: "а", 100: "б"})}),
    "d66": ("к66;Имя;Цена\n11–36;а;1\n41–66;б;2", {"Встречи": ("d6*10+d6", {36: "а", 66: "б"})}),
    "side by side": (
        "к2;Небо;;к4;Ветер\n1;а;;1-4;в\n2;б",
        {"Небо": ("d2", {1: "а", 2: "б"}), "Ветер": ("d4", {4: "в"})},
    ),
    "lines": (
        "Слухи\n1. а, а ещё\nи б\n2 — 5 гильз\n3–4 2к6 грошей\n\nНебо, 2к6\nдо 6: в\n7 и выше г",
        {
            "Слухи": ("d4", {1: "а, а ещё и б", 2: "5 гильз", 4: "2к6 грошей"}),
            "Небо": ("2d6", {6: "в", 7: "г"}),
        },
    ),
}


@pytest.mark.parametrize(("text", "expected"), TABLES.values(), ids=TABLES)
def test_each_way_to_keep_a_random_table(text, expected):
    assert tables(text, "Встречи.csv") == expected


@pytest.mark.parametrize(
    ("text", "answers", "expected"),
    [
        ("Бросок;Исход\n6-;а\n7+;б", {"dice": {0: "2к6"}}, {"T": ("2d6", {6: "а", 7: "б"})}),
        ("а\nб", {"shelves": {0: "таблицы"}}, {"T": ("d2", {1: "а", 2: "б"})}),
        (
            "к2;Кто;Где\n1;а;в\n2;б;г",
            {"columns": {(0, "B"): "result", (0, "C"): "result"}},
            {"T": ("d2", {1: "а — в", 2: "б — г"})},
        ),
        (
            "к2;Кто;Где\n1;а;в\n2;б;г",
            {"columns": {(0, "B"): "отдельная таблица", (0, "C"): "отдельная таблица"}},
            {"Кто": ("d2", {1: "а", 2: "б"}), "Где": ("d2", {1: "в", 2: "г"})},
        ),
    ],
)
def test_a_table_in_doubt_waits_for_an_answer(text, answers, expected):
    with pytest.raises(BrosokError):
        read(text, "T.csv")
    assert tables(text, "T.csv", **answers) == expected


@pytest.mark.parametrize(
    "pasted",
    [
        "Находки\n1–2 гильза\n3 болт",
        "Находки:\n1–2: гильза\n3: болт",
        "к3\tНаходки\n1–2\tгильза\n3\tболт",
        "таблицы:\n  Находки: |\n    1–2 гильза\n    3 болт",
        "таблицы:\n  Находки:\n    1–2 гильза\n    3 болт",
        "таблицы: {Находки: [1–2 гильза, 3 болт]}",
    ],
)
def test_a_table_is_pasted_into_the_command(pasted):
    with Campaign.in_memory(empty_world(find_system("ruins"))) as campaign:
        campaign.do(f"набор {pasted}")
        assert [campaign.do("таблица находки", [face]).result["row"] for face in (2, 3)] == ["гильза", "болт"]


def test_a_paste_with_no_title_does_not_replace_the_last_one():
    with Campaign.in_memory(empty_world(find_system("silence"))) as campaign:
        for pasted in ("1–2 гильза\n3 болт", "1 ясно\n2 дождь"):
            campaign.do(f"набор {pasted}")
        assert list(campaign.world.catalogue.shelf("tables"))[-2:] == ["Таблица", "Таблица 2"]
