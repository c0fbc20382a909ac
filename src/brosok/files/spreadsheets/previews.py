"""A survey as a user is shown it, before anything is loaded."""

from typing import NamedTuple

from brosok.engine import Catalogue
from brosok.files.spreadsheets.cells import letters
from brosok.files.spreadsheets.columns import ROLL, Column
from brosok.files.spreadsheets.surveys import Listing, Survey, said
from brosok.files.words import say
from brosok.wording import Joined

_CELLS_SHOWN = 3
_NAMES_SHOWN = 12
_FAULTS_SHOWN = 8
_LONGEST = 30


class ColumnPreview(NamedTuple):
    """With no `read_as` the column is skipped, unless there is a `doubt`, whose likeliest answer is `meant`."""

    letter: str
    heading: str
    cells: tuple[str, ...]
    read_as: Column | None
    doubt: object
    meant: Column | None


class ListPreview(NamedTuple):
    """With no `shelf` the list is skipped, unless it has `doubts`. `fields` are what a column may be."""

    number: int
    where: object
    shelf: str | None
    is_a_table: bool
    columns: list[ColumnPreview]
    fields: list[Column]
    names: object
    doubts: list[object]
    faults: list[object]
    remarks: list[object]


def title_of(column: Column) -> object:
    """The field of a table's totals is called «до», which would be no help here."""
    return say("grid.roll") if column.path == ROLL else column.title


def preview_of(survey: Survey) -> list[ListPreview]:
    return [_list(each, survey.catalogue) for each in survey.lists if each.block.rows]


def _list(listing: Listing, catalogue: Catalogue) -> ListPreview:
    layout, block = listing.layout, listing.block
    doubts = {doubt.column: doubt for doubt in listing.doubts}
    columns = [
        ColumnPreview(
            letter=letters(at),
            heading=_cut(heading),
            cells=tuple(map(_cut, block.samples(at)[:_CELLS_SHOWN])),
            read_as=layout.columns.get(at) if layout else None,
            doubt=doubts[at].problem if at in doubts else None,
            meant=doubts[at].meant if at in doubts else None,
        )
        for at, heading in block.columns().items()
    ]
    return ListPreview(
        number=listing.number,
        where=Joined((_cut(block.title), block.place.in_words(with_column=False)), ", "),
        shelf=layout.shelf if layout else None,
        is_a_table=bool(layout and layout.is_a_table),
        columns=columns,
        fields=layout.known.offered() if layout else [],
        names=_names(listing, catalogue),
        doubts=[doubt.problem for doubt in listing.doubts if doubt.column is None],
        faults=_first([said(fault) for fault in listing.faults]),
        remarks=_first(list(listing.remarks) if layout else []),
    )


def _names(listing: Listing, catalogue: Catalogue) -> object:
    """So that a misread code page, or the wrong dice for a table, shows before it is loaded."""
    tables = catalogue.shelf(listing.layout.shelf) if listing.layout and listing.layout.is_a_table else {}
    names = tuple(
        Joined((name, f"({tables[name].value.rolled})" if name in tables else ""))
        for name in (str(entry["id"]) for entry in listing.entries)
    )
    shown = (*names[:_NAMES_SHOWN], "…") if len(names) > _NAMES_SHOWN else names
    return say("grid.names_read", n=len(names), names=shown) if names else None


def _first(lines: list[object]) -> list[object]:
    more = len(lines) - _FAULTS_SHOWN
    return [*lines[:_FAULTS_SHOWN], say("grid.more_remarks", n=more)] if more > 0 else lines


def _cut(text: str) -> str:
    return str(text) if len(text) <= _LONGEST else f"{text[: _LONGEST - 1]}…"
