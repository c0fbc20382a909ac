"""Random tables. `engine.table_rolls` rolls on them."""

from collections.abc import Iterator
from typing import Annotated, Self

from brosok.dice import Dice
from brosok.engine.marks import Range
from brosok.engine.records import Record
from brosok.engine.steps import Steps
from brosok.engine.totals import Totals
from brosok.engine.words import say
from brosok.errors import BrosokError


class Row(Record):
    sparse = True

    up_to: Annotated[int, Range()]
    result: str
    steps: Steps = ()


class Table(Record):
    """A total falls on the first row that reaches it, or else on the last."""

    rows: tuple[Row, ...]
    dice: Dice | None = None
    verbatim: bool = True
    """Dice and tables that its rows name are not rolled. The default is for a stored table that lacks the
    field: one that is read from a file is verbatim only if it says so."""

    @property
    def rolled(self) -> Dice:
        """Unless the table names its dice, one die that reaches the last row."""
        return self.dice or Dice.parse(f"d{max(1, self.rows[-1].up_to)}")

    def completed(self, stated: frozenset[str]) -> Self:
        tops = [row.up_to for row in self.rows]
        if not tops or tops != sorted(set(tops)):
            raise BrosokError(say("sheet.rows_out_of_order"))
        return self if "verbatim" in stated else self.but(verbatim=False)

    def row_for(self, total: int) -> Row:
        return next((row for row in self.rows if total <= row.up_to), self.rows[-1])

    def look_up(self, total: int) -> str:
        return self.row_for(total).result

    def spans(self) -> Iterator[tuple[Totals, Row]]:
        """Each row with the totals that fall on it."""
        low: int | None = min(self.rolled.lowest, self.rows[0].up_to)
        for row in self.rows:
            runs_on = row is self.rows[-1] and row.up_to < self.rolled.highest
            yield Totals(low, None if runs_on else row.up_to), row
            low = row.up_to + 1
