"""Finding the lists on a sheet: one under another, side by side, turned on their side, or with no headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from brosok.engine import Totals
from brosok.files.spreadsheets.cells import MOST_COLUMNS, Cell, Cells, Grid, Place
from brosok.files.spreadsheets.headings import DICE, is_heading, is_name, is_naming, is_roll, shelves_called
from brosok.language.matching import Fit, words_of
from brosok.systems import AnySystem

_TITLES_KEPT = 5
_SAMPLES = 8
_HIGHEST_START = 11  # of d66
_A_FIGURE = re.compile(r"[+-]?[0-9]|[dкд][0-9]")


class Block(NamedTuple):
    """One list. `titles` stand over it, the nearest first, and `sources` are the names of its sheet and file."""

    place: Place
    headings: Cells
    rows: Sequence[Cells]
    titles: Sequence[Cell] = ()
    sources: Sequence[str] = ()
    is_recognised: bool = True
    """Whether its headings, or its column of totals, show it to be a list at all."""
    has_rolls: bool = False
    """Whether it starts with a column of totals, as a random table does."""

    @property
    def title(self) -> str:
        """Of a title and its notes, the one that names dice, or else the shortest."""
        return min(self.titles, key=lambda text: (not DICE.search(text), len(text)), default="")

    @property
    def labels(self) -> list[str]:
        return [*self.titles, *self.sources]

    def columns(self) -> dict[int, str]:
        """The heading of each column that has a heading or a cell."""
        used = {at for row in (self.headings, *self.rows) for at in row}
        return {at: self.headings.get(at, "") for at in sorted(used)}

    def cells(self, column: int) -> Iterator[Cell]:
        """A row of one cell may be a subheading or a note, so it says nothing of its column."""
        return (
            row[column] for row in self.rows if column in row and (len(row) > 1 or len(self.headings) < 2)
        )

    def samples(self, column: int) -> list[Cell]:
        return list(islice(self.cells(column), _SAMPLES))


def is_a_figure(text: str) -> bool:
    return bool(_A_FIGURE.match(text))


def blocks_in(system: AnySystem, grid: Grid, file: str) -> Iterator[Block]:
    rows = _upright(system, grid.rows)
    starts = _starts(system, rows)
    sources = [name for name in (grid.name, file) if name]
    above = rows[: starts[0]] if starts else rows
    if sum(len(row) > 1 for row in above) > 2 or (above and not starts):
        yield _unrecognised(above, sources)
    titles: Sequence[Cells] = above[-_TITLES_KEPT:]
    earlier = None
    for start, end in pairwise([*starts, len(rows)]):
        headings, body = _headed(system, rows[start:end])
        titles_below = _titles_of_the_next(system, body, rows[end]) if end < len(rows) else []
        body = body[: len(body) - len(titles_below)]
        for block in _side_by_side(system, Block(_place(rows[start]), headings, body, (), sources), titles):
            goes_on = earlier and not block.has_rolls and not titles and block.headings == earlier.headings
            yield (earlier := block._replace(titles=earlier.titles) if earlier and goes_on else block)
        titles = titles_below


def _first(row: Cells) -> Cell:
    return next(iter(row.values()))


def _place(row: Cells) -> Place:
    return _first(row).line


def _upright(system: AnySystem, rows: list[Cells]) -> list[Cells]:
    """A sheet whose headings run down its first column, with an entry to a column, is turned."""
    full = [row for row in rows[:MOST_COLUMNS] if len(row) > 1]
    if len(full) < 2 or len(rows) > MOST_COLUMNS or len(set(map(min, full))) > 1:
        return rows
    name, *others = full[0].values()
    down = sum(is_heading(system, _first(row)) for row in full)
    if (
        not is_name(system, name)
        or down < 2
        or 2 * down <= len(full)
        or any(is_heading(system, x) for x in others)
    ):
        return rows
    columns = sorted({at for row in full for at in row})
    return [{n: row[at] for n, row in enumerate(full) if at in row} for at in columns]


def _starts(system: AnySystem, rows: Sequence[Cells]) -> list[int]:
    starts: list[int] = []
    for index, row in enumerate(rows):
        above = rows[index - 1] if index else {}
        below = rows[index + 1] if index + 1 < len(rows) else {}
        is_apart = not above or _is_a_title(system, above) or _place(row) - _place(above) > 1
        if starts and starts[-1] == index - 1 and _is_a_second_tier(system, above, row):
            continue
        if len(row) > 1 and _is_a_title(system, row):
            continue
        is_headed = _heads_a_list(system, row, below, is_apart=is_apart) or _heads_rolls(system, row, below)
        may_be_unheaded = is_apart and _opens_rolls(row, below)
        if is_headed or (may_be_unheaded and not (starts and _goes_on(system, rows, starts[-1], index))):
            starts.append(index)
    lone = (index for index, row in enumerate(rows) if any(is_naming(system, cell) for cell in row.values()))
    return starts or list(islice(lone, 1))


def _is_a_title(system: AnySystem, row: Cells) -> bool:
    """A lone cell, or the names of shelves over lists that stand side by side."""
    return len(row) == 1 or all(
        at + 1 not in row and shelves_called(system, cell) for at, cell in row.items()
    )


def _heads_a_list(system: AnySystem, row: Cells, below: Cells, *, is_apart: bool) -> bool:
    """It has no figures, and the more it stands apart from the row above, the fewer known headings it needs."""
    figures = (at for at, cell in row.items() if is_a_figure(cell))
    if len(row) < 2 or not all(DICE.fullmatch(row[at]) and Totals.parse(below.get(at, "")) for at in figures):
        return False
    first = _first(row)
    known = len({words_of(cell) for cell in row.values() if DICE.fullmatch(cell) or is_heading(system, cell)})
    if known > 1 and any(is_naming(system, cell) for cell in row.values()):
        return True
    if not (is_apart and known):
        return False
    has_names = any(is_name(system, cell) for cell in row.values()) or shelves_called(
        system, first, Fit.PARTIAL
    )
    return bool(has_names) or (known > 1 and 2 * known >= len(row))


def _heads_rolls(system: AnySystem, row: Cells, below: Cells) -> bool:
    at, first = next(iter(row.items()))
    return len(row) > 1 and _is_a_row_of_a_table(below) and at in below and is_roll(system, first)


def _is_a_row_of_a_table(row: Cells) -> bool:
    return len(row) > 1 and Totals.parse(_first(row)) is not None


def _opens_rolls(row: Cells, below: Cells) -> bool:
    return len(row) == 2 and _is_a_row_of_a_table(row) and (_is_a_row_of_a_table(below) or len(below) == 1)


def _goes_on(system: AnySystem, rows: Sequence[Cells], start: int, index: int) -> bool:
    """Whether a row with totals belongs to the list above. A new table starts low, in that list's first column."""
    top, row = rows[start], rows[index]
    totals = Totals.parse(_first(row))
    last = next((rows[n] for n in range(index - 1, start, -1) if len(rows[n]) > 1), top)
    if totals is None or min(row) > min(top) or (last is top and not _is_a_row_of_a_table(last)):
        return True
    above = Totals.parse(_first(last))
    if above is None:
        return totals.low is not None and totals.low > _HIGHEST_START
    is_under_rolls = _is_a_row_of_a_table(top) or is_roll(system, _first(top))
    rises = above.high is not None and totals.low is not None and totals.low > above.high
    return rises or not is_under_rolls or (totals.low or 0) > _HIGHEST_START


