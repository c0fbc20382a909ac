import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from brosok import BrosokError, Language
from brosok.dice import SeededSource
from brosok.files import empty_world
from brosok.files.applications import read_applications, review
from brosok.systems.silence import SILENCE
from brosok.systems.silence.rules.skills import skill_for
from brosok.systems.silence.rulings import HiddenGuns
from brosok.systems.silence.terms import Skill

FILES = Path(__file__).parent / "applications"
GOOD, POSTED, FAULTY = (
    (FILES / f"{name}.txt").read_text("utf-8") for name in ("good", "good-as-posted", "faulty")
)
WORLD = empty_world(SILENCE)
SCIENTIST = GOOD.replace("Служба безопасности", "учёная").replace("Глок, дубинка", "пистолет ПМ в тайнике")
SCIENTIST = SCIENTIST.replace("Вера", "Инга")
UNARMED = SCIENTIST.replace("пистолет ПМ в тайнике, ", "")
TECHNICIAN = SCIENTIST.replace("учёная", "техник (электрик)").replace("Инга", "Тася")


def reviewed(*texts, world=WORLD, waive=()):
    return review(world, [each for text in texts for each in read_applications(world, text)], waive)[-1]


def changed(old, new, text=GOOD):
    assert old in text
    return text.replace(old, new)


def rules(findings):
    return [each.rule for each in findings]


def test_a_good_application_makes_an_equipped_sheet():
    made = reviewed(GOOD)
    sheet = made.sheet
    assert (made.errors, made.warnings) == ((), ())
    assert (sheet.name, sheet.profession, sheet.agility, sheet.hp, sheet.sanity) == (
        "Вера Полынина",
        "security",
        7,
        110,
        90,
    )
    assert sheet.skills == {
        "firearms": 40,
        "throwing": 30,
        "melee": 25,
        "медицина": 20,
        "скрытность": 20,
        "бдительность": 15,
    }
    assert (sheet.weapon.name, sheet.weapon.owner, sheet.vest.protection) == ("glock", sheet.name, 40)
    assert sheet.inventory == ("blue_overalls", "boots", "baton", "lighter")


def test_every_fault_is_reported_at_once_and_any_may_be_waived():
    faults = ["attribute_points", "hp", "skill_points", "skill_step", "skill_max", "traits", "memories"]
    assert rules(reviewed(FAULTY).errors) == faults
    made = reviewed(FAULTY, waive=faults[1:])
    assert (rules(made.errors), rules(made.waived)) == (faults[:1], faults[1:])


HEADING = re.compile(r"^(\w+):", re.MULTILINE)
SAME = {
    "as posted": POSTED,
    "markdown bold": HEADING.sub(r"**\1:**", GOOD),
    "markdown headings": HEADING.sub(r"## \1\n", GOOD),
    "markdown quote": "\n".join(f"> {line}" for line in GOOD.split("\n")),
    "markdown table": re.sub(r"^(\w+) - (\d+)$", r"| \1 | \2 |", GOOD, flags=re.MULTILINE),
    "bold with no sign": HEADING.sub(r"[B][COLOR=#ff0000]\1[/COLOR][/B]", GOOD),
    "bbcode list": re.sub(r"^\d\. ", "[*]", GOOD, flags=re.MULTILINE),
    "titled spoilers": re.sub(r"^\d\. (.*)", r'[spoiler="Обрывок"]\1[/spoiler]', GOOD, flags=re.MULTILINE),
    "numbered fields": HEADING.sub(r"1) \1 –", GOOD),
    "terminal colours": HEADING.sub("\x1b[1m\\1:\x1b[0m", GOOD),
    "double spaced": GOOD.replace("\n", "\n\n"),
    "no blank lines": re.sub(r"\n+", "\n", POSTED),
    "odd spaces": GOOD.replace(" ", "\xa0").replace(":", " :\t").replace("\n", " \r\n\u200b"),
    "shouted headings": re.sub(r"^[\w ]+(?=:| - )", lambda found: found[0].upper(), GOOD, flags=re.MULTILINE),
    "skills on one line": re.sub(r"(- \d+)\n(?!П)", r"\1; ", GOOD),
    "numbers first": re.sub(r"^([\w ]+) - (\d+)$", r"\2 — \1", GOOD, flags=re.MULTILINE),
    "memories on one line": re.sub(r"\n(?=[23]\. )", " ", GOOD),
    "memories under headings": re.sub(r"^(\d)\. ", r"Воспоминание \1: ", GOOD, flags=re.MULTILINE),
    "a wrapped memory": changed("год, кто-то", "год,\nкто-то"),
    "sums and totals": changed("Удача: 6", "Удача: 5+1=6\nИтого: 35").replace("HP: 110", "HP: 110/110"),
    "described skills": changed("Метание - 30", "Метание (гранаты) - 30 — с детства, во дворе"),
    "flaws with and": changed("Курение, к", "Курение и к"),
    "chatter": f"Класс - это важно, да?\nВсем привет!\n\n{GOOD}\nP.S. Имя: поменяю, если надо",
    "a quoted blank form": f"[quote=Мастер]{SILENCE.creation.form(Language.RU)}[/quote]\n{GOOD}",
    "hints left in": changed("Навыки:", "Навыки (от 6 до 12, кратно 5):"),
    "the kit listed or not": changed("Глок, дубинка", "берцы; бронежилет; стандартный набор"),
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_the_same_application_gives_the_same_sheet_however_it_was_typed(text):
    made = reviewed(text)
    assert (made.sheet, made.errors) == (reviewed(GOOD).sheet, ())


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("Сила: 6", "Сила: шесть", "Сила: шесть"),
        ("Сила: 6", "Сила: 6 или 7", "или"),
        ("Сила: 6", "Сила: 6,5", "Сила: 6,5"),
        ("Сила: 6", "Сила: +1", "Сила: +1"),
        ("Сила: 6", "Сила: -1", "Сила: -1"),
        ("Сила: 6", "Сила: 5+1=7", "Сила: 5+1=7"),
        ("Сила: 6", "Сила: 6\nСила: 5", "Сила"),
        ("Сила: 6", "Сила: 6\nХаризма: 5", "Харизма"),
        ("Сила: 6\n", "", "strength"),
        ("HP: 110", "HP: много", "много"),
        ("Метание - 30", "Метание - 30, Взлом", "Взлом"),
        ("Метание - 30", "Метание - 15\nметание - 15", "метание"),
        ("Имя: Вера Полынина", "Имя:", "No name"),
        ("зажигалка", "бинт x99, верёвка x2", "too long"),
        ("Инвентарь:", "Имя: Лев\nИнвентарь:", "Имя"),
    ],
)
def test_what_cannot_be_read_is_named(old, new, named):
    errors = reviewed(changed(old, new)).errors
    assert any(each.rule == "form" and named in each.text.say(Language.EN) for each in errors)


