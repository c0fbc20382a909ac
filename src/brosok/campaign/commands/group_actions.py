"""One attempt for several characters. It runs whole, so it pauses and is amended as any other."""

from collections.abc import Callable
from typing import Any

from brosok.campaign.commands.declaring import access_to
from brosok.campaign.commands.group_reports import GroupReport
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.journal.database import JournalError
from brosok.campaign.model.commands import StoredCommand
from brosok.campaign.model.roles import Permission
from brosok.campaign.words import say
from brosok.dice.sources import WrongFaces
from brosok.engine import Action, AnyWorld, Level, Note, Play, Private, Question, Verb
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.errors import BrosokError
from brosok.wording import Joined, Message

Perform = Callable[[StoredCommand], AnyWorld]
"""Runs one character's command on the transaction's world."""


def performed_by_each(ctx: Play[Any], tx: Transaction, group: StoredCommand, perform: Perform) -> AnyWorld:
    """In cast order, each in the world that the one before has left. The transaction stays as it was."""
    before, verb = tx.world, tx.scope.verb(group.verb)
    report = GroupReport(ctx, of_edits=access_to(verb) is Permission.SET)
    refusals: dict[str, BrosokError] = {}
    try:
        for name in group.actors or group.targets:
            if name not in tx.world or (verb.has_actor and tx.world[name].is_out):
                continue
            start = len(ctx.notes)
            try:
                with report.row(tx.world[name]):
                    tx.world = perform(group.for_one(name, verb))
            except Question:
                ctx.notes[start:start] = report.headline(say("together.so_far", what=_title(tx, verb)))
                raise
            except (WrongFaces, JournalError):
                raise
            except BrosokError as refusal:
                if group.targets:  # an edit is for all of them or for none
                    raise _in_the_name_of(tx.world, name, refusal) from None
                del ctx.notes[start:]
                refusals[name] = refusal
        after = tx.world
    finally:
        tx.world = before
    if not report.names:
        raise _nobody_could(after, refusals)
    ctx.notes += _left_out(after, refusals)
    report.close(_title(tx, verb))
    return after


def is_called_for(command: StoredCommand, verb: Verb) -> bool:
    """A check that the game master asks of a group waits for nobody's turn, and spends none."""
    return bool(command.actors) and command.by is None and isinstance(verb, Action) and verb.everyday


def _title(tx: Transaction, verb: Verb) -> Message:
    """An ability may be one that the players do not know by name."""
    return say("verb.ability") if isinstance(verb, AbilityAction) else tx.verbs[verb](f"verb.{verb.id}")


def _is_out_of_turn(refusal: BrosokError) -> bool:
    return isinstance(refusal.message, Message) and refusal.message.key == "turn.out_of_turn"


def _left_out(world: AnyWorld, refusals: dict[str, BrosokError]) -> list[Note]:
    """Those who wait for their turn share a row, which is for whoever can set the order aside."""
    waiting = tuple(name for name, refusal in refusals.items() if _is_out_of_turn(refusal))
    notes = [
        Note("table", Level.STEP, world[name].private(say("together.cannot", why=refusal.message)), name)
        for name, refusal in refusals.items()
        if name not in waiting
    ]
    for is_open in (True, False):
        if names := tuple(x for x in waiting if isinstance(world[x].private(x), Private) != is_open):
            said = Joined((say("together.not_their_turn", names=names), Private(say("together.by_force"))))
            notes.append(Note("table", Level.STEP, said if is_open else Private(said)))
    return notes


def _nobody_could(world: AnyWorld, refusals: dict[str, BrosokError]) -> BrosokError:
    """The reason of the one who had the turn says the most."""
    for name in sorted(refusals, key=lambda each: _is_out_of_turn(refusals[each])):
        return _in_the_name_of(world, name, refusals[name])
    return BrosokError(say("together.all_out"))


def _in_the_name_of(world: AnyWorld, name: str, refusal: BrosokError) -> BrosokError:
    said = say("together.refused", name=name, why=refusal.message)
    instead = say("together.refused", name=name, why=say("homebrew.unexplained"))
    guarded = world[name].private(said, instead)
    return BrosokError(guarded if isinstance(guarded, Private) else said, refusal.answers)
