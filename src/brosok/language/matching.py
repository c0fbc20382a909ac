"""Telling what a typed word means: any letter case, ё or е, case endings and prefixes."""

import re
import unicodedata
from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import TypeVar

from brosok.engine import folded
from brosok.engine.inflection import is_form_of
from brosok.errors import BrosokError
from brosok.language.words import say
from brosok.wording import Message

K = TypeVar("K", bound=Hashable)
Words = tuple[str, ...]

_WORD = re.compile(r"[^\W\d_]+|\d+|[^\w\s'’.-]")


class Fit(IntEnum):
    """How well typed words fit a spelling. The lower, the better."""

    EXACT = 0
    INFLECTED = 1
    PARTIAL = 2


@lru_cache(maxsize=8192)
def words_of(text: str) -> Words:
    """Lower-case words and numbers, so that `Max_HP` reads as `max hp` and «м2» as «м 2»."""
    return tuple(_WORD.findall(folded(unicodedata.normalize("NFC", text))))


def fit(typed: Words, spelling: Words, worst: Fit = Fit.PARTIAL) -> Fit | None:
    if not typed:
        return None
    if typed == spelling:
        return Fit.EXACT
    if worst >= Fit.INFLECTED and len(typed) == len(spelling) and all(map(is_form_of, typed, spelling)):
        return Fit.INFLECTED
    if worst >= Fit.PARTIAL and not typed[0].isdigit():
        # Each typed word stands for a later word of the spelling: «альфу» for «Кислотный Альфа».
        rest = iter(spelling)
        if all(any(_stands_for(word, whole) for whole in rest) for word in typed):
            return Fit.PARTIAL
    return None


def candidates(text: str, choices: Mapping[K, Iterable[str]], worst: Fit = Fit.PARTIAL) -> list[K]:
    """The choices that the text fits best: none, one, or several if it is ambiguous."""
    typed = words_of(text)
    spelled = [(key, spelling) for key, spellings in choices.items() for spelling in spellings]
    if letter_for_letter := [key for key, spelling in spelled if spelling == text]:
        return list(dict.fromkeys(letter_for_letter))
    for level in list(Fit)[: worst + 1]:
        if found := [key for key, spelling in spelled if fit(typed, words_of(spelling), level) is not None]:
            return list(dict.fromkeys(found))
    return []


def nearest(text: str, choices: Mapping[K, Iterable[str]], likeness: int = 60) -> str | None:
    """The spelling that was most likely meant, for an error to suggest."""
    from rapidfuzz import fuzz, process

    spellings = [spelling for spellings in choices.values() for spelling in spellings]
    found = process.extractOne(
        text,
        spellings,
        scorer=fuzz.ratio,
        processor=lambda each: " ".join(words_of(each)),
        score_cutoff=likeness,
    )
    return found[0] if found else None


def hint(text: str, choices: Mapping[K, Iterable[str]], otherwise: object = "") -> object:
    meant = nearest(text, choices)
    return say("hint.meant", word=meant) if meant else otherwise


def pick(
    text: str,
    choices: Mapping[K, Iterable[str]],
    titles: Mapping[K, object],
    unknown: Message,
    worst: Fit = Fit.PARTIAL,
) -> K:
    """The one choice that the text means. If there are none or several, an error that lists their `titles`."""
    found = candidates(text, choices, worst)
    if len(found) == 1:
        return found[0]
    if found:
        raise ambiguous(text, [titles[key] for key in found])
    listing = say("hint.choices", choices=tuple(titles.values())) if 0 < len(titles) <= 16 else ""
    raise BrosokError(say("hint.joined", problem=unknown, hint=hint(text, choices, listing)))


def pick_name(text: str, names: Iterable[str], unknown: Message, worst: Fit = Fit.PARTIAL) -> str:
    """`pick` among names that are their own spellings and titles."""
    titles = {name: name for name in names}
    return pick(text, {name: (name,) for name in titles}, titles, unknown, worst)


def ambiguous(text: str, readings: Sequence[object]) -> BrosokError:
    return BrosokError(say("command.ambiguous", text=text, readings=tuple(readings)))


def _stands_for(word: str, whole: str) -> bool:
    return word == whole if word.isdigit() else whole.startswith(word) or is_form_of(word, whole)
