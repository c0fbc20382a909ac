"""A long name gets a short one for reports."""

from random import Random

import pytest

from brosok import Campaign, Language
from brosok.campaign import export_campaign
from brosok.language.short_names import short_names
from brosok.language.vocabulary import find_character
from brosok.render import plain_text

CAPTAIN = "Капитан Аркадий Северьянович Белозерский-Задунайский"
MUTANT = "Огромный кислотный мутант из нижних тоннелей"


@pytest.fixture
def world_of(ambush):
    return lambda names: ambush.but(cast=tuple(ambush["Rat"].but(name=each) for each in names))


@pytest.mark.parametrize(
    "expected",
    [
        {CAPTAIN: "Капитан Аркадий"},
        {CAPTAIN: "Капитан Северьянович", "Капитан Аркадий": None},
        {MUTANT: "Огромный мутант", f"{MUTANT} 2": "Огромный мутант 2"},
        {"Sir Reginald of the Order of the Burning Rose": "Sir Reginald"},
        {"Джон «Кривой Глаз Мертвеца» Сильвер-младший": "Джон Сильвер-младший"},
        {"Александр Александрович Петров": None, "Ы" * 50: None},
        {"Объект [данные удалены] / серия * образец 7": None},
    ],
)
def test_which_name_it_gets(world_of, expected):
    assert short_names(world_of(expected)) == {name: short for name, short in expected.items() if short}


def test_a_short_name_always_means_its_own_character(world_of):
    words, random = [*CAPTAIN.split(), *MUTANT.split(), "Капитана", "Кап"], Random(1)
    checked = 0
    for _ in range(60):
        kinds = [" ".join(random.sample(words, random.randint(1, 5))) for _ in range(3)]
        world = world_of({kind + random.choice(["", " 1", " 2"]) for kind in kinds * 2})
        for name, short in short_names(world).items():
            assert find_character(short, world) == name
            checked += 1
    assert checked > 30


def test_reports_the_log_and_cards_have_it_and_the_sheet_has_the_whole_name(table):
    added = table.text(f"add {CAPTAIN}").splitlines()
    assert (CAPTAIN in added[0], added[1].split("  ")[1]) == (True, "Капитан Аркадий")
    report = table.text("Alpha: атака Капитана Аркадия", 15, 3)
    assert report.startswith("Alpha → Капитан Аркадий: ")
    public = plain_text(table.campaign.deliveries(0)[-1].public, Language.EN)
    for said in (report, public, table.text("status", by=""), table.text("why", by="Ann")):
        assert "Капитан Аркадий" in said
        assert "Северьянович" not in said
    assert [x.short_name for x in table.state("Ann").cards[-2:]] == ["Rat", "Капитан Аркадий"]
    assert table.text("sheet Капитан Аркадий").startswith(CAPTAIN)
    assert f"→ {CAPTAIN}" in str(export_campaign(table.campaign, table.viewer("Ann")))


def test_every_way_to_name_someone_takes_it(table):
    table.do(f"add {CAPTAIN}")
    table.do("set Капитан Аркадий.hp=9")
    assert list(table.do("урон Капитану Аркадию, Spark 1").result["each"]) == ["Spark", CAPTAIN]
    table.do("Капитан Аркадий: check strength")
    table.do("note Капитан Аркадий врёт")
    assert (table.hp(CAPTAIN), table.state().notebook[0].about) == (8, (CAPTAIN,))


def test_an_ability_that_reaches_several_uses_it_too(table):
    table.do(f"add {CAPTAIN}")
    table.do("set Rat.on_fall=[{each: everyone, steps: [{damage: 1}]}]")
    report = table.text("damage Rat 3")
    assert "Капитан Аркадий — " in report
    assert "Северьянович" not in report


@pytest.mark.parametrize("afterwards", ["say Dawn.", "remove Капитан Аркадий"])
def test_a_hidden_namesake_does_not_change_it(ambush, seated, seen_by, afterwards):
    def play(*lines):
        with Campaign.in_memory(ambush) as campaign:
            table = seated(campaign)
            for line in (f"add {CAPTAIN}", *lines, f"damage {CAPTAIN} 1"):
                table.do(line)
            return seen_by(table, "Ann")

    open_part = [afterwards] * afterwards.startswith("say")
    assert play("add Капитан Аркадий hidden", afterwards) == play(*open_part)


def test_a_long_mask_gets_one(table):
    table.do("mask Rat Высокий незнакомец в длинном чёрном плаще")
    table.do("allow dice")
    assert table.text("атака Высокого незнакомца", 2, by="Ann").startswith("Drifter → Высокий незнакомец:")


def test_prose_is_left_as_it_was_written(table):
    table.do(f"add {CAPTAIN}")
    assert table.text(f"say {CAPTAIN}") == CAPTAIN
