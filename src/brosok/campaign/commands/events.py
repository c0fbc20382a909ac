"""Running the commands that have waited for the clock or the round, as part of the command that got there."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from itertools import groupby

from brosok.campaign.commands.declaring import Procedure
from brosok.campaign.commands.permissions import scope_of
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.fair.faces import Faces
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.events import Event, with_event
from brosok.campaign.model.roles import GAME_MASTER
from brosok.campaign.model.table import Attempt, TableState
from brosok.campaign.words import say
from brosok.dice import SeededSource
from brosok.dice.sources import WrongFaces
from brosok.engine import AnyWorld, Private, Span, actions_of, clock, section
from brosok.engine.durations import Unit
from brosok.engine.spans import WaitPart
from brosok.errors import BrosokError
from brosok.language import Command, Who, read_command
from brosok.language.commands import opening
from brosok.language.edits import SheetEdits
from brosok.language.who import members_of, takes_who
from brosok.records.plain import dump, frozen, load


@dataclass(frozen=True)
class Events:
    """`acting` makes the one instance, with two functions of its own."""

    act: Callable[[Transaction, Attempt], None]
    check_nothing_waits: Callable[[Transaction, Command, str | None], None]

    def parted(self, tx: Transaction, attempt: Attempt) -> tuple[Attempt, Event | None]:
        """A `wait` as far as the first event on its way, and the rest of it. Anything else stays whole.

        A stop for something secret must not show. So where the time before it would have anything to report to
        the players, there is none, and the event runs at the next stop.
        """
        whole, now = attempt.command, tx.world.clock
        is_fresh = not (tx.is_wound_back or attempt.dice or attempt.answers)
        if not (tx.table.events and is_fresh and actions_of(tx.world).get(whole.verb) is clock.wait):
            return attempt, None
        end, so_far = now + Span(whole.arguments["span"]).minutes, whole.part or WaitPart()
        on_the_way = [x for x in tx.table.events_in_order if x.unit is Unit.MINUTE and now < x.at < end]
        alone = replace(tx, table=tx.table.but(events=()))
        for stop, events in groupby(on_the_way, key=lambda each: each.at):
            quiet = not any(self._is_seen(alone, x.command) for x in events if not x.is_the_rest_of_a_wait)
            first = _waiting(whole, stop - now, so_far.but(quiet=quiet), has_the_comment=not quiet)
            if not (quiet and self._is_seen(alone, first)):
                untold = so_far.untold + stop - now if quiet else 0
                part = WaitPart(before=so_far.before + stop - now, untold=untold)
                rest = _waiting(whole, end - stop, part, has_the_comment=quiet)
                return attempt.but(command=first), Event(command=rest, at=stop)
        return attempt, None

    def run_due(self, tx: Transaction) -> None:
        """Each once, in order of time. If one stops at a question, the others go on after the answer."""
        if tx.is_wound_back or tx.event_depth or not tx.table.events:
            return
        questions = len(tx.table.questions)
        while len(tx.table.questions) <= questions and (event := self._next_due(tx)):
            tx.faces.leave_typed(unless_any_remain=tx.viewer.is_master)
            tx.table = tx.table.but(events=tuple(each for each in tx.table.events if each is not event))
            with _as_the_master(tx, event.command):
                if event.has_lost_its_fight(tx.world):
                    _tell(tx, event, say("event.fight_is_over"))
                else:
                    self._run_or_tell(tx, event)

    def rehearsed(self, tx: Transaction, command: StoredCommand) -> bool:
        """Try it on scratch dice and leave no trace. It raises its refusal, or says if everyone would see it."""
        faces = Faces(tx.journal.chapter, None, SeededSource(0))
        scratch = replace(tx, faces=faces, entries=[], players=[*tx.players], key=None)
        refused = None
        with tx.journal.taken_back(), _as_the_master(scratch, command):
            try:
                self._run(scratch, command)
            except BrosokError as refusal:
                refused = refusal
        if refused:
            raise refused
        return any(entry.readers is None for entry in scratch.entries)

    def _is_seen(self, tx: Transaction, command: StoredCommand) -> bool:
        with suppress(BrosokError):
            return self.rehearsed(tx, command)
        return False

    def _next_due(self, tx: Transaction) -> Event | None:
        due = (x for x in tx.table.events_in_order if x.has_lost_its_fight(tx.world) or x.is_due(tx.world))
        return next((each for each in due if not self._is_held_up(tx, each.command)), None)

    def _is_held_up(self, tx: Transaction, stored: StoredCommand) -> bool:
        """By a question that waits. One that can no longer be read is not: it is due to be refused."""
        with suppress(BrosokError):
            command = stored.revived(tx.scope)
            try:
                self.check_nothing_waits(replace(tx, viewer=GAME_MASTER), command, stored.actor)
            except BrosokError:
                return True
        return False

    def _run_or_tell(self, tx: Transaction, event: Event) -> None:
        recorded, world, table = len(tx.entries), tx.world, tx.table
        try:
            absent = self._run(tx, event.command)
        except (WrongFaces, JournalError):
            raise
        except BrosokError as refusal:
            if len(tx.entries) == recorded:
                tx.world, tx.table = world, table
            if not tx.faces.has_spent_fair_dice:
                tx.faces.take_drawn()
            _tell(tx, event, refusal.message)
        else:
            if absent:
                _tell(tx, event, say("event.absent", names=absent), "event.in_part")

    def _run(self, tx: Transaction, stored: StoredCommand) -> tuple[str, ...]:
        """Groups mean whoever is in them now. It returns those who were named and have left."""
        verb, stored = tx.scope.verb(stored.verb), _for_the_present_group(tx, stored)
        absent = [each for each in (*stored.actors, *stored.targets) if each not in tx.world]
        for name in (x.name for x in verb.parameters if takes_who(x) and stored.arguments.get(x.name)):
            was: Who = load(Who, stored.arguments[name])
            absent += (each for each in (was.besides if was.groups else was.names) if each not in tx.world)
            if not (now := was.afresh(tx.world)).names:
                raise BrosokError(say("event.absent", names=was.names))
            stored = stored.but(arguments=stored.arguments.put(name, frozen(dump(now))))
        if isinstance(verb, Procedure):
            verb.run_for_each(tx, stored.revived(tx.scope))
        else:
            self.act(tx, Attempt(command=stored))
        return tuple(absent)


def _for_the_present_group(tx: Transaction, stored: StoredCommand) -> StoredCommand:
    """A stored command keeps only the names of several actors, targets or owners, so its line is read again."""
    edits = [each.name for each in tx.scope.verb(stored.verb).parameters if each.shape.types[0] is SheetEdits]
    if not (stored.actors or stored.targets or edits):
        return stored
    with suppress(BrosokError):
        if stored.actors and _names_a_group(stored.line.partition(":")[0], tx.world):
            return stored.but(actors=opening(stored.line, scope_of(tx)).actors)
        if not stored.actors and _names_a_group(stored.line.partition("=")[0], tx.world):
            now = StoredCommand.of(read_command(stored.line, scope_of(tx)))
            return (
                stored.but(targets=now.targets, arguments=now.arguments)
                if now.verb == stored.verb
                else stored
            )
    return stored


def _names_a_group(text: str, world: AnyWorld) -> bool:
    return any(members_of(word, world) for word in re.findall(r"\w+", text))


def moved_on(tx: Transaction, before: AnyWorld, rest_of_a_wait: Event | None) -> TableState:
    """The table once an action has led from `before` to the present world."""
    if not ((events := tx.table.events) or rest_of_a_wait) or tx.is_wound_back:
        return tx.table
    was, now = before.without_hidden().fight, tx.world.without_hidden().fight
    if was and now and now.turn and (was.round, was.turn) != (now.round, now.turn):
        events = tuple(x.but(at=max(0, x.at - 1)) if x.unit is Unit.TURN else x for x in events)
    return tx.table.but(events=with_event(events, rest_of_a_wait) if rest_of_a_wait else events)


def _waiting(whole: StoredCommand, minutes: int, part: WaitPart, *, has_the_comment: bool) -> StoredCommand:
    arguments = whole.arguments.put("span", f"{minutes}min")
    return whole.but(arguments=arguments, part=part, comment=whole.comment if has_the_comment else "")


@contextmanager
def _as_the_master(tx: Transaction, command: StoredCommand) -> Iterator[None]:
    """Whoever has moved the time on, the event is the game master's command."""
    kept = tx.viewer, tx.line, tx.actor, tx.secret, tx.comment
    tx.viewer, tx.line, tx.actor, tx.secret, tx.comment = GAME_MASTER, command.line, command.actor, False, ""
    tx.event_depth += 1
    try:
        yield
    finally:
        tx.event_depth -= 1
        tx.viewer, tx.line, tx.actor, tx.secret, tx.comment = kept


def _tell(tx: Transaction, event: Event, why: object, title: str = "event.lapsed") -> None:
    """The game master alone. Players get an entry only if it has spent open dice, which they must account for."""
    tx.secret, tx.comment = False, ""
    tx.record(section(Private(say(title, command=event.command.line)), [(None, Private(why))]))
