import pytest

from brosok.campaign.verbs import table_verbs
from brosok.files import read_scenes
from brosok.language import completions
from brosok.wording import Language

WORLD = read_scenes("{system: ruins, cast: {Лев: {}, Ржавый пёс: {side: foes}}}")[0].world


@pytest.mark.parametrize(
    ("line", "offers"),
    [
        ("атака Ржавый п", ["пёс"]),
        ("атака Ржавый ", ["пёс"]),
        ("Ржавый п", ["пёс:"]),
        ("добавить бан", ["Бандит"]),
        ("добавить ржавая ", ["крыса"]),
        ("состояние Лев +у", ["+укрытие"]),
        ("изменить Лев.хп", ["Лев.хп="]),
        ("изменить Ржавый пёс.сто", ["пёс.сторона="]),
        ("атака Лев реакция=у", ["реакция=уклонение"]),
    ],
)
def test_offers_replace_the_last_word(line, offers):
    assert completions(line, WORLD, table_verbs(WORLD), Language.RU) == offers
