"""What leaves a campaign: replies and entries of the log, with everything private settled for their reader."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial
from typing import Any

from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.pictures import PICTURES
from brosok.campaign.model.places import FIRST, MOVE, title_of
from brosok.campaign.model.roles import SPECTATOR, Viewer, author
from brosok.campaign.views.amendable import amendable_for
from brosok.campaign.views.short_names import with_short_names
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.views.visibility import View
from brosok.campaign.words import note_says, say
from brosok.engine import Level, Note, section
from brosok.errors import Answer
from brosok.records.paths import fight_state
from brosok.wording import Message, Sayable


@dataclass(frozen=True)
class Reply:
    """The report of one command and the state after it, as whoever gave it may see them."""

    notes: tuple[Note, ...]
    result: dict[str, Any]
    cast: dict[str, dict[str, Any]]
    fight: dict[str, Any] | None
    refused: bool = False
    recorded: bool = False
    """Whether the command went into the log. A query does not."""
    repeated: bool = field(default=False, compare=False)
    """Whether its key had been used: the report is the first one's, and the state is the present one."""
    data: Any = field(default=None, compare=False)
    """What `result` says, as typed values: an `OddsSummary` for each plan, or `Forecast`s, or a `Balance`."""
    answers: Sequence[Answer] = ()
    """Of a refusal that is a question."""
    place: str = field(default=FIRST, compare=False)
    """The one that `cast` and `fight` are of."""


@dataclass(frozen=True)
class LogEntry:
    """`number` counts only the entries of this viewer's log. `command` is None if it is not theirs to read."""

    number: int
    time: datetime
    by: Viewer
    command: str | None
    notes: tuple[Note, ...]
    """The short report."""
    ledger: tuple[Note, ...]
    """The report with every detail, as `why` gives it."""
    result: dict[str, Any]
    private: bool
    """Whether it is missing from the public log."""
    typed_dice: bool
    answered: bool = False
    """Whether it stopped at a question that no longer waits."""
    cancels: tuple[int, ...] = ()
    """The numbers of the entries that it takes back by an undo or an amendment."""
    damaged: bool = False
    """Whether it can no longer be read. Its notes then say so, and its `time` and `by` mean nothing."""
    revealable: bool = False
    """Whether it is a secret that this viewer may `reveal`."""
    place: Sayable | None = None
    """Where it happened, if the viewer knows of more places than the first."""
    is_play: bool = True
    """As opposed to talk, notes and housekeeping."""
    is_for_posts: bool = True
    """As opposed to the game master's housekeeping, and anyone's change of pictures."""
    amendable_for: int = 0
    """The viewer can amend it while it stands, and fewer standing entries than this have followed it."""
    reveals: int | None = None
    """The number of the entry that it makes public, if the viewer's log has that."""
    continues: bool = field(default=False, compare=False)
    """Whether the same command made the entry before it in this log."""


@dataclass(frozen=True)
class Delivery:
    """One entry for all its audiences. `number` is the game master's, and so is not for players to see."""

    number: int
    by: Viewer
    key: str | None
    public: tuple[Note, ...]
    """What anyone may read. It is empty if the entry is not in the public log."""
    private: dict[Viewer, tuple[Note, ...]]
    """The whole report for each of those, the game master among them, who may read more than that."""
    place: str = FIRST


def reply(seen: Snapshot, notes: Iterable[Note], result: Mapping[str, object]) -> Reply:
    world, view = seen.in_sight().world, seen.view
    return Reply(
        notes=with_short_names(seen, view.notes(notes)),
        result=view.facts(result),
        cast={character.name: view.fields(world, character) for character in world.cast},
        fight=fight_state(world),
        place=seen.place,
    )


def reply_to_entries(seen: Snapshot, entries: Sequence[JournalEntry]) -> Reply:
    view = seen.view
    own = [entry for entry in entries if entry.is_in_the_log_of(seen.viewer)]
    told = [each for each in own if each is own[0] or not _only_catches_up(each, seen)]
    reports = [(*whereabouts(seen, entry), *_report(entry, view)) for entry in told] or [(_KEPT_FROM_YOU,)]
    notes = [*(note for each in reports[:-1] for note in _closed(each)), *reports[-1]]
    result = {name: fact for entry in own for name, fact in view.facts(entry.result).items()}
    return replace(reply(seen, notes, result), recorded=bool(entries))


