"""Which column of a list is what, and where that is in doubt."""

from collections.abc import Mapping
from itertools import islice
from typing import NamedTuple

from brosok.engine import AnyWorld, Table, Totals, Trait
from brosok.files.spreadsheets.blocks import Block, is_a_figure
from brosok.files.spreadsheets.cells import Place, letters
from brosok.files.spreadsheets.columns import (
    DICE_FIELD,
    NAME,
    NAMING,
    OWN_TABLE,
    RESULT,
    ROLL,
    Column,
    columns_of,
)
from brosok.files.spreadsheets.headings import DICE, shelves_called
from brosok.files.spreadsheets.own_columns import own_column, takes_any_figure
from brosok.files.spreadsheets.values import DASHES, suits
from brosok.files.words import say
from brosok.language.matching import Fit, words_of
from brosok.records.descriptions import ValueKind
from brosok.wording import Message

_CELLS_TRIED = 100
_JUDGED = (ValueKind.NUMBER, ValueKind.DICE, ValueKind.CHOICE, ValueKind.FLAG)
"""The kinds of column that their cells can bear out."""


class Doubt(NamedTuple):
    """What has to be answered before a list loads. `meant` is what the column likeliest is."""

    problem: Message
    place: Place
    column: int | None = None
    meant: Column | None = None


