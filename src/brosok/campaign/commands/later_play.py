"""Winding the world back past some entries, and playing them again: each on its own dice, in its own turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import groupby, zip_longest

from brosok.campaign.commands.acting import act, tried
from brosok.campaign.commands.folding import folded
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.encoding import State, part_key, repeated, reverted
from brosok.campaign.model.entries import JournalEntry, unreplaced
from brosok.campaign.model.places import MOVE, place_of
from brosok.campaign.model.roles import Viewer
from brosok.campaign.model.table import Attempt
from brosok.campaign.words import say
from brosok.engine import Fight, Order, Private, section
from brosok.errors import BrosokError
from brosok.language import in_words
from brosok.records.plain import load


@dataclass(frozen=True)
class Move:
    """An entry, and where the fight stood before and after it."""

    entry: JournalEntry
    before: Fight | None
    after: Fight | None


@dataclass(frozen=True)
class Lapse:
    """What no longer stands, and why. `secret` if not everyone knew of it."""

    what: object
    why: object
    secret: bool = False


def bearing_on(target: JournalEntry, later: Sequence[JournalEntry]) -> list[JournalEntry]:
    """What has followed in its place, and in another from the moment when somebody passed between the two."""
    if all(each.place == target.place for each in later):
        return [*later]
    standing = unreplaced(later)
    reached, bearing = {target.place}, []
    for entry, following in zip_longest(standing, standing[1:]):
        places = {place_of(key) for key in entry.world_changes} - {None} or {entry.place}
        if following and _is_an_arrival(following):
            places |= {entry.place, following.place}
        if places & reached:
            reached |= {place for place in places if place is not None}
        if places & reached or entry.concerns_all:
            bearing.append(entry)
    return bearing


def _is_an_arrival(entry: JournalEntry) -> bool:
    command = entry.attempt.command if entry.attempt else None
    return command is not None and command.verb == MOVE and not command.arguments["who"]["names"]


def wind_back(tx: Transaction, entries: Sequence[JournalEntry]) -> list[Move]:
    """Take back what these entries did to the world. The table's state stays as it is."""
    state, moves = tx.state(), []
    for entry in reversed(entries):
        after, state = _fight_in(state, entry.place), reverted(state, entry.world_changes)
        moves.append(Move(entry, _fight_in(state, entry.place), after))
    tx.restore(state)
    tx.is_wound_back = True
    return moves[::-1]


def _fight_in(state: State, place: str) -> Fight | None:
    fight: Fight | None = load(Fight, state.get(part_key(place, "fight")))
    return fight


def play_again(tx: Transaction, moves: Sequence[Move], questions: Mapping[str, int]) -> list[Lapse]:
    """What lapses is logged and returned. While moves remain, a place may have only its `questions` waiting."""
    numbers = {entry.number for entry in unreplaced([move.entry for move in moves])}
    standing = [move for move in moves if move.entry.number in numbers]
    turns = {x: _Turns(tx, [m for m in standing if m.entry.place == x], n) for x, n in questions.items()}
    start, lapses = tx.place, list[Lapse]()
    for _, (first, *others) in groupby(standing, lambda move: move.entry.number):
        tx.go_to(first.entry.place)
        with folded(tx) if others else nullcontext():
            lapses += filter(None, (_move_again(tx, turns[tx.place], move) for move in (first, *others)))
        if tx.travellers and _is_an_arrival(first.entry):
            raise BrosokError(say("place.cannot_arrive", names=tx.travellers.names))
    tx.is_wound_back = False
    for place in sorted(questions):
        tx.go_to(place)
        lapses += _settle_the_table(tx)
    tx.go_to(start)
    return lapses


def _move_again(tx: Transaction, turns: "_Turns", move: Move) -> Lapse | None:
    turns.check_nothing_new_waits()
    if move.entry.attempt is None:
        _change_again(tx, move.entry)
    elif _ends_a_turn(move):
        turns.end_again(move)
    elif reason := tried(tx, turns.in_its_turn(move)):
        _report(tx, lapse := Lapse(move.entry.attempt.command.line, reason, move.entry.readers is not None))
        return lapse
    return None


def tell_again(tx: Transaction, steps: Sequence[JournalEntry]) -> None:
    """Those that came before an amended one in its entry. Nothing has changed for them."""
    with folded(tx):
        for step in steps:
            if step.attempt:
                act(tx, step.attempt)
            else:
                _change_again(tx, step)


def _ends_a_turn(move: Move) -> bool:
    return move.entry.attempt is not None and move.entry.attempt.command.verb == "next"


def _attempt_of(move: Move) -> Attempt:
    assert move.entry.attempt, "only actions are made in a turn"
    return move.entry.attempt.but(typed=move.entry.has_typed_dice)