@pytest.mark.parametrize(
    ("old", "new", "errors", "warnings"),
    [
        ("Человек", "эльф", ["race"], []),
        ("Служба безопасности", "маг", ["class"], []),
        ("Служба безопасности", "Сталкер", ["class"], []),
        ("Служба безопасности", "СБ / учёный", ["class"], []),
        ("Разум: 4", "Разум: 5", ["attribute_points"], []),
        ("Разум: 4", "Разум: 1", [], ["attribute_points"]),
        ("Разум: 4", "Разум: 0", ["attribute_points"], ["attribute_points"]),
        ("HP: 110\n", "", [], []),
        ("HP: 110", "HP: 0", ["hp"], []),
        ("Стрельба - 40\nМетание - 30", "Стрельба - 50\nМетание - 20", [], []),
        ("Скрытность - 20\nБдительность - 15", "Скрытность - 35", ["skill_count"], []),
        ("Стрельба - 40", "а 5, б 5, в 5, г 5, д 5, е 5, ж 10", [], []),
        ("Стрельба - 40", "а 5, б 5, в 5, г 5, д 5, е 5, ж 5, з 5", ["skill_count"], []),
        ("Стрельба - 40", "Стрельба - 35", [], ["skill_points"]),
        ("Стрельба - 40", "Стрельба из лука - 40", [], ["form"]),
        ("Хладнокровие", "Хладнокровие, меткость", ["traits"], []),
        ("Хладнокровие", "Хладнокровие — не дрогнет, когда стреляют", [], []),
        ("с грифом.", "с грифом.\n4. Дождь.", [], []),
        ("с грифом.", "с грифом.\n4. Дождь.\n5. Снег.", [], ["memories"]),
        ("с грифом.", "с грифом.\n4. Дождь.\n5. Снег.\n6. Град.", ["memories"], []),
        ("2019 год", "2026 год", [], []),
        ("2019 год", "2027 год", ["memories"], []),
        ("2019 год", "12.05.2031", ["memories"], []),
        ("2019 год", "комната 2045", [], ["memories"]),
        ("Глок", "ПМ", [], []),
        ("Глок", "Глок, ПМ", ["firearm"], []),
        ("Глок", "АКМН", ["firearm"], []),
        ("зажигалка", "граната", ["firearm"], []),
        ("зажигалка", "кобура под ПМ, клеевой пистолет", [], []),
        ("зажигалка", "зажигалка\n\nНадеюсь, всё заполнено верно!", [], ["form"]),
    ],
)
def test_the_limits(old, new, errors, warnings):
    made = reviewed(changed(old, new))
    assert (rules(made.errors), rules(made.warnings)) == (errors, warnings)


