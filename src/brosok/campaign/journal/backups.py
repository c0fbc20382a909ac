"""Copies of a campaign's file that make themselves, and thin out with age. See docs/storage.md."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from brosok.campaign.journal.copying import JournalFile
from brosok.campaign.journal.database import JournalError, explained
from brosok.campaign.words import say
from brosok.wording import Language

FOLDER = "backups"
INTERVAL = timedelta(minutes=10)
_STAMP = "%Y%m%dT%H%M%S.%fZ"
_KEPT = 3
_PERIODS = (_STAMP, "%Y%m%d%H", "%Y%m%d", "%G%V")
"""Moments, hours, days and weeks. Of each kind, the latest few that have a copy keep their last one."""
_ABANDONED = timedelta(hours=1)
_IDENTITY = 12
_LOG = logging.getLogger("brosok.backups")


class Kind(StrEnum):
    WHOLE = "whole"
    DAMAGED = "damaged"
    """It can be played on, but takes the place of no whole one."""
    REPLACED = "replaced"
    """The campaign as it was when a copy was restored over it. It is never thinned out."""
    UNREADABLE = "unreadable"
    """The same, of a file that could not be opened."""


_TIME = r"\d{8}T\d{6}\.\d{6}Z"
_FILE = re.compile(rf"({_TIME})-([0-9a-f]{{{_IDENTITY}}})-(\d+)-({'|'.join(Kind)})\.sqlite")
_DRAFT = re.compile(rf"({_TIME})\.draft")


class Backup(NamedTuple):
    time: datetime
    identity: str
    """The first digits of the campaign's."""
    entries: int
    kind: Kind
    path: Path

    @property
    def when(self) -> str:
        return f"{self.time:%d.%m.%Y %H:%M} UTC"

    def is_of(self, identity: str) -> bool:
        return identity.startswith(self.identity)


class Backups:
    """Those of the campaigns that have had this file. Threads may share it, and processes the folder."""

    def __init__(self, file: Path) -> None:
        self.file = file
        self.folder = file.parent.parent / FOLDER / file.stem
        self.is_awaited = True
        """Whether `finish` waits for a copy. A door that runs on has no need to."""
        self._latest: datetime | None = None
        self._copying: threading.Thread | None = None

    def listed(self) -> list[Backup]:
        """The latest first."""
        found = [
            Backup(time, name[2], int(name[3]), Kind(name[4]), self.folder / name[0])
            for time, name in self._named(_FILE)
        ]
        return sorted(found, reverse=True)

    def _named(self, pattern: re.Pattern[str]) -> Iterator[tuple[datetime, re.Match[str]]]:
        for path in self.folder.glob("*"):
            with suppress(ValueError):
                if name := pattern.fullmatch(path.name):
                    yield datetime.fromisoformat(name[1]), name

    def unsaved(self) -> timedelta:
        """For how long the file went on changing after its latest copy. With none, for ever."""
        with suppress(OSError):
            changed = datetime.fromtimestamp(self.file.stat().st_mtime, UTC)
            return max(timedelta(), min((changed - x.time for x in self.listed()), default=timedelta.max))
        return timedelta()

    def keep_up(self, now: datetime) -> None:
        """The file has changed. Unless it has a recent copy, or one is being made, start one in the background."""
        if _is_recent(self._latest, now):
            return
        times = (time for pattern in (_DRAFT, _FILE) for time, _ in self._named(pattern))
        self._latest = next((time for time in times if _is_recent(time, now)), None)
        if self._latest is None:
            self._latest = now
            self._copying = threading.Thread(target=self._make_or_warn, args=(now,), daemon=False)
            self._copying.start()

    def finish(self) -> None:
        if self._copying and self.is_awaited:
            self._copying.join()

    def _make_or_warn(self, now: datetime) -> None:
        try:
            self.make(now)
        except JournalError as error:
            warning = say("backup.failed", name=self.file.stem, why=error.message)
            _LOG.warning("\n".join(map(warning.say, Language)))

    def make(self, now: datetime) -> Backup:
        with self.draft(now) as draft:
            self.file.stat()  # SQLite would make an empty one in place of one that has gone
            with JournalFile(self.file) as present:
                present.save_as(draft)
            with JournalFile(draft) as copy:
                if (identity := copy.identity()) is None:
                    raise present.damaged()
                earlier = (x.path for x in self.listed() if x.is_of(identity) and x.kind is Kind.WHOLE)
                kind = Kind.WHOLE if copy.is_whole(next(earlier, None)) else Kind.DAMAGED
                entries = copy.last()
            made = self.keep(draft, now, identity, entries, kind)
        self._thin_out(made)
        return made

    @contextmanager
    def draft(self, now: datetime) -> Iterator[Path]:
        """An empty file that only its owner can read. It is no copy until it is kept."""
        draft = self.folder / f"{now.astimezone(UTC):{_STAMP}}.draft"
        with explained(draft):
            self.folder.mkdir(parents=True, exist_ok=True)
            draft.touch(0o600, exist_ok=False)
            try:
                yield draft
            finally:
                draft.unlink(missing_ok=True)

    def keep(self, draft: Path, now: datetime, identity: str, entries: int, kind: Kind) -> Backup:
        short = re.sub("[^0-9a-f]", "0", identity).ljust(_IDENTITY, "0")[:_IDENTITY]
        path = draft.replace(self.folder / f"{draft.stem}-{short}-{max(0, entries)}-{kind}.sqlite")
        return Backup(now, short, entries, kind, path)

    def _thin_out(self, made: Backup) -> None:
        """A file that is open elsewhere stays until the next time."""
        alike = [x for x in self.listed() if (x.identity, x.kind) == (made.identity, made.kind)]
        kept = {made.path}
        for period in _PERIODS:
            last_of_each = {f"{each.time:{period}}": each.path for each in reversed(alike)}
            kept.update(list(last_of_each.values())[-_KEPT:])
        drafts = (
            self.folder / name[0] for time, name in self._named(_DRAFT) if made.time - time > _ABANDONED
        )
        for path in {*(each.path for each in alike), *drafts} - kept:
            with suppress(OSError):
                path.unlink()


def _is_recent(time: datetime | None, now: datetime) -> bool:
    """A clock may have been put back."""
    return time is not None and abs(now - time) < INTERVAL
