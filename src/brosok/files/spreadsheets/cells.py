"""A sheet as rows of text, each cell knowing where it stands."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.records.documents import Scalar
from brosok.wording import Joined, Message

MOST_CELLS = 60_000
MOST_COLUMNS = 500
LONGEST_CELL = 2000


class Place(int):
    """A row's number that also knows its sheet and column, so it can go wherever the line of a file goes."""

    sheet: str
    column: int | None

    def __new__(cls, row: int, column: int | None, sheet: str) -> Self:
        place = super().__new__(cls, row)
        place.column, place.sheet = column, sheet
        return place

    def in_words(self, *, with_column: bool = True) -> Joined:
        sheet = say("grid.named", name=self.sheet) if self.sheet else ""
        column = (
            say("grid.column", letter=letters(self.column)) if with_column and self.column is not None else ""
        )
        return Joined((sheet, say("grid.row", row=int(self)), column), ", ")

    def fault(self, file: str, problem: object) -> BrosokError:
        return BrosokError(say("field.within", path=Joined((file, self.in_words()), ", "), problem=problem))


class Cell(Scalar):
    """A `problem`, such as a date where dice were typed, is raised only if the cell is used."""

    line: Place
    problem: Message | None
    is_number: bool

    def __new__(
        cls, text: str, line: Place, problem: Message | None = None, *, is_number: bool = False
    ) -> Self:
        if len(text) > LONGEST_CELL:
            text, problem = text[:20], say("grid.long_cell", most=LONGEST_CELL)
        cell = super().__new__(cls, tidy(text))
        cell.line, cell.problem, cell.is_number = line, problem, is_number
        return cell


Cells = dict[int, Cell]
"""The cells that hold something, by column."""


class Grid(NamedTuple):
    name: str
    rows: list[Cells]


Written = dict[str, list[list[str | int | float]]]
"""Rows to be saved, by the name of their sheet. The first row is the header."""


def tidy(text: str) -> str:
    """One line, without the invisible characters that copying from a page brings."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isspace() or c == "\u200d" or unicodedata.category(c)[0] != "C")
    return " ".join(unicodedata.normalize("NFC", text).split())


class CellBudget:
    """How much more one file may hold."""

    def __init__(self, file: str, **others: int) -> None:
        self.file, self._left = file, {"cells": MOST_CELLS, **others}

    def spend(self, what: str, amount: int) -> None:
        self._left[what] -= amount
        if self._left[what] < 0:
            raise self._refusal()

    def row(
        self, values: Mapping[int, Any], read: Callable[[Any, Place], Cell], row: int, sheet: str
    ) -> Cells:
        """The cells that these values make, less the blank ones."""
        self.spend("cells", len(values))
        if max(values, default=0) >= MOST_COLUMNS:
            raise self._refusal()
        return {at: cell for at, value in values.items() if (cell := read(value, Place(row, at, sheet)))}

    def _refusal(self) -> BrosokError:
        return BrosokError(say("grid.too_large", file=self.file, cells=MOST_CELLS, columns=MOST_COLUMNS))


def letters(column: int) -> str:
    before, letter = divmod(column, 26)
    return (letters(before - 1) if before else "") + chr(ord("A") + letter)
