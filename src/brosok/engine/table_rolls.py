"""Rolling on a random table, and on the dice and the other tables that its row names."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from brosok.dice import Dice
from brosok.engine.catalogue import Catalogue, Entry
from brosok.engine.character import Character
from brosok.engine.context import Context
from brosok.engine.modifiers import Bonus
from brosok.engine.names import folded
from brosok.engine.records import derived_once
from brosok.engine.tables import Row, Table
from brosok.engine.throws import Throw
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Joined, Language, Message, spell

DEEPEST = 8
MOST_ROLLS = 50
"""That one roll on a table may lead to, its own among them."""

_DIE = r"[0-9]*[dкд](?:[1-9][0-9]*|%)"
# A capital with no count before it is likelier part of a name, as in «бункер Д6».
_DICE = rf"(?:^|(?<![\w-])(?![DКД]))(?i:{_DIE}(?:(?: ?[+*×xх] ?|[-−])(?:{_DIE}|[0-9]+))*)(?!\w)"
_PART = re.compile(rf"\[(?P<table>[^\[\]]+)\]|(?P<dice>{_DICE})")
_TIMES = str.maketrans("xхXХ", "****")

Part = str | Dice | Entry


class Drawn(NamedTuple):
    """What a roll on a table came to."""

    result: str
    """The id of a thing in the catalogue, or else the row's words with what was rolled put in."""
    said: object
    """The same for a report, with the tables that led to it."""
    rows: tuple[Row, ...]
    """The row that came up, and then those of the tables that it names."""


def tables_of(catalogue: Catalogue) -> dict[str, Entry]:
    """The random tables on any shelf, by id."""
    entries = (entry for shelf in catalogue.shelves.values() for entry in shelf.values())
    return {entry.id: entry for entry in entries if isinstance(entry.value, Table)}


def roll_on(
    ctx: Context[Any],
    table: Table,
    label: Message | None = None,
    bonuses: tuple[Bonus, ...] = (),
    by: Character | None = None,
    *,
    total_as: str | None = None,
    verdict: Callable[[Row], object] | None = None,
) -> Drawn:
    """The arguments are those of `Throw` and `Context.test`. Only `by` holds for the rolls inside the row too."""
    throw = Throw(label or say("dice.table_roll"), table.rolled, bonuses, by)
    row = ctx.test(throw, table.row_for, total_as=total_as, verdict=verdict)
    match _parts(ctx.catalogue, table, row):
        case [str()]:
            return Drawn(row.result, ctx.catalogue.title(row.result, *ctx.catalogue.shelves), (row,))
        case [Entry() as entry]:
            inner = _roll_part(ctx, entry, by)
            return Drawn(inner.result, Joined((entry.name, inner.said), " → "), (row, *inner.rows))
        case parts:
            drawn = [_roll_part(ctx, part, by) for part in parts]
    language = Language.of(row.result)
    said = Joined(tuple(ctx.catalogue.title(each.result, *ctx.catalogue.shelves) for each in drawn), "")
    return Drawn(spell(said, language), said, (row, *(inner for each in drawn for inner in each.rows)))


def _roll_part(ctx: Context[Any], part: Part, by: Character | None) -> Drawn:
    if isinstance(part, Entry):
        return roll_on(ctx, part.value, say("dice.inner_table", name=part.name), by=by)
    text = str(ctx.roll(Throw(say("dice.in_the_row"), part, by=by))) if isinstance(part, Dice) else part
    return Drawn(text, text, ())


def named_in_rows(catalogue: Catalogue, table: Table) -> set[str]:
    """The ids of the tables that its rows lead to, and the results that may be ids of things."""
    parts = (part for row in table.rows for part in _parts(catalogue, table, row))
    return {part.id if isinstance(part, Entry) else part for part in parts if not isinstance(part, Dice)}


def check_tables(catalogue: Catalogue) -> None:
    """Refuse tables that lead to each other in a circle, too far down, or to too many rolls."""
    known: dict[tuple[str, int], int] = {}

    def most_rolls(entry: Entry, above: tuple[Entry, ...]) -> int:
        path = (*above, entry)
        if any(each is entry for each in above):
            raise BrosokError(say("tables.circle", path=_arrows(path)))
        if len(path) > DEEPEST:
            raise BrosokError(say("tables.too_deep", path=_arrows(path), most=DEEPEST))
        if (key := (entry.id, len(path))) not in known:
            known[key] = 1 + max(rolls_in(entry.value, row, path) for row in entry.value.rows)
        if known[key] > MOST_ROLLS:
            raise BrosokError(say("tables.too_many_rolls", name=entry.name, most=MOST_ROLLS))
        return known[key]

    def rolls_in(table: Table, row: Row, path: tuple[Entry, ...]) -> int:
        parts = _parts(catalogue, table, row)
        return sum(most_rolls(x, path) if isinstance(x, Entry) else isinstance(x, Dice) for x in parts)

    for entry in tables_of(catalogue).values():
        most_rolls(entry, ())


def _arrows(path: tuple[Entry, ...]) -> Joined:
    return Joined(tuple(entry.name for entry in path), " → ")


def _parts(catalogue: Catalogue, table: Table, row: Row) -> list[Part]:
    """A row is a thing of the catalogue, another table, or words with dice and [tables] among them."""
    tables, things = _names(catalogue)
    if table.verbatim or row.result in things:
        return [row.result]
    name = folded(row.result)
    if name in tables and tables[name].value is table:  # «Засада» may well have the row «засада»
        return [row.result]
    if entry := tables.get(name) or tables.get(_pointer().sub("", name).strip('«»"“”. ')):
        return [entry]
    return [part for part in _split(row.result, tables) if part] or [row.result]


def _split(text: str, tables: dict[str, Entry]) -> Iterator[Part]:
    words, position = "", 0
    for found in _PART.finditer(text):
        words += text[position : found.start()]
        position, typed = found.end(), found[found.lastindex or 0]
        part: Part | None = tables.get(folded(typed)) if found["table"] else None
        if part is None and not _is_a_figure(words):
            part = _dice(typed)
        if part is None:
            words += found[0]
        else:
            yield from (words, part)
            words = ""
    yield words + text[position:]


def _is_a_figure(before: str) -> bool:
    """«Меч, урон 1к8» describes the sword."""
    return before[-20:].casefold().rstrip(": ").endswith(say.spellings("tables.figure"))


def _dice(text: str) -> Dice | None:
    try:
        return Dice.parse(text.translate(_TIMES)) if re.match(_DIE, text, re.IGNORECASE) else None
    except BrosokError:
        return None


@derived_once
def _names(catalogue: Catalogue) -> tuple[dict[str, Entry], set[str]]:
    """The tables by their ids and names, and the ids of all other entries."""
    tables = tables_of(catalogue)
    names = {folded(name): x for x in tables.values() for name in (x.id, x.name.ru, x.name.en)}
    entries = (entry for shelf in catalogue.shelves.values() for entry in shelf.values())
    return names, {entry.id for entry in entries if not isinstance(entry.value, Table)}


@cache
def _pointer() -> re.Pattern[str]:
    """The words that send a reader to another table: «см. таблицу», `roll on`."""
    words = "|".join(map(re.escape, say.spellings("tables.pointer")))
    return re.compile(rf"^(?:(?:{words})[.: ]+|→ ?)+| table\.?$")
