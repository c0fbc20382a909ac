"""A chat answers Russian in Russian. Only the commands of a messenger's menu have to be Latin."""

import re

import pytest

from tests.russian import GAMES, demo, evening, latin_words

from .fakes.platform import ANYA, MASTER

FAKE_KEY = "(?:open|secret) [0-9]+"
NOT_WORDING = re.compile(rf"{FAKE_KEY}|/new [a-z]+|/[a-z]+(?: (?:{'|'.join(GAMES)}))?|\[id[0-9]+\|")


@pytest.mark.parametrize("game", GAMES)
def test_an_evening_in_a_chat(vk, game):
    lines = [(False, "помощь"), (False, "новая ерунда"), (False, f"демо {game}"), (True, "играю")]
    lines += [(is_player, f"команда {line}") for is_player, line in evening(demo(game).world, share=0.06)]
    lines += [(False, "игроки"), (True, "помощь всё")]
    said = []
    for is_player, line in lines:
        heard = vk.say(ANYA if is_player else MASTER, f"/{line}")
        said += [*(each.text for each in heard), *heard.buttons]
    assert len(said) >= len(lines)
    texts = "\n".join(said).replace("/lang en — English", "").splitlines()
    assert [text for text in texts if latin_words(NOT_WORDING.sub("", text))] == []
