"""A press names the state that it was made in: the last entry of the log that its presser had seen.

It is refused if what it is about has changed since, so two people's presses act once. Talk, and whatever
else is beside the point, does not hold it up. Only the presser's own log counts, so a refusal tells no secret.
"""

from collections.abc import Iterator
from typing import Any

from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.difference import alters
from brosok.campaign.model.encoding import TABLE, part_key
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.places import FIRST, VISITING, place_of
from brosok.campaign.words import say
from brosok.engine import SPEECH
from brosok.errors import BrosokError
from brosok.language import Command
from brosok.language.scope import ROLL

_FARTHEST = 1000
"""How many of the latest entries are looked through."""


def check_not_overtaken(tx: Transaction, command: Command, seen: int) -> None:
    after = max(seen, tx.journal.length(tx.viewer) - _FARTHEST)
    for _, entry in tx.journal.pages(tx.viewer, after, _FARTHEST):
        if _overtakes(tx, entry, command):
            raise BrosokError(say("press.overtaken"))


def _overtakes(tx: Transaction, entry: JournalEntry, command: Command) -> bool:
    match command.verb.id:
        case "undo":
            return entry.undoable or bool(entry.undoes)
        case "amend":
            return entry.is_play
        case "post" if _has_the_same_words(entry, command.order.arguments["text"]):
            return True
        case "reveal":
            return _reveals(tx, entry, command.order.arguments.get("number"))
    subjects = [(part_key(tx.place, x) if place_of(x) == FIRST else x, key) for x, key in _subjects(command)]
    if command.place is None:  # then it is for the place that they were turned to
        subjects.append((VISITING, tx.viewer.tag))
    is_repeated = entry.place == tx.place and _repeats(tx, entry, command)
    return is_repeated or any(_alters(entry, *subject) for subject in subjects)


def _subjects(command: Command) -> Iterator[tuple[str, str | None]]:
    """The parts of the state that a command is about, each with a key within it, or None for the whole."""
    verb, order = command.verb, command.order
    if verb.has_actor or verb.id in ("next", "fight", "end", "resolve", "auto"):
        yield from (("fight", "round"), ("fight", "turn"))
    if verb.id == "set":
        edits = order.arguments["change"].edits
        yield from ((f"cast/{each.owner}", None) for each in edits if each.owner and not each.sign)
    if verb.id == "post":
        yield "fight", "round"
    if verb.id in ("resolve", "withdraw"):
        yield f"{TABLE}orders", order.actor
    if verb.id in ("spring", "withdraw"):
        yield f"{TABLE}held", order.actor or order.arguments.get("holder")
    if verb.id == "answer":
        yield f"{TABLE}pauses", order.actor
    if verb.id in ("approve", "decline"):
        yield f"{TABLE}applications", order.arguments["player"]


def _alters(entry: JournalEntry, part: str, key: str | None) -> bool:
    return part in entry.changes and (key is None or alters(entry.changes[part], key))


def _repeats(tx: Transaction, entry: JournalEntry, command: Command) -> bool:
    """Whether it is this very action, already done. Everyone's plain rolls are their own."""
    if entry.attempt is None or entry.follows:
        return False
    done, wanted = entry.attempt.command, StoredCommand.of(command, tx.viewer)
    is_the_same = (done.verb, done.arguments) == (wanted.verb, wanted.arguments)
    is_the_same = is_the_same and (done.actors, done.targets) == (wanted.actors, wanted.targets)
    return is_the_same and wanted.actor in (None, done.actor) and (done.verb != ROLL or done.by == wanted.by)


def _has_the_same_words(entry: JournalEntry, typed: str) -> bool:
    """Whether it is this post, whichever orders went with it."""
    return any(note.rule == SPEECH and typed.endswith(str(note.text)) for note in entry.notes)


def _reveals(tx: Transaction, entry: JournalEntry, number: Any) -> bool:
    if entry.reveals is None or number is None:
        return entry.reveals is not None
    return any(secret.number == entry.reveals for _, secret in tx.journal.pages(tx.viewer, number - 1, 1))
