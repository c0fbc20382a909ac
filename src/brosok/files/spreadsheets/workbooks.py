"""XLSX, through openpyxl."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any

from brosok.errors import BrosokError
from brosok.files.spreadsheets.cells import Cell, CellBudget, Cells, Grid, Place, Written
from brosok.files.words import say

LARGEST_UNPACKED = 5_000_000
MOST_SHEETS = 50
MOST_ELEMENTS = 300_000

_MOST_PARTS = 1000
_MOST_PLACES = 1_500_000  # empty cells and rows count too, as each takes time to pass
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_LITERAL = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]')  # what a number's format only shows
_WIDEST = 40


def read_xlsx(data: bytes, file: str) -> list[Grid]:
    """The visible sheets, with the values that their formulas last had."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of styles and extensions that openpyxl does not know
            return list(_grids(_unpacked(data, file), file))
    except BrosokError:
        raise
    except Exception as error:  # a damaged workbook fails anywhere in zipfile, the XML parser or openpyxl
        raise BrosokError(say("grid.not_xlsx", file=file)) from error


def _unpacked(data: bytes, file: str) -> dict[str, bytes]:
    """Each part is read against a budget, because the sizes that an archive states may be false."""
    parts, room = {}, LARGEST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for part in archive.infolist()[:_MOST_PARTS]:
            if not part.filename.endswith((".xml", ".rels")):
                continue
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(part.filename)
            with archive.open(part) as packed:
                parts[part.filename] = packed.read(room + 1)
            room -= len(parts[part.filename])
            if room < 0:
                raise BrosokError(say("grid.unpacks_too_large", file=file, most=LARGEST_UNPACKED // 10**6))
    return parts


def _grids(parts: dict[str, bytes], file: str) -> Iterator[Grid]:
    from openpyxl import load_workbook

    budget = CellBudget(file, elements=MOST_ELEMENTS, places=_MOST_PLACES, bytes=LARGEST_UNPACKED)
    budget.spend("elements", sum(part.count(b"<") - part.count(b"</") for part in parts.values()))
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as repacked:
        for name, part in parts.items():
            repacked.writestr(name, part)
    with (
        closing(load_workbook(archive, read_only=True, data_only=True, keep_links=False)) as values,
        closing(load_workbook(archive, read_only=True, keep_links=False)) as formulas,
    ):
        if len(values.worksheets) > MOST_SHEETS:
            raise BrosokError(say("grid.too_many_sheets", file=file, most=MOST_SHEETS))
        for sheet in values.worksheets:
            if sheet.sheet_state == "visible":
                source = parts[vars(sheet)["_worksheet_path"]]
                budget.spend("bytes", len(source))  # several sheets may name one part
                typed = formulas[sheet.title] if re.search(rb"[<:]f[ >]", source) else None
                rows = dict(_rows(sheet, typed, budget))
                _fill_merged(rows, _MERGED.findall(source), budget)
                yield Grid(sheet.title, list(rows.values()))


def _rows(sheet: Any, formulas: Any, budget: CellBudget) -> Iterator[tuple[int, Cells]]:
    for each in filter(None, (sheet, formulas)):
        each.reset_dimensions()  # some programs state them wrongly
    typed_rows = formulas.iter_rows() if formulas else None
    for number, cells in enumerate(sheet.iter_rows(), 1):
        typed = next(typed_rows) if typed_rows else cells
        budget.spend("places", 1 + len(cells))
        values = {
            column: cell
            for column, cell in enumerate(cells)
            if cell.value is not None or (typed[column].data_type == "f" and cell.data_type != "str")
        }
        if values and (row := budget.row(values, _cell, number, sheet.title)):
            yield number, row


def _cell(cell: Any, place: Place) -> Cell:
    value = cell.value
    if value is None:
        return Cell("=", place, say("grid.no_value"))
    if cell.data_type == "e":
        return Cell(str(value), place, say("grid.formula_error", text=str(value)))
    if isinstance(value, date | time | timedelta):
        shown = f"{value:%d.%m.%Y}" if isinstance(value, date) else str(value)
        return Cell(shown, place, say("grid.a_date", text=shown))
    if isinstance(value, bool):
        return Cell(str(value).lower(), place)
    if isinstance(value, int | float):
        if value == 0 and cell.number_format == "00":
            return Cell("00", place, is_number=True)  # 100 on percentile dice
        seen = value * 100 if "%" in _LITERAL.sub("", cell.number_format) else value
        return Cell(f"{seen:.10f}".rstrip("0").rstrip("."), place, is_number=True)
    return Cell(str(value), place)


def _fill_merged(rows: dict[int, Cells], ranges: list[bytes], budget: CellBudget) -> None:
    """A cell merged down several rows holds for each of them."""
    from openpyxl.utils import range_boundaries

    for merged in ranges:
        left, top, _, bottom = (int(edge or 0) for edge in range_boundaries(merged.decode()))
        budget.spend("places", max(0, bottom - top))
        if cell := rows.get(top, {}).get(left - 1):
            for number in filter(rows.__contains__, range(top + 1, bottom + 1)):
                rows[number] = dict(sorted({**rows[number], left - 1: cell}.items()))


def write_xlsx(sheets: Written) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(re.sub(r"[\\/*?:\[\]]", " ", title)[:31])
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if value != "":
                    cell = sheet.cell(number, column, value)
                    if isinstance(value, str):  # never a formula, nor a date when it is edited
                        cell.data_type, cell.number_format = "s", "@"
        for heading in sheet[1]:
            heading.font = Font(bold=True)
        for column, cells in enumerate(zip(*rows, strict=True), 1):
            width = min(_WIDEST, max(len(str(each)) for each in cells) + 2)
            sheet.column_dimensions[get_column_letter(column)].width = width
        sheet.freeze_panes = "A2"
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
