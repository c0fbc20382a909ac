"""How long a condition lasts, or an ability takes to come back, and the count of what is left."""

import re
from enum import StrEnum
from typing import Self

from brosok.engine.formulas import Formula
from brosok.engine.names import folded
from brosok.engine.records import Record
from brosok.engine.spans import DAY, HOUR, read_span, span_in_words
from brosok.engine.words import say
from brosok.errors import BrosokError

_COUNT_AND_UNIT = re.compile(r"(.*?)\s*([^\W\d_]+)\.?")
_DICE_AND_UNIT = re.compile(r"[0-9]*[dкд][0-9]+\s+\D+")
"""`1d6 hours`, which as game time would be a day and six hours."""


class Unit(StrEnum):
    TURN = "turn"
    ROUND = "round"
    FIGHT = "fight"
    MINUTE = "minute"


_UNITS = {
    "turn": (Unit.TURN, 1),
    "round": (Unit.ROUND, 1),
    "minute": (Unit.MINUTE, 1),
    "hour": (Unit.MINUTE, HOUR),
    "day": (Unit.MINUTE, DAY),
}


class Duration(str):
    """`2 turns`, `1d4 rounds`, `fight` or `6h` as it was typed. It is `formula` times `size` of its `unit`."""

    formula: Formula
    size: int
    unit: Unit

    def __new__(cls, text: str) -> Self:
        duration = super().__new__(cls, text)
        try:
            formula, duration.unit, duration.size = _read(text.strip())
            duration.formula = Formula(formula)
        except BrosokError:
            raise BrosokError(say("effect.bad_duration", text=text)) from None
        return duration

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


def _read(text: str) -> tuple[str, Unit, int]:
    if folded(text) in say.spellings("unit.fight"):
        return "1", Unit.FIGHT, 1
    if found := _COUNT_AND_UNIT.fullmatch(text):
        for name, (unit, size) in _UNITS.items():
            is_game_time = unit is Unit.MINUTE and not (_DICE_AND_UNIT.fullmatch(text) or ")" in text)
            if folded(found[2]) in say.spellings(f"unit.{name}") and not is_game_time:
                return found[1] or "1", unit, size
    return str(read_span(text)), Unit.MINUTE, 1


class Timer(Record):
    """Turns are counted as they begin, and run out as the last one ends.

    Rounds are counted as the turn of `anchor` begins. If it does not come, the round's end stands in for it.
    """

    sparse = True

    unit: Unit
    left: int
    anchor: str | None = None
    counted: bool = False
    """Whether this round has been."""

    def in_words(self) -> object:
        if self.unit is Unit.MINUTE:
            return span_in_words(self.left)
        return say(f"effect.{self.unit}s_left", n=self.left) if self.left else say("effect.this_turn")
