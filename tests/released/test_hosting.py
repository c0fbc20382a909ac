"""Invitations, seats and buttons that a release stored still do what they did."""

import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from itertools import count

import pytest

from brosok import Campaign
from brosok.campaign import GAME_MASTER
from tests.bots.fakes.platform import ANYA, BORIS, MASTER, until

from .observing import client_of, serving
from .people import GUEST, ONLY_HERE, YEGOR
from .releases import read

TABLE = "/api/campaigns/стол"
ROLES = {"host": "game_master", "master": "game_master", "player": "player", "spectator": "spectator"}


@pytest.fixture
def facts(stored):
    return read(stored / "hosting" / "facts.json")


@pytest.fixture
def restore(stored, facts, home):
    """Puts back the home folder of some moment, with its times moved as though that were just now."""

    def move_on(file, *updates):
        with closing(sqlite3.connect(file)) as database, database:
            for update in updates:
                database.execute(update, [time.time() - facts["time"]])

    def restored(moment):
        shutil.copytree(stored / "hosting" / moment, home)
        move_on(home / "invitations.sqlite", "UPDATE invitations SET expires = expires + ?")
        for file in home.glob("bots/*.sqlite"):
            move_on(file, "UPDATE offers SET time = time + ?", "UPDATE inbox SET time = time + ?")

    return restored


@pytest.fixture(params=ONLY_HERE)
def platform(request):
    return request.param


@pytest.fixture
def resume(restore, facts, fake, platform):
    """The platform goes on from where it was, and its bot has not started."""

    def resumed(moment):
        restore(moment)
        chat = fake(platform)
        chat.ids = count(1_000_000)
        if platform == "vk":
            chat.events = [None] * facts["vk_events"][moment]
        return chat

    return resumed


@pytest.fixture
def chat(resume):
    return resume("turn").start()


@pytest.fixture
def buttons(facts, platform):
    return facts["buttons"][platform]


def state():
    with Campaign.open("стол") as campaign:
        return campaign.state(GAME_MASTER)


def card(name):
    return next(each for each in state().cards if each.name == name)


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def role(client, **options):
    answer = client.get("/api/campaigns", **options)
    return answer.json()[0]["viewer"]["role"] if answer.is_success else answer.status_code


def revoke_boris(client, facts):
    master = bearer(facts["tokens"]["master"])
    listed = client.get(f"{TABLE}/invitations", headers=master).json()
    for each in listed:
        if "Борис" in each["viewer"].values():
            assert client.delete(f"{TABLE}/invitations/{each['id']}", headers=master).is_success


def test_tokens_open_what_they_did(restore, facts):
    restore("turn")
    with serving() as (_, client):
        roles = {name: role(client, headers=bearer(token)) for name, token in facts["tokens"].items()}
        assert roles == ROLES | {"for a day": "player", "revoked": 401, "expired": 401}
        new = {"name": "ещё", "system": "ruins"}
        assert client.post("/api/campaigns", json=new, headers=bearer(facts["tokens"]["host"])).is_success
        assert client.get(f"/join/{facts['tokens']['player']}").is_redirect
        assert "777" not in client.get("/t/стол").raise_for_status().text


def test_browsers_stay_signed_in_until_their_link_is_revoked(restore, facts):
    restore("turn")
    with serving() as (_, client):

        def roles():
            found = {}
            for name, client.cookies in facts["cookies"].items():
                found[name] = role(client)
            return found

        assert roles() == ROLES | {"revoked": 401}
        revoke_boris(client, facts)
        assert roles() == ROLES | {"revoked": 401, "player": 401}


