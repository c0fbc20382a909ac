"""From a typed line to its reply."""

from dataclasses import replace

from brosok.campaign.commands.acting import act, check_nothing_waits
from brosok.campaign.commands.permissions import permitted_deed, read_command, require
from brosok.campaign.commands.transaction import Procedure, Query, Transaction
from brosok.campaign.fair.faces import TypedFaces
from brosok.campaign.model.roles import Permission
from brosok.campaign.model.table import Attempt
from brosok.campaign.verbs.history import with_entry_number
from brosok.campaign.verbs.reactions import as_a_stray_answer, as_an_answer, overdue, resume
from brosok.campaign.verbs.rolling import with_saved_roll
from brosok.campaign.views.replies import Reply, reply, reply_to_entries
from brosok.campaign.words import say
from brosok.engine import Level, Note, Play
from brosok.errors import BrosokError
from brosok.language import Command


def repeated(tx: Transaction, key: str | None) -> Reply | None:
    """The reply to the viewer's earlier command with this key, if there was one."""
    if key is None or not (earlier := tx.journal.made_with(key, tx.viewer)):
        return None
    return replace(reply_to_entries(replace(tx, entries=earlier)), repeated=True)


def understood(tx: Transaction, line: str) -> Command:
    if tx.faces.is_typed:
        require(tx, Permission.DICE)
    try:
        return read_command(tx, as_an_answer(tx, with_entry_number(tx, line)))
    except BrosokError:
        if (answer := as_a_stray_answer(tx, line)) is None:
            raise
        return read_command(tx, answer)


def looked_up(tx: Transaction, command: Command) -> Reply:
    world = tx.world = tx.world.but(catalogue=tx.view.catalogue(tx.world))
    verb, arguments, tx.actor = command.verb, command.order.arguments, command.order.actor
    tx.faces.finish()
    if isinstance(verb, Query):
        return reply(tx, list(verb.call(world, arguments, tx)), tx.result)
    ctx = Play(world.rulings, world.catalogue, TypedFaces(()))
    verb.call(world, arguments, ctx, world)
    return reply(tx, ctx.notes, ctx.facts)


def carried_out(tx: Transaction, command: Command) -> Reply:
    tx.actor = command.order.actor
    if isinstance(command.verb, Procedure):
        tx.secret, tx.comment = command.secret, command.comment
        command.verb.call(tx.world, command.order.arguments, tx)
    else:
        deed = with_saved_roll(tx, permitted_deed(tx, tx.line, command))
        check_nothing_waits(tx, deed)
        act(tx, Attempt(command=deed))
    tx.faces.finish()
    report = reply_to_entries(tx)
    if command.secret and tx.entries and tx.entries[0].readers is None:  # `undo` and the like
        return replace(report, notes=(*report.notes, Note("table", Level.STEP, say("talk.not_hidden"))))
    return report


def expire(tx: Transaction) -> None:
    """Each overdue reaction gets the answer that its rule gives to silence."""
    tx.line = "deadline"
    while pause := overdue(tx):
        resume(tx, pause, next(iter(pause.options)), say("reaction.timed_out"))
