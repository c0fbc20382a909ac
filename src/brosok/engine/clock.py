"""The game clock."""

import re
from typing import Any

from brosok.engine.actions import action
from brosok.engine.context import Context
from brosok.engine.parameters import Line
from brosok.engine.words import say
from brosok.engine.world import DAY, HOUR, AnyWorld
from brosok.errors import BrosokError
from brosok.wording import Joined, Message

LONGEST_WAIT = 366 * DAY
_UNITS = {"day": DAY, "hour": HOUR, "minute": 1}
_PART = re.compile(r"[\s,]*([0-9]{0,9})\s*([^\W\d_]+)\.?")


@action("clock")
def wait(ctx: Context[Any], world: AnyWorld, span: Line) -> AnyWorld:
    minutes = read_span(span)
    world = world.system.pass_time(ctx, world.but(clock=world.clock + minutes), world.clock)
    ctx.headline(say("clock.passes", span=span_in_words(minutes), now=time_in_words(world.clock)))
    return world


def read_span(text: str) -> int:
    """The minutes in `3h`, `1d 12h`, «2 часа» or «сутки»."""
    units = {word: size for unit, size in _UNITS.items() for word in say.spellings(f"unit.{unit}")}
    parts = _PART.findall(text.lower())
    if _PART.sub("", text).strip() or any(unit not in units for _, unit in parts):
        raise BrosokError(say("clock.bad_span", text=text))
    minutes = sum(int(count or 1) * units[unit] for count, unit in parts)
    if not 0 < minutes <= LONGEST_WAIT:
        raise BrosokError(say("clock.span_out_of_range", most=LONGEST_WAIT // DAY))
    return minutes


def span_in_words(minutes: int) -> Joined:
    counts = {"days": minutes // DAY, "hours": minutes % DAY // HOUR, "minutes": minutes % HOUR}
    return Joined(tuple(say(f"clock.{unit}", n=count) for unit, count in counts.items() if count))


def time_in_words(clock: int) -> Message:
    return say("clock.time", day=clock // DAY + 1, time=f"{clock % DAY // HOUR:02}:{clock % HOUR:02}")
