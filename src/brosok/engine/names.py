"""Comparing names that people make up in play: of characters, places, skills and things."""

from collections.abc import Iterable
from functools import lru_cache


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """What is left of a name when letter case, spacing and the dots of ё do not count."""
    return " ".join(name.casefold().replace("ё", "е").split())


def as_known(name: str, known: Iterable[str]) -> str:
    """The known spelling of this name, or the name itself if it is new."""
    return next((each for each in known if folded(each) == folded(name)), name)