def log_entry(seen: Snapshot, number: int, entry: JournalEntry) -> LogEntry:
    view, typed = seen.view, entry.has_typed_dice
    if entry.damaged and number:
        entry = entry.but(notes=tuple(section(say("log.damaged_numbered", number=number))))
    notes, ledger = (with_short_names(seen, x) for x in (_report(entry, view), view.notes(entry.notes)))
    return LogEntry(
        number=number,
        time=datetime.fromisoformat(entry.time),
        by=author(entry.by),
        command=entry.command_for(seen.viewer),
        notes=_marked(notes) if typed else notes,
        ledger=_marked(ledger) if typed else ledger,
        result=view.facts(entry.result),
        private=entry.readers is not None,
        typed_dice=typed,
        revealable=entry.may_be_revealed_by(seen.viewer),
        answered=entry.stops_at_a_question and not seen.awaits_an_answer_to(entry),
        place=title_of(entry.place) if _may_be_placed(seen, entry) else None,
        damaged=entry.damaged,
        is_play=entry.is_play,
        is_for_posts=not _is_housekeeping(entry, notes),
        amendable_for=amendable_for(seen, entry) if number else 0,
    )


def _is_housekeeping(entry: JournalEntry, seen: Sequence[Note]) -> bool:
    """A change of pictures, one of the catalogue with only a headline to see, or the game master's of tokens."""
    if entry.changes_only(*PICTURES) or (entry.changes_only("homebrew") and not seen[1:]):
        return True
    told = [note.text for note in seen]
    is_of_tokens = bool(told) and all(isinstance(x, Message) and x.key.startswith("tokens.") for x in told)
    return is_of_tokens and entry.by is None


def log_page(seen: Snapshot, after: int, limit: int) -> Iterator[LogEntry]:
    """Entries with their links to earlier ones, in the numbers of the viewer's own log."""
    numbers = partial(seen.journal.page_numbers, seen.viewer)
    before = seen.journal.pages(seen.viewer, after - 1, 1) if after > 0 else []
    previous = before[0][1] if before else JournalEntry()
    for number, entry in seen.journal.pages(seen.viewer, after, limit):
        yield replace(
            log_entry(seen, number, entry),
            cancels=numbers({*entry.undoes, *entry.amends}, number),
            reveals=next(iter(numbers([entry.reveals], number)), None) if entry.reveals else None,
            continues=entry.follows == (previous.follows or previous.number),
        )
        previous = entry


def _may_be_placed(seen: Snapshot, entry: JournalEntry) -> bool:
    """A whisper from elsewhere does not tell from where, nor the first place that there are others."""
    if seen.viewer.is_master:
        return bool(entry.place) or (seen.is_split and not _is_of_no_place(entry))
    knows_others = seen.is_split and len(seen.places.open_to(seen.viewer)) > 1 and not _is_of_no_place(entry)
    return (bool(entry.place) or knows_others) and entry.readers is None


def delivery(seen: Snapshot, entry: JournalEntry, viewers: Iterable[Viewer]) -> Delivery:
    def reading(viewer: Viewer) -> tuple[Note, ...]:
        if not entry.is_in_the_log_of(viewer):
            return ()
        own = replace(seen, viewer=viewer).at(entry.place)
        where = (
            _where(entry) if viewer.is_master and entry.place != seen.table.shown and seen.is_split else ()
        )
        return *where, *log_entry(own, 0, entry).notes

    public = reading(SPECTATOR)
    private = {viewer: notes for viewer in viewers if (notes := reading(viewer)) != public}
    return Delivery(entry.number, author(entry.by), entry.key, public, private, entry.place)


_KEPT_FROM_YOU = Note("table", Level.OUTCOME, say("log.kept_from_you"))


def whereabouts(seen: Snapshot, entry: JournalEntry) -> tuple[Note, ...]:
    """The game master is told of play that is not in the place that they are turned to."""
    is_elsewhere = seen.viewer.is_master and entry.place != seen.place
    return _where(entry) if is_elsewhere else ()


def _is_of_no_place(entry: JournalEntry) -> bool:
    is_a_move = entry.attempt is not None and entry.attempt.command.verb == MOVE
    return is_a_move or entry.concerns_all


def _where(entry: JournalEntry) -> tuple[Note, ...]:
    return (
        ()
        if _is_of_no_place(entry)
        else (Note("table", Level.STEP, say("place.here", place=title_of(entry.place))),)
    )


def _only_catches_up(entry: JournalEntry, seen: Snapshot) -> bool:
    """Whether it says no more than that the time has passed in another place too."""
    return entry.place != seen.place and all(note_says(note, "clock.passes") for note in entry.notes)


def _report(entry: JournalEntry, view: View) -> tuple[Note, ...]:
    return view.notes(note for note in entry.notes if note.level is not Level.DETAIL) or (_KEPT_FROM_YOU,)


def _closed(notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """With its last headline at its end. Steps after that would be taken for those of the next report."""
    last = max((index for index, note in enumerate(notes) if note.level is Level.OUTCOME), default=None)
    return notes if last is None else (*notes[:last], *notes[last + 1 :], notes[last])


def _marked(notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """The mark of typed dice goes last under the last headline."""
    headlines = [index for index, note in enumerate(notes) if note.level is Level.OUTCOME]
    place = headlines[-1] if headlines else len(notes)
    return (*notes[:place], Note("table", Level.STEP, say("table.typed_dice")), *notes[place:])
