"""A game's editor, as the game master sees it."""

from contextlib import suppress
from typing import NamedTuple

from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.places import title_of
from brosok.campaign.views.snapshot import Snapshot
from brosok.engine import Item


class Outline(NamedTuple):
    sections: tuple[Item, ...] = ()
    last_verb: str | None = None
    """Of the action that `undo` would take back."""


def outline(snapshot: Snapshot) -> Outline:
    if not snapshot.viewer.is_master:
        return Outline()
    world, others = snapshot.world, (each for each in snapshot.places.casts if each != snapshot.place)
    sections = world.system.outline(world, {title_of(each): snapshot.at(each).world for each in others})
    return Outline(tuple(sections), _last_verb(snapshot))


def _last_verb(snapshot: Snapshot) -> str | None:
    """A damaged entry cannot be undone, and must not keep the editor shut."""
    with suppress(JournalError):
        last = next(snapshot.journal.standing(snapshot.viewer), JournalEntry())
        return last.attempt.command.verb if last.attempt else None
    return None
