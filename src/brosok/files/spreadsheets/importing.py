"""The rows of sheets as the entries of a pack."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import groupby
from typing import Any

from brosok.engine import Trait
from brosok.errors import BrosokError
from brosok.files.spreadsheets.cells import Cell, Cells, Grid, Place
from brosok.files.spreadsheets.columns import ID, NAME, NAME_IN, Column
from brosok.files.spreadsheets.headers import NAMING, Header, tables_in
from brosok.files.words import say
from brosok.language.matching import words_of
from brosok.records.descriptions import ValueKind
from brosok.records.documents import FileError, Items, Pairs, placed, read_documents
from brosok.records.reading import Misread
from brosok.systems import AnySystem
from brosok.wording import Language, Message

DASHES = ("-", "–", "—", "−")

_MOST_REMARKS = 10
_MONTH = "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf"\d+[-./ ]({_MONTH}).*|({_MONTH})\w*[-./ ]\d+|\d+[-./]\d+[-./]\d{{2,4}}( [\d:]+)?", re.IGNORECASE
)
_EITHER_WAY = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_SCIENTIFIC = re.compile(r"-?[0-9]([.,][0-9]{1,14})?E[-+][0-9]{2}")  # as Excel saves that format
_GROUPED = re.compile(r"(?<=[0-9])[ '’](?=[0-9]{3}\b)|(?<=^[-+−–]) |(?<=[0-9]) ?(%|м|m)\.?$")


class GridReader:
    """`shelves` is the pack that the sheets make; `remarks` say what was passed over."""

    def __init__(self, system: AnySystem, grids: Iterable[Grid], file: str, shelf: str | None) -> None:
        self.system = system
        self.shelves: dict[str, list[Pairs]] = {}
        self.remarks: list[Message] = []
        for grid in grids:
            tables = list(tables_in(system, grid, file, shelf))
            if grid.rows and not tables:
                self.remarks.append(say("grid.skipped_sheet", name=grid.name))
            for header in tables:
                self._take(header)
        if not any(self.shelves.values()):
            raise BrosokError(say("pack.empty" if self.shelves else "grid.no_header", file=file))
        if (more := len(self.remarks) - _MOST_REMARKS) > 0:
            self.remarks[_MOST_REMARKS:] = [say("grid.more_remarks", n=more)]

    def _take(self, header: Header) -> None:
        entries = self.shelves.setdefault(header.shelf, [])
        remark = say("grid.skipped_columns", names=tuple(map(str, header.skipped)))
        if header.skipped and remark not in self.remarks:
            self.remarks.append(remark)
        for _, group in groupby(self._named(header), key=lambda pair: pair[0]):
            entries.append(_entry([cells for _, cells in group]))

    def _named(self, header: Header) -> Iterator[tuple[object, dict[Column, Cell]]]:
        """Each row with what tells its entry from others. Modifiers and table rows continue the entry above."""
        key: object = None
        for row in header.rows:
            first = next(iter(row.values()))
            cells = {header.columns[index]: cell for index, cell in row.items() if index in header.columns}
            names = tuple(words_of(cell) for column, cell in cells.items() if column.path in NAMING)
            has_digits = any(map(str.isdigit, "".join(row.values())))
            gives_units = row is header.rows[0] and not names and not has_digits
            if not cells or gives_units or self._is_a_caption(header, row, names):
                self.remarks.append(say("grid.skipped_row", row=int(first.line), text=first[:40]))
                continue
            if (last := max(row)) > max(header.cells):
                raise Misread(say("grid.past_the_header", text=row[last][:40]), line=row[last].line)
            listed = any(column.listed for column in cells)
            if names:
                key = names if listed else object()
            elif key is None or not listed:
                raise Misread(say("grid.no_name"), line=Place(first.line, None, first.line.sheet))
            yield key, cells

    def _is_a_caption(self, header: Header, row: Cells, names: tuple[tuple[str, ...], ...]) -> bool:
        """A subheading, a footnote or a total. A bare name is an entry only where entries need no figures."""
        first = next(iter(row.values()))
        if first.casefold().rstrip(":") in say.spellings("grid.total") and len(names) < 2:
            return True
        if len(row) > 1 or not (names or min(row) == min(header.cells)):
            return False
        has_figures = any(column.path not in NAMING for column in header.columns.values())
        is_a_trait = self.system.shelves[header.shelf] is Trait
        return not names or first.startswith("#") or (has_figures and not is_a_trait)


def _entry(rows: list[dict[Column, Cell]]) -> Pairs:
    entry, stated = _pairs(next(iter(rows[0].values()))), dict[Column, Cell]()
    for cells in rows:
        listed = {column: cell for column, cell in cells.items() if column.listed}
        for column, cell in cells.items():
            if not column.listed and stated.setdefault(column, cell) != cell:
                raise Misread(say("grid.differs", text=cell, earlier=stated[column]), line=cell.line)
        if listed:
            item = _pairs(next(iter(listed.values())))
            for column, cell in listed.items():
                _put(item, column.path[1:], _value(column, cell))
            entry.setdefault(next(iter(listed)).path[0], Items()).extend([item] if any(item.values()) else [])
    names = {column.path: _value(column, cell) for column, cell in stated.items() if column.path in NAMING}
    for column in sorted(stated, key=lambda column: len(column.path)):
        if column.path not in NAMING:
            _put(entry, column.path, _value(column, stated[column]))
    translated = {language.value: names.get(NAME_IN[language], names.get(NAME)) for language in Language}
    _put(entry, ID, names.get(ID) or names.get(NAME) or next(filter(None, names.values()), None))
    _put(entry, NAME, {language: name for language, name in translated.items() if name} or None)
    return entry


def _pairs(first: Cell) -> Pairs:
    pairs = Pairs()
    pairs.line = Place(first.line, None, first.line.sheet)
    return pairs


def _put(record: dict[str, Any], path: tuple[str, ...], value: object) -> None:
    """A thing named in one column and changed in another is built on the catalogue's."""
    if value is None:
        return
    for key in path[:-1]:
        if not isinstance(inner := record.get(key), dict):
            record[placed(key, value)] = {"base": inner} if inner else {}
        record = record[key]
    record[placed(path[-1], value)] = value


