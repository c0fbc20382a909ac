import pytest

from brosok.wording import Language, Text
from brosok.wording.templates import fill


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("аптечка", "аптечку"),
        ("осколочная граната ×2", "осколочную гранату ×2"),
        ("граната РГД-5", "гранату РГД-5"),
        ("бутылка воды", "бутылку воды"),
        ("Трещотка Свалки", "Трещотку Свалки"),
        ("штурмовая броня", "штурмовую броню"),
        ("синяя ключ-карта", "синюю ключ-карту"),
        ("толстая шкура", "толстую шкуру"),
        ("верёвка", "верёвку"),
        ("старая фотография без подписи", "старую фотографию без подписи"),
        ("ржавая цепь", "ржавую цепь"),
    ],
)
def test_a_feminine_thing_changes_after_a_verb(name, said):
    assert fill("берёт {item:acc}", {"item": Text(name, "thing")}, Language.RU) == f"берёт {said}"


@pytest.mark.parametrize(
    "name",
    ["нож", "АКМН", "коктейль Молотова", "фотографию", "лекарства", "знамя", "<b>банка</b>", "3 патрона", ""],
)
def test_any_other_name_stays_as_it_is(name):
    assert fill("{item:acc}", {"item": name}, Language.RU) == name


def test_each_thing_of_a_list_changes():
    assert fill("{items:acc}", {"items": ("рация", "нож", "каска")}, Language.RU) == "рацию, нож, каску"
