"""All that is understood of a spreadsheet: its lists, their entries, and what stops them from loading."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import PurePath

from brosok.engine import AnyWorld, folded, then_numbered
from brosok.errors import BrosokError
from brosok.files.catalogues import find_shelf, tried
from brosok.files.spreadsheets.answers import Answers, says_skip
from brosok.files.spreadsheets.blocks import Block, blocks_in
from brosok.files.spreadsheets.cells import Grid, Place, tidy
from brosok.files.spreadsheets.columns import BASE, ID, NAMING, RESULT, Column, columns_of
from brosok.files.spreadsheets.headings import DICE, is_roll, shelves_called
from brosok.files.spreadsheets.importing import ListReader
from brosok.files.spreadsheets.layouts import Doubt, Layout
from brosok.files.spreadsheets.own_columns import own_column
from brosok.files.spreadsheets.shelves import likely_shelves
from brosok.files.words import say
from brosok.records.documents import Pairs
from brosok.records.reading import Misread
from brosok.wording import Joined, Language, Message, spell

MOST_LISTS = 300

_MOST_REMARKS = 10
_UNNAMED_SHEET = re.compile(r"(sheet|лист) ?[0-9]*", re.IGNORECASE)


@dataclass
class Listing:
    """One list of the file. With no `layout` it is skipped, or else its `doubts` ask for its shelf."""

    number: int
    block: Block
    layout: Layout | None = None
    doubts: list[Doubt] = field(default_factory=list)
    entries: list[Pairs] = field(default_factory=list)
    faults: list[Misread] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)


class Survey:
    def __init__(self, world: AnyWorld, grids: Iterable[Grid], file: str, answers: Answers) -> None:
        """Pasted text has no `file`."""
        self.world, self.file, self.answers = world, file, answers
        self.catalogue = world.catalogue
        """With the sound entries, once the faulty ones are set aside."""
        stem = tidy(PurePath(file).stem)
        found = chain.from_iterable(blocks_in(world.system, grid, stem) for grid in grids)
        self._blocks = list(islice(found, MOST_LISTS + 1))
        if len(self._blocks) > MOST_LISTS:
            raise BrosokError(say("grid.too_many_lists", most=MOST_LISTS))
        self._unused = set(answers.columns)
        self._table_names = set[str]()
        self.lists = [self._listing(number, block) for number, block in enumerate(self._blocks, 1)]
        self._check_every_answer_is_used()

    def shelves(self) -> dict[str, list[Pairs]]:
        """The entries, as a pack holds them."""
        shelves: dict[str, list[Pairs]] = {}
        for each in self.lists:
            if each.layout and each.entries:
                shelves.setdefault(each.layout.shelf, []).extend(each.entries)
        return shelves

    @property
    def is_an_empty_export(self) -> bool:
        """Nothing but headings, and with the column of ids that every export has."""
        columns = (x for each in self.lists if each.layout for x in each.layout.columns.values())
        return not any(each.rows for each in self._blocks) and any(each.path == ID for each in columns)

    def set_faulty_aside(self) -> None:
        """Try the entries on the catalogue, and move those that it refuses to their lists' faults."""
        self.catalogue, faults = tried(self.world.system, self.world.catalogue, self.shelves())
        for each in self.lists:
            each.faults += [faults[id(entry)] for entry in each.entries if id(entry) in faults]
            each.faults.sort(key=lambda fault: fault.line or 0)
            each.entries = [entry for entry in each.entries if id(entry) not in faults]

    def obstacle(self) -> Misread | None:
        """The first reason why the file cannot load as it is."""
        doubts = (Misread(x.problem, line=x.place) for each in self.lists for x in each.doubts)
        faults = [fault for each in self.lists for fault in each.faults]
        goes_without = self.answers.skip_faulty and any(each.entries for each in self.lists)
        return next(chain(doubts, [] if goes_without else faults), None)

    def remarks(self) -> list[object]:
        """Those on columns and on entries left out are never cut short."""
        if self.is_an_empty_export:
            return [say("grid.only_headings")]
        columns = chain.from_iterable(remarks_on_columns(each) for each in self.lists)
        left_out = [said(fault) for each in self.lists for fault in each.faults]
        others = list(dict.fromkeys(remark for each in self.lists for remark in each.remarks))
        if (more := len(others) - _MOST_REMARKS) > 0:
            others[_MOST_REMARKS:] = [say("grid.more_remarks", n=more)]
        return [*dict.fromkeys(columns), *(say("grid.left_out", fault=x) for x in left_out), *others]

    def _listing(self, number: int, block: Block) -> Listing:
        listing = Listing(number, block)
        if (shelf := self._shelf(listing)) is None:
            self._unused -= set(self.answers.columns_of(number, block.columns()).values())
            return listing
        layout = listing.layout = Layout(self.world, block, shelf, self._stated(number, block, shelf))
        listing.doubts = layout.doubts
        if not layout.doubts:
            name = self._table_name(layout) if layout.is_a_table else ""
            read = ListReader(layout, name, self.answers.dice_of(number) if layout.is_a_table else None)
            listing.entries, listing.faults, listing.remarks = read.entries, read.faults, read.remarks
        return listing

    def _shelf(self, listing: Listing) -> str | None:
        block, system = listing.block, self.world.system
        is_spare = not block.is_recognised and any(each.is_recognised for each in self._blocks)
        stated = (
            self.answers.shelves.get(listing.number) if is_spare else self.answers.shelf_of(listing.number)
        )
        if stated and not says_skip(stated):
            return find_shelf(system, stated)
        if stated or is_spare:
            listing.remarks.append(say("grid.skipped_list", where=block.place.in_words(with_column=False)))
            return None
        likely = likely_shelves(self.world, block)
        if len(likely) == 1:
            return likely[0]
        if block.rows:
            titles = tuple(system.say(f"shelf.{shelf}") for shelf in likely)
            unheaded = say("grid.unheaded" if len(block.columns()) > 1 else "grid.unnumbered")
            problem = say("grid.which_shelf", shelves=titles) if block.headings else unheaded
            listing.doubts.append(Doubt(problem, block.place))
        return None

    def _stated(self, number: int, block: Block, shelf: str) -> dict[int, Column | None]:
        keys = self.answers.columns_of(number, block.columns())
        self._unused -= set(keys.values())
        typed = {at: self.answers.columns[key] for at, key in keys.items()}
        return {
            at: None if says_skip(answer) else self._answered(shelf, answer) for at, answer in typed.items()
        }

    def _answered(self, shelf: str, answer: str) -> Column:
        known = columns_of(self.world.system, shelf)
        own = None if known.find(answer) or "." in answer else own_column(self.world, shelf, answer)
        return own or known.pick(answer)

    def _check_every_answer_is_used(self) -> None:
        for number in (*self.answers.shelves, *self.answers.dice, *(key[0] for key in self._unused)):
            if number > len(self.lists):
                raise BrosokError(say("grid.no_such_list", number=number, n=len(self.lists)))
        for _, name in sorted(self._unused):
            headings = dict.fromkeys(str(x) for block in self._blocks for x in block.headings.values())
            raise BrosokError(say("grid.no_such_column", text=name, headings=tuple(headings)[:20] or "—"))

    def _table_name(self, layout: Layout) -> str:
        """For a table with no column of names: its title, its heading, its sheet's name or its file's."""
        block, system = layout.block, self.world.system
        headings = [layout.headings[at] for at, column in layout.columns.items() if column.path == RESULT]
        own = [heading for heading in headings if not layout.known.find(heading)]
        sources = [source for source in block.sources if not _UNNAMED_SHEET.fullmatch(source)]
        others = [*own, *sources] if len(self._blocks) > 1 else [*sources, *own]
        labels = [block.title, *block.titles, *others]
        names = (tidy(re.sub(r"\(\s*\)", "", DICE.sub("", label))).strip(" #*:.,-–—") for label in labels)
        meaningful = (x for x in names if x and not (shelves_called(system, x) or is_roll(system, x)))
        name = next(meaningful, None)
        taken = set(self._table_names)
        if name is None:  # an earlier paste must not be overwritten
            is_english = all(
                cell.isascii() for at in layout.columns for cell in block.samples(at) if not cell[0].isdigit()
            )
            name = say("grid.unnamed_table").say(Language.EN if is_english else Language.RU)
            taken |= set(map(folded, self.world.catalogue.shelf(layout.shelf)))
        name = next(each for each in then_numbered(name) if folded(each) not in taken)
        self._table_names.add(folded(name))
        return name


