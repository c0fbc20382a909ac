"""The first page's campaigns. No world is built for them: a row asks for its game and turn once in sight."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from brosok.campaign import GAME_MASTER, JournalError, Viewer
from brosok.campaign.journal.backups import Backup, Backups
from brosok.campaign.journal.copying import JournalFile
from brosok.campaign.journal.home import Mark, campaign_files, campaign_path
from brosok.campaign.journal.titles import title_of
from brosok.campaign.words import say as table_says
from brosok.hosting.backups import about, all_backups, is_overdue
from brosok.web.words import say
from brosok.wording import Joined, Message


class Listed(NamedTuple):
    name: str
    title: str
    viewer: Viewer
    opens: bool
    latest: datetime | None
    """The last thing that the viewer could see happen."""


class BackedUp(NamedTuple):
    name: str
    title: str
    copies: list[tuple[Backup, Joined]]
    opens: bool
    is_gone: bool
    trouble: Message | None


class Listing(NamedTuple):
    """Campaigns with the latest first, and backups with those in trouble first."""

    in_play: list[Listed]
    archived: list[Listed]
    deleted: list[Listed]
    backed_up: list[BackedUp]


def listing(tables: dict[str, Viewer], *, is_host: bool) -> Listing:
    """The bin and the backups are the host's alone."""
    seen = _latest_first(tables)
    archived = [each for each in seen if Mark.ARCHIVED.is_on(campaign_path(each.name))]
    in_play = [each for each in seen if each not in archived]
    if not is_host:
        return Listing(in_play, archived, [], [])
    deleted = {file.stem: GAME_MASTER for file in campaign_files() if Mark.DELETED.is_on(file)}
    by_name = {each.name: each for each in seen}
    backed_up = [_backed_up(each, by_name.get(each.file.stem)) for each in all_backups()]
    return Listing(
        in_play, archived, _latest_first(deleted), sorted(backed_up, key=lambda x: x.trouble is None)
    )


def _latest_first(tables: dict[str, Viewer]) -> list[Listed]:
    listed = (_listed(name, viewer) for name, viewer in tables.items())
    return sorted(listed, key=lambda each: -each.latest.timestamp() if each.latest else 0)


def _listed(name: str, viewer: Viewer) -> Listed:
    file = campaign_path(name)
    unreadable = Listed(name, title_of(file), viewer, opens=False, latest=None)
    with suppress(JournalError), JournalFile(file) as journal:
        if journal.identity() is not None:
            with journal.transaction(writing=False):
                return unreadable._replace(opens=True, latest=journal.latest_time(viewer))
    return unreadable


def _backed_up(backups: Backups, campaign: Listed | None) -> BackedUp:
    listed = backups.listed()
    copies, name = [(each, about(each, listed[0])) for each in listed], backups.file.stem
    if campaign is None:
        return BackedUp(
            name, title_of(backups.file), copies, opens=False, is_gone=True, trouble=say("backups.gone")
        )
    overdue = table_says("backup.overdue") if is_overdue(backups) else None
    trouble = overdue if campaign.opens else say("backups.unreadable")
    return BackedUp(name, campaign.title, copies, campaign.opens, is_gone=False, trouble=trouble)
