"""Names that people make up in play: of leads, witnesses, skills and things."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from brosok.errors import BrosokError
from brosok.systems.hammer.words import say

LONGEST_NAME = 56
"""Short enough to stay a character's name with a number after it."""


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """What is left of a name when letter case and the dots of ё do not count."""
    return name.casefold().replace("ё", "е")


def as_known(name: str, known: Iterable[str]) -> str:
    """The known spelling of this name, or the name itself if it is new."""
    return next((each for each in known if folded(each) == folded(name)), name)


def check_name(name: str) -> str:
    """The name with its spaces tidied, if it is one that a command could mention."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > LONGEST_NAME or not name.isprintable() or not any(map(str.isalnum, name)):
        raise BrosokError(say("sheet.bad_name", most=LONGEST_NAME))
    return name
