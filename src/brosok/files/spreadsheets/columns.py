"""The columns that a shelf may have, read off its record."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, get_args, get_origin

from brosok.engine import Conditions, FrozenMap, Modifier, Record
from brosok.engine.catalogue import Row
from brosok.engine.marks import Shape, fields_of, shape_of
from brosok.files.words import say
from brosok.language.matching import Words, words_of
from brosok.systems import AnySystem
from brosok.wording import Joined, Language, Wording

ID, NAME, ALSO, BASE = ("id",), ("name",), ("also",), ("base",)
NAME_IN = {language: ("name", language.value) for language in Language}

_DEEPEST = 3
_TEXT = shape_of(str)
_REMARK = re.compile(r"\s*(\(.*\)|\[.*\]|,.*|[:*]+)$")


@dataclass(frozen=True)
class Column:
    """`listed` columns are those of modifiers and table rows, which take one row of the sheet each."""

    path: tuple[str, ...]
    shape: Shape
    title: object
    listed: bool = False

    @property
    def base(self) -> Any:
        return get_origin(self.shape.types[0]) or self.shape.types[0]

    @property
    def is_list(self) -> bool:
        return self.base in (tuple, Conditions)


class Columns:
    def __init__(self, system: AnySystem, shelf: str) -> None:
        self.wording = system.say
        self.by_path: dict[tuple[str, ...], Column] = {}
        self.spellings: dict[Words, Column] = {}
        self._bare: dict[Words, set[tuple[str, ...]]] = {}
        shape = shape_of(system.shelves[shelf])
        for (key,) in (ID, NAME, ALSO):
            kind = shape_of(tuple[str, ...]) if (key,) == ALSO else _TEXT
            self._add(Column((key,), kind, say(f"entry.{key}")), _words(say, f"entry.{key}"))
        for language, path in NAME_IN.items():
            self._add(
                Column(path, _TEXT, say(f"entry.name_{language}")), _words(say, f"entry.name_{language}")
            )
        self._add(Column(BASE, _TEXT, say("field.base")), _words(say, "field.base"))
        self._descend(Column((), shape, ""), {()})
        if shorthand := shape.types[0].shorthand:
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
        for key, shape, wording_key in self._parts(parent):
            known = wording_key in self.wording
            own = {words_of(key), *(_words(self.wording, wording_key) if known else ())}
            title = Joined((parent.title, self.wording(wording_key) if known else key), ".")
            column = Column((*parent.path, key), shape, title, parent.listed)
            spellings = {(*first, *last) for first in before for last in own}
            inner = get_args(shape.types[0])
            if not parent.path and column.base is tuple and inner[0] in (Modifier, Row):
                self._descend(Column(column.path, shape_of(inner[0]), "", listed=True), {()})
                continue
            self._add(column, spellings)
            for words in own:
                self._bare.setdefault(words, set()).add(column.path)
            if len(column.path) < _DEEPEST:
                self._descend(column, spellings)

    def _parts(self, column: Column) -> Iterator[tuple[str, Shape, str]]:
        """The key, shape and wording of each value inside this one."""
        if column.base is FrozenMap:
            keys, values = map(shape_of, get_args(column.shape.types[0]))
            for member in keys.types[0] if issubclass(keys.types[0], Enum) else ():
                yield member.value, values, self.wording.of(member).key
        elif isinstance(column.base, type) and issubclass(column.base, Record):
            for kind in column.shape.types:
                for name, shape in fields_of(kind).items():
                    if column.path or name != "name":
                        yield name, shape, f"field.{name}"


@cache
def columns_of(system: AnySystem, shelf: str) -> Columns:
    return Columns(system, shelf)


def heading_words(heading: str) -> tuple[Words, ...]:
    heading = heading[:100]
    return words_of(heading), words_of(_REMARK.sub("", heading)), words_of(re.sub("[:/]", " ", heading))


def _words(wording: Wording, key: str) -> set[Words]:
    return set(map(words_of, wording.spellings(key)))
