"""What the table plays by itself."""

from enum import StrEnum

from brosok.engine import Record


class Automation(Record):
    ends_turns: bool = False
    plays_foes: bool = False


class Stance(StrEnum):
    HOLD = "hold"
    """Fight, but do not advance."""
    WAIT = "wait"
    """Do nothing."""


class Wish(Record):
    """What the game master wants of a character whom the tactics play."""

    target: str | None = None
    spared: str | None = None
    stance: Stance | None = None

    @property
    def is_at_odds(self) -> bool:
        return self.target is not None and (self.target == self.spared or self.stance is Stance.WAIT)