def _change_again(tx: Transaction, entry: JournalEntry) -> None:
    tx.restore(repeated(tx.state(), entry.world_changes))
    tx.record(entry.notes, only=None if entry.readers is None else map(Viewer.player, entry.readers))


class _Turns:
    """Leads the fight through the turns that it had, though some may have gained a turn or lost one.

    So one `next` may become two, or none, and the dice of them all are kept together.
    """

    def __init__(self, tx: Transaction, moves: Iterable[Move], questions: int) -> None:
        self._tx, self._questions = tx, questions
        self._dice = {id(move): [*_attempt_of(move).dice] for move in moves if _ends_a_turn(move)}
        self._put_off: set[tuple[int, str]] = set()
        """By round, those whom a new order of turns has placed before the moment when they acted."""

    def check_nothing_new_waits(self) -> None:
        if len(self._tx.table.pauses) > self._questions:
            raise BrosokError(say("amend.new_question"))

    def end_again(self, move: Move) -> None:
        assert move.before, "a turn ends only in a fight"
        goal = move.after if move.after and move.after.turn else move.before.but(turn=None)
        step, now = _attempt_of(move).but(dice=()), self._tx.world.fight
        if now and _position(now) == _position(move.before):
            act(self._tx, step, spare=[*self._dice.values()])
            self.check_nothing_new_waits()
        self._reach(goal, step.but(command=step.command.but(actor=None)), ending=move.before)
        del self._dice[id(move)]

    def in_its_turn(self, move: Move) -> Attempt:
        attempt, then = _attempt_of(move), move.before
        if then is None or then.turn is None or then.turn not in attempt.command.performers:
            return attempt
        self._reach(then, Attempt(command=StoredCommand.of(self._tx.command(Order.of("next")))))
        is_put_off = (then.round, then.turn) in self._put_off
        return attempt.but(command=attempt.command.but(force=True)) if is_put_off else attempt

    def _reach(self, goal: Fight, step: Attempt, ending: Fight | None = None) -> None:
        tx = self._tx
        while (now := tx.world.fight) and any(tx.world.standing()) and _is_behind(now, goal):
            passed = []
            if now.turn and not (ending and (ending.round, ending.turn) == (now.round, now.turn)):
                if now.round == goal.round and now.turn in goal.waiting:
                    self._put_off.add((now.round, now.turn))
                else:
                    passed = section(say("amend.turn_passed", name=now.turn))
            act(tx, step, passed, spare=[*self._dice.values()])
            self.check_nothing_new_waits()
            step = step.but(command=step.command.but(comment=""))


def _position(fight: Fight) -> object:
    return fight.round, fight.turn, fight.waiting


def _is_behind(now: Fight, goal: Fight) -> bool:
    if _position(now) == _position(goal):
        return False
    if now.round != goal.round:
        return now.round < goal.round
    was_over = now.turn in goal.order and now.turn not in (goal.turn, *goal.waiting)
    return was_over or goal.turn in now.waiting


def _settle_the_table(tx: Transaction) -> list[Lapse]:
    """Only now that the world is up to date is it known whose seat, order or question has lost its ground."""
    lapses = list(_groundless(tx))
    moot = [name for name in tx.table.pauses if _fallen_in(tx, name)]
    tx.table = tx.table.but(pauses=tx.table.pauses.without(*moot))
    for lapse in lapses:
        _report(tx, lapse)
    return lapses


def _groundless(tx: Transaction) -> Iterator[Lapse]:
    table, kept = tx.table, tx.table.among(tx.world)
    for name, player in table.owners.without(*kept.owners).items():
        yield Lapse(say("role.assigned", name=name, player=player), say("amend.absent", name=name))
    for name, order in table.orders.without(*kept.orders).items():
        why = say("amend.absent", name=name)
        if name in tx.world:
            why = say("turn.is_out" if tx.world[name].is_out else "amend.changed_hands", name=name)
        yield Lapse(say("order.declared", name=name, order=in_words(order.text)), why, order.secret)
    for name, pause in table.pauses.items():
        if fallen := _fallen_in(tx, name):
            why = say("turn.is_out" if fallen in tx.world else "amend.absent", name=fallen)
            yield Lapse(pause.attempt.command.line, why, pause.attempt.command.secret)


def _fallen_in(tx: Transaction, asked: str) -> str | None:
    """Whichever party to this character's waiting reaction can no longer take part in it."""
    parties = filter(None, (asked, tx.table.pauses[asked].attempt.command.actor))
    return next((name for name in parties if name not in tx.world or tx.world[name].is_out), None)


def _report(tx: Transaction, lapse: Lapse) -> None:
    rows = [(None, Private(lapse.what)), (None, Private(lapse.why))]
    tx.record(section(say("amend.lapsed"), rows), only=() if lapse.secret else None)
