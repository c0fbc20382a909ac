"""The journal: every command with what it changed, and all that they add up to.

Only the entries, the title, the keys of the dice and the marks of posts are original. The rest is kept up by
`append`, so that no command has to read the past.
"""

import json
import unicodedata
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import closing, suppress
from datetime import datetime
from itertools import takewhile
from typing import Any

from brosok.campaign.fair.keys import DiceState, Keys
from brosok.campaign.journal.database import Database, JournalError
from brosok.campaign.model.difference import applied
from brosok.campaign.model.encoding import Changes, State, changes_between
from brosok.campaign.model.entries import DiceOrigin, JournalEntry, chained, entry_data, entry_of
from brosok.campaign.model.homebrew import homebrew_in_json
from brosok.campaign.model.roles import SPECTATOR, Viewer, author
from brosok.campaign.words import say
from brosok.engine import section
from brosok.records.plain import dump, load

_NO_TIME = "1970-01-01T00:00:00+00:00"
_LATEST_STANDING = "SELECT entry, entry FROM standing WHERE entry < ? ORDER BY entry DESC LIMIT 1"
_LATEST_STANDING_PAGE = (
    "SELECT number, entry FROM pages JOIN standing USING (entry)"
    " WHERE reader = ? AND number < ? ORDER BY number DESC LIMIT 1"
)


