"""The columns that a shelf may have, read off its record."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import Any

from brosok.engine import FrozenMap, Modifier, Row
from brosok.files.spreadsheets.synonyms import synonyms
from brosok.files.words import say
from brosok.language.matching import Fit, Words, pick, words_of
from brosok.language.typos import slips
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.systems import AnySystem
from brosok.wording import Joined, Language, Message, Wording, spell

ID, NAME, ALSO, BASE = ("id",), ("name",), ("also",), ("base",)
REST = ("homebrew",)
"""Whatever has no column of its own, such as triggers, as pairs in one cell."""
NAME_IN = {language: ("name", language.value) for language in Language}
NAMING = (ID, NAME, *NAME_IN.values())
ROLL, RESULT, DICE_FIELD = ("rows", "up_to"), ("rows", "result"), ("dice",)
OWN_TABLE = ("rows", "table")
"""Results that make a table of their own, named by their heading."""

_HEADING = {path: f"entry.{'_'.join(path)}" for path in (ID, NAME, ALSO, *NAME_IN.values())} | {
    BASE: "field.base"
}
"""The columns that every shelf has, with their wording."""
_DEEPEST = 3
_REMARK = re.compile(r"\s*(\(.*\)|\[.*\]|,.*|[:*]+)$")


@dataclass(frozen=True, eq=False)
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
        self.usual_kinds: dict[tuple[str, ...], Message] = {}
        """For each record that has variants, the one that it is unless a column says otherwise."""
        self._bare: dict[Words, set[tuple[str, ...]]] = {}
        for path, key in _HEADING.items():
            kind = describe(tuple[str, ...] if path == ALSO else str)
            self._add(Column(path, kind, say(key)), _words(say, key))
        entry = describe(system.shelves[shelf])
        self._descend(Column((), entry, ""), {()})
        self.rest = Column(REST, describe(FrozenMap[str, Any]), say("field.homebrew"))
        self.spellings |= dict.fromkeys(_words(say, "field.homebrew"), self.rest)
        if shorthand := entry.cls.shorthand:
            self._add(self.by_path[shorthand,], _words(system.say, f"shelf.{shelf}"))
        self._own_table = [Column(OWN_TABLE, describe(str), say("grid.own_table"))] * (RESULT in self.by_path)

    def find(self, heading: str) -> Column | None:
        """The heading may be a synonym, have a unit or a remark after it, or leave out its record."""
        readings = heading_words(heading)
        others = [other for words in readings for other in synonyms(words)]
        found = chain(
            map(self.spellings.get, readings),
            # An `AC` is a figure, and never the piece of armour that a creature wears.
            (x for x in map(self.spellings.get, others) if x and x.holds.kind is not ValueKind.RECORD),
            map(self._inner, readings),
            # A monster's `Dmg` is its weapon's, but its `STR` is not.
            (x for x in map(self._inner, others) if x and x.holds.kind is ValueKind.DICE),
        )
        return next(filter(None, found), None)

    def spells(self, heading: str) -> bool:
        """Whether the heading is a column's own name, and no synonym or shortening of it."""
        return any(words in self.spellings for words in heading_words(heading))

    def offered(self) -> list[Column]:
        """What a user may say that a column is."""
        return [*self.by_path.values(), *self._own_table]

    def pick(self, answer: str) -> Column:
        """The column that a user names, by its title or by the ids of its path."""
        choices = {
            each: (".".join(each.path), *(spell(each.title, x) for x in Language)) for each in self.offered()
        }
        stated = next((each for each, spellings in choices.items() if answer == spellings[0]), None)
        titles = {each: each.title for each in choices}
        unknown = say("grid.no_such_field", text=answer)
        return stated or self.find(answer) or pick(answer, choices, titles, unknown, Fit.INFLECTED)

    def misspelled(self, heading: str, among: Iterable[Column]) -> Column | None:
        """The column whose name the heading is a typo for."""
        words, columns = heading_words(heading)[1], set(among)
        alike = (pair for pair in self.spellings.items() if pair[1] in columns and words)
        # «Actions» is no typo for «faction», nor «Цена» for «цель».
        close = ((own, x) for own, x in alike if own[0][0] == words[0][0] and len("".join(own)) > 3)
        return next((column for own, column in close if slips(words, own) is not None), None)

    def mentioned(self, heading: str, among: Iterable[Column]) -> Column | None:
        """The column that one of the heading's words names, as in `damageDice` or «Базовый урон»."""
        words, columns = words_of(re.sub("(?<=[a-z])(?=[A-Z])", " ", heading[:100])), set(among)
        return next((column for word in words if (column := self.find(word)) in columns), None)

    def _inner(self, words: Words) -> Column | None:
        """The one column that is so called without the record that it is in."""
        paths = self._bare.get(words, set())
        return self.by_path[min(paths)] if len(paths) == 1 else None

    def _add(self, column: Column, spellings: set[Words]) -> None:
        self.by_path.setdefault(column.path, column)
        for words in spellings:
            self.spellings.setdefault(words, column)

    def _descend(self, parent: Column, before: set[Words]) -> None:
        if parent.holds.fields and len(parent.holds.alternatives) > 1:
            self.usual_kinds[parent.path] = self.wording.of(parent.holds.cls.kind)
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
                yield name, field, f"{column.holds.cls.worded_under}.{name}"


@cache
def columns_of(system: AnySystem, shelf: str) -> Columns:
    return Columns(system, shelf)


@lru_cache(maxsize=4096)
def heading_words(heading: str) -> tuple[Words, ...]:
    heading = heading[:100]
    return words_of(heading), words_of(_REMARK.sub("", heading)), words_of(re.sub("[:/]", " ", heading))


def without_unit(heading: str) -> str:
    """«Вес» of «Вес, кг» or «Вес (кг)»."""
    return _REMARK.sub("", heading[:100])


def _words(wording: Wording, key: str) -> set[Words]:
    return set(map(words_of, wording.spellings(key)))
