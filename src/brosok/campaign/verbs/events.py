"""`after`, `events` and `unschedule`: commands that wait for the clock or the round."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Annotated

from brosok.campaign.commands.acting import EVENTS
from brosok.campaign.commands.declaring import Procedure, TableAction, is_a_question, masters_query, procedure
from brosok.campaign.commands.locating import by_places, read_in_its_place
from brosok.campaign.commands.permissions import check_several_may, permitted_action, scope_of
from brosok.campaign.commands.rolls import with_roller
from brosok.campaign.commands.saved_rolls import with_saved_roll
from brosok.campaign.commands.table_play import TablePlay
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.events import MOST_EVENTS, Event, with_event
from brosok.campaign.model.places import title_of
from brosok.campaign.model.table import Attempt
from brosok.campaign.verbs.history import EntryNumber
from brosok.campaign.views.events import EventView, event_view, seen_events
from brosok.campaign.views.sheets import Rows
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Note, RestOfLine, Verb, section
from brosok.engine.durations import Duration, Unit
from brosok.engine.homebrew.operands import Situation
from brosok.engine.homebrew.operands import number as number_of
from brosok.engine.homebrew.timers import started
from brosok.errors import BrosokError
from brosok.language import Command, read_command
from brosok.language.values import LONGEST_COMMAND
from brosok.language.vocabulary import in_digits
from brosok.wording import Joined

DEEPEST = 5
"""How many `after`s may stand one inside another."""
_LONGEST_SPAN = 6
_CANNOT_WAIT = frozenset(
    {"wait", "next", "auto", "resolve", "undo", "amend", "answer", "declare", "reveal", "chapter", "shuffle"}
    | {"visit", "unschedule", "unnote", "approve", "decline", "submit", "hold", "post"}
)
"""These move the time on, and so could set off events without end, or speak of the moment when they are typed."""


@procedure()
def after(
    tx: Transaction, span: str, command: Annotated[str, RestOfLine(verbatim=True, longest=LONGEST_COMMAND)]
) -> None:
    """The span may be of several words, so the two are parted here."""
    duration, line = _span_and_command(tx.world, f"{span} {command}")
    for place, part in by_places(tx, read_in_its_place(tx, line, partial(_read, line=line))):
        with tx.in_(place):
            _schedule(tx, duration, part)


def _schedule(tx: Transaction, duration: Duration, command: Command) -> None:
    if tx.event_depth >= DEEPEST:
        raise BrosokError(say("event.too_deep", most=DEEPEST))
    if len(tx.table.events) >= MOST_EVENTS:
        raise BrosokError(say("event.too_many", most=MOST_EVENTS))
    if duration.unit is not Unit.MINUTE and tx.world.fight is None:
        raise BrosokError(say("event.no_fight"))
    stored = _stored(tx, command).but(line=command.text)
    warning = _checked(tx, stored)
    event = Event(command=stored, unit=duration.unit, at=_now(tx.world, duration.unit) + _count(tx, duration))
    tx.table = tx.table.but(events=with_event(tx.table.events, event))
    number = tx.table.events[-1].number
    rows = [(None, stored.line), *((None, each) for each in warning)]
    title = say("event.set", number=number, when=event_view(tx.world, event).when)
    tx.record(section(title, rows), only=(), result={"event": number})


@masters_query
def events(tx: Transaction) -> list[Note]:
    waiting = tx.table.events_in_order
    tx.result["events"] = [
        {"number": x.number, "command": x.command.line, "unit": x.unit, "at": x.at} for x in waiting
    ]
    rows: Rows = [(say("event.number", number=x.number), _in_words(x)) for x in seen_events(tx)]
    rows += [(None, say("event.how_to_cancel", example=say("example.unschedule")))] if rows else []
    rows += _elsewhere(tx)
    return section(say("event.title"), rows or [(None, say("event.none"))])


@procedure()
def unschedule(tx: Transaction, number: EntryNumber | None = None) -> None:
    """The only event needs no number. Each place numbers its own."""
    found = [each for each in tx.table.events if number in (None, each.number)]
    if len(found) != 1:
        key = "event.none" if not tx.table.events else "event.no_such" if number else "event.which"
        is_elsewhere = not found and any(_elsewhere(tx))
        raise BrosokError(
            say("event.elsewhere", example=say("example.visit")) if is_elsewhere else say(key, number=number)
        )
    tx.table = tx.table.but(events=tuple(each for each in tx.table.events if each is not found[0]))
    title = say("event.cancelled", number=found[0].number)
    tx.record(section(title, [(None, _in_words(event_view(tx.world, found[0])))]), only=())


def _elsewhere(tx: Transaction) -> Rows:
    others = (tx.at(place) for place in tx.places.casts if place != tx.place)
    return [(title_of(there.place), _in_words(each)) for there in others for each in seen_events(there)]


def can_wait(verb: Verb) -> bool:
    return not is_a_question(verb) and verb.id not in _CANNOT_WAIT


def _span_and_command(world: AnyWorld, text: str) -> tuple[Duration, str]:
    duration, line = leading_span(text)
    if not line:
        raise BrosokError(say("command.missing", option=say("option.command"), example=say("example.after")))
    if not duration.formula.has_dice and number_of(duration.formula, Situation(world, None)) < 1:
        raise BrosokError(say("event.bad_span", example=say("example.after")))
    return duration, line


def leading_span(text: str) -> tuple[Duration, str]:
    """The longest run of leading words that is a span, and what follows it."""
    ends = [word.end() for word in islice(re.finditer(r"[^\s:,]+", text), _LONGEST_SPAN)]
    for end in reversed(ends):
        *words, last = text[:end].split()
        typed = " ".join(
            map(in_digits, (*(x for x in words if x.casefold() not in ("a", "an", "the")), last))
        )
        with suppress(BrosokError):
            duration = Duration("fight" if typed.casefold() in say.spellings("event.of_the_fight") else typed)
            if not duration.formula.names:
                return duration, text[end:].lstrip(" \n:,—")
    raise BrosokError(say("event.bad_span", example=say("example.after")))


def _read(tx: Transaction, line: str) -> Command:
    """`secret` and a name before `after` are the command's own."""
    command = read_command(line, replace(scope_of(tx), actor=tx.actor))
    if not can_wait(command.verb):
        raise BrosokError(say("event.cannot_wait", verb=tx.verbs[command.verb](f"verb.{command.verb.id}")))
    check_several_may(tx, command)
    order = command.order.but(actor=command.order.actor or tx.actor)
    return replace(command, order=order, text=line, secret=command.secret or tx.secret)