def _value(column: Column, cell: Cell) -> object:
    """The cell as a pack would write it. None if it says nothing."""
    holds = column.holds
    if cell.problem or (holds.kind in (ValueKind.NUMBER, ValueKind.DICE) and _DATE.fullmatch(cell)):
        raise Misread(cell.problem or say("grid.a_date", text=cell), line=cell.line)
    if cell in DASHES and holds.kind is not ValueKind.FLAG and column.path != ("rows", "result"):
        return placed("", cell) if holds.is_list or holds.optional else None
    if holds.kind is ValueKind.NUMBER:
        if _EITHER_WAY.fullmatch(cell) and not cell.is_number:
            raise Misread(say("grid.either_way", text=cell, whole=re.sub("[.,]", "", cell)), line=cell.line)
        if _SCIENTIFIC.fullmatch(cell):
            return placed(f"{Decimal(cell.replace(',', '.')):f}", cell)
        return placed(_GROUPED.sub("", cell), cell)
    if holds.kind is ValueKind.FLAG:
        spoken = [key for key in ("true", "false") if cell.casefold() in say.spellings(f"grid.{key}")]
        return placed(spoken[0], cell) if spoken else cell
    if holds.cls is not str and cell.startswith(("[", "{")):
        return _structure(cell)
    return placed(cell.replace(";", ","), cell) if holds.is_list else cell


def _structure(cell: Cell) -> object:
    """What no column can hold is written in the cell as YAML."""
    try:
        return _moved(read_documents(cell, "")[0], cell)
    except FileError as error:
        raise Misread(error.problem, line=cell.line) from None


def _moved(raw: Any, cell: Cell) -> object:
    if isinstance(raw, dict):
        return {placed(key, cell): _moved(item, cell) for key, item in raw.items()}
    return [_moved(item, cell) for item in raw] if isinstance(raw, list) else placed(raw, cell)
