"""`amend`: the same dice with other options.

It winds the world back to before an action, runs the action as amended, and then plays whatever had followed
it again, each on its own dice. All of this is appended to the log; nothing is rewritten.
"""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from brosok.campaign.commands.acting import act, tried, verb_of
from brosok.campaign.commands.transaction import Transaction, procedure, section
from brosok.campaign.model.encoding import TABLE, Changes, reverted
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.table import Attempt, StoredCommand
from brosok.campaign.words import say
from brosok.engine import FrozenMap, Level, Line, Private
from brosok.errors import BrosokError
from brosok.language import Command, parse
from brosok.language.vocabulary import find_member

FARTHEST = 100
"""How many standing entries back an amended action may lie."""
_CIRCUMSTANCES = ("condition", "set", "ruling")
_NUMBERED = re.compile(r"(?:№|(?:entry|запись)\s*=?)\s*([0-9]{1,9})\s*(.*)", re.IGNORECASE | re.DOTALL)
_MODIFIER = re.compile(r"(?:[^\W\d]+\s*=?\s*)?([+\-−–—]?)\s*([0-9]+)")
_SIGNED_WORD = re.compile(r"\S\s+[+\-−–—]\s*[^\W\d]")


@procedure()
def amend(tx: Transaction, change: Line) -> None:
    numbered = _NUMBERED.fullmatch(change)
    target, later = _target(tx, int(numbered[1]) if numbered else None)
    assert target.attempt, "only attempts are chosen"
    change = numbered[2] if numbered else change

    state = tx.state()
    for entry in (*reversed(later), target):
        state = reverted(state, _in_the_world(entry))
    table = tx.table
    tx.restore(state)
    deed, circumstance = _amended(tx, target.attempt.command, change)
    if circumstance:
        circumstance = circumstance.but(secret=tx.secret)
        if target.readers is None:  # the reason is the edit's, and is hidden whenever the edit is
            circumstance, tx.comment = circumstance.but(comment=tx.comment), ""
    own_pause = [name for name, pause in table.pauses.items() if pause.attempt == target.attempt]
    tx.table, tx.secret = table.but(pauses=table.pauses.without(*own_pause)), False
    asked = Private(say("amend.change", command=target.attempt.command.line, change=change))
    was = [(say("amend.was"), note.text) for note in target.notes if note.level is Level.OUTCOME]
    tx.record(
        section(say("amend.title"), [(None, asked), *was]),
        only=None if target.readers is None else (),
        amends=tuple(entry.number for entry in (target, *later)),
    )
    if circumstance:
        act(tx, Attempt(command=circumstance))
    act(tx, target.attempt.but(command=deed))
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
    raise BrosokError(
        say("amend.no_such_action" if number else "amend.nothing", number=number, most=FARTHEST)
    )


def _is_amendable(tx: Transaction, entry: JournalEntry) -> bool:
    if entry.attempt is None:
        return False
    still_waits = tx.table.waits_on(entry.attempt)
    return still_waits or entry.attempt.command.verb == "roll" or _is_finished_action(tx, entry)


def _is_finished_action(tx: Transaction, entry: JournalEntry) -> bool:
    attempt = entry.attempt
    return bool(attempt and verb_of(attempt.command, tx.world).has_actor and "waiting" not in entry.result)


def _in_the_world(entry: JournalEntry) -> Changes:
    return {part: change for part, change in entry.changes.items() if not part.startswith(TABLE)}


def _amended(tx: Transaction, deed: StoredCommand, change: str) -> tuple[StoredCommand, StoredCommand | None]:
    """The deed as changed, and the game master's edit, if any, that is to come before it."""
    for line in (change, f"condition {change}")[: 1 + bool(_SIGNED_WORD.search(change))]:
        with suppress(BrosokError):
            whole = parse(line, tx.world, tx.verbs)
            if whole.verb.id in _CIRCUMSTANCES:
                return deed, StoredCommand.of(line, whole, None, tx.viewer)
            if whole.verb.id == deed.verb:
                return _with(tx, deed.but(arguments=FrozenMap()), whole), None
    if deed.verb == "roll" and (modifier := _MODIFIER.fullmatch(change)):
        whole_roll = f"{deed.arguments['expression']}{modifier[1] or '+'}{modifier[2]}"
        raise BrosokError(say("amend.plain_roll", roll=whole_roll))
    verb = verb_of(deed, tx.world)
    lenient = replace(verb, parameters=tuple(replace(each, required=False) for each in verb.parameters))
    try:
        options = parse(f"{verb.id} {change}", tx.world, {lenient: tx.verbs[verb]})
    except BrosokError as error:
        return deed, _targets_condition(tx, deed, change, error)
    if not options.order.arguments and not options.order.force:
        raise BrosokError(say("table.how_to", example=say("example.amend")))
    return _with(tx, deed, options), None


def _with(tx: Transaction, deed: StoredCommand, command: Command) -> StoredCommand:
    stated = StoredCommand.of(deed.line, command, command.order.actor or deed.actor, tx.viewer)
    arguments = FrozenMap({**deed.arguments, **stated.arguments})
    return stated.but(arguments=arguments, force=deed.force or stated.force, secret=deed.secret)


def _targets_condition(
    tx: Transaction, deed: StoredCommand, word: str, otherwise: BrosokError
) -> StoredCommand:
    """`amend cover`, in a game where cover is a condition and not an option."""
    system = tx.world.system
    for name in deed.targets(verb_of(deed, tx.world))[:1]:
        with suppress(BrosokError):
            change = f"{name} +{find_member(word, system.condition, system.say).value}"
            return StoredCommand(
                line=word, by=None, verb="condition", arguments=FrozenMap({"change": change})
            )
    raise otherwise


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
