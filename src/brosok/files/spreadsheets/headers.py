"""Finding the tables among a sheet's rows: the header of each, and the shelf that it is for."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import PurePath
from typing import NamedTuple

from brosok.files.catalogues import shelf_spellings
from brosok.files.spreadsheets.cells import Cell, Cells, Grid
from brosok.files.spreadsheets.columns import ID, NAME, NAME_IN, Column, columns_of, heading_words
from brosok.files.words import say
from brosok.language.matching import Fit, candidates, fit, nearest, words_of
from brosok.records.reading import Misread
from brosok.systems import AnySystem

NAMING = (ID, NAME, *NAME_IN.values())

_LIKELY_A_TYPO = 80
_TITLES_KEPT = 5
_A_FIGURE = re.compile(r"[+-]?[0-9]|[dкд][0-9]")


class Header(NamedTuple):
    shelf: str
    cells: Cells
    columns: dict[int, Column]
    rows: Sequence[Cells] = ()

    @property
    def skipped(self) -> list[Cell]:
        """Columns that the game has no use for, such as a price or a description."""
        return [cell for index, cell in self.cells.items() if index not in self.columns]


def is_heading(system: AnySystem, text: str) -> bool:
    return any(columns_of(system, shelf).find(text) for shelf in system.shelves)


def tables_in(system: AnySystem, grid: Grid, file: str, shelf: str | None) -> Iterator[Header]:
    """A sheet may hold several tables, one under another."""
    starts = [index for index, row in enumerate(grid.rows) if _starts_a_table(system, row)]
    starts = starts or [index for index, row in enumerate(grid.rows) if _is_header(system, row)][:1]
    header = None
    for start, end in pairwise([*starts, len(grid.rows)]):
        above = grid.rows[max(0, start - (1 if header else _TITLES_KEPT)) : start]
        labels = [str(*row.values()) for row in reversed(above) if len(row) == 1]
        labels += [header.shelf] if header and header.cells == grid.rows[start] else []
        header = _read_header(system, grid.rows[start], [*labels, grid.name, PurePath(file).stem], shelf)
        body = grid.rows[start + 1 : end]
        last = body[-1] if body and end < len(grid.rows) else {}
        titles_the_next = len(last) == 1 and _shelves_called(system, str(*last.values()))
        yield header._replace(rows=body[:-1] if titles_the_next else body)


def _starts_a_table(system: AnySystem, row: Cells) -> bool:
    headings = {words_of(cell) for cell in row.values() if is_heading(system, cell)}
    return len(headings) > 1 and not any(map(_A_FIGURE.match, row.values())) and _is_header(system, row)


def _shelves_called(system: AnySystem, text: str, worst: Fit = Fit.INFLECTED) -> list[str]:
    return candidates(text[:100], shelf_spellings(system), worst)


def _is_header(system: AnySystem, row: Cells) -> bool:
    """It has a column of names, which may be headed by the shelf's own name if it comes first."""
    if _naming(system, row):
        return True
    first, *others = row.values()
    has_headings = any(is_heading(system, cell) for cell in others)
    return has_headings and bool(_shelves_called(system, first, Fit.PARTIAL))


def _read_header(system: AnySystem, row: Cells, labels: Sequence[str], stated: str | None) -> Header:
    """`labels` are the titles over the header, the sheet's name and the file's, the nearest first."""
    first = None if _naming(system, row) else min(row)
    own = [] if first is None else _shelves_called(system, row[first], Fit.PARTIAL)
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
        exact = [shelf for shelf in _shelves_called(system, label) if scores[shelf] or not most]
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