def test_a_new_start_ends_the_hosts_link_but_not_the_hosts_browser(restore, facts):
    restore("turn")
    command = [sys.executable, "-m", "brosok", "serve", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            links = (re.search(r"(http://\S+)/join/", line) for line in process.stdout)
            with client_of(next(filter(None, links))[1]) as client:
                assert role(client, headers=bearer(facts["tokens"]["host"])) == 401
                client.cookies = facts["cookies"]["host"]
                assert role(client) == "game_master"
        finally:
            process.kill()


def test_everyone_keeps_their_seat_and_saved_rolls(chat, platform):
    listed = chat.say(GUEST, "/players").public
    assert [name for name in ("Глеб", "Аня", "Борис", ONLY_HERE[platform].name) if name not in listed] == []
    assert "Егор" not in listed
    assert "777" in chat.say(MASTER, "/status").to(MASTER)
    assert "Бродяга" in chat.say(ANYA, "/sheet", private=True).to(ANYA)
    assert "= 43" in chat.say(GUEST, "/roll лук").public


def test_revoking_an_invitation_takes_away_the_seat_that_it_gave(chat, facts):
    assert "Борис" in chat.say(GUEST, "/players").public
    with serving() as (_, client):
        revoke_boris(client, facts)
    listed = chat.say(GUEST, "/players").public
    assert ("Борис" in listed, "Аня" in listed) == (False, True)


def test_the_namesake_of_a_player_on_the_other_platform_needs_admitting(chat, platform):
    """The other platform's bot has not run since the release."""
    (namesake,) = (user for name, user in ONLY_HERE.items() if name != platform)
    asked = chat.say(namesake, f"/join {namesake.name}")
    assert namesake.name not in chat.say(GUEST, "/players").public
    chat.press(MASTER, *asked.buttons.values())
    assert namesake.name in chat.say(GUEST, "/players").public


def test_unsent_messages_are_sent(resume):
    chat = resume("unsent").start()
    until(lambda: any("= 555" in each.text and each.reader is None for each in chat.seen))
    chat.say(GUEST, "/start secrets", private=True)
    assert [each.reader for each in chat.seen if "31337" in each.text] == [GUEST.id]


def test_roll_again(chat, buttons):
    assert "= 72 # наудачу" in chat.press(GUEST, buttons["own roll"]).public
    assert re.search(r"= 82\s+# на слух", chat.press(ANYA, buttons["table roll"]).public)


def test_attack(chat, buttons):
    assert "не для вас" in chat.press(BORIS, buttons["attack"]).to(BORIS)
    assert "Бродяга → Альфа" in chat.press(ANYA, buttons["attack"]).public
    assert "устарела" in chat.press(ANYA, buttons["attack"]).to(ANYA)


def test_end_of_turn(chat, buttons):
    assert state().fight.turn == "Бродяга"
    chat.press(ANYA, buttons["end of turn"])
    assert state().fight.turn == "Искра"


def test_reaction(resume, buttons):
    chat = resume("reaction").start()
    assert "устарела" in chat.press(ANYA, buttons["end of turn"]).to(ANYA)
    heard = chat.press(ANYA, buttons["reaction"])
    assert "Альфа → Бродяга" in heard.public
    assert "уклонение" in heard.public.lower()
    assert state().waiting == ()


def test_assign(chat, buttons, platform):
    assert "не для вас" in chat.press(BORIS, buttons["assign"]).to(BORIS)
    chat.press(MASTER, buttons["assign"])
    assert card("Искра").player == ONLY_HERE[platform].name


def test_admit(chat, buttons):
    assert "не для вас" in chat.press(YEGOR, buttons["admit"]).to(YEGOR)
    chat.press(MASTER, buttons["admit"])
    assert "Старый Лис" in chat.say(YEGOR, "/sheet", private=True).to(YEGOR)


def test_accept_an_application(chat, buttons):
    chat.press(MASTER, buttons["accept"])
    chat.press(MASTER, buttons["accept in private"], private=True)
    accepted = [(card(name).player, card(name).fields["hp"]) for name in ("Шило", "Гвоздь")]
    assert accepted == [("Борис", 17), ("Борис", 19)]