def _is_a_second_tier(system: AnySystem, upper: Cells, row: Cells) -> bool:
    """Under «Характеристики» may stand «СИЛ» and «ЛОВ», with nothing new under «Название»."""
    own = [cell for at, cell in row.items() if cell != upper.get(at)]
    names = [at for at, cell in upper.items() if is_name(system, cell)]
    is_nameless = bool(names) and row.get(names[0], upper[names[0]]) == upper[names[0]]
    return (
        is_nameless
        and not any(map(is_a_figure, own))
        and 2 * sum(is_heading(system, x) for x in own) > len(own) > 1
    )


def _headed(system: AnySystem, rows: Sequence[Cells]) -> tuple[Cells, Sequence[Cells]]:
    if _is_a_row_of_a_table(rows[0]):
        return {}, rows
    if len(rows) < 2 or not _is_a_second_tier(system, rows[0], rows[1]):
        return rows[0], rows[1:]
    headings = dict(sorted((rows[0] | rows[1]).items()))
    for at, lower in rows[1].items():
        group = next((rows[0][left] for left in range(at, -1, -1) if left in rows[0]), "")
        if is_heading(system, both := f"{group}.{lower}"):
            headings[at] = Cell(both, lower.line)
    return headings, rows[2:]


def _titles_of_the_next(system: AnySystem, body: Sequence[Cells], following: Cells) -> Sequence[Cells]:
    """A list's last row is the next one's title if it names a shelf, stands apart, or is over a table."""
    if not body or not _is_a_title(system, body[-1]):
        return []
    is_apart = len(body) > 1 and _place(body[-1]) - _place(body[-2]) > 1
    is_over_rolls = _is_a_row_of_a_table(following) or is_roll(system, _first(following))
    return body[-1:] if is_apart or is_over_rolls or shelves_called(system, _first(body[-1])) else []


