"""The file in which one platform's bot keeps its state. This is a stored format: see docs/storage.md."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from brosok.bots.words import say
from brosok.campaign.journal.database import JournalError, SideFile
from brosok.campaign.journal.home import home
from brosok.engine import Record
from brosok.hosting.seats import ChatSeat, Seats
from brosok.records.plain import dump, load

R = TypeVar("R", bound=Record)

_FIRST_SCHEMA = (
    "CREATE TABLE inbox (id TEXT NOT NULL UNIQUE, sender TEXT NOT NULL, time REAL NOT NULL, body TEXT)",
    "CREATE INDEX unanswered ON inbox (sender) WHERE body IS NOT NULL",
    "CREATE TABLE outbox (id INTEGER PRIMARY KEY AUTOINCREMENT, address TEXT NOT NULL, sender TEXT,"
    " body TEXT NOT NULL, notice TEXT, parked INTEGER NOT NULL DEFAULT 0)",
    "CREATE INDEX by_address ON outbox (parked, address)",
    "CREATE TABLE offers (id TEXT PRIMARY KEY, time REAL NOT NULL, body TEXT NOT NULL)",
    "CREATE TABLE tables (campaign TEXT PRIMARY KEY, chat TEXT UNIQUE, body TEXT NOT NULL)",
    "CREATE TABLE seats (campaign TEXT, user TEXT, body TEXT NOT NULL, PRIMARY KEY (campaign, user))",
    "CREATE TABLE people (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE marks (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)


class Store(SideFile):
    def __init__(self, platform: str) -> None:
        self.platform, path = platform, _folder() / f"{platform}.sqlite"
        super().__init__(path, (self._format_1, self._format_2), say("host.store_newer", file=str(path)))

    def _format_1(self) -> None:
        for statement in _FIRST_SCHEMA:
            self.run(statement)

    def _format_2(self) -> None:
        """Seats move in with the invitations. They are safe there before they go here, so a crash loses none."""
        rows = self.rows(
            "SELECT campaign, json_extract(tables.body, '$.identity'), seats.body"
            " FROM seats JOIN tables USING (campaign) ORDER BY seats.rowid"
        )
        with Seats() as seats, seats.transaction(writing=True):
            for campaign, identity, body in rows:
                seats.give(ChatSeat(campaign, identity, self.platform, **json.loads(body)))
        self.run("DROP TABLE seats")

    def damaged(self) -> JournalError:
        return JournalError(say("host.store_damaged", file=self.name))

    def records(self, kind: type[R], statement: str, *values: object) -> list[R]:
        return [unpacked(kind, body) for (body,) in self.rows(statement, *values)]

    def record(self, kind: type[R], statement: str, *values: object) -> R | None:
        return next(iter(self.records(kind, statement, *values)), None)

    def put(self, table: str, *row: object) -> None:
        self.write(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(row))})", *row)

    def mark(self, name: str) -> str | None:
        return next((value for (value,) in self.rows("SELECT value FROM marks WHERE name = ?", name)), None)

    def set_mark(self, name: str, value: str) -> None:
        self.put("marks", name, value)


def _folder() -> Path:
    return home() / "bots"


def upgrade_stores() -> None:
    """Those of bots that no longer run too, so that every door knows their seats. A bot reports its own faults."""
    for path in _folder().glob("*.sqlite"):
        with suppress(JournalError):
            Store(path.stem).close()


def packed(record: Record) -> str:
    return json.dumps(dump(record))


def unpacked(kind: type[R], body: str) -> R:
    record: R = load(kind, json.loads(body))
    return record
