import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brosok import BrosokError, Language
from brosok.campaign.verbs import table_verbs
from brosok.files import read_scenes
from brosok.language import completions, parse

WORLD = read_scenes("""
    system: ruins
    cast:
      Лев: {}
      Кислотный Альфа: {}
      Мародёр 1: {}
      Мародёр 2: {}
      Мародёр 12: {}
      Зорг: {}
      Александр: {}
      Александра: {}
      Old Tom: {}
""")[0].world


def read(line):
    return parse(line, WORLD, table_verbs(WORLD))


@pytest.mark.parametrize(
    ("line", "target"),
    [
        ("attack Лев", "Лев"),
        ("/АТАКА лев", "Лев"),
        ("атакую Льва!", "Лев"),
        ("бью по Льву.", "Лев"),
        ("атак альфу", "Кислотный Альфа"),
        ("стреляю в кислотного альфу", "Кислотный Альфа"),
        ("стреляю в м2", "Мародёр 2"),
        ("стреляю в м1", "Мародёр 1"),
        ("атакую мародера 12", "Мародёр 12"),
        ("атакую Зорга", "Зорг"),
        ("атакую «Александра»", "Александра"),
        ("attack Александра", "Александра"),
        ('attack "Old Tom"', "Old Tom"),
        ("att old tom", "Old Tom"),
        ("attack target = tom", "Old Tom"),
    ],
)
def test_a_target_however_it_is_typed(line, target):
    assert read(line).order.arguments.without("melee") == {"target": target}


@pytest.mark.parametrize(
    "line",
    [
        "Зорг: attack Лев crystal dark react=dodge mod=-2",
        "зорг:атакую с кристаллом в темноте Льва, уклонение, −2",
        "/Зорг: атака реакция=уклон мод -2 темнота кристалл=да лев",
        "«Зорг»: attack dodge -2 crystal in the dark Лев # ну, держись: #1",
    ],
)
def test_arguments_in_any_order_and_language(line):
    order = read(line).order
    assert (order.actor, order.verb) == ("Зорг", "attack")
    assert order.arguments == {"target": "Лев", "crystal": True, "dark": True, "react": "dodge", "mod": -2}


def test_a_plain_number_is_the_difficulty_and_a_signed_one_the_modifier():
    assert read("проверка силы 15 +2").order.arguments == {
        "attribute": "strength",
        "difficulty": 15,
        "mod": 2,
    }


@pytest.mark.parametrize("line", ["тайно бросок d20 # тень", "roll d20 secret # тень", "d20 тайно # тень"])
def test_flags_and_comments_around_free_text(line):
    command = read(line)
    assert (command.secret, command.comment, command.order.arguments) == (True, "тень", {"expression": "d20"})


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("атакую мародёра", "Мародёр 1, Мародёр 2, Мародёр 12"),
        ("атакую Александра", "Александр, Александра"),
        ("атакую Зрога", "«Зорг»"),
        ("Зрог: атакую Льва", "«Зорг»"),
        ("атакую Вия", "В сцене: Лев"),
        ("отака Льва", "«атака»"),
        ("атака", "«цель»"),
        ("атакую Льва Зорга", "дважды"),
        ("атакую Льва кристал=да тимнота", "«темнота»"),
        ("атакую Льва риакция=блок", "«реакция»"),
        ("атакую Льва реакция=плакать", "уклонение, блок"),
        ("атакую Льва мод=два", "не число"),
        ("атакую Льва мод=", "«=»"),
        ("атакую «Льва", "кавычка"),
        ("с Льва", "по-разному"),
        ("", "помощь"),
    ],
)
def test_a_refusal_names_the_cause_and_the_mend(line, told):
    with pytest.raises(BrosokError) as refusal:
        read(line)
    assert told in refusal.value.say(Language.RU)


PIECES = st.sampled_from(
    [
        "attack",
        "атакую",
        "check",
        "give",
        "roll",
        "Лев",
        "м2",
        ":",
        "=",
        "+=",
        "«",
        "»",
        '"',
        "#",
        "[",
        "5",
        "-",
        " ",
    ]
)


@given(st.lists(PIECES | st.text(max_size=3), max_size=8).map("".join) | st.lists(PIECES).map(" ".join))
def test_any_text_is_a_command_or_a_refusal(line):
    with contextlib.suppress(BrosokError):
        assert read(line).verb in table_verbs(WORLD)


@pytest.mark.parametrize(
    ("line", "offers"),
    [("ата", ["атака"]), ("Зо", ["Зорг:"]), ("Лев: атака з", ["Зорг"]), ("атака Лев у", ["уклонение"])],
)
def test_completion(line, offers):
    assert completions(line, WORLD, table_verbs(WORLD), Language.RU) == offers
