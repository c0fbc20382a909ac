"""Events and notes in a chat."""

from .fakes.platform import ANYA, BORIS, MASTER
from .tables import cast


def test_the_group_hears_of_an_event_only_when_it_runs(vk):
    cast(vk)
    for line in ("/через 1ч сказать Обвал", "/события"):
        heard = vk.say(MASTER, line)
        assert "Обвал" in heard.to(MASTER)
        assert "Обвал" not in heard.public + heard.to(ANYA)
    assert "Обвал" in vk.say(MASTER, "/ждать 2ч").public


def test_a_players_note_goes_to_nobody_else(vk):
    cast(vk)
    written = vk.say(ANYA, "/заметка Искра предательница", private=True)
    assert written.public == ""
    assert "предательница" not in written.to(MASTER)
    for line in ("/заметки", "/лист Искра"):
        heard = vk.say(ANYA, line)
        assert "предательница" in heard.to(ANYA)
        assert "предательница" not in heard.public + heard.to(MASTER) + heard.to(BORIS)
