"""From a typed line to its reply."""

from dataclasses import replace

from brosok.campaign.acting import act, check_nothing_waits
from brosok.campaign.faces import TypedFaces
from brosok.campaign.permissions import permitted_deed, read_command, require
from brosok.campaign.roles import Permission
from brosok.campaign.table import Attempt
from brosok.campaign.verbs.desk import Desk, Procedure, Query
from brosok.campaign.verbs.reactions import as_an_answer, overdue, resume
from brosok.campaign.views import Reply, reply, reply_to_entries
from brosok.campaign.words import say
from brosok.engine import Play
from brosok.engine.actions import Lookup


def dispatch(desk: Desk, *, typed: bool) -> Reply:
    if desk.key is not None and (earlier := desk.journal.made_with(desk.key, desk.viewer)):
        desk.entries = earlier
        return replace(reply_to_entries(desk), repeated=True)
    if typed:
        require(desk, Permission.DICE)
    answer = _reply(desk)
    desk.cup.finish()
    return answer


def _reply(desk: Desk) -> Reply:
    command = read_command(desk, as_an_answer(desk, desk.line))
    world, verb, arguments = desk.world, command.verb, command.order.arguments
    desk.actor = command.order.actor
    if isinstance(verb, Query):
        return reply(desk, list(verb.call(world, arguments, desk)), desk.result)
    if isinstance(verb, Lookup):
        ctx = Play(world.rulings, world.catalogue, TypedFaces(()))
        verb.call(world, arguments, ctx, world)
        return reply(desk, ctx.notes, ctx.facts)
    if isinstance(verb, Procedure):
        desk.secret, desk.comment = command.secret, command.comment
        verb.call(world, arguments, desk)
    else:
        deed = permitted_deed(desk, desk.line, command)
        check_nothing_waits(desk, deed)
        act(desk, Attempt(deed=deed))
    return reply_to_entries(desk)


def expire(desk: Desk) -> None:
    """Each overdue reaction gets the answer that its rule gives to silence."""
    desk.line = "deadline"
    while pause := overdue(desk):
        resume(desk, pause, next(iter(pause.options)), say("reaction.timed_out"))
