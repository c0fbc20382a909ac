"""A catalogue as rows, in words that a game master would type."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from itertools import zip_longest
from typing import Any

from brosok.engine import AnyWorld, Entry
from brosok.engine.shelves import VALUES
from brosok.errors import BrosokError
from brosok.files.name_index import NameIndex, facts_of, slots_of
from brosok.files.spreadsheets.cells import Written, tidy
from brosok.files.spreadsheets.columns import ALSO, ID, NAME, NAME_IN, REST, Column, Columns, columns_of
from brosok.files.spreadsheets.own_columns import own_column, takes_any_figure
from brosok.files.spreadsheets.values import DASHES
from brosok.files.words import say
from brosok.files.worlds import reader_for
from brosok.records.descriptions import Description, ValueKind
from brosok.records.plain import dump
from brosok.records.reading import items
from brosok.wording import Language, capitalised, spell

Path = tuple[str, ...]
CellValue = str | int | float

_NOTHING = "—"


def _is_plain(raw: object) -> bool:
    """Whether a cell would give this figure back as it is."""
    return isinstance(raw, str) and raw == tidy(raw) and raw not in ("", *DASHES)


def _figure(raw: str) -> CellValue:
    return int(raw) if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", raw) else raw


class GridWriter:
    """Every word is read back before it is written; one that would come back as something else stays an id."""

    def __init__(self, world: AnyWorld, language: Language) -> None:
        self.world, self.language, self.reader = world, language, reader_for(world)
        facts = facts_of(world.system, world.catalogue)
        self.indexes = {"slot": slots_of(world.system), "when": facts, "unless": facts, "result": facts}

    def sheets(self, shelves: Mapping[str, Iterable[Entry]]) -> Written:
        titles = {shelf: self.world.system.say(f"shelf.{shelf}").say(self.language) for shelf in shelves}
        listed = {shelf: list(entries) for shelf, entries in shelves.items()}
        return {titles[shelf].capitalize(): self._rows(shelf, listed) for shelf in listed}

    def _rows(self, shelf: str, shelves: Mapping[str, list[Entry]]) -> list[list[CellValue]]:
        known = columns_of(self.world.system, shelf)
        # A heading is read before the file's own values are, so it could not name one of them.
        entries, names_values = (
            shelves[shelf],
            shelves.get(VALUES) and not takes_any_figure(self.world, shelf),
        )
        models = entries or [each for each in self.world.catalogue.shelf(shelf).values() if each.homebrew]
        own = {} if names_values else self._own_columns(known, shelf, models)
        rows = [row for entry in entries for row in self._entry(known, own, entry)]
        used = {path for row in rows for path in row}
        # The shelf's own columns are all there, to be filled in.
        figures = [
            each for path, each in known.by_path.items()
            if path in used or each.listed or (len(path) == 1 and path != ("base",))
        ]  # fmt: skip
        figures += [*own.values(), *[known.rest] * (REST in used)]
        last = (ALSO, *NAME_IN.values(), ID)
        columns = sorted(figures, key=lambda each: last.index(each.path) + 1 if each.path in last else 0)
        header: list[CellValue] = [
            self._title(column) if column in own.values() else self._heading(known, column)
            for column in columns
        ]
        return [header, *([row.get(column.path, "") for column in columns] for row in rows)]

    def _own_columns(self, known: Columns, shelf: str, entries: list[Entry]) -> dict[str, Column]:
        """By key, those whose headings would be read back as them."""
        found: dict[str, Column] = {}
        for key in dict.fromkeys(key for x in entries for key, raw in x.figures.items() if _is_plain(raw)):
            column = None if (key,) in known.by_path else own_column(self.world, shelf, key)
            if column and not known.find(title := self._title(column)):
                again = own_column(self.world, shelf, title)
                found |= {key: column} if again and again.path == column.path == (key,) else {}
        return found

    def _title(self, column: Column) -> str:
        return capitalised(spell(column.title, self.language))

    def _heading(self, known: Columns, column: Column) -> str:
        title = spell(column.title, self.language)
        return capitalised(title) if known.find(title) == column else ".".join(column.path)

    def _entry(
        self, known: Columns, own: Mapping[str, Column], entry: Entry
    ) -> Iterator[dict[Path, CellValue]]:
        name = entry.name.say(self.language)
        first: dict[Path, CellValue] = {NAME: name, ID: entry.id}
        first |= {
            path: entry.name.say(each) for each, path in NAME_IN.items() if entry.name.say(each) != name
        }
        figures = dump(entry.figures) | ({"also": list(entry.also)} if entry.also else {})
        lists = {column.path[0]: column.path for column in reversed(known.by_path.values()) if column.listed}
        first |= {(key,): _figure(figures.pop(key)) for key in own if _is_plain(figures.get(key))}
        spare = [key for key in figures if key not in lists and (key,) not in known.by_path]
        if rest := {key: figures.pop(key) for key in spare} | ({"open": True} if entry.open else {}):
            first[REST] = json.dumps(rest, ensure_ascii=False)
        first |= self._cells(known, (), {key: item for key, item in figures.items() if key not in lists})
        listed = [
            [dict(self._cells(known, (key,), item)) for item in figures[key]] or [{lists[key]: _NOTHING}]
            for key in lists
            if key in figures
        ]
        for index, parts in enumerate(list(zip_longest(*listed, fillvalue={})) or [()]):
            yield ({} if index else first) | {path: cell for part in parts for path, cell in part.items()}

    def _cells(
        self, known: Columns, above: Path, figures: Mapping[str, Any]
    ) -> Iterator[tuple[Path, CellValue]]:
        for key, raw in figures.items():
            path = above if key == "base" else (*above, key)
            inner = [(*path, each) for each in raw if each != "base"] if isinstance(raw, Mapping) else []
            if inner and all(each in known.by_path for each in inner):
                yield from self._cells(known, path, raw)
            else:
                yield path, self._cell(known.by_path[path], raw)

    def _cell(self, column: Column, raw: Any) -> CellValue:
        if not raw:
            return _NOTHING
        if isinstance(raw, Mapping):
            return json.dumps(raw, ensure_ascii=False)
        if not column.holds.is_list:
            return self._word(column, column.holds, raw)
        parts = items(raw)
        if not all(isinstance(part, str) for part in parts):
            return json.dumps(parts, ensure_ascii=False)
        alike = column.holds.kind is not ValueKind.TUPLE
        words = [str(self._word(column, column.holds.parts[0], part)) if alike else part for part in parts]
        plain = not any(mark in word for word in words for mark in ",;[{")
        return ", ".join(words) if plain else json.dumps(words, ensure_ascii=False)

    def _word(self, column: Column, wanted: Description, raw: str) -> CellValue:
        if column.listed and column.path[-1] in self.indexes:
            return self._indexed(self.indexes[column.path[-1]], raw)
        value = self.reader.value(wanted, raw)
        title: object = raw
        if isinstance(value, bool):
            title = say("grid.true" if value else "grid.false")
        elif isinstance(value, int | float):
            return int(value) if value == int(value) else value
        elif isinstance(value, Enum):
            title = self.world.system.say.of(value)
        elif wanted.shelves:
            title = self.world.catalogue.title(raw, wanted.shelves[0])
        with suppress(BrosokError):
            if self.reader.value(wanted, word := spell(title, self.language)) == value:
                return tidy(word)
        return tidy(raw)

    def _indexed(self, index: NameIndex, key: str) -> str:
        word = spell(index.titles.get(key, key), self.language)
        return tidy(word if index.exactly(word) == key else key)
