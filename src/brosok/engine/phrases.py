"""Finding the catalogue's names in people's own words, as in «личную аудиенцию» or "ammo for the AK-74"."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from brosok.engine.catalogue import Entry
from brosok.engine.inflection import is_form_of, is_noun
from brosok.engine.names import folded
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Language, Text, spell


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


def is_called(text: str, names: Iterable[str]) -> bool:
    """«старый фонарик» is a «фонарик», and «чехол от фонарика» is not."""
    main = _main_word(_words(text))
    return any(main in (places_of(name, text) or ()) for name in names)


def one_called(names: Sequence[str], things: Mapping[str, Text | str]) -> str | None:
    """The thing that goes by one of these names, of things with their titles. If several do, it asks which."""
    found = [
        key
        for key, title in things.items()
        if any(is_called(spell(title, language), names) for language in Language)
    ]
    if found[1:]:
        raise BrosokError(say("sheet.which_thing", things=tuple(things[key] for key in found)))
    return next(iter(found), None)


def places_of(name: str, text: str) -> range | None:
    wanted, words = _words(name), _words(text)
    runs = (range(start, start + len(wanted)) for start in range(len(words) - len(wanted) + 1))
    return next((run for run in runs if all(map(_means, words[run.start :], wanted))), None)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+|\d+", folded(text))


def _means(word: str, dictionary_word: str) -> bool:
    is_inflected = is_form_of(word, dictionary_word) or is_form_of(dictionary_word, word)
    return is_inflected or word == f"{dictionary_word}s"


def _main_word(words: list[str]) -> int:
    """In Russian the first noun, and in English the last word before a preposition."""
    links = say.spellings("sheet.preposition")
    end = next((place for place, word in enumerate(words) if place and word in links), len(words))
    return next((place for place in range(end) if is_noun(words[place])), end - 1)
