"""A span of totals, as the rows of a table and the outcomes of a roll are headed."""

import re
from functools import cache
from math import inf
from typing import NamedTuple, Self

from brosok.engine.names import folded
from brosok.engine.words import say
from brosok.errors import BrosokError

_SIGNS = str.maketrans({"−": "-", "–": "-", "—": "-", "‑": "-", "≤": "<=", "≥": ">=", "…": ".."})
_NUMBER = r"([-+]?[0-9]{1,7})"
_LONGEST = 40


class Totals(NamedTuple):
    """Both ends are included. None is an open end."""

    low: int | None
    high: int | None

    @classmethod
    def read(cls, text: str) -> Self:
        """`3`, `+1`, `1-3`, `91-00`, `6-`, «до 6», `10+`, «10 и выше» and the like."""
        totals = cls.parse(text)
        if totals is None:
            raise BrosokError(say("totals.not_a_span", text=text))
        if totals.low is not None and totals.high is not None and totals.low > totals.high:
            raise BrosokError(say("totals.backwards", text=text))
        return totals

    @classmethod
    def parse(cls, text: str) -> Self | None:
        """None if the text does not look like a span."""
        typed = folded(text.translate(_SIGNS)) if len(text) <= _LONGEST else ""
        for form, pattern in _patterns().items():
            if found := pattern.fullmatch(typed):
                numbers = list(filter(None, found.groups()))
                first = int(numbers[0])
                last = 100 if numbers[-1] == "00" else int(numbers[-1])  # as percentile dice show it
                ends = {
                    "exactly": (last, last),
                    "between": (first, last),
                    "at_most": (None, last),
                    "at_least": (last, None),
                    "below": (None, last - 1),
                    "above": (last + 1, None),
                }
                return cls(*ends[form])
        return None

    def holds(self, total: int) -> bool:
        return (self.low is None or self.low <= total) and (self.high is None or total <= self.high)

    def __str__(self) -> str:
        """In a form that needs no language, and that `read` takes."""
        if self.low is None or self.high is None:
            text = f"≤{self.high}" if self.low is None else f"{self.low}+"
        elif self.low == self.high:
            text = str(self.low)
        else:
            text = f"{self.low}{'…' if self.low < 0 else '–'}{self.high}"
        return text.replace("-", "−")


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    """The wording lists the ways to write each form, with N for a number."""

    def pattern(form: str) -> re.Pattern[str]:
        ways = (way.split() for way in say.spellings(f"totals.{form}")[1:])
        spelled = (" ?".join(_NUMBER if word == "N" else re.escape(word) for word in way) for way in ways)
        return re.compile("|".join(spelled))

    return {form: pattern(form) for form in ("exactly", "between", "at_most", "at_least", "below", "above")}


class Band(str):
    """A span of totals as it was typed, which knows its ends."""

    low: float
    high: float

    def __new__(cls, text: str) -> Self:
        band, (low, high) = super().__new__(cls, text), Totals.read(text)
        band.low, band.high = -inf if low is None else low, inf if high is None else high
        return band
