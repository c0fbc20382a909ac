"""From a line to a command, and from a command to its reply."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from brosok.campaign.commands.acting import act, act_or_spoil, check_nothing_waits
from brosok.campaign.commands.autoplay import carry_on
from brosok.campaign.commands.declaring import Procedure, Query
from brosok.campaign.commands.locating import (
    by_places,
    read_in_its_place,
    telling_where,
    where_a_question_waits,
)
from brosok.campaign.commands.permissions import check_several_may, permitted_action, require, scope_of
from brosok.campaign.commands.presses import check_not_overtaken
from brosok.campaign.commands.reactions import bare_answer
from brosok.campaign.commands.rolls import with_roller
from brosok.campaign.commands.saved_rolls import with_saved_roll
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.commands.travel import catch_up
from brosok.campaign.model.roles import Permission
from brosok.campaign.model.table import Attempt
from brosok.campaign.views.disguise import Disguise
from brosok.campaign.views.replies import Reply, reply, reply_to_entries
from brosok.campaign.views.secrets import without_secrets
from brosok.campaign.views.sight import unmasked
from brosok.campaign.words import say
from brosok.dice import TypedSource
from brosok.engine import Level, Note, Play
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.errors import BrosokError
from brosok.language import Command, checked, read_command
from brosok.language.answers import answered_in
from brosok.language.scope import ROLL


def repeated(tx: Transaction, key: str | None) -> Reply | None:
    """The reply to the viewer's earlier command with this key, if there was one."""
    if key is None or not (earlier := tx.journal.made_with(key, tx.viewer)):
        return None
    return replace(reply_to_entries(tx, earlier), repeated=True)


def understood(tx: Transaction, line: str, mentions: Mapping[str, str]) -> Command:
    asked_at = tx.at(where_a_question_waits(tx))
    if answer := bare_answer(asked_at, line, on_offer=True):
        return replace(answer, place=asked_at.place if tx.is_split else None)
    return read_in_its_place(tx, line, partial(_understood_here, line=line, mentions=mentions))


def _understood_here(tx: Transaction, line: str, mentions: Mapping[str, str]) -> Command:
    if tx.is_split and (answer := bare_answer(tx, line, on_offer=True)):
        return answer
    try:
        return read_command(line, replace(scope_of(tx), mentions=mentions))
    except BrosokError:
        if answer := bare_answer(tx, line, on_offer=False):
            return answer
        raise


def looked_up(tx: Transaction, command: Command) -> Reply:
    tx = tx.at(by_places(tx, command)[0][0])
    command = _admitted(tx, command)
    if command.targets:
        replies = [looked_up(replace(tx, result={}), each) for each in command.one_by_one()]
        results = {name: each.result for name, each in zip(command.targets, replies, strict=True)}
        notes = tuple(note for each in replies for note in each.notes)
        return replace(replies[0], notes=notes, result={"each": results}, data=None)
    tx = tx.in_sight()
    tx.verbs = tx.known_verbs
    if not tx.viewer.is_master:
        cast = tuple(without_secrets(tx.world, sheet) for sheet in tx.world.cast)
        tx.world = tx.world.but(catalogue=tx.known_world.catalogue, cast=cast)
    world = tx.world
    verb, arguments = command.verb, command.order.arguments
    tx.faces.finish()
    if isinstance(verb, Query):
        return replace(reply(tx, list(verb.call(world, arguments, tx)), tx.result), data=tx.data)
    ctx = Play(world.rulings, world.catalogue, TypedSource(()))
    verb.call(world, arguments, ctx, world)
    return reply(tx, ctx.notes, ctx.facts)


def carried_out(tx: Transaction, command: Command, seen: int | None) -> Reply:
    carry_out(tx, command, seen)
    return reported(tx)


def carry_out(tx: Transaction, command: Command, seen: int | None) -> None:
    """Afterwards the transaction is where the viewer is turned, wherever the command has happened."""
    recorded, parts = len(tx.entries), by_places(tx, command)
    for place, part in parts:
        tx.go_to(place)
        with telling_where(tx, command.text):
            _carry_out_here(tx, part, seen if len(tx.entries) == recorded else None)
    own = tx.entries[recorded:]
    if any(entry.changes and not entry.undoes for entry in own):
        catch_up(tx, act)
    tx.go_to(tx.places.of(tx.viewer))
    if command.secret and own and own[0].readers is None:  # `undo` and the like
        tx.remarks += (Note("table", Level.STEP, say("talk.not_hidden")),)


def _carry_out_here(tx: Transaction, command: Command, seen: int | None) -> None:
    command = tx.command(_admitted(tx, command))
    tx.actor = unmasked(tx.actor, tx.world, tx.view)
    actors, targets = unmasked((command.actors, command.targets), tx.world, tx.view)
    command = replace(command, order=command.order.but(actor=tx.actor), actors=actors, targets=targets)
    if seen is not None:
        check_not_overtaken(tx, command, seen)
    tx.line, place, fight = _as_quoted(tx, command), tx.place, tx.world.fight
    with _refusals_disguised(tx, command), answered_in(command.text, partial(understood, tx, mentions={})):
        if isinstance(command.verb, Procedure):
            command.verb.run_for_each(tx, command)
        else:
            meant = with_roller(tx, with_saved_roll(tx.table.rolls_of(tx.viewer), command))
            stored = permitted_action(tx, meant)
            for each in command.one_by_one():
                check_nothing_waits(tx, each, stored.actor or each.order.actor)
            act_or_spoil(tx, Attempt(command=stored))
    if tx.place == place:
        carry_on(tx, fight)


def _as_quoted(tx: Transaction, command: Command) -> str:
    """The log leaves out the options that only buttons give."""
    unlisted = {each.name for each in command.verb.parameters if not each.is_listed}
    if unlisted.isdisjoint(command.order.arguments):
        return command.text
    return tx.command(replace(command.giving(**dict.fromkeys(unlisted)), text="")).text


def reported(tx: Transaction) -> Reply:
    tx.faces.finish()
    report = reply_to_entries(tx, tx.entries)
    return replace(report, notes=(*report.notes, *tx.remarks))


@contextmanager
def _refusals_disguised(tx: Transaction, command: Command) -> Iterator[None]:
    """Outside the game's actions only the actor is a name for sure. Hiding another word would confirm it."""
    disguise = Disguise.of(tx.world)
    if isinstance(command.verb, Procedure) or command.verb.id == ROLL:
        disguise = disguise.only([tx.actor, *command.actors, *tx.commanded])
    try:
        yield
    except BrosokError as refusal:
        if disguise and not tx.viewer.is_master:
            refusal.message = disguise.said(refusal.message, instead=say("hiding.unexplained"))
        raise


def _admitted(tx: Transaction, command: Command) -> Command:
    """However it was made, and whatever has happened since, the viewer must be able to give it now."""
    if tx.faces.is_typed:
        require(tx, Permission.DICE)
    check_several_may(tx, command)
    tx.actor = command.order.actor
    scope = scope_of(tx)
    # An ability may have been changed or hidden since the command was read.
    verb = scope.verb(command.verb.id) if isinstance(command.verb, AbilityAction) else command.verb
    scope = replace(scope.of(verb), actor=command.order.actor or scope.actor)
    return replace(command, verb=verb, order=checked(verb, command.order, scope))
