"""Putting a backup in the place of a campaign, which may be in use, damaged or gone."""

import os
import shutil
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from brosok.campaign.campaign import Campaign
from brosok.campaign.journal.backups import Backup, Backups, Kind
from brosok.campaign.journal.copying import JournalFile
from brosok.campaign.journal.database import explained
from brosok.campaign.model.roles import GAME_MASTER
from brosok.campaign.verbs.fair import start_next_chapter
from brosok.campaign.words import say
from brosok.engine import section

_SET_ASIDE = (Kind.REPLACED, Kind.UNREADABLE)


def identity_in(file: Path) -> str | None:
    """None if the file is gone, or too damaged to play on."""
    if not file.exists():
        return None
    with JournalFile(file) as journal:
        return journal.identity()


def restore_backup(backup: Backup, backups: Backups, title: str) -> Backup | None:
    """Into the file of these `backups`. What it held joins them first, and is returned."""
    number = 1 + sum(each.kind in _SET_ASIDE for each in backups.listed())
    with (
        explained(backups.file),
        TemporaryDirectory(dir=backup.path.parent) as scratch,
        JournalFile(Path(shutil.copy(backup.path, scratch))) as copy,
    ):
        _announce(Campaign(copy), backup, number)
        with copy.transaction(writing=True):
            copy.keep_title(backups.file.stem, title)
        backups.file.parent.mkdir(exist_ok=True)
        return _replace(backups, copy, backup)


def _announce(campaign: Campaign, backup: Backup, number: int) -> None:
    """The faces that followed the copy have been seen, so its chapter ends. Questions get their time again."""
    with campaign.transaction(GAME_MASTER, writing=True) as tx:
        for place in tx.places.names:
            with tx.in_(place):
                for name in tx.table.pauses:
                    tx.table = tx.table.asking_again(name, tx.now)
        tx.key = Campaign.RESTORED
        rows = [(None, say("backup.again", number=number))] * (number > 1)
        start_next_chapter(tx, section(say("backup.announced", when=backup.when), rows))


def _replace(backups: Backups, copy: JournalFile, backup: Backup) -> Backup | None:
    file, now, aside = backups.file, datetime.now(UTC), None
    if (identity := identity_in(file)) is None and file.exists():
        with backups.draft(now) as draft, file.open("r+b") as unreadable:
            with draft.open("wb") as kept:
                shutil.copyfileobj(unreadable, kept)
                kept.flush()
                os.fsync(kept.fileno())
            aside = backups.keep(draft, now, backup.identity, 0, Kind.UNREADABLE)
            unreadable.truncate(0)  # SQLite will not write over what it cannot read
    with JournalFile(file) as present:
        if identity is not None:
            present.lock()  # or a command could come after the one copy and be lost under the other
            with backups.draft(now) as draft:
                present.save_as(draft)
                aside = backups.keep(draft, now, identity, present.last(), Kind.REPLACED)
        copy.overwrite(present)
    return aside
