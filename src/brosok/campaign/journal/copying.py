"""Copying one campaign's file into another while both may be in use.

SQLite does it under its own locks. No file that another program has open is renamed or deleted, which Windows
would not allow.
"""

import os
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path

from brosok.campaign.journal.database import JournalError
from brosok.campaign.journal.journal import Journal
from brosok.campaign.words import say

_PAGES_AT_A_TIME = 256
"""A command waits for no more than these."""
_MOST_RESTARTS = 3
"""SQLite starts again if the file changes in between. After so many times it is copied at one go."""
_REWRITTEN = (
    "SELECT number FROM main.entries AS own JOIN earlier.entries AS other USING (number)"
    " WHERE (own.hash = other.hash) != (own.body = other.body)"
)


class _Overtaken(Exception):
    pass


class JournalFile(Journal):
    """A journal on a connection of its own, to be taken as a whole."""

    def identity(self) -> str | None:
        """None if the file is too damaged to play on."""
        try:
            with self.transaction(writing=False):
                self.check_format()
                self.state(), self.chapter()
                return self.hash_of(0)
        except JournalError as error:
            if error.message != self.damaged().message:
                raise
            return None

    def is_whole(self, earlier: Path | None) -> bool:
        """Only the entries that differ from an `earlier` copy's are checked against their hashes."""
        suspects = []
        if earlier:
            with suppress(sqlite3.DatabaseError):  # the fault may be that copy's
                self.run("ATTACH ? AS earlier", str(earlier))
                suspects = self.run(_REWRITTEN).fetchall()
        with suppress(JournalError), self.transaction(writing=False):
            is_sound = self.one("PRAGMA main.quick_check(1)") == "ok"
            return is_sound and not any(self.entry(number).damaged for (number,) in suspects)
        return False

    def lock(self) -> None:
        """Keep everyone else out until it is closed."""
        with self._explained():
            for statement in ("PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE", "COMMIT"):
                self.run(statement)

    def save_as(self, path: Path) -> None:
        """A new file, which is flushed to the disk only once this one is free again."""
        with JournalFile(path) as copy, self._explained():
            copy.run("PRAGMA journal_mode = OFF")
            copy.run("PRAGMA synchronous = OFF")
            self.overwrite(copy)
        with path.open("r+b") as file:
            os.fsync(file.fileno())

    def overwrite(self, other: "JournalFile") -> None:
        """It is one transaction of the other's."""
        steps = count()

        def go_on(status: int, remaining: int, total: int) -> None:
            if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
                raise JournalError(say("journal.unavailable", file=self.name, cause="database is locked"))
            if remaining and next(steps) > _MOST_RESTARTS * total / _PAGES_AT_A_TIME:
                raise _Overtaken

        with other._explained():
            try:
                self._db.backup(other._db, pages=_PAGES_AT_A_TIME, progress=go_on)
            except _Overtaken:
                self._db.backup(other._db, progress=go_on)
