"""Turning what a user wrote into records, guided by their descriptions.

This is not pydantic because keys and values may be Russian, catalogue names stand for whole records, and a
fault must name its line and the nearest known key in the user's language.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum
from typing import Any, TypeVar

from brosok.dice import Dice
from brosok.engine import Catalogue, Entry, Record, Shape, Side, folded
from brosok.engine.inflection import is_a_word
from brosok.errors import Answer, BrosokError
from brosok.language import vocabulary
from brosok.language.matching import Fit, candidates, pick, pick_or_new
from brosok.language.tokens import unquoted
from brosok.records.descriptions import Description, ValueKind, describe, fields_in
from brosok.records.titles import TitledKey, key_title, path_title
from brosok.records.words import say
from brosok.wording import Sayable, Text, Wording

T = TypeVar("T")

_A_RANGE = re.compile(r"[0-9]+ *[-–—−] *[0-9]+")
_TWO_FIGURES = re.compile(r"/ *[0-9]*[dкд][0-9]|^[0-9]+ */ *[0-9]+$", re.IGNORECASE)  # no division is meant


class Misread(BrosokError):
    """A fault, with the keys that lead to it and, if it is in a file, its line."""

    def __init__(
        self,
        problem: Sayable,
        path: tuple[str, ...] = (),
        line: int | None = None,
        answers: Iterable[Answer] = (),
    ) -> None:
        super().__init__(
            say("field.within", path=path_title(path), problem=problem) if path else problem, answers
        )
        self.problem, self.path, self.line = problem, path, line


@contextmanager
def within(raw: object, *keys: str) -> Iterator[None]:
    """Give the errors raised inside their place."""
    try:
        yield
    except BrosokError as error:
        inner = error if isinstance(error, Misread) else Misread(error.message)
        line = inner.line or getattr(raw, "line", None)
        raise Misread(inner.problem, (*keys, *inner.path), line, error.answers) from None


class Reader:
    def __init__(self, wording: Wording, catalogue: Catalogue, sides: Collection[str] = ()) -> None:
        """`sides` are those in use, which are no typos."""
        self.sides = sides
        self.wording = wording
        self.catalogue = catalogue

    def read(self, kind: type[T], raw: object, shelf: str | None = None) -> T:
        value: T = self.value(describe(kind).on_shelf(shelf), raw)
        return value

    def value(self, shape: Description | Shape, raw: Any) -> Any:
        wanted = describe(shape) if isinstance(shape, Shape) else shape
        with within(raw):
            if wanted.optional and _is_nothing(wanted, raw):
                return None
            match wanted.kind:
                case ValueKind.ANY:
                    return raw
                case ValueKind.RECORD:
                    return self._record(wanted, raw)
                case ValueKind.MAP | ValueKind.CONDITIONS:
                    return self._map(wanted, raw)
                case ValueKind.LIST | ValueKind.TUPLE:
                    given = items(raw)
                    if len(places := wanted.places(len(given))) != len(given):
                        raise BrosokError(say("field.wrong_length", n=len(places)))
                    return tuple(map(self.value, places, given))
                case ValueKind.TEXT:
                    return _text_in_two_languages(raw)
            return self._scalar(wanted, text(raw))

    def field(self, kinds: tuple[Any, ...], key: str) -> str:
        """The field of these records that a key names, in either language."""
        return key if key in fields_in(*kinds) else known_key(key, self.keys(*kinds))

    def keys(self, *kinds: Any) -> dict[str, tuple[str, ...]]:
        """The spellings of each field of these records."""
        return {name: field_spellings(self.wording, name) for name in fields_in(*kinds)}

    def entry(self, shelf: str, name: str) -> Entry:
        entries = self.catalogue.shelf(shelf)
        titles = {key: entry.name for key, entry in entries.items()}
        unknown = say("field.not_in_catalogue", name=name)
        return entries[pick(name, self.catalogue.spellings(shelf), titles, unknown, Fit.INFLECTED)]

    def _at(self, key: str, title: object, wanted: Description, raw: object) -> Any:
        with within(key, TitledKey.of(key, title)):
            return self.value(wanted, raw)

    def _record(self, wanted: Description, raw: Any) -> Record:
        figures = self._figures(wanted, raw)
        kind = self._variant(wanted, figures)
        fields, values = fields_in(kind), {}
        for name, (key, item) in figures.items():
            with within(key):
                self.field((kind,), name)
            values[name] = self._at(key, field_title(self.wording, name), fields[name], item)
        for name in fields:
            if name not in values and not hasattr(kind, name):
                raise BrosokError(say("field.missing", key=field_title(self.wording, name)))
        record: Record = kind(**values)
        return record.completed(frozenset(name for name, value in values.items() if value is not None))

    def _figures(self, wanted: Description, raw: Any) -> dict[str, tuple[str, Any]]:
        """Each field's key as typed and its raw value, laid over those of the catalogue entry `base`."""
        shelf, shorthand = next(iter(wanted.shelves), None), wanted.cls.shorthand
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
                    inherited = self._figures(wanted, figures_of(self.entry(shelf, text(item)), wanted))
                elif (name := self.field(wanted.alternatives, key)) in own:
                    raise BrosokError(say("file.key_twice", key=key))
                else:
                    own[name] = (key, item)
        return inherited | own

    def _variant(self, wanted: Description, figures: Mapping[str, tuple[str, Any]]) -> Any:
        """Of several record types, the one whose own `kind` is stated. The first is the default."""
        if len(wanted.alternatives) == 1 or "kind" not in figures:
            return wanted.cls
        key, raw = figures["kind"]
        stated = self._at(key, field_title(self.wording, "kind"), wanted.fields["kind"], raw)
        return next(each for each in wanted.alternatives if each.kind == stated)

    def _map(self, wanted: Description, raw: Any) -> Any:
        is_listed = wanted.is_list and not isinstance(raw, Mapping)
        given = [(key, 0) for key in items(raw)] if is_listed else pairs(raw).items()
        keys, values = wanted.parts
        read = {}
        for key, item in given:
            meant = self.value(keys, key)
            is_a_member = isinstance(meant, Enum)
            title = self.wording.of(meant) if is_a_member else self.catalogue.title(meant, *keys.shelves)
            read[meant] = self._at(key, title, values, item)
        return wanted.cls(read.items())

    def _scalar(self, wanted: Description, typed: str) -> Any:
        match wanted.kind:
            case ValueKind.FLAG:
                return vocabulary.read_truth(typed)
            case ValueKind.NUMBER:
                read = vocabulary.read_integer if wanted.cls is int else vocabulary.read_number
                return read(typed, wanted.range)
            case ValueKind.DICE if _A_RANGE.fullmatch(typed):
                raise BrosokError(say("field.range_for_dice", text=typed))
            case ValueKind.DICE if _TWO_FIGURES.search(typed):
                raise BrosokError(say("field.two_figures", text=typed))
            case ValueKind.DICE:
                return Dice.parse(typed)
            case ValueKind.CHOICE if wanted.cls is Side:
                return self._side(typed)
            case ValueKind.CHOICE if str in wanted.alternatives and not candidates(
                typed, vocabulary.member_spellings(wanted.cls, self.wording), Fit.EXACT
            ):
                return typed
            case ValueKind.CHOICE:
                return vocabulary.find_member(typed, wanted.cls, self.wording, Fit.INFLECTED)
        found = wanted.shelves and candidates(typed, self.catalogue.spellings(*wanted.shelves), Fit.EXACT)
        return found[0] if found else typed

    def _side(self, typed: str) -> str:
        """Any word names a side of its own, so a typo would make one in silence."""
        name = unquoted(typed)
        if name in self.sides:
            return Side(name) if name in tuple(Side) else name
        spellings = vocabulary.member_spellings(Side, self.wording)
        titles = {side: self.wording.of(side) for side in Side}
        return pick_or_new(name, spellings, titles, exact=name != typed or is_a_word(folded(name))) or name


