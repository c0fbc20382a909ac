import io
from datetime import date

import openpyxl
import pytest

from brosok import BrosokError, Language, Pack
from brosok.files import empty_world, find_system

RUINS = empty_world(find_system("ruins"))
CLEAN = "name,damage,attribute,bonus,large\nТопор,1d8,strength,-1,false\nРельсотрон,2d10,perception,2,true\n"
RUSSIAN = (
    "Название;Урон;Характеристика;Бонус;large\nТопор;1к8;сила;−1;нет\nРельсотрон;2к10;Восприятие;2,0;ДА\n"
)
HEADER = ["Name", "Damage", "Attribute", "Bonus", "Large"]


def values(pack, shelf="weapons"):
    return {
        key: entry.value for key, entry in pack.over(RUINS).catalogue.shelf(shelf).items() if entry.homebrew
    }


def sheet(text, file="list.csv", encoding="utf-8"):
    return Pack(text.encode(encoding), file)


def workbook(*rows, title="Sheet", change=lambda sheet: None):
    book, out = openpyxl.Workbook(), io.BytesIO()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(out)
    return Pack(out.getvalue(), "list.xlsx")


def test_a_clean_file_says_what_the_yaml_says():
    yaml = """weapons:
      Топор: {damage: 1d8, attribute: strength, bonus: -1}
      Рельсотрон: {damage: 2d10, attribute: perception, bonus: 2, large: true}"""
    assert values(sheet(CLEAN)) == values(Pack(yaml.encode())) != {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "cp866", "koi8-r"])
def test_any_encoding(encoding):
    text = RUSSIAN.replace("−", "-").replace("\n", "\r\n")
    assert values(sheet(text, encoding=encoding)) == values(sheet(CLEAN))


@pytest.mark.parametrize("name", ["Меч", "Ящик", "Ядро", "ТОПОР"])
def test_one_russian_name_under_english_headings(name):
    assert list(values(sheet(f"weapon;damage\r\n{name};1d6\r\n", encoding="cp1251"))) == [name]


DIRTY = {
    "Russian": RUSSIAN,
    "tabs": RUSSIAN.replace(";", "\t"),
    "sep line": "sep=;\n" + RUSSIAN,
    "titles": "Арсенал, том 2;;;;\nсоставил мастер\n;;;;\n\n" + RUSSIAN,
    "empty rows": RUSSIAN.replace("\n", "\n;;;;\n\n"),
    "empty columns": ";" + RUSSIAN.replace(";", ";;").replace("\n", ";;\n;"),
    "spaces": RUSSIAN.replace(";", " ;\xa0\u200b"),
    "quotes": '"' + RUSSIAN.replace(";", '"; "').replace("\n", '"\n"')[:-1],
    "shelf as heading": RUSSIAN.replace("Название", "Оружие"),
    "units": RUSSIAN.replace("Урон", "УРОН (кости)").replace("Бонус", "Бонус, ед."),
    "row of units": RUSSIAN.replace("\n", "\n;кости;;очки;\n", 1),
    "scientific": RUSSIAN.replace("2,0", "2,00E+00"),
    "repeated header": RUSSIAN.replace("\nРельс", "\n" + RUSSIAN.partition("\n")[0] + "\nРельс"),
    "captions": RUSSIAN.replace("\nРельс", "\nСтрелковое\nРельс") + "Итого;;;1;\n",
    "spare columns": "№;"
    + RUSSIAN.replace("\n", ';"Цена\nв грошах"\n1;', 1).replace("\nРельс", ";5\n2;Рельс"),
}


@pytest.mark.parametrize("text", DIRTY.values(), ids=DIRTY)
def test_dirt_changes_nothing(text):
    assert values(sheet(text)) == values(sheet(CLEAN))


def test_what_is_passed_over_is_told():
    remarks = sheet("Name,Damage,Price\nBlades\nAxe,1d8,5\n").read(RUINS).remarks
    assert [("Price" in each.en, "Blades" in each.en) for each in remarks] == [(True, False), (False, True)]


def test_a_workbook_with_a_title_merged_cells_and_a_hidden_sheet():
    def change(sheet):
        sheet.merge_cells("A1:E1")
        sheet.merge_cells("C4:C5")
        hidden = sheet.parent.copy_worksheet(sheet)
        hidden.sheet_state = "hidden"

    rows = [
        ["Арсенал"],
        [],
        HEADER,
        ["Топор", "1d8", "сила", -1.0, False],
        ["Рельсотрон", "2d10", None, 2, True],
    ]
    assert values(workbook(*rows, change=change)) == values(sheet(CLEAN.replace("perception", "strength")))


