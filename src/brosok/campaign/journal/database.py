"""The SQLite file under a journal: its schema, its transactions, and its faults in words."""

import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from brosok.campaign.model.entries import FORMAT
from brosok.campaign.words import say
from brosok.errors import BrosokError
from brosok.wording import Message

_LOCK_TIMEOUT = 60
"""Seconds to wait for another writer."""
_SCHEMA = (
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, body TEXT NOT NULL, hash TEXT NOT NULL, key TEXT)",
    "CREATE INDEX by_key ON entries (key) WHERE key IS NOT NULL",
    "CREATE TABLE facts (kind TEXT, name TEXT, value TEXT NOT NULL, crc INTEGER NOT NULL,"
    " PRIMARY KEY (kind, name)) WITHOUT ROWID",
    "CREATE TABLE pages (reader TEXT, number INTEGER, entry INTEGER NOT NULL,"
    " PRIMARY KEY (reader, number)) WITHOUT ROWID",
    "CREATE TABLE standing (entry INTEGER PRIMARY KEY)",
    "CREATE TABLE tallies (roller TEXT, sides INTEGER, face INTEGER, times INTEGER NOT NULL,"
    " PRIMARY KEY (roller, sides, face)) WITHOUT ROWID",
    f"PRAGMA user_version = {FORMAT}",
)
_OUT_OF_REACH = ("FULL", "IOERR", "CANTOPEN", "READONLY", "PERM", "BUSY", "LOCKED", "NOMEM", "NOLFS")


class JournalError(BrosokError):
    """The file is at fault, not the command."""


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """A fault of the disk, in work on this file or folder, becomes a refusal that names it."""
    try:
        yield
    except OSError as error:
        file, cause = error.filename or path, error.strerror or str(error)
        raise JournalError(say("journal.unavailable", file=str(file), cause=cause)) from error


class Database:
    """With no path, it lives in memory. Threads may share one."""

    def __init__(self, path: Path | None = None) -> None:
        self.path, self.name = path, str(path)
        self._lock = threading.RLock()
        with self._explained():
            self._db = sqlite3.connect(
                path or ":memory:", isolation_level=None, timeout=_LOCK_TIMEOUT, check_same_thread=False
            )

    def close(self) -> None:
        with self._lock:
            self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def create(self) -> None:
        for statement in _SCHEMA:
            self._db.execute(statement)

    def check_format(self) -> int:
        found: int = self.one("PRAGMA user_version")
        if found > FORMAT:
            raise JournalError(say("journal.newer", file=self.name))
        if found < 1:
            raise self.damaged()
        return found

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._db.execute(statement, values)

    def one(self, statement: str, *values: object) -> Any:
        """The first value of the first row, or None."""
        row = self.run(statement, *values).fetchone()
        return row[0] if row else None

    def readable(self, statement: str, *values: object) -> str | None:
        """As `one`, for a text that may have been garbled, or may lie in a damaged part of the file."""
        rows = self.readable_rows(statement, *values)
        return next((text.decode(errors="replace") for (text,) in rows if text is not None), None)

    def readable_rows(self, statement: str, *values: object) -> list[Any]:
        """There are none if any lies in a damaged part of the file."""
        try:
            return self.run(statement, *values).fetchall()
        except sqlite3.DatabaseError as error:
            if "CORRUPT" not in error.sqlite_errorname:
                raise
            return []

    def damaged(self) -> JournalError:
        return JournalError(say("journal.damaged", file=self.name))

    @contextmanager
    def transaction(self, *, writing: bool) -> Iterator[None]:
        """All or nothing. One writer at a time, across processes too. One inside another is a part of it."""
        with self._lock, self._explained():
            if self._db.in_transaction:
                yield
                return
            self._db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
            written = self._db.total_changes
            try:
                yield
                # A reader may have passed over a damaged page, after which SQLite refuses to commit.
                if writing or self._db.total_changes != written:
                    self._db.commit()
            finally:
                self._db.rollback()

    @contextmanager
    def taken_back(self) -> Iterator[None]:
        """Within a transaction: what is written inside can be read there, and is gone afterwards."""
        self.run("SAVEPOINT draft")
        yield  # an error drops the whole transaction
        self.run("ROLLBACK TO draft")
        self.run("RELEASE draft")

    @contextmanager
    def dropped_if_refused(self) -> Iterator[None]:
        """Within a transaction, which can go on after a refusal without what was written inside."""
        self.run("SAVEPOINT part")
        try:
            yield
        except BrosokError:
            if self._db.in_transaction:
                self.run("ROLLBACK TO part")
                self.run("RELEASE part")
            raise
        self.run("RELEASE part")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:  # SQLite may quote a garbled schema
            if any(cause in getattr(error, "sqlite_errorname", "") for cause in _OUT_OF_REACH):
                raise JournalError(say("journal.unavailable", file=self.name, cause=str(error))) from error
            raise self.damaged() from error


class SideFile(Database):
    """A file kept beside the campaigns, made on first use. One of a newer format is refused, and left as it is.

    Each of the `formats` makes the next of the one before it, the first of an empty file. A crash undoes them all.
    """

    def __init__(self, path: Path, formats: Sequence[Callable[[], None]], newer: Message) -> None:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        super().__init__(path)
        try:
            with self.transaction(writing=True):
                found = self.one("PRAGMA user_version")
                if found > len(formats):
                    raise JournalError(newer)
                for version, migrate in enumerate(formats[found:], found + 1):
                    migrate()
                    self.run(f"PRAGMA user_version = {version}")
        except BaseException:
            self.close()
            raise

    def rows(self, statement: str, *values: object) -> list[Any]:
        with self.transaction(writing=False):
            return self.run(statement, *values).fetchall()

    def write(self, statement: str, *values: object) -> None:
        with self.transaction(writing=True):
            self.run(statement, *values)
