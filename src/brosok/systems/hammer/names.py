"""Names that people make up in play: of leads, witnesses, skills and things."""

import unicodedata

from brosok.errors import BrosokError
from brosok.systems.hammer.words import say

LONGEST_NAME = 56
"""Short enough to stay a character's name with a number after it."""


def check_name(name: str) -> str:
    """The name with its spaces tidied, if it is one that a command could mention."""
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if len(name) > LONGEST_NAME or not name.isprintable() or not any(map(str.isalnum, name)):
        raise BrosokError(say("sheet.bad_name", most=LONGEST_NAME))
    return name
