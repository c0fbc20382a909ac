"""A home folder with invitations and two bots at one table, copied at three moments. Its tokens are made up."""

import json
import os
import shutil
import time
from contextlib import ExitStack, closing
from datetime import timedelta

from brosok.campaign.invitations import Invitations

from brosok import Campaign
from brosok.campaign import GAME_MASTER, SPECTATOR, Viewer
from brosok.files import read_scenes
from tests.bots.fakes.platform import ANYA, BORIS, MASTER, until
from tests.bots.fakes.telegram import Telegram
from tests.bots.fakes.vk import Vk

from ..observing import serving
from ..people import GUEST, ONLY_HERE, YEGOR

SCENE = """
system: ruins
cast:
  Бродяга: {hp: 400, base_defence: 1, reaction: ask}
  Искра: {hp: 400}
  Старый Лис: {hp: 400}
  Альфа: {side: foes, hp: 777, strength: 30}
"""


def record(folder):
    os.environ["BROSOK_HOME"] = str(home := folder.parents[1] / "hosting")
    with Campaign.create("стол", read_scenes(SCENE)[0].world) as campaign:
        campaign.do('assign "Старый Лис" Егор')
    tokens, cookies = _invite()
    with ExitStack() as stack:
        chats = [stack.enter_context(closing(each())) for each in (Vk, Telegram)]
        buttons = {chat.name: _sit_down(chat, tokens) for chat in chats}
        events = {}

        def keep(moment):
            shutil.copytree(home, folder / moment)
            events[moment] = len(chats[0].events)

        def prompted(labels):
            for chat in chats:
                heard = chat.hearing(chat.start)
                chat.stop()
                buttons[chat.name] |= {kind: heard.buttons[label] for kind, label in labels.items()}

        _do("assign Бродяга Аня")
        _do("fight", [9, 7, 5, 3])
        prompted({"attack": "Атака: Альфа", "end of turn": "Закончить ход"})
        keep("turn")
        _do("Альфа: attack Бродяга force", [15])
        prompted({"reaction": "Уклонение"})
        keep("reaction")
        for chat in chats:
            _leave_unsent(chat)
        keep("unsent")
    facts = {
        "time": time.time(),
        "tokens": tokens,
        "cookies": cookies,
        "buttons": buttons,
        "vk_events": events,
    }
    (folder / "facts.json").write_text(json.dumps(facts), "utf-8")


def _do(line, dice=None):
    with Campaign.open("стол") as campaign:
        campaign.do(line, dice)


def _invite():
    with serving() as (server, client), Invitations() as invitations:
        tokens = {
            "host": server.new_host_token(),
            "master": invitations.issue("стол", GAME_MASTER),
            "player": invitations.issue("стол", Viewer.player("Борис")),
            "spectator": invitations.issue("стол", SPECTATOR),
            "for a day": invitations.issue("стол", Viewer.player("Жанна"), timedelta(days=1)),
            "revoked": invitations.issue("стол", Viewer.player("Зоя")),
            "expired": invitations.issue("стол", Viewer.player("Илья"), timedelta(days=-1)),
        }
        cookies = {}
        for name in ("host", "master", "player", "spectator", "revoked"):
            client.cookies.clear()
            cookies[name] = dict(client.get(f"/join/{tokens[name]}").cookies)
        invitations.revoke(invitations.redeem(tokens["revoked"]))
    return tokens, cookies


def _sit_down(chat, tokens):
    chat.start()
    chat.say(MASTER, f"/link {tokens['master']}", private=True)
    chat.say(MASTER, "/bind")
    chat.say(BORIS, f"/link {tokens['player']}", private=True)
    if admit := [data for label, data in chat.say(ANYA, "/join").buttons.items() if "→" not in label]:
        chat.press(MASTER, admit[0])
    chat.say(GUEST, "/save лук 3d1+40")
    joiner = ONLY_HERE[chat.name]
    chat.say(joiner, f"/join {joiner.name}")
    asked = {
        "admit": chat.say(YEGOR, "/join Егор"),
        "assign": chat.say(joiner, "/join Искра"),
        "accept": chat.say(BORIS, "/enrol имя: Шило\nхп: 17"),
        "accept in private": chat.say(BORIS, "/enrol имя: Гвоздь\nхп: 19", private=True),
        "own roll": chat.say(GUEST, "/roll 2d1+70 # наудачу"),
        "table roll": chat.say(ANYA, "/бросок 2к1+80 # на слух"),
    }
    chat.stop()
    assert all(len(heard.buttons) == 1 for heard in asked.values()), asked
    return {kind: next(iter(heard.buttons.values())) for kind, heard in asked.items()}


def _leave_unsent(chat):
    """One message waits for a private chat, and another for the platform to come back."""
    chat.closed_to.add(GUEST.id)
    chat.start().say(GUEST, "/roll d1+31336 secret")
    chat.is_down, attempts = True, len(chat.attempts)
    chat.push(chat.message(GUEST, "/roll d1+554"))
    until(lambda: len(chat.attempts) > attempts)
    chat.stop()
