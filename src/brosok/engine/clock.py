"""The game clock."""

from typing import Any

from brosok.engine.actions import action
from brosok.engine.context import Context
from brosok.engine.homebrew.triggers import after_rule, as_time_passes
from brosok.engine.spans import DAY, HOUR, Span, span_in_words
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.wording import Message


@action("clock")
def wait(ctx: Context[Any], world: AnyWorld, span: Span) -> AnyWorld:
    minutes = Span(span).minutes  # an order that a program has made may hold plain text
    since, system = world.clock, world.system
    world = after_rule(ctx, world.but(clock=since + minutes), lambda now: system.pass_time(ctx, now, since))
    world = as_time_passes(ctx, world, since)
    now, part = time_in_words(world.clock), ctx.wait_part
    if part.quiet:
        with ctx.in_secret():
            ctx.headline(say("clock.so_far", now=now))
    else:
        ctx.headline(say("clock.passes", span=span_in_words(part.untold + minutes), now=now))
    return world


def time_in_words(clock: int) -> Message:
    return say("clock.time", day=clock // DAY + 1, time=f"{clock % DAY // HOUR:02}:{clock % HOUR:02}")
