"""Run by `test_programs`, with a release's example installed. That game declares no roles for its actions."""

import pytest

from brosok import BrosokError, Campaign, Language
from brosok.campaign import Viewer
from brosok.files import demo_scene, find_system
from brosok.render import plain_text
from tests.bots.fakes.platform import ANYA, MASTER


def test_its_first_action_with_a_target_gets_the_attack_buttons(fake):
    chat = fake("vk").start()
    chat.say(MASTER, "/demo lamplighters ночь")
    chat.say(ANYA, "/join")
    for line in ("assign Фитиль Аня", "set Фитиль nerve=3"):
        chat.say(MASTER, f"/{line}")
    buttons = chat.say(MASTER, "/fight").buttons
    assert list(buttons) == ["Удар: Тень", "Удар: Морок", "Закончить ход"]
    assert "Фитиль → Морок" in chat.press(ANYA, buttons["Удар: Морок"]).public


def test_a_player_needs_permission_for_its_mod():
    ann = Viewer.player("Ann")
    with Campaign.in_memory(demo_scene(find_system("lamplighters"), Language.EN).world) as campaign:
        campaign.do("assign Wick Ann")
        with pytest.raises(BrosokError, match="allow mod"):
            campaign.do("strike Shade mod=20", by=ann)
        campaign.do("allow mod")
        reply = campaign.do("strike Shade mod=20", by=ann)
    assert reply.result["hit"]
    assert "Ann" in plain_text(reply.notes, Language.EN)
