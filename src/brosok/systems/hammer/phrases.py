"""Finding the catalogue's names in what people ask for, as in «личную аудиенцию» or "ammo for the AK-74"."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from brosok.engine import Entry, folded
from brosok.engine.inflection import is_form_of, is_noun
from brosok.systems.hammer.words import say


class Mention(NamedTuple):
    """`places` are those of the words that spell the entry's name."""

    entry: Entry
    spelling: str
    places: range


def mentions(text: str, entries: Iterable[Entry]) -> list[Mention]:
    """Every name of these entries that stands in the text, the longest first."""
    found = [
        Mention(entry, spelling, places)
        for entry in entries
        for spelling in entry.spellings
        if (places := places_of(spelling, text))
    ]
    return sorted(found, key=lambda each: -len(each.places))


def subject_of(text: str, entries: Iterable[Entry]) -> Entry | None:
    """The entry that the text asks for: «опытного врача» is a doctor, and «халат врача» is not."""
    main = _main_word(_words(text))
    return next((each.entry for each in mentions(text, entries) if main in each.places), None)


def places_of(name: str, text: str) -> range | None:
    wanted, words = _words(name), _words(text)
    runs = (range(start, start + len(wanted)) for start in range(len(words) - len(wanted) + 1))
    return next((run for run in runs if all(map(_means, words[run.start :], wanted))), None)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", folded(text))


def _means(word: str, dictionary_word: str) -> bool:
    return word == f"{dictionary_word}s" or is_form_of(word, dictionary_word)


def _main_word(words: list[str]) -> int:
    """In Russian the first noun, and in English the last word before a preposition."""
    links = say.spellings("request.preposition")
    end = next((place for place, word in enumerate(words) if place and word in links), len(words))
    return next((place for place in range(end) if is_noun(words[place])), end - 1)
