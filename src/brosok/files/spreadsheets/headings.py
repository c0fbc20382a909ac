"""What a heading or a title says, before it is known which shelf its list is for."""

import re
from functools import cache

from brosok.engine import Table
from brosok.files.catalogues import shelf_spellings
from brosok.files.spreadsheets.columns import DICE_FIELD, NAME, NAMING, ROLL, columns_of, heading_words
from brosok.files.spreadsheets.synonyms import synonyms
from brosok.language.matching import Fit, candidates, fit, words_of
from brosok.systems import AnySystem

DICE = re.compile(
    r"(?<!\w)[0-9]{0,2}[dкд](?:[1-9][0-9]{0,3}|%)(?:\+[0-9]{0,2}[dкд][0-9]+)?(?!\w)", re.IGNORECASE
)
"""As a heading or a title names them: «к100», `Encounters (2d6)`."""


def is_heading(system: AnySystem, text: str) -> bool:
    return _may_be_a_heading(system, text) and any(
        columns_of(system, shelf).find(text) for shelf in system.shelves
    )


def is_naming(system: AnySystem, text: str) -> bool:
    return _path(system, next(iter(system.shelves)), text) in NAMING


def is_name(system: AnySystem, text: str) -> bool:
    return _path(system, next(iter(system.shelves)), text) == NAME


def is_roll(system: AnySystem, text: str) -> bool:
    shelf = table_shelf(system)
    return shelf is not None and (
        bool(DICE.fullmatch(text)) or _path(system, shelf, text) in (ROLL, DICE_FIELD)
    )


def table_shelf(system: AnySystem) -> str | None:
    return next((shelf for shelf, kind in system.shelves.items() if kind is Table), None)


def shelves_called(system: AnySystem, text: str, worst: Fit = Fit.INFLECTED) -> list[str]:
    return candidates(text[:100], _titles(system), worst)


def shelves_mentioned(system: AnySystem, text: str) -> list[str]:
    words = words_of(text[:100])
    return [
        shelf
        for shelf, titles in _titles(system).items()
        if any(
            fit(words[start : start + len(title)], title, Fit.INFLECTED) is not None
            for title in map(words_of, titles)
            for start in range(len(words))
        )
    ]


def _path(system: AnySystem, shelf: str, heading: str) -> tuple[str, ...] | None:
    column = columns_of(system, shelf).find(heading)
    return column.path if column else None


def _may_be_a_heading(system: AnySystem, text: str) -> bool:
    """A quick test that most cells of a sheet fail."""
    return any(
        synonyms(words) or not _vocabulary(system).isdisjoint(words[:1]) for words in heading_words(text)
    )


@cache
def _vocabulary(system: AnySystem) -> frozenset[str]:
    headings = (words for shelf in system.shelves for words in columns_of(system, shelf).spellings)
    return frozenset(word for words in headings for word in words)


@cache
def _titles(system: AnySystem) -> dict[str, tuple[str, ...]]:
    return {
        shelf: (*own, *(" ".join(words) for words in synonyms(words_of(shelf))))
        for shelf, own in shelf_spellings(system).items()
    }