def _stored(tx: Transaction, command: Command) -> StoredCommand:
    """A character's action waits for no turn of theirs."""
    if isinstance(command.verb, Procedure):
        return StoredCommand.of(command)
    stored = permitted_action(tx, with_roller(tx, with_saved_roll(tx.table.rolls_of(tx.viewer), command)))
    return stored.but(force=True) if command.verb.has_actor else stored


def _checked(tx: Transaction, stored: StoredCommand) -> list[object]:
    """What the game's rules refuse now may be possible by then, so of that there is only a warning."""
    try:
        EVENTS.rehearsed(tx, stored)
    except BrosokError as refusal:
        if isinstance(tx.scope.verb(stored.verb), Procedure | TableAction):
            raise
        return [say("event.impossible_now", why=refusal.message)]
    return []


def _count(tx: Transaction, duration: Duration) -> int:
    """Dice get an entry of their own, since secret rolls may be disclosed while the event still waits."""
    ctx = TablePlay(tx, Attempt(command=StoredCommand(line=tx.line, by=None, verb=after.id, secret=True)))
    count = started(ctx, duration, Situation(tx.world, None)).left
    if ctx.notes:
        tx.record([*ctx.notes, *section(say("event.span_rolled"))], only=())
    return count


def _now(world: AnyWorld, unit: Unit) -> int:
    return {Unit.MINUTE: world.clock, Unit.ROUND: world.fight.round if world.fight else 0}.get(unit, 0)


def _in_words(event: EventView) -> Joined:
    return Joined((event.when, event.command), " — ")
