"""The SQLite journal: every command with what it changed, and the state that they add up to."""

import hashlib
import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from brosok.campaign.storage import Changes, State, decode, encode
from brosok.campaign.words import say
from brosok.engine import Note
from brosok.errors import BrosokError

FORMAT = 1
_SCHEMA = (
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, body TEXT NOT NULL, hash TEXT NOT NULL)",
    "CREATE TABLE state (part TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA user_version = {FORMAT}",
)


@dataclass(frozen=True)
class Entry:
    """`undoable` is the number of the entry that `undo` would reverse after this one; 0 if there is none."""

    number: int
    command: str
    changes: Changes
    undoable: int
    notes: tuple[Note, ...] = ()
    result: dict[str, object] = field(default_factory=dict)
    dice: tuple[tuple[int, int], ...] = ()
    typed_dice: bool = False
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="seconds"))


class Journal:
    """With no path, it lives in memory."""

    def __init__(self, path: Path | None = None) -> None:
        self._name = str(path)
        with self._explained():
            self._db = sqlite3.connect(path or ":memory:", isolation_level=None, timeout=30)

    def close(self) -> None:
        self._db.close()

    def create(self) -> None:
        for statement in _SCHEMA:
            self._db.execute(statement)

    def check_format(self) -> None:
        (found,) = self._db.execute("PRAGMA user_version").fetchone()
        if found != FORMAT:
            raise BrosokError(say("journal.newer" if found > FORMAT else "journal.damaged", file=self._name))

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[None]:
        """All or nothing. One writer at a time, across processes too."""
        with self._explained():
            self._db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            try:
                yield
                self._db.commit()
            finally:
                self._db.rollback()

    def state(self) -> State:
        return {part: json.loads(value) for part, value in self._db.execute("SELECT part, value FROM state")}

    def last(self) -> Entry:
        return self.entry(self._db.execute("SELECT max(number) FROM entries").fetchone()[0])

    def entry(self, number: int) -> Entry:
        (body,) = self._db.execute("SELECT body FROM entries WHERE number = ?", (number,)).fetchone()
        fields = json.loads(body)
        return Entry(**fields | {key: decode(fields[key]) for key in ("notes", "result", "dice")})

    def append(self, entry: Entry) -> None:
        body = _json(vars(entry) | {"notes": encode(entry.notes), "result": encode(entry.result)})
        previous = self._db.execute(
            "SELECT hash FROM entries WHERE number = ?", (entry.number - 1,)
        ).fetchone()
        digest = hashlib.sha256(((previous[0] if previous else "") + body).encode()).hexdigest()
        self._db.execute("INSERT INTO entries VALUES (?, ?, ?)", (entry.number, body, digest))
        for part, (_, after) in entry.changes.items():
            if after is None:
                self._db.execute("DELETE FROM state WHERE part = ?", (part,))
            else:
                self._db.execute("INSERT OR REPLACE INTO state VALUES (?, ?)", (part, _json(after)))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            raise BrosokError(say("journal.unavailable", file=self._name, cause=str(error))) from error
        except sqlite3.DatabaseError as error:
            raise BrosokError(say("journal.damaged", file=self._name)) from error


def _json(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
