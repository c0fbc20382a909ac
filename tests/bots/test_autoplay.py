"""The foes' turns in a chat."""

from .fakes.platform import ANYA, BORIS, MASTER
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


def test_a_hidden_foes_turn_has_its_buttons_in_private_and_the_group_hears_only_an_attack(vk):
    seated(vk).say(MASTER, '/add "Искра" hp=400')
    for line in ("add name=Альфа side=foes hidden", "пожелание Альфа жди"):
        vk.say(MASTER, f"/{line}")
    heard = vk.say(MASTER, "/бой врасплох=Искра")
    assert "Альфа" not in heard.public
    assert [each.reader for each in heard if BUTTON in each.buttons] == [MASTER.id]
    waited = vk.press(MASTER, heard.buttons[BUTTON])
    assert ("Альфа выжидает" in waited.to(MASTER), "Альфа" in waited.public) == (True, False)
    vk.say(MASTER, "/пожелание Альфа нет")
    while BUTTON not in (heard := vk.say(MASTER, "/дальше")).buttons:
        pass
    assert "Альфа → Искра" in vk.press(MASTER, heard.buttons[BUTTON]).public


def test_the_buttons_of_a_masked_character_work_and_keep_the_mask(vk):
    cast(vk).say(MASTER, "/mask Альфа Незнакомец")
    vk.say(MASTER, "/mask Искра Тень")
    heard = turn_of(vk, "Незнакомец")
    assert [each.reader for each in heard if each.buttons] == [None]
    assert "Незнакомец → Тень" in vk.press(MASTER, heard.buttons["Атака: Тень"]).public
    while "ход: Тень" not in (heard := vk.say(MASTER, "/next")).public:
        pass
    assert "Тень → Незнакомец" in vk.press(BORIS, heard.buttons["Атака: Незнакомец"]).public
