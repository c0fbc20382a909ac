"""Seats at every door, and how they came from the files of format 1."""

import asyncio
import hashlib
import json
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from brosok import Campaign
from brosok.bots import run_bots
from brosok.campaign import GAME_MASTER, Role, Viewer, export_campaign
from brosok.campaign.journal.home import campaign_path
from brosok.files import empty_world, find_system
from brosok.hosting.founding import restore
from brosok.hosting.invitations import Invitations
from brosok.hosting.seats import ChatSeat, Seats

TOKEN = "a token"
INVITATIONS = f"""
CREATE TABLE invitations (id TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, campaign TEXT,
    role TEXT NOT NULL, name TEXT NOT NULL, issued REAL NOT NULL, expires REAL, used REAL);
CREATE TABLE sessions (hash TEXT NOT NULL UNIQUE, invitation TEXT NOT NULL);
INSERT INTO invitations VALUES
    ('i', '{hashlib.sha256(TOKEN.encode()).hexdigest()}', 'a', 'player', 'Анна', 1, NULL, 2);
PRAGMA user_version = 1;
"""
BOT = """
CREATE TABLE tables (campaign TEXT PRIMARY KEY, chat TEXT UNIQUE, body TEXT NOT NULL);
CREATE TABLE seats (campaign TEXT, user TEXT, body TEXT NOT NULL, PRIMARY KEY (campaign, user));
PRAGMA user_version = 1;
"""
SEATS = [
    {"user": "9", "role": "game_master"},
    {"user": "2", "role": "player", "name": "Анна", "invitation": "i"},
    {"user": "3", "role": "player", "name": "Зоя", "invitation": "revoked"},
]
KILLED_AT = """
import os, sys
from brosok.bots.store import upgrade_stores
from brosok.campaign.journal.database import Database

def run(self, statement, *values, run=Database.run):
    result = run(self, statement, *values)
    if statement.startswith(sys.argv[1]):
        os._exit(9)
    return result

Database.run = run
upgrade_stores()
"""


@pytest.fixture
def identity(home):
    """Of the campaign `a`, whose links and seats are stored in format 1."""
    with Campaign.create("a", empty_world(find_system("ruins"))) as campaign:
        identity = campaign.identity
    with closing(sqlite3.connect(home / "invitations.sqlite")) as db:
        db.executescript(INVITATIONS)
    (home / "bots").mkdir()
    (home / "bots" / "discord.sqlite").write_bytes(b"not a database" * 100)
    for door in ("vk", "telegram"):
        with closing(sqlite3.connect(home / "bots" / f"{door}.sqlite")) as db, db:
            db.executescript(BOT)
            db.execute("INSERT INTO tables VALUES ('a', NULL, ?)", [json.dumps({"identity": identity})])
            db.executemany(
                "INSERT INTO seats VALUES ('a', ?, ?)", [(s["user"], json.dumps(s)) for s in SEATS]
            )
    return identity


@pytest.mark.parametrize("statement", [None, "ALTER TABLE", "INSERT OR REPLACE INTO seats", "DROP TABLE"])
def test_every_platforms_seats_move_whole_even_after_a_kill(identity, statement):
    if statement:
        assert subprocess.run([sys.executable, "-c", KILLED_AT, statement], check=False).returncode == 9
    asyncio.run(run_bots({}))
    with Seats() as seats, Invitations() as invitations:
        for door in ("vk", "telegram"):
            moved = [(each.user, each.viewer) for each in seats.at("a", identity) if each.door == door]
            assert moved == [("9", GAME_MASTER), ("2", Viewer.player("Анна"))]
        invitations.revoke(invitations.redeem(TOKEN))
        seats.take_away(*seats.of("vk", "9"))
        asyncio.run(run_bots({}))
        assert [(each.door, each.user) for each in seats.at("a", identity)] == [("telegram", "9")]


def test_a_link_of_format_1_learns_its_campaign(identity):
    with Invitations() as invitations:
        with Campaign.open("a") as campaign:
            backup = export_campaign(campaign)
        campaign_path("a").unlink()
        restore("a", backup, named_on_purpose=False).close()
        assert invitations.redeem(TOKEN).viewer == Viewer.player("Анна")


def test_a_seat_outlives_the_expiry_of_its_link():
    with Seats() as seats, Invitations() as invitations:
        invitation = invitations.redeem(invitations.issue(None, GAME_MASTER))
        seats.give(seat := ChatSeat("a", "x", "vk", "1", Role.GAME_MASTER, invitation=invitation.id))
        invitations.expire(None)
        assert seats.at("a", "x") == [seat]


def test_of_many_who_ask_for_a_name_at_once_one_gets_it():
    def ask(door):
        with Seats() as seats:
            return seats.give(ChatSeat("a", "x", door, "1", Role.PLAYER, "Анна"), if_free=True)

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(ask, "abcdefgh")) == 1