def remarks_on_columns(listing: Listing) -> Iterator[Message]:
    if not (layout := listing.layout) or not listing.block.rows:
        return
    if layout.skipped:
        yield say("grid.columns_skipped", names=tuple(layout.called(at)[:40] for at in layout.skipped))
    renamed = tuple(
        Joined((layout.called(at)[:40], column.title), " → ")
        for at, column in layout.columns.items()
        if not (layout.known.spells(layout.headings[at]) or layout.is_a_table or column.path in NAMING)
        and folded(layout.headings[at]) not in (folded(spell(column.title, each)) for each in Language)
    )
    if renamed:
        yield say("grid.columns_read_as", pairs=renamed)
    paths = {column.path for column in layout.columns.values()}
    for record in sorted({path[:-1] for path in paths}):
        usual, kind = layout.known.usual_kinds.get(record), (*record, "kind")
        if usual and paths.isdisjoint((kind, record, BASE)):
            yield say("grid.usual_kind", column=layout.known.by_path[kind].title, kind=usual)


def said(fault: Misread, file: object = "") -> Joined:
    """With its sheet, row and column, and the name of its entry."""
    if not isinstance(fault.line, Place):
        return Joined((file, fault.message), ": ")
    return Joined((Joined((file, fault.line.in_words()), ", "), *fault.path[:1], fault.problem), ": ")
