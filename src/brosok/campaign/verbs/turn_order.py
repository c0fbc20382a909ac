"""`reorder`, `delay` and `fight surprised=WHO`: who acts when."""

from dataclasses import replace
from functools import cache
from typing import Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.model.roles import Role
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Context, Verb, parameters_of, turn_order
from brosok.engine.turns import current_fight, order_in_words
from brosok.errors import BrosokError
from brosok.language import Who


@table_action()
def reorder(
    ctx: Context[Any],
    world: AnyWorld,
    who: Who,
    *,
    after: Character | None = None,
    before: Character | None = None,
    first: bool = False,
    last: bool = False,
) -> AnyWorld:
    order = current_fight(world).order
    if sum(map(bool, (after, before, first, last))) != 1:
        raise BrosokError(say("reorder.where", example=say("example.reorder")))
    if before and before.name not in order:
        raise BrosokError(say("turn.not_in_order", name=before.name))
    ahead = order[: order.index(before.name)] if before else order if last else ()
    anchor = after.name if after else next((x for x in reversed(ahead) if x not in who.names), None)
    world = turn_order.moved(world, who.names, anchor)
    if world.system.orders_anew(world):
        ctx.note(say("reorder.this_round", names=who.names))
    ctx.headline(say("reorder.done", names=who.names, sequence=order_in_words(world)))
    return world


@table_action(Role.PLAYER)
def delay(ctx: Context[Any], world: AnyWorld, after: Character | None = None) -> AnyWorld:
    return turn_order.delayed(ctx, world, after.name if after else None)


def _surprise(*, surprised: Who | None = None) -> None:
    """Only its signature is used."""


@cache
def with_surprise(fight: Verb) -> Verb:
    """Whichever `fight` a game has, at a table it has this option too."""
    (surprised,) = parameters_of(_surprise, skip=0)
    is_its_own = any(each.name == surprised.name for each in fight.parameters)
    return fight if is_its_own else replace(fight, parameters=(*fight.parameters, surprised))
