"""Verbs that need more than the world: queries read the journal, and corrections add to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from brosok.campaign.journal import Entry, Journal
from brosok.engine import AnyWorld, Level, Note, Verb
from brosok.engine.parameters import parameters_of
from brosok.language import Verbs


@dataclass(frozen=True)
class Desk:
    """`actor` is the character named before the verb, if any."""

    world: AnyWorld
    journal: Journal
    verbs: Verbs
    actor: str | None


class Query(Verb):
    """It answers with notes and leaves no trace."""


class Correction(Verb):
    """It makes its own entry out of earlier ones."""


def query(function: Callable[..., Iterable[Note]]) -> Query:
    """Declare `def verb(desk, …)`."""
    return Query(function.__name__.rstrip("_"), parameters_of(function, skip=1), function, has_actor=False)


def correction(function: Callable[..., Entry]) -> Correction:
    """Declare `def verb(desk, line, …)`."""
    return Correction(function.__name__, parameters_of(function, skip=2), function, has_actor=False)


def section(title: object, rows: Iterable[tuple[object, object]] = (), rule: str = "table") -> list[Note]:
    """A headline over labelled lines."""
    return [*(Note(rule, Level.STEP, text, label) for label, text in rows), Note(rule, Level.OUTCOME, title)]
