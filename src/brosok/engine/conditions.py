"""Conditions, and how long they last."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self, TypeVar

from brosok.engine.records import FrozenMap
from brosok.wording import Message, Wording

C = TypeVar("C", bound=str)


class Tick(Enum):
    """The moments of a fight at which a condition ages."""

    TURN_START = auto()
    """The bearer's turn has begun and its opening effects are rolled."""
    TURN_END = auto()
    ROUND_END = auto()
    FIGHT_END = auto()


@dataclass(frozen=True)
class Lasts:
    """A condition ends at the `count`-th such tick. A fight's end also ends those counted in rounds."""

    tick: Tick
    count: int = 1


class Conditions(FrozenMap[C, int]):
    """Each condition that a character has, with the ticks that it has lasted so far."""

    __slots__ = ()

    def plus(self, condition: C) -> Self:
        """Conditions refresh; they do not stack."""
        return self.put(condition, 0)


def ending_of(wording: Wording, condition: str) -> Message:
    """A game may word the end of each of its conditions, under `turn.ended.ID`."""
    own = f"turn.ended.{condition}"
    return wording(own) if own in wording else wording("turn.condition_ends", condition=condition)
