"""`roll`: any dice, kept in the log."""

from typing import Any

from brosok import dice
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Line, Play, action


@action("table")
def roll(ctx: Play[Any], world: AnyWorld, expression: Line) -> AnyWorld:
    rolled = dice.roll(expression, source=ctx.source)
    ctx.dice += rolled.dice
    ctx.headline(say("table.rolled", roll=rolled.message))
    ctx.result(total=rolled.total)
    return world