class Journal(Database):
    def state(self) -> State:
        parts = self._texts("state").items()
        state = {name: (homebrew_in_json if name == "homebrew" else json.loads)(x) for name, x in parts}
        if sorted(state) != self._fact("index", "parts"):  # a lost part would read as its default
            raise self.damaged()
        return state

    def players(self) -> list[Viewer]:
        """Everyone who has been given a character or has given a command."""
        return [Viewer.player(name) for name in self._facts("player").values()]

    def dice_state(self) -> DiceState:
        dice_state: DiceState = load(DiceState, self._fact("dice", "ledger") or {})
        return dice_state

    def keys(self, chapter: int) -> Keys:
        if (stored := self._fact("keys", str(chapter))) is None:
            raise self.damaged()
        return Keys(**stored)

    def chapter(self) -> tuple[DiceState, Keys]:
        return (state := self.dice_state()), self.keys(state.chapter)

    def keep_keys(self, chapter: int, keys: Keys) -> None:
        self._keep("keys", str(chapter), dump(keys))

    def title(self, name: str) -> str | None:
        """It is kept with the campaign's name, so a file that was copied under another goes by that."""
        title: str | None = self._fact("title", plain(name))
        return title

    def keep_title(self, name: str, title: str | None) -> None:
        self._keep("title", plain(name), title)

    def posted(self) -> dict[str, int]:
        """For each reader, the number that their last post ended with."""
        return self._facts("posted")

    def keep_posted(self, reader: str, number: int) -> None:
        self._keep("posted", reader, number)

    def tallies(self) -> list[tuple[str, int, int, int]]:
        """How many times each roller has thrown each face of each die, in the open."""
        return self.run("SELECT roller, sides, face, times FROM tallies").fetchall()

    def last(self) -> int:
        """It is kept apart too, for when the page of the latest entries is lost."""
        number = self.readable("SELECT CAST(coalesce(max(number), -1) AS BLOB) FROM entries")
        if (number := number or self._fact("index", "last")) is None:
            raise self.damaged()
        return int(number)

    def entry(self, number: int) -> JournalEntry:
        return entry_of(self.stored(number)[0])

    def stored(self, number: int) -> tuple[dict[str, Any], str]:
        """An entry's data and its hash. If they do not agree, the data is that of a `damaged` entry."""
        digest = self.hash_of(number)
        with suppress(ValueError, RecursionError):
            data = json.loads(self.body_of(number))
            if chained(self.hash_of(number - 1), data) == digest:
                return data, digest
        return entry_data(self._in_place_of(number)), digest

    def body_of(self, number: int) -> str:
        """The entry's text as it is in the file, unchecked."""
        return self.readable("SELECT CAST(body AS BLOB) FROM entries WHERE number = ?", number) or ""

    def hash_of(self, number: int) -> str:
        return self.readable("SELECT CAST(hash AS BLOB) FROM entries WHERE number = ?", number) or ""

    def _in_place_of(self, number: int) -> JournalEntry:
        """Who could read a damaged entry, and whether it stands, is known apart from it."""
        keys = {key for (key,) in self.run("SELECT reader FROM pages WHERE entry = ?", number)}
        is_public = SPECTATOR.key in keys or number == 0
        unread = tuple(each.name for each in self.players() if each.key not in keys and is_public and number)
        return JournalEntry(
            number=number,
            time=_NO_TIME,
            readers=None if is_public else tuple(each.name for each in self.players() if each.key in keys),
            absent=unread,
            undoable=self.one("SELECT entry FROM standing WHERE entry = ?", number) is not None,
            notes=tuple(section(say("log.damaged"))),
            damaged=True,
        )

    def made_with(self, key: str, by: Viewer) -> list[JournalEntry]:
        """The entries of this viewer's command with this idempotency key."""
        found = self.run("SELECT number FROM entries WHERE key = ?", key).fetchall()
        first = next((entry for (number,) in found if author((entry := self.entry(number)).by) == by), None)
        if first is None:
            return []
        later = map(self.entry, range(first.number + 1, self.last() + 1))
        return [first, *takewhile(lambda entry: entry.follows == first.number, later)]

    def length(self, viewer: Viewer) -> int:
        """The number of the last entry in this viewer's log."""
        return self.last() if viewer.is_master else self._length(self._reader(viewer))

    def length_at(self, viewer: Viewer, revision: int) -> int:
        """The same, as it was when `revision` was the journal's last entry."""
        query = "SELECT number FROM pages WHERE reader = ? AND entry <= ? ORDER BY number DESC LIMIT 1"
        return revision if viewer.is_master else int(self.one(query, self._reader(viewer), revision) or 0)

    def latest_time(self, viewer: Viewer) -> datetime | None:
        """That of the last entry in this viewer's log, or else of the campaign's start."""
        last = self.pages(viewer, self.length(viewer) - 1, 1)
        entry = last[0][1] if last else self.entry(0)
        return None if entry.damaged else datetime.fromisoformat(entry.time)

    def pages(self, viewer: Viewer, after: int, limit: int) -> list[tuple[int, JournalEntry]]:
        """Entries with the numbers that they have in this viewer's log."""
        numbers = range(max(after, 0) + 1, self.length(viewer) + 1)[:limit]
        if viewer.is_master:
            return [(number, self.entry(number)) for number in numbers]
        reader, query = self._reader(viewer), "SELECT entry FROM pages WHERE reader = ? AND number = ?"
        return [(number, self.entry(self.one(query, reader, number) or -1)) for number in numbers]

    def page_numbers(self, viewer: Viewer, entries: Collection[int], before: int) -> tuple[int, ...]:
        """The numbers in this viewer's log of those entries that it has. They are sought back from `before`."""
        if viewer.is_master or not entries:
            return tuple(sorted(entries))
        query = "SELECT number, entry FROM pages WHERE reader = ? AND number < ? ORDER BY number DESC"
        earliest = min(entries)
        with closing(self.run(query, self._reader(viewer), before)) as rows:
            pages = takewhile(lambda page: page[1] >= earliest, rows)
            return tuple(sorted(number for number, entry in pages if entry in entries))

    def standing(self, viewer: Viewer) -> Iterator[JournalEntry]:
        """The entries of this viewer's log that could be undone and have not been, the latest first.

        There is no going back past a damaged one.
        """
        query = _LATEST_STANDING if viewer.is_master else _LATEST_STANDING_PAGE
        values = [] if viewer.is_master else [self._reader(viewer)]
        place = self.last() + 1
        while row := self.run(query, *values, place).fetchone():
            place, number = row
            if (entry := self.entry(number)).damaged:
                raise JournalError(say("journal.damaged_entry", file=self.name, number=place))
            yield entry

    def append(self, entry: JournalEntry) -> None:
        data = entry_data(entry)
        self.append_data(entry, data, chained(self.hash_of(entry.number - 1), data))

    def append_data(self, entry: JournalEntry, data: dict[str, Any], digest: str) -> None:
        """Append an entry as this very data, which is what an import must keep for the hashes to hold."""
        self.run("INSERT INTO entries VALUES (?, ?, ?, ?)", entry.number, _json(data), digest, entry.key)
        self._keep("index", "last", entry.number)
        if entry.changes:
            self._apply(entry.changes)
        self._keep("dice", "ledger", dump(self.dice_state().after(entry)))
        if entry.undoable:
            self.run("INSERT INTO standing VALUES (?)", entry.number)
        for number in entry.undoes:
            self.run("DELETE FROM standing WHERE entry = ?", number)
        if entry.origin is not DiceOrigin.TYPED:
            self._tally(entry)
        if entry.number:
            self._page(entry)

    def resume_at(self, state: State, dice_state: DiceState) -> None:
        """Take these for the present, where a damaged entry keeps the entries from adding up to it."""
        self._apply(changes_between(self._facts("state"), state))
        self._keep("dice", "ledger", dump(dice_state))

    def _apply(self, changes: Changes) -> None:
        for part, change in changes.items():
            self._keep("state", part, applied(self._fact("state", part), change))
        parts = self.run("SELECT name FROM facts WHERE kind = 'state'").fetchall()
        self._keep("index", "parts", sorted(name for (name,) in parts))

    def _page(self, entry: JournalEntry) -> None:
        """Each reader's log is numbered apart, so that an entry which they cannot see leaves no gap."""
        for player in map(Viewer.player, entry.seats):
            self._keep("player", player.key, player.name)
            self.run("INSERT INTO pages SELECT ?, number, entry FROM pages WHERE reader = ''", player.key)
        for reader in filter(entry.is_in_the_log_of, (SPECTATOR, *self.players())):
            number = self._length(reader.key) + 1
            self.run("INSERT INTO pages VALUES (?, ?, ?)", reader.key, number, entry.number)

    def _tally(self, entry: JournalEntry) -> None:
        for die, times in Counter(entry.dice).items():
            self.run(
                "INSERT INTO tallies VALUES (?, ?, ?, ?)"
                " ON CONFLICT (roller, sides, face) DO UPDATE SET times = times + excluded.times",
                *(die.by or "", die.sides, die.face, times),
            )

    def _reader(self, viewer: Viewer) -> str:
        """Until a player joins the table, their log is a spectator's."""
        return viewer.key if self._fact("player", viewer.key) else SPECTATOR.key

    def _length(self, reader: str) -> int:
        return int(self.one("SELECT max(number) FROM pages WHERE reader = ?", reader) or 0)

    def _facts(self, kind: str) -> dict[str, Any]:
        return {name: json.loads(text) for name, text in self._texts(kind).items()}

    def _texts(self, kind: str) -> dict[str, bytes]:
        rows = self.run("SELECT name, CAST(value AS BLOB), crc FROM facts WHERE kind = ?", kind).fetchall()
        return {row[0]: self._checked(*row) for row in rows}

    def _fact(self, kind: str, name: str) -> Any:
        query = "SELECT name, CAST(value AS BLOB), crc FROM facts WHERE kind = ? AND name = ?"
        row = self.run(query, kind, name).fetchone()
        return json.loads(self._checked(*row)) if row else None

    def _checked(self, name: str, value: bytes, crc: int) -> bytes:
        if _crc(name, value) != crc:
            raise self.damaged()
        return value

    def _keep(self, kind: str, name: str, value: object) -> None:
        if value is None:
            self.run("DELETE FROM facts WHERE kind = ? AND name = ?", kind, name)
        else:
            text = _json(value)
            self.run(
                "INSERT OR REPLACE INTO facts VALUES (?, ?, ?, ?)",
                kind,
                name,
                text,
                _crc(name, text.encode()),
            )


def plain(name: str) -> str:
    """Campaigns' names or titles that are alike in this form are the same."""
    return unicodedata.normalize("NFC", name).strip().lower()


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _crc(name: str, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(f"{name}=".encode()))
