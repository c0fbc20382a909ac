"""Fair dice: every face follows from a key whose hash was published beforehand. See docs/storage.md."""

import hashlib
import hmac
import secrets
from itertools import count
from typing import Self

from brosok.campaign.model.entries import Ceremony, DiceOrigin, JournalEntry, chained
from brosok.campaign.model.roles import SPECTATOR
from brosok.engine import Record
from brosok.records.plain import dump

_SPREAD = 1 << 256
SEAL_LENGTH = 20
"""The hexadecimal digits of a seal that people are shown and compare."""


class Keys(Record):
    """A chapter's two keys: one for the rolls that everyone sees, and one for all the others."""

    open: str
    secret: str

    @classmethod
    def new(cls) -> Self:
        return cls(open=secrets.token_hex(32), secret=secrets.token_hex(32))

    def committed(self) -> Ceremony:
        return Ceremony(commitment=commitment(self.open), secret_commitment=commitment(self.secret))


def commitment(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


def fair_face(key: str, words: str, position: int, sides: int) -> int:
    """The face at this position in a chapter. A number that would favour low faces is thrown away."""
    numbers = (
        int.from_bytes(hmac.digest(key.encode(), f"{words}:{position}:{attempt}".encode(), "sha256"))
        for attempt in count()
    )
    return next(number for number in numbers if number < _SPREAD - _SPREAD % sides) % sides + 1


class DiceState(Record):
    """Where the dice stand. It follows from the entries alone, and `undo` never winds it back."""

    chapter: int = 0
    commitment: str = ""
    secret_commitment: str = ""
    words: str = ""
    """The hash of all the words added in this chapter."""
    drawn: int = 0
    secret_drawn: int = 0
    seal: str = ""
    """The hash of the public record so far. No secret goes into it."""

    def after(self, entry: JournalEntry) -> "DiceState":
        dice_state, ceremony = self, entry.ceremony or Ceremony()
        if entry.origin is DiceOrigin.FAIR:
            dice_state = self.but(
                drawn=self.drawn + len(entry.dice), secret_drawn=self.secret_drawn + len(entry.secret_dice)
            )
        if ceremony.words is not None:
            dice_state = dice_state.but(words=chained(self.words, ceremony.words))
        if ceremony.commitment is not None:
            dice_state = DiceState(
                chapter=self.chapter + 1,
                commitment=ceremony.commitment,
                secret_commitment=ceremony.secret_commitment or "",
            )
        return dice_state.but(seal=chained(self.seal, _public(entry)) if entry.is_in_every_log else self.seal)


def _public(entry: JournalEntry) -> list[object]:
    dice = [[die.sides, die.face] for die in entry.dice]
    added = {name: value for name, value in dump(entry.ceremony or {}).items() if value is not None}
    return [entry.by, entry.command_for(SPECTATOR), dice, entry.origin.value, added]
