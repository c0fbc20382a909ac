"""Which reaction a target makes: the one stated, a standing order, or a tactic's."""

from collections.abc import Callable, Iterable, Sequence

from brosok.engine.context import Option
from brosok.errors import BrosokError
from brosok.wording import Message


def intended_reaction(
    stated: Option | None, standing: Iterable[Option], obstacle: Callable[[Option], Message | None]
) -> Option | None:
    """A reaction named in the command must be possible. An impossible standing order just lapses."""
    if stated is None:
        return next((each for each in standing if not obstacle(each)), None)
    if why_not := obstacle(stated):
        raise BrosokError(why_not)
    return stated


def preferred(liked: Iterable[Option], options: Sequence[Option]) -> Option:
    """The first of `liked` that is on offer, or else what happens if nobody answers."""
    return next((each for each in liked if each in options), options[0])
