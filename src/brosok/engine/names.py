"""Comparing and numbering names that people make up in play: of characters, places, skills and things."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """What is left of a name when letter case, spacing and the dots of ё do not count."""
    return " ".join(name.casefold().replace("ё", "е").split())


def as_known(name: str, known: Iterable[str]) -> str:
    """The known spelling of this name, or the name itself if it is new."""
    return next((each for each in known if folded(each) == folded(name)), name)


def then_numbered(name: str) -> Iterator[str]:
    """`Name`, `Name 2`, `Name 3` and so on, from which to take the first that is free."""
    yield name
    yield from (f"{name} {n}" for n in count(2))
