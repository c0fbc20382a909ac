"""Pasted text as a sheet: a random table in plain lines, or cells copied from a spreadsheet."""

import re
from collections.abc import Callable
from itertools import pairwise

from brosok.engine import Totals
from brosok.files.spreadsheets.cells import MOST_CELLS, Cell, CellBudget, Grid
from brosok.files.spreadsheets.separated import read_csv
from brosok.files.table_lines import keyed_lines

_LINES_TRIED = 60


def is_tabular(text: str) -> bool:
    lines = _first_lines(text)
    has_cells = any(sum(mark in line for line in lines) > 1 for mark in ";\t|")
    return has_cells or _are_numbered(lines) or (len(lines) > 1 and ":" not in "".join(lines))


def read_text(text: str, file: str, is_heading: Callable[[str], bool]) -> Grid:
    lines = _first_lines(text)
    has_tabs = any(
        "\t" in words for _, words in keyed_lines(lines)
    )  # a numbered list has one, after its number
    has_cells = has_tabs or any(all(mark in line for line in lines) for mark in ";|")
    has_headings = any(sum(map(is_heading, re.split("[,;|]", line)[:50])) > 1 for line in lines[:3])
    if _are_numbered(lines) and not (has_cells or has_headings):
        return _read_lines(text, file)
    return read_csv(text, file, is_heading)


def _first_lines(text: str) -> list[str]:
    return [line for line in text[:20_000].split("\n") if line.strip()][:_LINES_TRIED]


def _are_numbered(lines: list[str]) -> bool:
    """Most lines start with totals, and are not cut into cells."""
    numbered = sum(
        key is not None and "\t" not in rest and rest[0] not in ";,|" for key, rest in keyed_lines(lines)
    )
    return numbered > 1 and 2 * numbered >= len(lines)


def _read_lines(text: str, file: str) -> Grid:
    budget = CellBudget(file)
    numbered = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    keyed = keyed_lines([line for _, line in numbered[: MOST_CELLS + 1]])
    rows: list[tuple[int, list[str]]] = []
    for (number, _), ((key, words), (next_key, _)) in zip(
        numbered, pairwise([*keyed, (None, "")]), strict=False
    ):
        above = rows[-1][1] if rows else []
        if key is None and len(above) == 2 and _follows(next_key, above[0]):
            above[1] += f" {words}"  # a long row that was wrapped
        else:
            rows.append((number, [words] if key is None else [key, words]))
    return Grid("", [budget.row(dict(enumerate(cells)), Cell, number, "") for number, cells in rows])


def _follows(key: str | None, above: str) -> bool:
    later, earlier = Totals.parse(key or ""), Totals.read(above)
    return bool(later and later.low is not None and earlier.high is not None and later.low > earlier.high)
