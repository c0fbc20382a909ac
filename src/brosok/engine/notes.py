"""What a rule reports, and who may read it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from brosok.wording import Language, spell


class Level(StrEnum):
    OUTCOME = "outcome"
    """A headline. It is noted after the steps that led to it and shown above them."""
    STEP = "step"
    DETAIL = "detail"
    """Part of the full ledger, which only `why` shows."""


class Audience(StrEnum):
    """Who, besides the game master, may read something private."""

    NOBODY = "nobody"
    OWNER = "owner"
    """The player of one character."""
    PLAYERS = "players"
    """Every player, but no spectator."""


@dataclass(slots=True, unsafe_hash=True)  # like a message, it is made too often to be frozen
class Private:
    """A note's text, or any part of it, that others see as `instead`. With no `instead` they see nothing.

    Only a view opens it; said as it is, it gives nothing away.
    """

    value: object
    audience: Audience = Audience.NOBODY
    owner: str | None = None
    instead: object = None

    def say(self, language: Language) -> str:
        return "" if self.instead is None else spell(self.instead, language)


@dataclass(frozen=True, slots=True)
class Note:
    """One line of a report. `rule` is the id of the rule that wrote it."""

    rule: str
    level: Level
    text: object
    label: object = None


NARRATION, SPEECH = "narration", "speech"
"""In place of a rule's id on the game master's prose, and on anyone's direct words."""
NEWS = "news"
"""In place of a rule's id on a step that is worth reading without the arithmetic, such as a clue that is found."""


def labelled(rows: Iterable[tuple[object, object]], rule: str = "table") -> list[Note]:
    return [Note(rule, Level.STEP, text, label) for label, text in rows]


def section(title: object, rows: Iterable[tuple[object, object]] = (), rule: str = "table") -> list[Note]:
    return [*labelled(rows, rule), Note(rule, Level.OUTCOME, title)]
