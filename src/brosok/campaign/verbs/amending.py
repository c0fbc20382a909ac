"""`amend`: the same dice with other options.

It winds the world back to before an action, runs the action as amended, and then plays whatever had followed
it again, each on its own dice. All of this is appended to the log; nothing is rewritten.
"""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from brosok.campaign.acting import act, tried, verb_of
from brosok.campaign.entries import Entry
from brosok.campaign.storage import TABLE, Changes, reverted
from brosok.campaign.table import Attempt, Deed
from brosok.campaign.verbs.desk import Desk, procedure, section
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
def amend(desk: Desk, change: Line) -> None:
    numbered = _NUMBERED.fullmatch(change)
    target, later = _target(desk, int(numbered[1]) if numbered else None)
    assert target.attempt, "only attempts are chosen"
    change = numbered[2] if numbered else change

    state = desk.state()
    for entry in (*reversed(later), target):
        state = reverted(state, _in_the_world(entry))
    table = desk.table
    desk.restore(state)
    deed, circumstance = _amended(desk, target.attempt.deed, change)
    if circumstance:
        circumstance = circumstance.but(secret=desk.secret)
        if target.readers is None:  # the reason is the edit's, and is hidden whenever the edit is
            circumstance, desk.comment = circumstance.but(comment=desk.comment), ""
    own_pause = [name for name, pause in table.pauses.items() if pause.attempt == target.attempt]
    desk.table, desk.secret = table.but(pauses=table.pauses.without(*own_pause)), False
    asked = Private(say("amend.change", command=target.attempt.deed.line, change=change))
    was = [(say("amend.was"), note.text) for note in target.notes if note.level is Level.OUTCOME]
    desk.record(
        section(say("amend.title"), [(None, asked), *was]),
        only=None if target.readers is None else (),
        amends=tuple(entry.number for entry in (target, *later)),
    )
    if circumstance:
        act(desk, Attempt(deed=circumstance))
    act(desk, target.attempt.but(deed=deed))
    _play_again(desk, later, waiting=len(table.pauses) - len(own_pause))


def _target(desk: Desk, number: int | None) -> tuple[Entry, list[Entry]]:
    """The entry to amend, and the play that has followed it, in order."""
    later: list[Entry] = []
    replaced: set[int] = set()
    for entry in islice(desk.journal.standing(desk.viewer), FARTHEST):
        if entry.number not in replaced and number in (None, entry.number) and _is_amendable(desk, entry):
            return entry, later[::-1]
        replaced.update(entry.amends)
        if _in_the_world(entry) or _is_finished_action(desk, entry):
            later.append(entry)
    raise BrosokError(
        say("amend.no_such_action" if number else "amend.nothing", number=number, most=FARTHEST)
    )


def _is_amendable(desk: Desk, entry: Entry) -> bool:
    if entry.attempt is None:
        return False
    still_waits = desk.table.waits_on(entry.attempt)
    return still_waits or entry.attempt.deed.verb == "roll" or _is_finished_action(desk, entry)


def _is_finished_action(desk: Desk, entry: Entry) -> bool:
    attempt = entry.attempt
    return bool(attempt and verb_of(attempt.deed, desk.world).has_actor and "waiting" not in entry.result)


def _in_the_world(entry: Entry) -> Changes:
    return {part: change for part, change in entry.changes.items() if not part.startswith(TABLE)}


def _amended(desk: Desk, deed: Deed, change: str) -> tuple[Deed, Deed | None]:
    """The deed as changed, and the game master's edit, if any, that is to come before it."""
    for line in (change, f"condition {change}")[: 1 + bool(_SIGNED_WORD.search(change))]:
        with suppress(BrosokError):
            whole = parse(line, desk.world, desk.verbs)
            if whole.verb.id in _CIRCUMSTANCES:
                return deed, Deed.of(line, whole, None, desk.viewer)
            if whole.verb.id == deed.verb:
                return _with(desk, deed.but(arguments=FrozenMap()), whole), None
    if deed.verb == "roll" and (modifier := _MODIFIER.fullmatch(change)):
        whole_roll = f"{deed.arguments['expression']}{modifier[1] or '+'}{modifier[2]}"
        raise BrosokError(say("amend.plain_roll", roll=whole_roll))
    verb = verb_of(deed, desk.world)
    lenient = replace(verb, parameters=tuple(replace(each, required=False) for each in verb.parameters))
    try:
        options = parse(f"{verb.id} {change}", desk.world, {lenient: desk.verbs[verb]})
    except BrosokError as error:
        return deed, _targets_condition(desk, deed, change, error)
    if not options.order.arguments and not options.order.force:
        raise BrosokError(say("table.how_to", example=say("example.amend")))
    return _with(desk, deed, options), None


def _with(desk: Desk, deed: Deed, command: Command) -> Deed:
    stated = Deed.of(deed.line, command, command.order.actor or deed.actor, desk.viewer)
    arguments = FrozenMap({**deed.arguments, **stated.arguments})
    return stated.but(arguments=arguments, force=deed.force or stated.force, secret=deed.secret)


def _targets_condition(desk: Desk, deed: Deed, word: str, otherwise: BrosokError) -> Deed:
    """`amend cover`, in a game where cover is a condition and not an option."""
    system = desk.world.system
    for name in deed.targets(verb_of(deed, desk.world))[:1]:
        with suppress(BrosokError):
            change = f"{name} +{find_member(word, system.condition, system.say).value}"
            return Deed(line=word, by=None, verb="condition", arguments=FrozenMap({"change": change}))
    raise otherwise


def _play_again(desk: Desk, entries: list[Entry], waiting: int) -> None:
    replaced = {number for entry in entries for number in entry.amends}
    for entry in entries:
        if entry.amends or entry.number in replaced:
            continue
        if len(desk.table.pauses) > waiting:
            raise BrosokError(say("amend.new_question"))
        only = None if entry.readers is None else ()
        if entry.attempt is None:
            swapped = {part: change[::-1] for part, change in _in_the_world(entry).items()}
            desk.restore(reverted(desk.state(), swapped))
            desk.record(entry.notes, only=only)
        elif reason := tried(desk, entry.attempt):
            rows = [(None, Private(entry.attempt.deed.line)), (None, Private(reason))]
            desk.record(section(say("amend.lapsed"), rows), only=only)
