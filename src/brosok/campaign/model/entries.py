"""One entry of a journal. This is a stored format: see docs/storage.md."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any

from brosok.campaign.model.encoding import TABLE, Changes, decode, encode, place_and_part
from brosok.campaign.model.places import COMMON
from brosok.campaign.model.roles import Viewer, author
from brosok.campaign.model.table import Attempt, Draw
from brosok.engine import FrozenMap, Level, Record
from brosok.records.plain import dump, load

FORMAT = 2
"""Of journals and of exports."""


class DiceOrigin(StrEnum):
    FAIR = "fair"
    TYPED = "typed"
    SUPPLIED = "supplied"
    """By the program that holds the campaign, as in a seeded scene."""


class Ceremony(Record):
    """What an entry does to the fair dice: adds words, or closes one chapter and opens the next."""

    words: str | None = None
    key: str | None = None
    secret_key: str | None = None
    commitment: str | None = None
    secret_commitment: str | None = None


class JournalEntry(Record):
    number: int = 0
    time: str = ""
    by: str | None = None
    """A player, or None for the game master."""
    command: str = ""
    dice: tuple[Draw, ...] = ()
    secret_dice: tuple[Draw, ...] = ()
    origin: DiceOrigin = DiceOrigin.FAIR
    ceremony: Ceremony | None = None
    readers: tuple[str, ...] | None = None
    """The only players whose logs have this entry. None if everyone's log has it."""
    place: str = ""
    present: tuple[str, ...] | None = None
    """In a place that spectators do not see, the players who were there. Nobody else's log has the entry."""
    absent: tuple[str, ...] = ()
    """In the place that they do see, the players who were elsewhere."""
    secret: bool = False
    """Whether it was hidden on purpose, and so may be revealed."""
    quoted: bool = False
    """Whether those who read the entry may read its command too."""
    seats: tuple[str, ...] = ()
    """Players who join the table with this entry."""
    follows: int | None = None
    """The first entry that the same command made, if this is not it."""
    undoable: bool = True
    undoes: tuple[int, ...] = ()
    amends: tuple[int, ...] = ()
    """The entries whose changes this one winds back, for those that follow it to play again."""
    reveals: int | None = None
    key: str | None = None
    attempt: Attempt | None = None
    notes: Any = ()
    result: Any = FrozenMap()
    changes: Any = FrozenMap()
    steps: Any = ()
    """If it tells of several actions and turns, the data of an entry for each, so that they can be amended."""
    damaged: bool = False
    """Whether it only holds the place of an entry that can no longer be read."""

    def is_in_the_log_of(self, viewer: Viewer) -> bool:
        only = self.present if self.readers is None else self.readers
        if viewer.is_master or only is None:
            return viewer not in map(Viewer.player, self.absent)
        return viewer in map(Viewer.player, only)

    @property
    def witnesses(self) -> dict[str, Any]:
        """The fields that give another entry the same place and the same readers."""
        return {"place": self.place, "readers": self.readers, "present": self.present, "absent": self.absent}

    @property
    def concerns_all(self) -> bool:
        """Whether it is about the dice, the rules or the table's settings, and so of no one place."""
        return self.ceremony is not None or (bool(self.changes) and self.changes.keys() <= COMMON)

    @property
    def is_in_every_log(self) -> bool:
        return self.readers is None and self.present is None and not self.absent

    @property
    def is_play(self) -> bool:
        """Whether it is part of the game, rather than talk or housekeeping around it."""
        return self.attempt is not None or bool(self.world_changes)

    @property
    def stops_at_a_question(self) -> bool:
        return "waiting" in self.result

    @property
    def world_changes(self) -> Changes:
        return {key: x for key, x in self.changes.items() if not place_and_part(key)[1].startswith(TABLE)}

    def changes_only(self, *parts: str) -> bool:
        return bool(self.changes) and all(place_and_part(key)[1] in parts for key in self.changes)

    @property
    def has_typed_dice(self) -> bool:
        """Whether it rests on any, be they drawn now or kept from before a question or an amendment."""
        return self.origin is DiceOrigin.TYPED or (self.attempt is not None and self.attempt.typed)

    def unfolded(self) -> list["JournalEntry"]:
        """The steps that it tells of, each under its number."""
        return [
            entry_of(step).but(number=self.number, place=self.place, present=self.present, absent=self.absent)
            for step in self.steps
        ] or [self]

    def may_be_revealed_by(self, viewer: Viewer) -> bool:
        return self.secret and (viewer.is_master or viewer == self.owner)

    @property
    def owner(self) -> Viewer:
        """An action is its author's, even where another's answer to a question has finished it."""
        return author(self.attempt.command.by if self.attempt else self.by)

    def command_for(self, viewer: Viewer) -> str | None:
        return self.command if self.quoted or viewer.is_master or viewer == author(self.by) else None


def unreplaced(entries: Sequence[JournalEntry]) -> list[JournalEntry]:
    """An amendment and what it has replaced cancel out, though they may lie in several places."""
    replaced = {number for each in entries for number in each.amends}
    return [each for each in entries if not each.amends and each.number not in replaced]


def entry_data(entry: JournalEntry) -> dict[str, Any]:
    """As JSON data, without the fields that have their usual values."""
    writers = {"notes": encode, "result": encode, "changes": dict}
    return {
        name: writers.get(name, dump)(value)  # type: ignore[operator]
        for name, value in vars(entry).items()
        if name == "number" or value != getattr(JournalEntry, name)
    }


def as_a_step(entry: JournalEntry) -> Any:
    """Only what it takes to wind it back and play it again. An attempt words its own report anew."""
    notes = tuple(note for note in entry.notes if not entry.attempt or note.level is Level.OUTCOME)
    attempt = entry.attempt and entry.attempt.but(typed=entry.has_typed_dice)
    waiting = {"waiting": entry.result["waiting"]} if entry.stops_at_a_question else {}
    kept = JournalEntry(readers=entry.readers, attempt=attempt, notes=notes, changes=entry.world_changes)
    return entry_data(kept.but(result=waiting))


def entry_of(data: Mapping[str, Any]) -> JournalEntry:
    entry: JournalEntry = load(JournalEntry, data)
    return entry.but(notes=decode(entry.notes), result=decode(entry.result))


def chained(previous: str, data: object) -> str:
    """The hash that ties some JSON data to all that came before it."""
    return hashlib.sha256((previous + canonical(data)).encode()).hexdigest()


def canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))