@pytest.mark.parametrize(
    ("trait", "applied", "shown"),
    [
        (
            "Курение (−10 к проверкам выносливости, -5 к скрытности)",
            [(-10, "endurance"), (-5, "скрытность")],
            [],
        ),
        ("Тремор: -10 к стрельбе и -5 к рукопашному бою", [(-10, "firearms"), (-5, "melee")], []),
        ("Хромота (-1 к ловкости, -5 к скрытности)", [(-5, "скрытность")], ["attribute_modifier"]),
        ("Хромота (-1 к ловкости)", [], ["attribute_modifier"]),
        ("Близорукость (без очков -20 к восприятию)", [], ["conditional_modifier"]),
        ("Близорукость (-20 к стрельбе, если нет очков)", [], ["conditional_modifier"]),
        ("Куриная слепота (-20 к стрельбе в темноте)", [], ["conditional_modifier"]),
        ("Невезение (-10 ко всему)", [], ["no_modifier"]),
    ],
)
def test_a_traits_modifier_is_applied_only_if_it_is_certain(trait, applied, shown):
    made = reviewed(changed("Курение, ", f"{trait}; "))
    assert [(each.value, *each.when) for each in made.sheet.flaws[0].modifiers] == applied
    assert [each.text.key.removeprefix("application.") for each in made.warnings] == shown


@pytest.mark.parametrize(
    ("skill", "rolls"),
    [
        ("Пистолеты", ["firearms"]),
        ("Стрельба из автомата", ["firearms"]),
        ("Владение огнестрельным оружием", ["firearms"]),
        ("Владение оружием (дробовики)", ["firearms"]),
        ("Ножевой бой", ["melee"]),
        ("Драка (грязная)", ["melee"]),
        ("Холодное оружие", ["melee"]),
        ("Боевые искусства", ["melee"]),
        ("Knife fighting", ["melee"]),
        ("Метание ножей", ["throwing"]),
        ("Пистолеты и ножи", ["firearms", "melee"]),
        ("Автоматика", []),
        ("Ремонт пистолетов", []),
        ("Борьба с огнём", []),
        ("Искусство", []),
    ],
)
def test_the_review_says_which_rolls_a_skill_counts_for(skill, rolls):
    made = reviewed(
        changed("Стрельба - 40\nМетание - 30\nРукопашный бой", f"{skill} - 40\nХимия - 30\nВзлом")
    )
    assert [roll for roll in Skill if skill_for(made.sheet, roll)] == rolls
    said = [each.text.say(Language.EN).partition("counts for ")[2] for each in made.warnings]
    assert said == [", ".join(rolls) + "."] * bool(rolls)


@pytest.mark.parametrize(
    ("text", "thing", "errors", "warnings"),
    [
        (GOOD, "армейский бронежилет", ["loot"], []),
        (GOOD, "каска", ["loot"], []),
        (GOOD, "бинт x2", ["loot"], []),
        (GOOD, "мачете", ["loot"], []),
        (GOOD, "нож x2", ["loot"], []),
        (GOOD, "нож, самодельный ножик, отмычки, шоколад", [], []),
        (GOOD, "пара бинтов", ["loot"], []),
        (GOOD, "три гранаты", ["loot"], []),
        (GOOD, "2 аптечки", ["loot"], []),
        (GOOD, "two grenades", ["loot"], []),
        (GOOD, "стальной шлем", ["loot"], []),
        (GOOD, "обрывок бинта", [], ["loot"]),
        (GOOD, "брелок в виде гранаты", [], ["loot"]),
        (GOOD, "гранатовый браслет", [], []),
        (UNARMED, "бронежилет", ["loot"], []),
        (UNARMED, "дубинка", ["loot"], []),
        (UNARMED, "кувалда", ["loot"], []),
        (UNARMED.replace("учёная", "техник"), "кувалда, разводной ключ, каска", [], []),
        (UNARMED.replace("учёная", "техник"), "стальная каска", ["loot"], []),
    ],
    ids=lambda value: "" if "\n" in value else None,
)
def test_nobody_starts_with_loot(text, thing, errors, warnings):
    made = reviewed(changed("зажигалка", thing, text))
    assert (rules(made.errors), rules(made.warnings)) == (errors, warnings)


@pytest.mark.parametrize(
    "field", ["vest: {base: security_vest, protection: 90}", "helmet: 30", "stash: [medkit]"]
)
def test_loot_is_found_wherever_a_sheet_keeps_it(field):
    assert "loot" not in rules(reviewed("{name: Ann, class: security, vest: security_vest}").errors)
    assert "loot" in rules(reviewed(f"{{name: Ann, class: security, {field}}}").errors)


