"""Turning what a user wrote into records, guided by the records' annotations.

This is not pydantic because keys and values may be Russian, catalogue names stand for whole records, and a
fault must name its line and the nearest known key in the user's language.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from typing import Any, TypeVar, get_args, get_origin

from brosok.dice import Dice
from brosok.engine import Catalogue, Conditions, Entry, FrozenMap, Range, Record, Shelf
from brosok.engine.marks import Shape, fields_of, shape_of
from brosok.errors import BrosokError
from brosok.language import vocabulary
from brosok.language.matching import Fit, candidates, pick
from brosok.records.words import say
from brosok.wording import Sayable, Text, Wording

T = TypeVar("T")

_A_RANGE = re.compile(r"[0-9]+ *[-–—−] *[0-9]+")


class Misread(BrosokError):
    """A fault, with the keys that lead to it and, if it is in a file, its line."""

    def __init__(self, problem: Sayable, path: tuple[str, ...] = (), line: int | None = None) -> None:
        super().__init__(say("field.within", path=".".join(path), problem=problem) if path else problem)
        self.problem, self.path, self.line = problem, path, line


@contextmanager
def within(raw: object, *keys: str) -> Iterator[None]:
    """Give the errors raised inside their place."""
    try:
        yield
    except BrosokError as error:
        inner = error if isinstance(error, Misread) else Misread(error.message)
        raise Misread(inner.problem, (*keys, *inner.path), inner.line or getattr(raw, "line", None)) from None


class Reader:
    def __init__(self, wording: Wording, catalogue: Catalogue) -> None:
        self.wording = wording
        self.catalogue = catalogue

    def read(self, kind: type[T], raw: object, shelf: str | None = None) -> T:
        shape = shape_of(kind)
        value: T = self.value(Shape(shape.types, False, (Shelf(shelf),) if shelf else ()), raw)
        return value

    def value(self, shape: Shape, raw: Any) -> Any:
        with within(raw):
            if shape.optional and self._is_nothing(shape, raw):
                return None
            kind = shape.types[0]
            base = get_origin(kind) or kind
            if kind is Any:
                return raw
            if issubclass(base, Record):
                return self._record(shape, raw)
            if issubclass(base, Conditions):
                return self._conditions(get_args(kind)[0], raw)
            if issubclass(base, FrozenMap):
                keys, values = map(shape_of, get_args(kind))
                return base(
                    (self.value(keys, key), self._at(key, values, item)) for key, item in pairs(raw).items()
                )
            if base is tuple:
                return self._tuple(get_args(kind), raw)
            if base is Text:
                return _text_in_two_languages(raw)
            return self._scalar(shape, text(raw))

    def field(self, kinds: tuple[Any, ...], key: str) -> str:
        """The field of these records that a key names, in either language."""
        names = dict.fromkeys(name for kind in kinds for name in fields_of(kind))
        return key if key in names else known_key(key, {name: self.spellings(name) for name in names})

    def entry(self, shelf: str, name: str) -> Entry:
        entries = self.catalogue.shelf(shelf)
        titles = {key: entry.name for key, entry in entries.items()}
        unknown = say("field.not_in_catalogue", name=name)
        return entries[pick(name, self.catalogue.spellings(shelf), titles, unknown, Fit.INFLECTED)]

    def spellings(self, name: str) -> tuple[str, ...]:
        key = f"field.{name}"
        return self.wording.spellings(key) if key in self.wording else (name,)

    def _at(self, key: str, shape: Shape, raw: object) -> Any:
        with within(key, key):
            return self.value(shape, raw)

    def _is_nothing(self, shape: Shape, raw: object) -> bool:
        if not isinstance(raw, str):
            return raw is None
        kind = shape.types[0]
        is_a_member = (
            isinstance(kind, type) and issubclass(kind, Enum) and raw in [each.value for each in kind]
        )
        return raw.casefold() in say.spellings("word.none") and not is_a_member

    def _record(self, shape: Shape, raw: Any) -> Record:
        figures = self._figures(shape, raw)
        kind = self._variant(shape.types, figures)
        fields, values = fields_of(kind), {}
        for name, (key, item) in figures.items():
            with within(key):
                self.field((kind,), name)
            values[name] = self._at(key, fields[name], item)
        for name in fields:
            if name not in values and not hasattr(kind, name):
                titled = f"field.{name}" in self.wording
                raise BrosokError(say("field.missing", key=self.wording(f"field.{name}") if titled else name))
        record: Record = kind(**values)
        return record.completed(frozenset(name for name, value in values.items() if value is not None))

    def _figures(self, shape: Shape, raw: Any) -> dict[str, tuple[str, Any]]:
        """Each field's key as typed and its raw value, laid over those of the catalogue entry `base`."""
        shelf, shorthand = shape.mark(Shelf), shape.types[0].shorthand
        if raw != "" and not isinstance(raw, Mapping | list | tuple):
            if shorthand and (shelf is None or vocabulary.is_number(str(raw))):
                raw = {shorthand: raw}
            elif shelf:
                raw = {"base": raw}
        inherited: dict[str, tuple[str, Any]] = {}
        own: dict[str, tuple[str, Any]] = {}
        for key, item in pairs(raw).items():
            with within(key):
                if shelf and key.casefold() in say.spellings("field.base"):
                    entry = self.entry(shelf.name, text(item))
                    inherited = self._figures(shape, figures_of(entry, shape))
                elif (name := self.field(shape.types, key)) in own:
                    raise BrosokError(say("file.key_twice", key=key))
                else:
                    own[name] = (key, item)
        return inherited | own

    def _variant(self, kinds: tuple[Any, ...], figures: Mapping[str, tuple[str, Any]]) -> Any:
        """Of several record types, the one whose own `kind` is stated. The first is the default."""
        if len(kinds) == 1 or "kind" not in figures:
            return kinds[0]
        key, raw = figures["kind"]
        stated = self._at(key, fields_of(kinds[0])["kind"], raw)
        return next(kind for kind in kinds if kind.kind == stated)

    def _conditions(self, kind: Any, raw: Any) -> Conditions[Any]:
        ages = raw if isinstance(raw, Mapping) else dict.fromkeys(items(raw), 0)
        condition, age = shape_of(kind), Shape((int,), False, (Range(0),))
        return Conditions((self.value(condition, name), self._at(name, age, ages[name])) for name in ages)

    def _tuple(self, kinds: tuple[Any, ...], raw: Any) -> tuple[Any, ...]:
        if kinds[-1] is Ellipsis:
            return tuple(self.value(shape_of(kinds[0]), item) for item in items(raw))
        if len(items(raw)) != len(kinds):
            raise BrosokError(say("field.wrong_length", n=len(kinds)))
        return tuple(self.value(shape_of(kind), item) for kind, item in zip(kinds, items(raw), strict=True))

    def _scalar(self, shape: Shape, typed: str) -> Any:
        kind = shape.types[0]
        if kind is bool:
            return vocabulary.read_truth(typed)
        if kind in (int, float):
            read = vocabulary.read_integer if kind is int else vocabulary.read_number
            return read(typed, shape.mark(Range) or Range())
        if kind is Dice:
            if _A_RANGE.fullmatch(typed):
                raise BrosokError(say("field.range_for_dice", text=typed))
            return Dice.parse(typed)
        if issubclass(kind, Enum):
            if str in shape.types and not candidates(
                typed, vocabulary.member_spellings(kind, self.wording), Fit.EXACT
            ):
                return typed
            return vocabulary.find_member(typed, kind, self.wording, Fit.INFLECTED)
        shelves = [mark.name for mark in shape.marks if isinstance(mark, Shelf)]
        found = candidates(typed, self.catalogue.spellings(*shelves), Fit.EXACT) if shelves else []
        return found[0] if found else typed