def _side_by_side(system: AnySystem, whole: Block, above: Sequence[Cells]) -> Iterator[Block]:
    for left, right in pairwise([0, *_left_edges(system, whole.headings), MOST_COLUMNS]):
        headings, *rows = (
            {at: x for at, x in row.items() if left <= at < right} for row in (whole.headings, *whole.rows)
        )
        over = ([cell for at, cell in row.items() if left <= at < right] for row in reversed(above))
        titles = [cells[0] for cells in over if len(cells) == 1]
        block = whole._replace(headings=headings, rows=list(filter(None, rows)), titles=titles)
        if headings:
            first = _first(headings)
            has_names = any(is_naming(system, cell) for cell in headings.values())
            own_title = [] if has_names or not shelves_called(system, first, Fit.PARTIAL) else [first]
            block = block._replace(place=first.line, titles=[*own_title, *titles])
        yield block._replace(has_rolls=_has_rolls(system, block))


def _left_edges(system: AnySystem, headings: Cells) -> Iterator[int]:
    """Where a second list begins: at a repeated column of names or rolls, or at its like after an empty column."""
    so_far: list[Cell] = []
    for at, cell in headings.items():
        repeats = any(
            test(system, cell) and any(test(system, x) for x in so_far) for test in (is_name, _is_totals)
        )
        is_apart = at - 1 not in headings and at + 1 in headings
        opens = is_apart and (
            is_name(system, cell) or _is_totals(system, cell) or shelves_called(system, cell)
        )
        if len(so_far) > 1 and at < max(headings) and (repeats or opens):
            yield at
            so_far = []
        so_far.append(cell)


def _is_totals(system: AnySystem, heading: str) -> bool:
    return bool(DICE.fullmatch(heading))


def _has_rolls(system: AnySystem, block: Block) -> bool:
    if not block.headings:
        return True
    rolls = (at for at, heading in block.headings.items() if is_roll(system, heading))
    return any(Totals.parse(cell) for at in rolls for cell in block.samples(at))


def _unrecognised(rows: Sequence[Cells], sources: Sequence[str]) -> Block:
    """Its first full row is taken for headings if it has no figure."""
    start = next((index for index, row in enumerate(rows) if len(row) > 1), 0)
    titles = [cell for row in reversed(rows[:start][-_TITLES_KEPT:]) for cell in row.values()]
    is_headed = len(rows[start]) > 1 and not any(map(is_a_figure, rows[start].values()))
    headings = rows[start] if is_headed else {}
    return Block(
        _place(rows[start]), headings, rows[start + is_headed :], titles, sources, is_recognised=False
    )
