"""Finding a header among a sheet's rows, and the shelf that it is for."""

from collections.abc import Sequence
from typing import NamedTuple

from brosok.files.catalogues import shelf_spellings
from brosok.files.spreadsheets.cells import Cell, Cells
from brosok.files.spreadsheets.columns import ID, NAME, NAME_IN, Column, columns_of, heading_words
from brosok.files.words import say
from brosok.language.matching import Fit, candidates, fit, nearest, words_of
from brosok.records.reading import Misread
from brosok.systems import AnySystem

NAMING = (ID, NAME, *NAME_IN.values())

_LIKELY_A_TYPO = 80


class Header(NamedTuple):
    shelf: str
    cells: Cells
    columns: dict[int, Column]

    @property
    def skipped(self) -> list[Cell]:
        """Columns that the game has no use for, such as a price or a description."""
        return [cell for index, cell in self.cells.items() if index not in self.columns]


def is_heading(system: AnySystem, text: str) -> bool:
    return any(columns_of(system, shelf).find(text) for shelf in system.shelves)


def shelves_called(system: AnySystem, text: str, worst: Fit = Fit.INFLECTED) -> list[str]:
    return candidates(text[:100], shelf_spellings(system), worst)


def is_header(system: AnySystem, row: Cells) -> bool:
    """It has a column of names, which may be headed by the shelf's own name if it comes first."""
    if _naming(system, row):
        return True
    first, *others = row.values()
    return any(is_heading(system, cell) for cell in others) and bool(
        shelves_called(system, first, Fit.PARTIAL)
    )


def read_header(system: AnySystem, row: Cells, labels: Sequence[str], stated: str | None) -> Header:
    """`labels` are the titles over the header, the sheet's name and the file's, the nearest first."""
    first = None if _naming(system, row) else min(row)
    own = [] if first is None else shelves_called(system, row[first], Fit.PARTIAL)
    headings = {index: cell for index, cell in row.items() if index != first}
    shelf = stated or (own[0] if len(own) == 1 else _shelf(system, headings, labels))
    known = columns_of(system, shelf)
    columns = {} if first is None else {first: known.by_path[NAME]}
    for index, cell in headings.items():
        if (column := known.find(cell)) is None:
            continue
        if column in columns.values():
            raise Misread(say("grid.column_twice", text=cell), line=cell.line)
        columns[index] = column
    header = Header(shelf, row, columns)
    missing = {
        words: (" ".join(words),) for words, each in known.spellings.items() if each not in columns.values()
    }
    for cell in header.skipped:
        if meant := nearest(cell, missing, _LIKELY_A_TYPO):
            raise Misread(say("grid.mistyped_column", text=cell, meant=meant), line=cell.line)
    return header


def _naming(system: AnySystem, row: Cells) -> bool:
    known = columns_of(system, next(iter(system.shelves)))
    return any((column := known.find(cell)) and column.path in NAMING for cell in row.values())


def _shelf(system: AnySystem, row: Cells, labels: Sequence[str]) -> str:
    """The shelf that a label names, if its columns are there; otherwise the one whose columns fit best."""
    scores = {shelf: sum(_worth(system, shelf, cell) for cell in row.values()) for shelf in system.shelves}
    most = max(scores.values())
    best = [shelf for shelf, score in scores.items() if score == most]
    for label in labels:
        exact = [shelf for shelf in shelves_called(system, label) if scores[shelf] or not most]
        named = exact or [shelf for shelf in best if _mentions(label, shelf_spellings(system)[shelf])]
        if len(named) == 1:
            return named[0]
    if len(best) > 1:
        shelves = tuple(system.say(f"shelf.{shelf}") for shelf in best)
        raise Misread(say("grid.which_shelf", shelves=shelves), line=next(iter(row.values())).line)
    return best[0]


def _worth(system: AnySystem, shelf: str, heading: str) -> int:
    """A column of the shelf's own counts for more than one of a record inside it."""
    known = columns_of(system, shelf)
    column = known.find(heading)
    if column is None or column.path in (*NAMING, ("also",), ("base",)):
        return 0
    return 2 if any(words in known.spellings for words in heading_words(heading)) else 1


def _mentions(label: str, spellings: Sequence[str]) -> bool:
    words = words_of(label[:100])
    return any(
        fit(words[start : start + len(spelling)], spelling, Fit.INFLECTED) is not None
        for spelling in map(words_of, spellings)
        for start in range(len(words))
    )