def field_title(wording: Wording, name: str) -> object:
    return wording(f"field.{name}") if f"field.{name}" in wording else name


def field_spellings(wording: Wording, name: str) -> tuple[str, ...]:
    return wording.spellings(f"field.{name}") if f"field.{name}" in wording else (name,)


def figures_of(entry: Entry, wanted: Description) -> dict[str, Any]:
    """An entry's figures. A record that has a name is named by the entry's id."""
    return {**entry.figures, "name": entry.id} if "name" in wanted.fields else dict(entry.figures)


def known_key(key: str, choices: Mapping[str, tuple[str, ...]]) -> str:
    titles = {name: key_title(name, spellings) for name, spellings in choices.items()}
    with within(key):
        return pick(key, choices, titles, say("field.unknown", key=key), Fit.EXACT)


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


def _is_nothing(wanted: Description, raw: object) -> bool:
    if not isinstance(raw, str):
        return raw is None
    return raw.casefold() in say.spellings("word.none") and all(raw != each.value for each in wanted.choices)


def _text_in_two_languages(raw: object) -> Text:
    if not isinstance(raw, Mapping):
        return Text(text(raw), text(raw))
    given = {known_key(key, {"ru": ("ru",), "en": ("en",)}): text(item) for key, item in raw.items()}
    either = next(iter(given.values()), "")
    return Text(given.get("ru", either), given.get("en", either))
