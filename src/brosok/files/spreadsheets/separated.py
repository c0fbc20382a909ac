"""CSV, with whatever separator it was saved."""

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from brosok.files.spreadsheets.cells import MOST_COLUMNS, Cell, CellBudget, Grid, Place, Written
from brosok.files.words import say
from brosok.wording import Language

_SEPARATORS = ";,\t|"
_ROWS_TRIED = 40
# A program set to another separator cuts cells elsewhere, so every place where one could begin is guarded.
_FORMULA = re.compile(r"(^|[;,]) *(?='*[=+\-@＝＋－＠])")
_GUARDED = re.compile(r"((?:^|[;,]) *)'(?='*[=+\-@＝＋－＠])")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_RULE = re.compile(r":?-{3,}:?")  # under the headings of a Markdown table
_THOUSANDS_LOOKALIKE = re.compile(r".*\.[0-9]{3}")


def read_csv(text: str, file: str, is_heading: Callable[[str], bool]) -> Grid:
    """The separator is the one that brings out the most headings."""

    def headings(separator: str) -> int:
        reader = csv.reader(io.StringIO(text[:20_000]), delimiter=separator, skipinitialspace=True)
        rows = islice(reader, _ROWS_TRIED)
        return max((sum(map(is_heading, row[:MOST_COLUMNS])) for row in rows), default=0)

    separator = max(_SEPARATORS, key=lambda each: (headings(each), text[:2000].count(each)))
    budget = CellBudget(file)
    rows = (
        budget.row({column: cell for column, cell in enumerate(typed) if cell}, _cell, number, "")
        for number, typed in _rows(text, separator, file)
    )
    return Grid("", [row for row in rows if not all(map(_RULE.fullmatch, row.values()))])


def _rows(text: str, separator: str, file: str) -> Iterator[tuple[int, list[str]]]:
    """Being strict would refuse `"Ёж" 2`, but a quote left open would swallow the rows below it unseen."""
    lines = io.StringIO(f"{text}\n\0")
    number = 0
    try:
        for number, row in enumerate(csv.reader(lines, delimiter=separator, skipinitialspace=True), 1):
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                raise Place(number, len(row) - 1, "").fault(file, say("grid.open_quote"))
            yield number, row
    except csv.Error:
        raise Place(number + 1, None, "").fault(file, say("grid.open_quote")) from None


def _cell(typed: str, place: Place) -> Cell:
    kept = _KEPT_AS_TEXT.fullmatch(typed.strip())
    return Cell(kept[1] if kept else _GUARDED.sub(r"\1", typed.strip()), place)


def write_csv(sheets: Written, language: Language) -> bytes:
    """As Excel expects it in that language. Each shelf stands under its title."""
    russian = language is Language.RU
    out = io.StringIO()
    writer = csv.writer(out, delimiter=";" if russian else ",")
    for title, rows in sheets.items():
        writer.writerows([[title], *([_text(cell, russian) for cell in row] for row in rows), []])
    return out.getvalue().encode("utf-8-sig")


def _text(cell: str | int | float, decimal_comma: bool) -> str:
    if isinstance(cell, str):
        return _FORMULA.sub(lambda start: f"{start[0]}'", cell)
    digits = str(cell) + "0" * bool(_THOUSANDS_LOOKALIKE.fullmatch(str(cell)))
    return digits.replace(".", ",") if decimal_comma else digits
