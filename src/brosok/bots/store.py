"""The file in which one platform's bot keeps its state. This is a stored format: see docs/bots.md."""

import json
from pathlib import Path
from typing import Any, TypeVar

from brosok.bots.words import say
from brosok.campaign.journal.database import JournalError, SideFile
from brosok.campaign.journal.home import home
from brosok.engine import Record
from brosok.records.plain import dump, load

FORMAT = 1
R = TypeVar("R", bound=Record)

_SCHEMA = (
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
        path = _folder() / f"{platform}.sqlite"
        super().__init__(path, FORMAT, _SCHEMA, say("host.store_newer", file=str(path)))

    def damaged(self) -> JournalError:
        return JournalError(say("host.store_damaged", file=self.name))

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self.transaction(writing=False):
            return self.run(statement, *values).fetchall()

    def records(self, kind: type[R], statement: str, *values: object) -> list[R]:
        return [unpacked(kind, body) for (body,) in self.rows(statement, *values)]

    def write(self, statement: str, *values: object) -> int:
        """One statement as a transaction. It returns the number of rows changed."""
        with self.transaction(writing=True):
            return self.run(statement, *values).rowcount

    def mark(self, name: str) -> str | None:
        return next((value for (value,) in self.rows("SELECT value FROM marks WHERE name = ?", name)), None)

    def set_mark(self, name: str, value: str) -> None:
        self.write("INSERT OR REPLACE INTO marks VALUES (?, ?)", name, value)


def _folder() -> Path:
    return home() / "bots"


def stored_platforms() -> list[str]:
    return [path.stem for path in _folder().glob("*.sqlite")]


def packed(record: Record) -> str:
    return json.dumps(dump(record))


def unpacked(kind: type[R], body: str) -> R:
    record: R = load(kind, json.loads(body))
    return record
