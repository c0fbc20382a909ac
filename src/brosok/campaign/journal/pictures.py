"""The bytes of a campaign's pictures. They lie in its file, in a table that no command reads."""

from collections.abc import Collection
from typing import Any

from brosok.campaign.journal.database import Database
from brosok.campaign.model.pictures import digest_of
from brosok.campaign.words import say
from brosok.errors import BrosokError

MOST_BYTES = 100_000_000
_SCHEMA = "CREATE TABLE IF NOT EXISTS pictures (digest TEXT NOT NULL UNIQUE, data BLOB NOT NULL)"


class Pictures:
    """A file has the table only from its first picture on."""

    def __init__(self, database: Database) -> None:
        self._db = database

    def digests(self) -> list[str]:
        """The oldest first."""
        return [digest for _, digest in sorted(self._rows("SELECT rowid, digest FROM pictures"))]

    def kept_of(self, digests: Collection[str]) -> set[str]:
        query = f"SELECT digest FROM pictures WHERE digest IN ({', '.join('?' * len(digests))})"
        return {digest for (digest,) in self._rows(query, *digests)} if digests else set()

    def read(self, digest: str) -> bytes | None:
        """None if it is gone or damaged."""
        found = self._rows("SELECT CAST(data AS BLOB) FROM pictures WHERE digest = ?", digest)
        return next((data for (data,) in found if digest_of(data) == digest), None)

    def keep(self, picture: bytes) -> str:
        """Gives its digest. One that is kept already counts as new."""
        self._db.run(_SCHEMA)
        self._db.run("INSERT OR REPLACE INTO pictures VALUES (?, ?)", digest := digest_of(picture), picture)
        return digest

    def trim(self, in_use: Collection[str]) -> None:
        """Down to the limit. Those that only `undo` could bring back give way, the oldest first."""
        sizes = self._db.run("SELECT digest, length(data) FROM pictures ORDER BY rowid").fetchall()
        excess = sum(size for _, size in sizes) - MOST_BYTES
        for digest, size in sizes:
            if excess > 0 and digest not in in_use:
                self._db.run("DELETE FROM pictures WHERE digest = ?", digest)
                excess -= size
        if excess > 0:
            raise BrosokError(say("pictures.no_room", most=MOST_BYTES // 1_000_000))

    def _rows(self, query: str, *values: object) -> list[Any]:
        """A damaged picture stops neither play nor an export."""
        with self._db.transaction(writing=False):
            has_any = self._db.one("SELECT 1 FROM sqlite_master WHERE name = 'pictures'")
            return self._db.readable_rows(query, *values) if has_any else []
