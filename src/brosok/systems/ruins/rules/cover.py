"""Taking and leaving cover. What it adds to defence is among the modifiers."""

from enum import StrEnum

from brosok.engine import action
from brosok.errors import BrosokError
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say


class Move(StrEnum):
    TAKE = "take"
    LEAVE = "leave"


@action("defence", cost=lambda arguments: int(arguments.get("move") != Move.LEAVE))
def cover(ctx: Context, world: World, actor: Sheet, *, move: Move = Move.TAKE) -> World:
    """Getting into cover takes the action. Stepping out of it is free."""
    if move is Move.LEAVE:
        if not actor.has(Condition.COVER):
            raise BrosokError(say("defence.not_in_cover", name=actor.name))
        ctx.headline(say("defence.leaves_cover", name=actor.name))
        return world.put(actor.losing(Condition.COVER))
    if actor.has(Condition.COVER):
        raise BrosokError(say("defence.already_in_cover", name=actor.name))
    ctx.headline(say("defence.takes_cover", name=actor.name))
    return world.put(actor.gaining(Condition.COVER))