def test_modifiers_and_tables_take_a_row_each():
    rules = "Домашние правила\nНазвание;Слот;Значение;Условие\nЯрость;урон;2;\n;атака;-1;укрытие\n"
    pack = sheet(rules + "\nНазвание;Бросок;Результат\nНаходки;1-4;хлам\nНаходки;5-6;нож\n")
    modifiers = values(pack, "house_rules")["Ярость"].modifiers
    assert [(each.slot, each.value, each.when) for each in modifiers] == [
        ("damage", 2, ()),
        ("attack", -1, ("cover",)),
    ]
    assert [(row.up_to, row.result) for row in values(pack, "tables")["Находки"].rows] == [
        (4, "хлам"),
        (6, "knife"),
    ]


def test_the_shelf_is_told_by_a_title_a_sheet_a_file_or_an_option():
    text = "Name,Slot,Value\nLuck,check,1\n"
    rows = [line.split(",") for line in text.splitlines()]
    told = [sheet("My factions\n" + text), sheet(text, "Фракции v2.csv"), workbook(*rows, title="Factions")]
    for pack in (*told, Pack(text.encode(), "list.csv", "фракции")):
        assert list(values(pack, "factions")) == ["Luck"]
    with pytest.raises(BrosokError, match=r"row 1, column A: .*gear, factions"):
        sheet(text).over(RUINS)


@pytest.mark.parametrize(
    ("pack", "told"),
    [
        (sheet("Name;Damage;Bonus\n\nAxe;1d8;1,000"), r"row 3, column C: .*fraction or 1000"),
        (sheet("Name;Damage;Bonus\nAxe;1d8;1,5"), r"row 2, column C: .*whole number"),
        (sheet("Name,Damage,Bonus\nAxe,1d8,1,0"), r"row 2, column D: .*right of the last heading"),
        (sheet("Name;Damage\nAxe;1-6"), r"row 2, column B: .*range"),
        (sheet("Name;Damage\nAxe;02.июн"), r"row 2, column B: .*date"),
        (sheet("Name;Roll;Result\nLoot;01.03.2024;a"), r"row 2, column B: .*date"),
        (sheet("Name;Up to;Result\nLoot;1-2;a\n;4;b\n;6-7;c"), r"row 4, column B: .*start at 5"),
        (sheet("Name;Roll;Result\nLoot;1-2;a\n;4;b"), r"row 3, column B: .*start at 3"),
        (sheet("Name;Damage;Atribute\nAxe;1d8;strength"), r"row 1, column C: .*“attribute”"),
        (sheet("Name;Damage;Урон\nAxe;1d8;1d6"), r"row 1, column C: .*repeats"),
        (sheet("Name;Damage;Bonus\nAxe;;1"), r"row 2, column A: .*missing"),
        (sheet("Name;Damage\nAxe;1d8\n;1d6"), r"row 3: .*no name"),
        (sheet("Name;Damage\nAxe;1d8\naxe;1d6"), r"row 3, column A: .*same entry"),
        (sheet('Name;Damage\n"Axe;1d8\nSaw;1d6'), r"row 2, column A: .*never closes"),
        (sheet("Name;Slot;Value\nAim;atack;1", "house rules.csv"), r"row 2, column B: .*“attack”"),
        (sheet("Axe;1d8"), "no row of headings"),
        (sheet("Name;Damage"), "no entry"),
        (sheet("not a workbook", "list.xlsx"), "does not open"),
        (workbook(HEADER, ["Axe", date(2024, 6, 2)]), r"sheet “Sheet”, row 2, column B: .*date"),
        (workbook(HEADER, ["Axe", "1d8", None, "=1+1"]), r"row 2, column D: .*never worked out"),
        (workbook(HEADER, ["Axe", "#REF!"]), r"row 2, column B: .*#REF!"),
    ],
)
def test_a_doubtful_cell_is_refused_with_its_row_and_column(pack, told):
    with pytest.raises(BrosokError, match=told) as fault:
        pack.over(RUINS)
    assert fault.value.say(Language.RU).count(pack.file) == 1


def test_a_date_or_a_formula_in_a_spare_column_does_no_harm():
    pack = workbook(["Name", "Damage", "Found", "Cost"], ["Axe", "1d8", date(2024, 6, 2), "=2*2"])
    assert list(values(pack)) == ["Axe"]


def test_weapons_of_several_kinds_under_subheadings():
    text = "Название;kind;Урон;Точность\nСтволы\nОбрез-2;shotgun;30+к10;25%\nНожи\nШило;melee;15;\n"
    weapons = sheet(text).over(empty_world(find_system("silence"))).catalogue.shelf("weapons")
    assert (weapons["Обрез-2"].value.accuracy, weapons["Шило"].value.damage) == (25, 15)
    assert "Ножи" not in weapons


def test_an_entry_named_like_a_heading_is_still_an_entry():
    pack = sheet("Название;Урон;Характеристика\nПила;1к6;сила\nКлюч;1к4;сила\nЛом;1к8;сила")
    assert list(values(pack)) == ["Пила", "Ключ", "Лом"]


def test_protection_is_the_figure_of_an_armour_list():
    assert values(sheet("Броня\nНазвание;Защита\nВатник;1"), "armour")["Ватник"].bonus == 1
