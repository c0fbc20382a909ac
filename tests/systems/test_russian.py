"""Reports tell the true outcome, in a native's Russian."""

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import Viewer
from brosok.files import read_scenes
from brosok.render import plain_text

CASTS = {
    "silence": """{
        Вера: {weapon: glock, skills: {firearms: 0, melee: 0}, inventory: [medkit, grenade], hp: 50, max_hp: 100},
        Лев: {weapon: shotgun, conditions: [burning], holstered: [gas_grenade]},
        Танк: {side: foes, vest: {protection: 70, front: 900}, helmet: 30, hp: 900},
        Ловкач: {side: foes, reaction: dodge, vest: 20}
    }""",
    "hammer": "{Ким: {weapon: ak74, gear: [граната]}, Враг: {side: foes, hp: 1}}",
    "ruins": """{
        Шило: {crystal: crown, weapon: {damage: 21}}, Искра: {},
        Враг: {side: foes}, Танк: {side: foes, resistance: 30}
    }""",
}


def table(game):
    return Campaign.in_memory(read_scenes(f"{{system: {game}, cast: {CASTS[game]}}}")[0].world)


def report(game, line, dice):
    with table(game) as campaign:
        return plain_text(campaign.do(line, dice).notes, Language.RU)


@pytest.mark.parametrize(
    ("game", "line", "dice", "headline"),
    [
        ("silence", "Вера: стреляю в танка", [60, 1], "Вера → Танк: броня выдержала"),
        (
            "silence",
            "Вера: стреляю в танка 2 раза",
            [1, 60, 1],
            "Вера → Танк: 1 из 2 в цель, броня выдержала",
        ),
        ("silence", "Вера: стреляю в танка в голову", [80, 1, 10], "Вера → Танк: рикошет от шлема"),
        ("silence", "Вера: стреляю в ловкача", [60, 1], "Вера → Ловкач: попадание, 21 урон"),
        ("silence", "Вера: бью ловкача 1 раз", [60, 61], "Вера → Ловкач: цель уклоняется"),
        ("silence", "Вера: манёвр оглушение танку", [60], "Вера → Танк: цель оглушена"),
        ("silence", "Вера: манёвр захват танку", [1], "Вера → Танк: захват не удался (промах)"),
        ("silence", "Вера: применить аптечку", [], "Вера применяет аптечку"),
        ("silence", "Вера: достаю гранату", [], "Вера достаёт осколочную гранату"),
        ("silence", "дать Льву 22 патрона для дробовика", [], "Лев получает 22 патрона для дробовика"),
        ("hammer", "Ким: достаю гранату", [], "Ким берёт в руки гранату РГД-5"),
        ("hammer", "Ким: стреляю во врага", [99, 99], "Ким → Враг: промах"),
        ("hammer", "Ким: стреляю во врага", [1, 99, 99], "Ким → Враг: в цель, но без раны"),
        ("hammer", "Ким: бью врага", [1, 1, 99], "Ким → Враг: попадание, рана на 1 хит, при смерти"),
        (
            "hammer",
            "Ким: запросить рацию",
            [99, 1],
            "Ким, запрос (рация): провал, но всё же пришлют с задержкой; срок — 1 день",
        ),
        ("ruins", "Шило: атакую врага", [15], "Шило → Враг: попадание, 21 урон"),
        ("ruins", "Шило: атакую танка", [15], "Шило → Танк: в цель, но без урона"),
        ("ruins", "Шило: передать Искре корону", [], "Шило → Искра: передаёт Корону"),
    ],
)
def test_a_headline(game, line, dice, headline):
    assert report(game, line, dice).split("\n")[0] == headline


@pytest.mark.parametrize(
    ("game", "line", "dice", "step"),
    [
        ("silence", "Лев: стреляю в танка", [90, 5], "120 ÷ 2 − 70 → 0"),
        ("silence", "Лев: потушить", [], "больше не горит"),
        ("hammer", "Ким: стреляю во врага", [99, 99], "в магазине 3 хода огня, всего 7"),
        ("ruins", "Шило: атакую врага кристалл", [1, 50, 20], "кристалл вызывает у владельца мутацию"),
    ],
)
def test_a_step(game, line, dice, step):
    assert step in report(game, line, dice)


def test_a_condition_that_runs_out_is_said_to_end_in_its_own_words():
    with table("silence") as campaign:
        campaign.do("состояние Вера +захват")
        campaign.do("бой")
        assert "вырывается из захвата" in plain_text(campaign.do("дальше").notes, Language.RU)


def test_a_second_recruitment_is_refused_alike_for_the_loyal_and_the_traitor():
    def refusal(dice):
        with table("hammer") as campaign:
            campaign.do("assign Ким Аня")
            campaign.do("Ким: вербовать врага убеждением", dice)
            with pytest.raises(BrosokError, match="already") as refused:
                campaign.do("вербовать врага убеждением", by=Viewer.player("Аня"))
        return refused.value.say(Language.RU)

    assert refusal([1]) == refusal([99, 6])
