"""What may serve as the name of a character or of a thing."""

import unicodedata

from brosok.errors import BrosokError
from brosok.language.matching import words_of
from brosok.records.words import say

LONGEST_NAME = 60


def proper_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if (
        len(name) > LONGEST_NAME
        or not words_of(name)
        or any(unicodedata.category(c) in ("Cc", "Cs") for c in name)
    ):
        raise BrosokError(say("scene.bad_name", most=LONGEST_NAME))
    return name


def kind_and_digits(name: str) -> tuple[str, str]:
    """«Бандит 3» as «Бандит» and «3». A name with no number is its own kind."""
    kind, _, digits = name.rpartition(" ")
    return (kind, digits) if kind and digits.isascii() and digits.isdigit() else (name, "")
