"""Spans of time."""

import re
from typing import Self

from brosok.engine.records import Record
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Joined

HOUR = 60
DAY = 24 * HOUR
LONGEST_WAIT = 366 * DAY
_UNITS = {"day": DAY, "hour": HOUR, "minute": 1}
_PART = re.compile(r"[\s,]*([0-9]{0,9})\s*([^\W\d_]+)\.?")


class Span(str):
    """A span as it was typed, which knows its minutes."""

    minutes: int

    def __new__(cls, text: str) -> Self:
        span = super().__new__(cls, text)
        span.minutes = text.minutes if isinstance(text, Span) else read_span(text)
        return span


class WaitPart(Record):
    """A `wait` may stop at an event and then go on. By default it is whole."""

    before: int = 0
    """The minutes of it that have passed before this part."""
    untold: int = 0
    """The last of those, of which no player has been told yet."""
    quiet: bool = False
    """Whether this part ends at something secret, and so is not told of either."""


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
