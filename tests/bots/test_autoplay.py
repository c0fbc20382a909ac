"""The foes' turns in a chat."""

from .fakes.platform import ANYA, MASTER
from .tables import cast, seated, turn_of

BUTTON = "Сыграть за противников"


def test_the_game_master_plays_the_foes_with_one_press(vk):
    cast(vk).say(MASTER, "/Бродяга: всегда без реакции")
    button = turn_of(vk, "Альфа").buttons[BUTTON]
    assert "Альфа →" not in vk.press(ANYA, button).public
    played = vk.press(MASTER, button)
    assert played.public.count("Альфа →") == 1
    assert BUTTON not in played.buttons
    assert "Альфа →" not in vk.press(MASTER, button).public


def test_a_long_report_fits_and_keeps_its_buttons(chat):
    seated(chat).say(MASTER, '/add "Великан" hp=9000')
    chat.say(MASTER, "/add name=Разбойник_с_очень_большой_дороги side=foes x30")
    chat.say(MASTER, "/бой")
    chat.say(MASTER, "/пожелание Великан жди")
    chat.say(MASTER, "/авто Великан")
    heard = chat.say(MASTER, "/авто")
    assert "→ Великан" in heard.public
    assert "Закончить ход" in heard.buttons
