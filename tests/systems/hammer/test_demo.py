"""The ready-made case, played from start to end."""

import re

import pytest

from brosok import Campaign, Language
from brosok.files import demo_scene
from brosok.render import plain_text
from brosok.systems.hammer import HAMMER

CASE = (
    ("дело", [], "Найдите прибор"),
    ("Ким: осматриваю гараж", [12, 40, 90], "Билет на завтрашний поезд"),
    ("Ким: расспрашиваю сторожа убеждением", [30, 80], "новая зацепка  Склад"),
    ("Громов: допросить Хорька запугиванием", [20, 20, 70], "старик с берданкой"),
    ("Ким: вербую Хорька убеждением", [75, 5], "согласие получено"),
    ("Лебедева: проверяю верность Хорька", [10, 10], "выясняется, что это предатель"),
    ("Лебедева: пси Хорёк чтение 2м", [44], "головная боль"),
    ("Лебедева: внедриться в артель по профилю", [80], "успех"),
    ("Лебедева: слушаю", [50], "дальний склад"),
    ("Ким: запросить милиционера 2 с отчётом", [60, 4], "срок — 4 часа"),
    ("ждать 6ч", [], "Милиционер 1, Милиционер 2"),
    ("добавить главарь", [], "Главарь"),
    ("добавить бандит x2", [], "Бандит 2"),
    ("бой скрытность=10", [70, 10, 10, 90, 10, 10, 90, 20], "Громов → Милиционер 2 → Главарь"),
    ("стреляю в бандита 1 и бандита 2", [5, 5, 5, 99, 5, 5, 5, 99], "Бандит 2: попадание, рана на 2 хита"),
    ("дальше", [], "Ходит Милиционер 2"),
    ("укрыться", [], "уходит в укрытие"),
    ("дальше", [], "Ходит Главарь"),
    ("стреляю в Лебедеву", [5, 5, 5, 5, 99, 5, 5, 99], "при смерти"),
    ("дальше", [90, 10, 90, 90], "Раунд 2: Громов → Главарь"),
    ("очередь по главарю", [5, 5, 5, 99, 5, 5, 5, 99], "Сражаться больше не с кем"),
    ("конец", [], "длился 2 раунда"),
    ("Громов: перевязываю Лебедеву", [30, 30, 99], "будет жить"),
    ("Ким: обыскиваю склад", [70, 99], "Дело раскрыто"),
    ("дело", [], "Прибор цел"),
)


def test_the_case_is_played_from_start_to_end_in_russian():
    with Campaign.in_memory(demo_scene(HAMMER, Language.RU).world) as campaign:
        for line, dice, expected in CASE:
            report = plain_text(campaign.do(line, dice).notes, Language.RU)
            assert expected in report, line
            assert not re.search("[a-z_]{2}", report)


@pytest.mark.parametrize("language", Language)
def test_the_briefing_suits_every_door_and_gives_nothing_away(language):
    scene = demo_scene(HAMMER, language).world.scene
    assert not re.search("[«`=]", scene.briefing)
    assert not [
        name for name, lead in scene.leads.items() if lead.hidden and name.lower() in scene.briefing.lower()
    ]