def test_a_hidden_gun_is_stashed_unless_a_memory_names_it():
    assert reviewed(SCIENTIST).sheet.stash == ("makarov",)
    remembered = reviewed(changed("Подпись", "Прячет пистолет за щитком. Подпись", SCIENTIST)).sheet
    assert (remembered.stash, remembered.inventory) == (
        (),
        ("clothes", "white_coat", "badge", "makarov", "lighter"),
    )


def test_the_party_has_one_hidden_gun_for_each_class_or_one_in_all():
    assert rules(reviewed(GOOD, SCIENTIST, TECHNICIAN).errors) == []
    assert rules(reviewed(SCIENTIST, TECHNICIAN, changed("Инга", "Рита", SCIENTIST)).errors) == ["firearm"]
    strict = WORLD.but(rulings=WORLD.rulings.but(hidden_guns=HiddenGuns.TOTAL))
    assert rules(reviewed(GOOD, SCIENTIST, world=strict).errors) == []
    assert rules(reviewed(SCIENTIST, TECHNICIAN, world=strict).errors) == ["firearm"]


def test_only_a_technician_makes_a_gun_out_of_tools():
    assert rules(reviewed(changed("пистолет ПМ в тайнике", "гвоздомёт", TECHNICIAN)).errors) == []
    assert rules(reviewed(changed("пистолет ПМ в тайнике", "гвоздомёт", SCIENTIST)).errors) == ["firearm"]


@pytest.mark.parametrize("language", Language)
def test_random_characters_are_valid_and_differ(language):
    made = [reviewed(SILENCE.creation.random(SeededSource(seed), language)) for seed in range(20)]
    assert all((each.errors, each.warnings) == ((), ()) for each in made)
    assert len({each.sheet for each in made}) == 20
    assert {each.sheet.profession for each in made} == {"scientist", "security", "technician"}


@pytest.mark.parametrize("language", Language)
def test_the_blank_form_reads_as_an_application_with_nothing_in_it(language):
    made = reviewed(SILENCE.creation.form(language))
    assert set(rules(made.errors)) == {"form", "class", "skill_count", "traits", "memories"}
    assert [each.used for each in made.budgets] == [30, 0, 0, 0, 0, 0]


@settings(max_examples=60)
@given(
    st.lists(
        st.tuples(st.integers(0, len(POSTED)), st.text("[]()*_-+=:,;|/ \n019Ссила²", max_size=4)), max_size=8
    )
)
def test_a_mangled_application_is_reviewed_or_refused_but_never_crashes(edits):
    text = POSTED
    for place, junk in edits:
        text = text[:place] + junk + text[place + 2 :]
    try:
        made = reviewed(text)
    except BrosokError as error:
        findings = [error.message]
    else:
        findings = [each.text for each in (*made.errors, *made.warnings)]
    assert all(each.say(language) for each in findings for language in Language)


def test_a_line_of_a_builder_is_read_as_a_line_of_an_application():
    made = reviewed('{name: Ann, class: security, inventory: ["Глок, бинт x2, АКМН"]}')
    assert made.sheet.inventory.count("bandage") == 2
    assert {"loot", "firearm"} <= set(rules(made.errors))
    traits = '["Твёрдая рука (+10 к стрельбе), железные нервы"]'
    hand, nerves = reviewed(f"{{name: Ann, advantages: {traits}}}").sheet.advantages
    assert ([each.value for each in hand.modifiers], nerves.modifiers) == ([10], ())


@pytest.mark.parametrize("skills", ["{стрельба: 20, firearms: 30}", "{Медицина: 20, медицина: 30}"])
def test_a_sheet_cannot_give_a_skill_twice(skills):
    assert "twice" in reviewed(f"{{name: Ann, skills: {skills}}}").errors[0].text.say(Language.EN)


@pytest.mark.parametrize(
    ("thing", "is_remarked_on"),
    [("катана", True), ("самодельный огнемёт", True), ("чехол для катаны", False), ("игрушечный меч", False)],
)
def test_a_weapon_that_is_in_no_catalogue_is_remarked_on(thing, is_remarked_on):
    assert rules(reviewed(changed("зажигалка", thing)).warnings) == ["loot"] * is_remarked_on


def test_a_name_that_is_taken_is_a_fault_that_cannot_be_waived():
    world = WORLD.but(cast=(reviewed(GOOD).sheet,))
    assert rules(reviewed(GOOD, world=world, waive=SILENCE.creation.rules).errors) == ["name"]


def test_two_drafts_of_one_character_may_be_checked_together():
    assert rules(reviewed(GOOD, changed("Вера", "вера")).errors) == []


def test_too_many_memories_are_not_taken_for_too_few():
    (fault,) = reviewed(changed("3. Подпись", "3. Раз.\n4. Два.\n5. Три.\n6. Подпись")).errors
    assert "Уберите лишние" in fault.text.say(Language.RU)
