"""From a typed line to its reply."""

from dataclasses import replace

from brosok.campaign.acting import act, check_nothing_waits
from brosok.campaign.faces import TypedFaces
from brosok.campaign.permissions import permitted_deed, read_command, require
from brosok.campaign.roles import Permission
from brosok.campaign.table import Attempt
from brosok.campaign.verbs.desk import Desk, Procedure, Query
from brosok.campaign.verbs.history import with_entry_number
from brosok.campaign.verbs.reactions import as_a_stray_answer, as_an_answer, overdue, resume
from brosok.campaign.verbs.rolling import with_saved_roll
from brosok.campaign.views import Reply, reply, reply_to_entries
from brosok.campaign.words import say
from brosok.engine import Level, Note, Play
from brosok.errors import BrosokError
from brosok.language import Command


def repeated(desk: Desk, key: str | None) -> Reply | None:
    """The reply to the viewer's earlier command with this key, if there was one."""
    if key is None or not (earlier := desk.journal.made_with(key, desk.viewer)):
        return None
    return replace(reply_to_entries(replace(desk, entries=earlier)), repeated=True)


def understood(desk: Desk, line: str) -> Command:
    if desk.cup.is_typed:
        require(desk, Permission.DICE)
    try:
        return read_command(desk, as_an_answer(desk, with_entry_number(desk, line)))
    except BrosokError:
        if (answer := as_a_stray_answer(desk, line)) is None:
            raise
        return read_command(desk, answer)


def looked_up(desk: Desk, command: Command) -> Reply:
    world = desk.world = desk.world.but(catalogue=desk.sight.catalogue(desk.world))
    verb, arguments, desk.actor = command.verb, command.order.arguments, command.order.actor
    desk.cup.finish()
    if isinstance(verb, Query):
        return reply(desk, list(verb.call(world, arguments, desk)), desk.result)
    ctx = Play(world.rulings, world.catalogue, TypedFaces(()))
    verb.call(world, arguments, ctx, world)
    return reply(desk, ctx.notes, ctx.facts)


def carried_out(desk: Desk, command: Command) -> Reply:
    desk.actor = command.order.actor
    if isinstance(command.verb, Procedure):
        desk.secret, desk.comment = command.secret, command.comment
        command.verb.call(desk.world, command.order.arguments, desk)
    else:
        deed = with_saved_roll(desk, permitted_deed(desk, desk.line, command))
        check_nothing_waits(desk, deed)
        act(desk, Attempt(deed=deed))
    desk.cup.finish()
    report = reply_to_entries(desk)
    if command.secret and desk.entries and desk.entries[0].readers is None:  # `undo` and the like
        return replace(report, notes=(*report.notes, Note("table", Level.STEP, say("talk.not_hidden"))))
    return report


def expire(desk: Desk) -> None:
    """Each overdue reaction gets the answer that its rule gives to silence."""
    desk.line = "deadline"
    while pause := overdue(desk):
        resume(desk, pause, next(iter(pause.options)), say("reaction.timed_out"))
