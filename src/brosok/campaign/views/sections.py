"""Notes in the shape of a page: a headline over labelled lines."""

from collections.abc import Iterable

from brosok.engine import Level, Note

NARRATION, SPEECH = "narration", "speech"
"""In place of a rule's id on the game master's prose, and on anyone's direct words."""


def labelled(rows: Iterable[tuple[object, object]], rule: str = "table") -> list[Note]:
    return [Note(rule, Level.STEP, text, label) for label, text in rows]


def section(title: object, rows: Iterable[tuple[object, object]] = (), rule: str = "table") -> list[Note]:
    return [*labelled(rows, rule), Note(rule, Level.OUTCOME, title)]