class Layout:
    """`stated` is what the user said of some columns, where None is to skip one."""

    def __init__(
        self, world: AnyWorld, block: Block, shelf: str, stated: Mapping[int, Column | None]
    ) -> None:
        self.world, self.block, self.shelf, self.stated = world, block, shelf, stated
        self.known = columns_of(world.system, shelf)
        self.headings = block.columns()
        self.columns = {at: column for at, column in stated.items() if column}
        self.doubts: list[Doubt] = []
        self.is_a_table = world.system.shelves[shelf] is Table
        self.needs_figures = not (world.system.shelves[shelf] is Trait or takes_any_figure(world, shelf))
        self._read_headings()
        if block.rows:
            if self.is_a_table:
                self._find_rolls()
                self._find_results()
            else:
                self._find_names()
                self._take_own_columns()
            self._question_the_rest()
            self._check_figures_are_read()
        self.columns = dict(sorted(self.columns.items()))

    @property
    def skipped(self) -> list[int]:
        return [at for at in self.headings if at not in self.columns]

    def called(self, at: int) -> str:
        return self.headings[at] or letters(at)

    def _open(self) -> list[int]:
        """The columns of which nothing is said or asked yet."""
        settled = {*self.columns, *self.stated, *(doubt.column for doubt in self.doubts)}
        return [at for at in self.headings if at not in settled]

    def _has(self, *paths: tuple[str, ...]) -> bool:
        return any(column.path in paths for column in self.columns.values())

    def _doubt(self, problem: Message, at: int | None = None, meant: Column | None = None) -> None:
        cells = (
            [] if at is None else [self.block.headings[at]] if self.headings[at] else self.block.samples(at)
        )
        self.doubts.append(Doubt(problem, cells[0].line if cells else self.block.place, at, meant))

    def _read_headings(self) -> None:
        for at, column in list(self.columns.items()):
            if column.path not in (RESULT, OWN_TABLE) and list(self.columns.values()).count(column) > 1:
                del self.columns[at]
                self._doubt(say("grid.column_twice", text=self.called(at)), at)
        found = {at: known for at in self._open() if (known := self.known.find(self.headings[at]))}
        # A field's own name comes before a synonym of it.
        for at in sorted(found, key=lambda at: not self.known.spells(self.headings[at])):
            if self._heads_the_names(at) or found[at] in self.stated.values():
                continue
            if found[at] not in self.columns.values():
                self._take(at, found[at])
            elif self.known.spells(self.headings[at]):
                self._doubt(say("grid.column_twice", text=self.headings[at]), at)

    def _heads_the_names(self, at: int) -> bool:
        """In a list of armour, «Броня» may head the names."""
        heading = self.block.headings.get(at)
        return any(title is heading for title in self.block.titles) and not self.is_a_table

    def _take(self, at: int, column: Column) -> None:
        heading, cells = (
            self.headings[at],
            list(islice((x for x in self.block.cells(at) if x not in DASHES), _CELLS_TRIED)),
        )
        is_own, kind = self.known.spells(heading), column.holds.kind
        is_inner = not is_own and len(column.path) > 1 and not column.listed
        unit = next(
            (word for word in words_of(heading)[1:] if word in say.spellings("grid.other_units")), None
        )
        # A lone cell under a field's own name is left to be refused as a cell.
        is_judged = kind in _JUDGED and len(cells) > is_own
        if is_judged and not any(suits(self.world, column, cell) for cell in cells):
            if is_own or not (is_inner or kind is ValueKind.CHOICE):
                self._doubt(say("grid.unsuited", text=heading, field=column.title, example=cells[0][:40]), at)
        elif unit and kind is ValueKind.NUMBER:
            self._doubt(say("grid.in_other_units", text=heading, unit=unit), at, column)
        elif is_inner and kind is not ValueKind.DICE and cells and not self._names_its_record(column):
            self._doubt(say("grid.like_a_column", text=heading, meant=column.title), at, column)
        else:
            self.columns[at] = column

    def _names_its_record(self, column: Column) -> bool:
        """«Магазин» beside «Оружие» is the weapon's."""
        others = (
            self.known.find(heading) for heading in self.headings.values() if self.known.spells(heading)
        )
        return any(other and other.path[0] == column.path[0] for other in others)

    def _worded(self) -> list[int]:
        """The open columns that hold words rather than figures."""
        return [at for at in self._open() if not all(map(is_a_figure, self.block.samples(at)))]

    def _find_names(self) -> None:
        if self._has(*NAMING):
            return
        worded, names = self._worded(), self.known.by_path[NAME]
        likely = [at for at in worded if self._may_head_names(self.headings[at])] or worded
        if len(likely) == 1:
            self.columns[likely[0]] = names
        elif likely:
            self._doubt(say("grid.which_names"), likely[0], names)
        else:
            self._doubt(say("grid.which_names"))

    def _take_own_columns(self) -> None:
        for at in self._open():
            cells = list(islice(self.block.cells(at), _CELLS_TRIED))
            column = own_column(self.world, self.shelf, self.headings[at], cells)
            if column and self._has(column.path):
                self._doubt(say("grid.column_twice", text=self.headings[at]), at)
            elif column:
                self.columns[at] = column

    def _may_head_names(self, heading: str) -> bool:
        """As «Монстр», «Предмет» and `Weapon name` do."""
        is_a_thing = heading.casefold() in say.spellings("grid.thing")
        is_a_shelf = shelves_called(self.world.system, heading, Fit.PARTIAL)
        return bool(is_a_thing or is_a_shelf or self.known.mentioned(heading, [self.known.by_path[NAME]]))

    def _find_rolls(self) -> None:
        """Under «Кость» may stand either the dice or their totals."""
        if self._has(ROLL):
            return
        dice = [
            at for at, column in self.columns.items() if column.path == DICE_FIELD and at not in self.stated
        ]
        for at in (*dice, *self._open()):
            cells = self.block.samples(at)
            if DICE.fullmatch(self.headings[at]) or (cells and all(map(Totals.parse, cells))):
                self.columns[at] = self.known.by_path[ROLL]
                return

    def _find_results(self) -> None:
        by_path = self.known.by_path
        if self._has(RESULT, OWN_TABLE):
            return
        named = [at for at, column in self.columns.items() if column.path == NAME and at not in self.stated]
        open_ones = [at for at in self._open() if self.block.samples(at)]
        # Names are the results of «к6; Имя», but not of «Название; к6; Находка».
        if not open_ones or all(len(set(self.block.cells(at))) == len(self.block.rows) for at in named):
            open_ones = (
                sorted([*named, *open_ones]) if self._has(ROLL) or len(self.headings) == 1 else open_ones
            )
        worded = [at for at in open_ones if not all(map(Totals.parse, self.block.samples(at)))]
        open_ones = worded or open_ones
        for at in open_ones:
            self.columns.pop(at, None)
            if len(open_ones) == 1:
                self.columns[at] = by_path[RESULT]
            else:
                self._doubt(say("grid.which_results", text=self.called(at)), at, by_path[RESULT])

    def _question_the_rest(self) -> None:
        missing = [column for column in self.known.by_path.values() if column not in self.columns.values()]
        for at in self._open():
            heading, cells = self.headings[at], self.block.samples(at)
            if (
                not heading
                and cells
                and not cells[0].line.sheet
                and at > max(self.block.headings, default=at)
            ):
                self._doubt(say("grid.past_the_header", text=cells[0][:40]), at)
            elif meant := self._resembled(at, missing):
                self._doubt(say("grid.like_a_column", text=heading, meant=meant.title), at, meant)

    def _resembled(self, at: int, missing: list[Column]) -> Column | None:
        """The column that the heading misspells or mentions, unless the cells speak against it."""
        misspelled = self.known.misspelled(self.headings[at], missing)
        column = misspelled or self.known.mentioned(self.headings[at], missing)
        if column is None or column.listed or column.holds.kind not in _JUDGED:
            return misspelled
        return column if any(suits(self.world, column, cell) for cell in self.block.samples(at)) else None

    def _check_figures_are_read(self) -> None:
        figures = [at for at, column in self.columns.items() if column.path not in NAMING]
        if self.doubts or any(at in row for row in self.block.rows for at in figures):
            return
        unread = [at for at in self._open() if self.block.samples(at)]
        if unread or (self.needs_figures and len(self.columns) - len(figures) < 2):
            shelf = self.world.system.say(f"shelf.{self.shelf}")
            names = tuple(map(self.called, unread))
            problem = (
                say("grid.no_figures_among", shelf=shelf, names=names)
                if unread
                else say("grid.no_figures", shelf=shelf)
            )
            self._doubt(problem, next(iter(unread), None))
