"""`amend`: the same dice with other options.

It winds the world back to before an action, runs the action as amended, and then plays whatever had followed
it again, each on its own dice. All of this is appended to the log; nothing is rewritten.
"""

from itertools import islice

from brosok.campaign.commands.acting import act, tried
from brosok.campaign.commands.declaring import procedure
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.encoding import TABLE, Changes, reverted
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.table import Attempt, StoredCommand
from brosok.campaign.verbs.history import EntryNumber
from brosok.campaign.words import say
from brosok.engine import Level, Line, Private, section
from brosok.errors import BrosokError
from brosok.language.amendments import read_amendment
from brosok.language.scope import ROLL

FARTHEST = 100
"""How many standing entries back an amended action may lie."""


@procedure()
def amend(tx: Transaction, change: Line, *, entry: EntryNumber | None = None) -> None:
    target, later = _target(tx, entry)
    assert target.attempt, "only attempts are chosen"
    state = tx.state()
    for each in (*reversed(later), target):
        state = reverted(state, _in_the_world(each))
    table, stored = tx.table, target.attempt.command
    tx.restore(state)
    before = stored.revived(tx.scope)
    action, edit = read_amendment(change, before, tx.scope)
    circumstance = edit and StoredCommand.of(tx.command(edit)).but(secret=tx.secret)
    if circumstance and target.readers is None:
        # The reason is the edit's, and is hidden whenever the edit is.
        circumstance, tx.comment = circumstance.but(comment=tx.comment), ""
    own_pause = [name for name, pause in table.pauses.items() if pause.attempt == target.attempt]
    tx.table, tx.secret = table.but(pauses=table.pauses.without(*own_pause)), False
    asked = Private(say("amend.change", command=stored.line, change=change))
    was = [(say("amend.was"), note.text) for note in target.notes if note.level is Level.OUTCOME]
    tx.record(
        section(say("amend.title"), [(None, asked), *was]),
        only=None if target.readers is None else (),
        amends=tuple(each.number for each in (target, *later)),
    )
    if circumstance:
        act(tx, Attempt(command=circumstance))
    act(tx, target.attempt.but(command=stored if circumstance else StoredCommand.of(action)))
    _play_again(tx, later, waiting=len(table.pauses) - len(own_pause))


def _target(tx: Transaction, number: int | None) -> tuple[JournalEntry, list[JournalEntry]]:
    """The entry to amend, and the play that has followed it, in order."""
    later: list[JournalEntry] = []
    replaced: set[int] = set()
    for entry in islice(tx.journal.standing(tx.viewer), FARTHEST):
        if entry.number not in replaced and number in (None, entry.number) and _is_amendable(tx, entry):
            return entry, later[::-1]
        replaced.update(entry.amends)
        if _in_the_world(entry) or _is_finished_action(tx, entry):
            later.append(entry)
    key = "amend.no_such_action" if number else "amend.nothing"
    raise BrosokError(say(key, number=number, most=FARTHEST))


def _is_amendable(tx: Transaction, entry: JournalEntry) -> bool:
    if entry.attempt is None:
        return False
    still_waits = tx.table.waits_on(entry.attempt)
    return still_waits or entry.attempt.command.verb == ROLL or _is_finished_action(tx, entry)


def _is_finished_action(tx: Transaction, entry: JournalEntry) -> bool:
    attempt = entry.attempt
    return bool(attempt and tx.scope.verb(attempt.command.verb).has_actor and "waiting" not in entry.result)


def _in_the_world(entry: JournalEntry) -> Changes:
    return {part: change for part, change in entry.changes.items() if not part.startswith(TABLE)}


def _play_again(tx: Transaction, entries: list[JournalEntry], waiting: int) -> None:
    replaced = {number for entry in entries for number in entry.amends}
    for entry in entries:
        if entry.amends or entry.number in replaced:
            continue
        if len(tx.table.pauses) > waiting:
            raise BrosokError(say("amend.new_question"))
        only = None if entry.readers is None else ()
        if entry.attempt is None:
            swapped = {part: change[::-1] for part, change in _in_the_world(entry).items()}
            tx.restore(reverted(tx.state(), swapped))
            tx.record(entry.notes, only=only)
        elif reason := tried(tx, entry.attempt):
            rows = [(None, Private(entry.attempt.command.line)), (None, Private(reason))]
            tx.record(section(say("amend.lapsed"), rows), only=only)
