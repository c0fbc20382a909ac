"""Abilities in a chat: their buttons, their questions, and who learns of them."""

from brosok import Campaign
from brosok.bots.moves import turn_moves
from brosok.files import read_scenes
from brosok.wording import Language

from ..homebrew_games import EMBERS, ODD
from .fakes.platform import ANYA, BORIS, MASTER
from .tables import seated


def embers(chat):
    """Аня plays Маг and Борис plays Рыцарь."""
    seated(chat, "own")
    with Campaign.open("стол") as campaign:
        scene = EMBERS.partition("cast:")[0]
        head, shelves = scene.split("catalogue:")
        campaign.do("pack " + head + shelves.replace("\n  ", "\n"))
        campaign.do("add name=Маг ловкость=3 gear=зелье abilities=[огненный шар]")
        campaign.do("add name=Огр side=foes ловкость=2 abilities=ужас")
        campaign.do("add name=Рыцарь ловкость=1")
        campaign.do("add name=Бес side=foes")
    chat.say(MASTER, "/assign Маг Аня")
    chat.say(MASTER, "/assign Рыцарь Борис")
    return chat


def test_a_turn_offers_what_can_be_used_now_and_a_group_sees_no_hidden_ability(chat):
    turn = embers(chat).say(MASTER, "/бой")
    fire = ["Огненный шар: все враги", "Огненный шар: Огр", "Огненный шар: Бес"]
    assert list(turn.buttons) == ["Удар: Огр", "Удар: Бес", *fire, "Использовать: зелье", "Закончить ход"]
    burnt = chat.press(ANYA, turn.buttons[fire[0]])
    assert "Маг → Огр, Бес" in burnt.public
    assert list(burnt.buttons) == ["Закончить ход"]

    turn = chat.press(ANYA, burnt.buttons["Закончить ход"])
    in_the_group = [label for each in turn if each.reader is None for label in each.buttons]
    assert in_the_group == ["Сыграть за противников", "Удар: Маг", "Удар: Рыцарь", "Закончить ход"]
    assert "ужас" not in turn.public.lower()
    asked = chat.press(MASTER, turn.buttons["Ужас: Рыцарь"], private=True)
    assert list(asked.buttons) == ["Стоять", "Бежать прочь"]
    assert "100 → 93" in chat.press(BORIS, asked.buttons["Стоять"]).public


def test_a_line_that_orders_an_ability_needs_no_slash_and_talk_stays_talk(vk):
    before = len(embers(vk).seen)
    vk.push(*(vk.message(ANYA, text) for text in ("привал сделаем завтра, ладно?", "ужас Огр", "бой")))
    assert "Маг → Огр" in vk.say(ANYA, "огненный шар по огру").public
    assert len([each for each in vk.seen[before:] if each.reader is None]) == 1


def test_in_a_crowd_every_ability_keeps_a_button():
    crowd = "".join(f"  Гоблин {n}: {{side: foes}}\n" for n in range(12))
    with Campaign.in_memory(read_scenes(EMBERS + crowd)[0].world) as campaign:
        campaign.do("бой")
        moves = turn_moves(campaign.world, "Маг", Language.RU)
    verbs = [each.verb.id.removeprefix("ability:") for each in moves]
    assert verbs == [*["удар"] * 5, "огненный шар", ODD, "use"]
