"""Telling which shelf a list is for."""

from collections.abc import Sequence

from brosok.engine import AnyWorld
from brosok.files.spreadsheets.blocks import Block
from brosok.files.spreadsheets.cells import Cell
from brosok.files.spreadsheets.columns import ALSO, BASE, NAMING, REST, Column, columns_of
from brosok.files.spreadsheets.headings import shelves_called, shelves_mentioned, table_shelf
from brosok.files.spreadsheets.own_columns import is_usual_on, takes_any_figure
from brosok.files.spreadsheets.values import suits
from brosok.records.descriptions import ValueKind

_TWO_GOOD_COLUMNS = 8


def likely_shelves(world: AnyWorld, block: Block) -> list[str]:
    """One if it is certain. Otherwise those that it may be."""
    system = world.system
    scores = {shelf: _score(world, block, shelf) for shelf in system.shelves}
    most = max(scores.values())
    best = [shelf for shelf, score in scores.items() if score == most]
    is_plain = len(best) == 1 and most >= _TWO_GOOD_COLUMNS
    for label in block.labels:
        called = shelves_called(system, label)
        mentioned = shelves_mentioned(system, label)
        named = called or [shelf for shelf in mentioned if shelf in best]
        if len(named) == 1 and (
            2 * scores[named[0]] >= most or (called and takes_any_figure(world, named[0]))
        ):
            return named
        if len(named := called or mentioned) == 1 and not is_plain:
            return [*named, *best]
    return best


def _score(world: AnyWorld, block: Block, shelf: str) -> int:
    if shelf == table_shelf(world.system) and block.has_rolls:
        return _TWO_GOOD_COLUMNS
    return sum(_worth(world, shelf, heading, block.samples(at)) for at, heading in block.headings.items())


def _worth(world: AnyWorld, shelf: str, heading: str, cells: Sequence[Cell]) -> int:
    """A column counts double if it is the shelf's own, and again if its cells suit it."""
    known = columns_of(world.system, shelf)
    column = known.find(heading)
    if column is None and is_usual_on(world, shelf, heading):
        return _TWO_GOOD_COLUMNS // 2
    if column is None:
        like = known.mentioned(heading, filter(_is_a_plain_figure, known.offered()))
        return int(like is not None and any(suits(world, like, cell) for cell in cells))
    if column.path in (*NAMING, ALSO, BASE, REST):
        return 0
    worth = 2 if len(column.path) == 1 or column.listed else 1
    if not cells or any(suits(world, column, cell) for cell in cells):
        return 2 * worth
    return 0 if column.holds.kind in (ValueKind.CHOICE, ValueKind.MAP) else worth


def _is_a_plain_figure(column: Column) -> bool:
    is_a_figure = column.holds.kind in (ValueKind.NUMBER, ValueKind.DICE)
    return is_a_figure and len(column.path) == 1 and not column.holds.optional
