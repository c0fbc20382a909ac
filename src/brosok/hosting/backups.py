"""The host's backups, at any door: listing them, and restoring one with its links and seats."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from brosok.campaign import GAME_MASTER, Campaign, Viewer
from brosok.campaign.journal.backups import FOLDER, INTERVAL, Backup, Backups, Kind
from brosok.campaign.journal.home import (
    Mark,
    campaign_files,
    campaign_path,
    campaigns_folder,
    free_name,
    take_marks_off,
)
from brosok.campaign.journal.journal import plain
from brosok.campaign.journal.titles import (
    existing_name,
    existing_path,
    free_title,
    name_meant,
    stored_title,
    title_of,
)
from brosok.campaign.restoring import identity_in, restore_backup
from brosok.campaign.words import say
from brosok.errors import BrosokError
from brosok.hosting.access import UNKNOWN
from brosok.hosting.seats import Seats, open_with_seats
from brosok.wording import Joined, Message


class Restored(NamedTuple):
    name: str
    report: list[Message]
    """What was done, and then what the host should know or do."""


def all_backups() -> list[Backups]:
    """Of every campaign outside the bin, and of those whose file is gone."""
    present = (Backups(file) for file in campaign_files() if not Mark.DELETED.is_on(file))
    return sorted((*present, *_of_those_gone()), key=lambda each: each.file.stem)


def _of_those_gone() -> list[Backups]:
    campaigns, names = campaigns_folder(), {plain(file.stem) for file in campaign_files()}
    folders = (each for each in (campaigns.parent / FOLDER).glob("*") if plain(each.name) not in names)
    return [found for each in folders if (found := Backups(campaigns / f"{each.name}.sqlite")).listed()]


def backups_named(name: str) -> Backups:
    if gone := next((each for each in _of_those_gone() if plain(each.file.stem) == plain(name)), None):
        return gone
    return Backups(existing_path(name))


def backups_of(typed: str) -> Backups:
    """By a name or a title."""
    for each in () if name_meant(typed) else _of_those_gone():
        if plain(typed) in (plain(each.file.stem), plain(title_of(each.file))):
            return each
    return backups_named(existing_name(typed))


def back_up_the_rest(campaigns: Path) -> None:
    """A change soon after a copy makes none. This is for those that no later change has followed."""
    for backups in map(Backups, campaigns.glob("*.sqlite")):
        _catch_up(backups)


def _catch_up(backups: Backups) -> None:
    if backups.unsaved():
        backups.keep_up(datetime.now(UTC))
        backups.finish()


def is_overdue(backups: Backups) -> bool:
    """Whether a copy that was due has not been made."""
    return bool(backups.listed()) and backups.unsaved() > 2 * INTERVAL


def back_up(backups: Backups) -> Message:
    made = backups.make(datetime.now(UTC))
    return say("backup.made", name=title_of(backups.file), about=about(made, made))


def about(backup: Backup, latest: Backup) -> Joined:
    entries = "" if backup.kind is Kind.UNREADABLE else _entries(backup)
    kind = "" if backup.kind is Kind.WHOLE else say(f"backup.kind.{backup.kind}")
    return Joined(
        (entries, kind, "" if backup.identity == latest.identity else say("backup.of_another")), ", "
    )


def _entries(backup: Backup) -> Message:
    return say("backup.entries", n=backup.entries)


def restore_copy(backups: Backups, file_name: str) -> Restored:
    """In its campaign's place or, if another campaign has that, under a free name."""
    listed, title = backups.listed(), title_of(backups.file)
    backup = next((each for each in listed if each.path.name == file_name), None)
    if backup is None:
        raise BrosokError(say("backup.no_such_copy", name=title))
    if (identity := identity_in(backup.path)) is None:
        raise BrosokError(say("backup.unreadable", when=backup.when))
    was_gone = not backups.file.exists()
    is_in_place = backup.is_of(identity_in(backups.file) or listed[0].identity)
    target = backups if is_in_place else Backups(campaign_path(free_name(backups.file.stem)))
    notes = [] if is_in_place else [say("backup.restored.beside", name=title)]
    name = target.file.stem
    title = free_title(
        title if is_in_place else stored_title(backup.path, backups.file.stem) or title, of=name
    )
    if not target.file.exists():
        take_marks_off(target.file)
    notes += _seating(name, identity, keeping=[UNKNOWN] * is_in_place)
    notes += [say("backup.restored.chats", name=title)] * (was_gone and is_in_place)
    if aside := restore_backup(backup, target, title):
        notes.insert(0, say(f"backup.restored.{aside.kind}", entries=_entries(aside), file=str(aside.path)))
    else:
        _catch_up(target)
    heading = say("backup.restored.title", name=title, entries=_entries(backup))
    return Restored(name, [heading, *notes, *_who_plays_whom(name), say("backup.restored.dice")])


def _seating(name: str, identity: str, keeping: list[str]) -> list[Message]:
    """Whoever was let in to another campaign of this name is shut out."""
    with Seats() as seats:
        before = seats.viewers(name, identity)
        seats.shut_out(name, identity, *keeping)
        after = seats.viewers(name, identity)
    notes = [_who_is_let_in(after)]
    if lost := [each for each in before if each not in after]:
        notes.append(say("backup.restored.shut_out", names=_names(lost)))
    return notes


def links_after_an_import(campaign: Campaign) -> list[Message]:
    """Whose links still work, and who needs a new one."""
    with Seats() as seats:
        let_in = seats.viewers(campaign.name, campaign.identity)
    left_out = [each for each in campaign.players() if each not in let_in]
    notes = [say("backup.restored.left_out", names=_names(left_out))] if left_out else []
    return [_who_is_let_in(let_in), *notes]


def _who_is_let_in(viewers: list[Viewer]) -> Message:
    return say("backup.restored.seats", names=_names(viewers)) if viewers else say("backup.restored.no_seats")


def _names(viewers: list[Viewer]) -> list[object]:
    return [each.name or say.of(each.role) for each in dict.fromkeys(viewers)]


def _who_plays_whom(name: str) -> list[Message]:
    with open_with_seats(name) as campaign, campaign.transaction(GAME_MASTER) as tx:
        played = {each.name: tuple(tx.places.characters_of(each)) for each in tx.everyone()}
    nobody = say("backup.restored.nobody")
    lines = tuple(say("backup.restored.plays", player=x, characters=played[x] or nobody) for x in played)
    return [say("backup.restored.players", players=Joined(lines, "; "))] if lines else []