def figures_of(entry: Entry, shape: Shape) -> dict[str, Any]:
    """An entry's figures. A record that has a name is named by the entry's id."""
    return {**entry.figures, "name": entry.id} if "name" in fields_of(shape.types[0]) else dict(entry.figures)


def known_key(key: str, choices: Mapping[str, tuple[str, ...]]) -> str:
    with within(key):
        return pick(key, choices, {name: name for name in choices}, say("field.unknown", key=key), Fit.EXACT)


def pairs(raw: object) -> Mapping[str, Any]:
    if raw == "":
        return {}
    if not isinstance(raw, Mapping):
        raise Misread(say("field.not_pairs"), line=getattr(raw, "line", None))
    return raw


def items(raw: object) -> list[Any]:
    """A list. One value, or several with commas between them, will do for one."""
    if isinstance(raw, list | tuple):
        return list(raw)
    if isinstance(raw, Mapping):
        raise Misread(say("field.not_a_list"), line=getattr(raw, "line", None))
    return [part.strip() for part in str(raw).split(",") if part.strip()]


def text(raw: object) -> str:
    if isinstance(raw, Mapping | list | tuple):
        raise Misread(say("field.not_one_value"), line=getattr(raw, "line", None))
    return str(raw)


def _text_in_two_languages(raw: object) -> Text:
    if not isinstance(raw, Mapping):
        return Text(text(raw), text(raw))
    given = {known_key(key, {"ru": ("ru",), "en": ("en",)}): text(item) for key, item in raw.items()}
    either = next(iter(given.values()), "")
    return Text(given.get("ru", either), given.get("en", either))
