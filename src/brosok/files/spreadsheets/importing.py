"""The rows of a list as the entries of a pack."""

from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from brosok.files.spreadsheets.cells import Cell, Cells, Place
from brosok.files.spreadsheets.columns import (
    DICE_FIELD,
    ID,
    NAME,
    NAME_IN,
    NAMING,
    OWN_TABLE,
    REST,
    RESULT,
    ROLL,
    Column,
)
from brosok.files.spreadsheets.headings import DICE
from brosok.files.spreadsheets.layouts import Layout
from brosok.files.spreadsheets.values import value_of, without_remark
from brosok.files.table_rows import says_up_to
from brosok.files.words import say
from brosok.language.matching import words_of
from brosok.records.documents import Items, Pairs, line_of, placed
from brosok.records.reading import Misread, pairs, within
from brosok.wording import Language, Message

Figures = dict[Column, Cell]
"""One row's cells by what they are."""


class ListReader:
    """`remarks` say what was passed over. `name` and `dice` are for a random table that states neither."""

    def __init__(self, layout: Layout, name: str = "", dice: str | None = None) -> None:
        self.layout, self.block = layout, layout.block
        self.entries: list[Pairs] = []
        self.faults: list[Misread] = []
        self.remarks: list[Message] = []
        self._dice = dice or self._dice_named()
        self._is_dice_stated = dice is not None
        own_tables = {at: column for at, column in layout.columns.items() if column.path == OWN_TABLE}
        shared = {at: column for at, column in layout.columns.items() if at not in own_tables}
        for at in own_tables:
            alone = {at: column for at, column in shared.items() if column.path not in (*NAMING, RESULT)}
            self._take(alone | {at: layout.known.by_path[RESULT]}, layout.called(at))
        if not own_tables or any(column.path == RESULT for column in shared.values()):
            self._take(shared, name)
        self._remark_on_dropped_words()

    def _take(self, columns: Mapping[int, Column], name: str) -> None:
        for _, group in groupby(self._named(columns, name), key=lambda pair: pair[0]):
            rows = [cells for _, cells in group]
            try:
                with within(None, *[cell for column, cell in rows[0].items() if column.path in NAMING][:1]):
                    self.entries.append(self._entry(rows))
            except Misread as fault:
                self.faults.append(fault)

    def _named(self, columns: Mapping[int, Column], name: str) -> Iterator[tuple[object, Figures]]:
        """Each row with what tells its entry from others. Modifiers and table rows continue the entry above."""
        key: object = None
        is_nameless = not any(column.path in NAMING for column in columns.values())
        table_name = Cell(name, Place(self.block.place, None, self.block.place.sheet))
        for row in self.block.rows:
            first, cells = next(iter(row.values())), _figures(columns, row)
            if self._is_no_entry(row, cells):
                self.remarks.append(say("grid.skipped_row", row=int(first.line), text=first[:40]))
                continue
            if is_nameless:
                cells[self.layout.known.by_path[NAME]] = table_name
            names = tuple(words_of(cell) for column, cell in cells.items() if column.path in NAMING)
            listed = any(column.listed for column in cells)
            if names:
                key = names if listed else object()
            elif key is None or not listed:
                self.faults.append(
                    Misread(say("grid.no_name"), line=Place(first.line, None, first.line.sheet))
                )
                continue
            yield key, cells

    def _is_no_entry(self, row: Cells, cells: Figures) -> bool:
        """A subheading, a footnote, a total or a row of units. A bare name will do only for a trait."""
        first, names = next(iter(row.values())), sum(column.path in NAMING for column in cells)
        if not cells:
            return True
        if self.layout.is_a_table:
            paths = {column.path for column in self.layout.columns.values()}
            return len(row) == 1 and not first[:1].isdigit() and (ROLL in paths or bool(names))
        if first.casefold().rstrip(":") in say.spellings("grid.total") and names < 2:
            return True
        if not names:
            has_digits = any(map(str.isdigit, "".join(row.values())))
            is_first_cell = len(row) == 1 and min(row) == min(self.layout.headings)
            return is_first_cell or (row is self.block.rows[0] and not has_digits)
        is_bare = len(cells) == names == 1
        return is_bare and (self.layout.needs_figures or (len(row) == 1 and first.startswith(("#", "*"))))

    def _entry(self, rows: list[Figures]) -> Pairs:
        entry, stated = _pairs(next(iter(rows[0].values()))), Figures()
        for cells in rows:
            for column, cell in cells.items():
                if not column.listed and stated.setdefault(column, cell) != cell:
                    raise Misread(say("grid.differs", text=cell, earlier=stated[column]), line=cell.line)
            if listed := {column: cell for column, cell in cells.items() if column.listed}:
                item = self._item(listed)
                entry.setdefault(next(iter(listed)).path[0], Items()).extend(
                    [item] if any(item.values()) else []
                )
        for column in sorted(stated, key=lambda column: len(column.path)):
            if column.path == REST:
                entry |= pairs(value_of(column, stated[column]) or "")
            elif column.path not in NAMING:
                _put(entry, column.path, value_of(column, stated[column]))
        if self._dice and (self._is_dice_stated or "dice" not in entry):
            _put(entry, DICE_FIELD, Cell(self._dice, self.block.place))
        names = {
            column.path: value_of(column, cell) for column, cell in stated.items() if column.path in NAMING
        }
        if not any(names.values()):
            raise Misread(say("grid.no_name"), line=entry.line)
        translated = {language.value: names.get(NAME_IN[language], names.get(NAME)) for language in Language}
        _put(entry, ID, names.get(ID) or names.get(NAME) or next(filter(None, names.values()), None))
        _put(entry, NAME, {language: name for language, name in translated.items() if name} or None)
        return entry

    def _item(self, cells: Figures) -> Pairs:
        """A modifier, or a row of a table."""
        item = _pairs(next(iter(cells.values())))
        for column, cell in cells.items():
            is_a_total = column.path == ROLL and not says_up_to(self._roll_heading())
            _put(item, ("roll",) if is_a_total else column.path[1:], value_of(column, cell))
        return item

    def _roll_heading(self) -> str:
        return next((self.layout.headings[at] for at, x in self.layout.columns.items() if x.path == ROLL), "")

    def _dice_named(self) -> str | None:
        """By the heading of the totals, or else by the title."""
        texts = (self._roll_heading(), self.block.title) if self.layout.is_a_table else ()
        return next((found[0] for text in texts if (found := DICE.search(text))), None)

    def _remark_on_dropped_words(self) -> None:
        for at, column in self.layout.columns.items():
            cells = ((cell, without_remark(column, cell)) for cell in self.block.cells(at))
            if example := next(((cell, figure) for cell, figure in cells if figure != cell), None):
                heading, (cell, figure) = self.layout.called(at), example
                self.remarks.insert(
                    0, say("grid.words_dropped", column=heading, text=cell[:40], figure=figure)
                )


def _figures(columns: Mapping[int, Column], row: Cells) -> Figures:
    """Several columns of results make one text."""
    cells: Figures = {}
    for at, cell in row.items():
        if column := columns.get(at):
            earlier = cells.get(column)
            cells[column] = Cell(f"{earlier} — {cell}", earlier.line, cell.problem) if earlier else cell
    return cells


def _pairs(first: Cell) -> Pairs:
    empty = Pairs()
    empty.line = Place(first.line, None, first.line.sheet)
    return empty


def _put(record: dict[str, Any], path: tuple[str, ...], value: object) -> None:
    """A thing named in one column and changed in another is built on the catalogue's."""
    if value is None:
        return
    for key in path[:-1]:
        if not isinstance(inner := record.get(key), dict):
            record[placed(key, value)] = nested = Pairs({"base": inner} if inner else {})
            nested.line = line_of(value)
        record = record[key]
    record[placed(path[-1], value)] = value
