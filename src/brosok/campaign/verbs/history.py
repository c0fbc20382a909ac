"""`undo` and `why`: looking back."""

from dataclasses import replace

from brosok.campaign.journal import Entry
from brosok.campaign.verbs.desk import Desk, correction, query, section
from brosok.campaign.words import say
from brosok.engine import Level, Note
from brosok.errors import BrosokError


@correction
def undo(desk: Desk, line: str) -> Entry:
    """Append the reversal of the latest command that still stands. Nothing is erased."""
    last = desk.journal.last()
    if not last.undoable:
        raise BrosokError(say("table.nothing_to_undo"))
    undone = desk.journal.entry(last.undoable)
    outcomes = [(None, note.text) for note in undone.notes if note.level is Level.OUTCOME]
    return Entry(
        number=last.number + 1,
        command=line,
        changes={part: [after, before] for part, (before, after) in undone.changes.items()},
        undoable=desk.journal.entry(undone.number - 1).undoable,
        notes=tuple(section(say("table.undone", command=undone.command), outcomes)),
    )


@query
def why(desk: Desk) -> list[Note]:
    """The latest command that still stands, with its full ledger and the rules that it used."""
    number = desk.journal.last().undoable
    if not number:
        raise BrosokError(say("table.nothing_to_explain"))
    entry, wording = desk.journal.entry(number), desk.world.system.say
    rules = dict.fromkeys(note.rule for note in entry.notes if f"{note.rule}.text" in wording)
    titles = tuple(wording(f"{rule}.title") for rule in rules)
    rows = [(None, say("table.typed_dice"))] if entry.typed_dice and entry.dice else []
    rows += [(None, say("table.rules_used", titles=titles, first=titles[0]))] if titles else []
    return [
        *section(say("table.why", command=entry.command), rows),
        *(replace(note, level=Level.STEP) if note.level is Level.DETAIL else note for note in entry.notes),
    ]
