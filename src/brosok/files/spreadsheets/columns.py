"""The columns that a shelf may have, read off its record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from brosok.engine import Modifier, Row
from brosok.files.words import say
from brosok.language.matching import Words, words_of
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.systems import AnySystem
from brosok.wording import Joined, Language, Wording

ID, NAME, ALSO, BASE = ("id",), ("name",), ("also",), ("base",)
NAME_IN = {language: ("name", language.value) for language in Language}

_HEADING = {path: f"entry.{'_'.join(path)}" for path in (ID, NAME, ALSO, *NAME_IN.values())} | {
    BASE: "field.base"
}
"""The columns that every shelf has, with their wording."""
_DEEPEST = 3
_REMARK = re.compile(r"\s*(\(.*\)|\[.*\]|,.*|[:*]+)$")


@dataclass(frozen=True)
class Column:
    """`listed` columns are those of modifiers and table rows, which take one row of the sheet each."""

    path: tuple[str, ...]
    holds: Description
    title: object
    listed: bool = False


class Columns:
    def __init__(self, system: AnySystem, shelf: str) -> None:
        self.wording = system.say
        self.by_path: dict[tuple[str, ...], Column] = {}
        self.spellings: dict[Words, Column] = {}
        self._bare: dict[Words, set[tuple[str, ...]]] = {}
        for path, key in _HEADING.items():
            kind = describe(tuple[str, ...] if path == ALSO else str)
            self._add(Column(path, kind, say(key)), _words(say, key))
        entry = describe(system.shelves[shelf])
        self._descend(Column((), entry, ""), {()})
        if shorthand := entry.cls.shorthand:
            self._add(self.by_path[shorthand,], _words(system.say, f"shelf.{shelf}"))

    def find(self, heading: str) -> Column | None:
        """The heading may have a unit or a remark after it, and may leave out the record that a field is in."""
        for words in heading_words(heading):
            if words in self.spellings:
                return self.spellings[words]
            if len(paths := self._bare.get(words, set())) == 1:
                return self.by_path[min(paths)]
        return None

    def _add(self, column: Column, spellings: set[Words]) -> None:
        self.by_path.setdefault(column.path, column)
        for words in spellings:
            self.spellings.setdefault(words, column)

    def _descend(self, parent: Column, before: set[Words]) -> None:
        for key, holds, wording_key in self._parts(parent):
            known = wording_key in self.wording
            own = {words_of(key), *(_words(self.wording, wording_key) if known else ())}
            title = Joined((parent.title, self.wording(wording_key) if known else key), ".")
            column = Column((*parent.path, key), holds, title, parent.listed)
            spellings = {(*first, *last) for first in before for last in own}
            if not parent.path and holds.kind is ValueKind.LIST and holds.parts[0].cls in (Modifier, Row):
                self._descend(Column(column.path, holds.parts[0], "", listed=True), {()})
                continue
            self._add(column, spellings)
            for words in own:
                self._bare.setdefault(words, set()).add(column.path)
            if len(column.path) < _DEEPEST:
                self._descend(column, spellings)

    def _parts(self, column: Column) -> Iterator[tuple[str, Description, str]]:
        """The key, description and wording of each value inside this one."""
        if column.holds.kind is ValueKind.MAP:
            keys, values = column.holds.parts
            yield from ((member.value, values, self.wording.of(member).key) for member in keys.choices)
        for name, field in column.holds.fields.items():
            if column.path or name != "name":
                yield name, field, f"field.{name}"


@cache
def columns_of(system: AnySystem, shelf: str) -> Columns:
    return Columns(system, shelf)


def heading_words(heading: str) -> tuple[Words, ...]:
    heading = heading[:100]
    return words_of(heading), words_of(_REMARK.sub("", heading)), words_of(re.sub("[:/]", " ", heading))


def _words(wording: Wording, key: str) -> set[Words]:
    return set(map(words_of, wording.spellings(key)))
