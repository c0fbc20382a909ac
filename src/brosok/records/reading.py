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
from brosok.engine import (
    Catalogue,
    Character,
    Entry,
    Formula,
    FrozenMap,
    Record,
    Shape,
    Side,
    folded,
    shared_wording,
)
from brosok.engine.effects import NO_EFFECTS, NO_HOMEBREW, Effects, thing_key
from brosok.engine.inflection import is_a_word
from brosok.engine.shelves import CONDITIONS
from brosok.errors import Answer, BrosokError
from brosok.language import vocabulary
from brosok.language.matching import Fit, candidates, pick, pick_or_new
from brosok.language.tokens import unquoted
from brosok.records.descriptions import Description, ValueKind, describe, fields_in, lead_of
from brosok.records.documents import Pairs, line_of, placed
from brosok.records.known_keys import BORNE, Key, field_spellings, field_title, free_key, keys_of
from brosok.records.titles import TitledKey, key_title, path_title
from brosok.records.words import say
from brosok.wording import Sayable, Text, Wording

__all__ = [
    "Misread", "Reader", "field_spellings", "field_title", "figures_of", "items", "known_key", "pairs",
    "text", "within",
]  # fmt: skip

T = TypeVar("T")
Figures = dict[str, tuple[Key, str, Any]]
"""By the id of each key: what it is, how it was typed, and its raw value."""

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
        self._written_things: dict[str, Effects | None] = {}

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
                    given = [raw] if isinstance(raw, Mapping) and wanted.parts[0].fields else items(raw)
                    if len(places := wanted.places(len(given))) != len(given):
                        raise BrosokError(say("field.wrong_length", n=len(places)))
                    return tuple(map(self.value, places, given))
                case ValueKind.TEXT:
                    return _text_in_two_languages(raw)
                case ValueKind.NUMBER if (
                    wanted.cls is type(raw) is float and wanted.range.low <= raw <= wanted.range.high
                ):
                    return raw  # one that a rule worked out may have more digits than anybody types
            return self._scalar(wanted, text(raw))

    def field(self, kinds: tuple[Any, ...], key: str) -> str:
        """The id of what a key of these records names, in either language."""
        return self.key(kinds, key).name

    def key(self, kinds: tuple[Any, ...], typed: str, *, is_a_thing: bool = False) -> Key:
        """A record's own field comes before anything else that is spelled alike."""
        known = keys_of(self.wording, self.catalogue, kinds, is_a_thing=is_a_thing)
        if typed in known:
            return known[typed]
        if internal := fields_in(*kinds).get(typed):
            return Key((str(typed),), internal, typed, (typed,))
        choices = {name: key.spellings for name, key in known.items()}
        found = sorted(
            (known[name] for name in candidates(typed, choices, Fit.EXACT)), key=lambda x: len(x.path)
        )
        if found[1:] and len(found[0].path) < len(found[1].path):
            return found[0]
        free = None if found else free_key(self.wording, kinds, self._figure_name(typed))
        return free or known[known_key(typed, choices)]

    def _figure_name(self, typed: str) -> str:
        """«Урон» and `damage` are one figure, though no record declares it."""
        keys = (
            key for each in (self.wording, shared_wording) for key in each.entries if key.startswith("field.")
        )
        fields = {
            key.removeprefix("field."): self.wording.spellings(key) for key in keys if key in self.wording
        }
        return next(iter(candidates(typed, fields, Fit.EXACT)), " ".join(typed.lower().split()))

    def keys(self, *kinds: Any, is_a_thing: bool = False) -> dict[str, tuple[str, ...]]:
        """The spellings of each key of these records."""
        known = keys_of(self.wording, self.catalogue, kinds, is_a_thing=is_a_thing)
        return {name: key.spellings for name, key in known.items()}

    def effects(self, wanted: Description, raw: Any) -> Effects | None:
        """Those among a thing's figures."""
        return self._effects(self._figures(wanted, raw))

    def _effects(self, figures: Figures) -> Effects | None:
        borne = [each for each in figures.values() if each[0].path[0] == BORNE]
        read = {key.name: self._at(typed, key.title, key.holds, item) for key, typed, item in borne}
        return Effects(**read) if any(read.values()) else None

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
        kind, read = self._variant(wanted, figures), {}
        for name, (key, typed, item) in figures.items():
            if key.path[0] != BORNE:
                with within(typed):
                    key = self.key((kind,), name) if wanted.alternatives[1:] else key
                read[key.path] = self._at(typed, key.title, key.holds, item)
        if issubclass(kind, Character) and self._written_things:
            things = (read.get(("homebrew",)) or NO_HOMEBREW).things
            written, self._written_things = {**things, **self._written_things}, {}
            if (kept := FrozenMap(each for each in written.items() if each[1])) != things:
                read["homebrew", "things"] = kept
        values = _nested(kind, None, read)
        for name in fields_in(kind):
            if name not in values and not hasattr(kind, name):
                raise BrosokError(
                    say("field.missing", key=field_title(self.wording, name, kind.worded_under))
                )
        if wanted.shelves and isinstance(raw, Mapping):
            self._keep_written_effects(wanted.shelves[0], values.get("name"), figures)
        record: Record = kind(**values)
        return record.completed(frozenset(name for name, value in values.items() if value is not None))

    def _keep_written_effects(self, shelf: str, name: str | None, figures: Figures) -> None:
        """A thing that is written into a sheet has no entry to bear its effects, so the sheet will."""
        entry = self.catalogue.shelf(shelf).get(name or "")
        if any(key.path[0] == BORNE for key, *_ in figures.values()):
            effects, usual = self._effects(figures) or NO_EFFECTS, (entry and entry.effects) or NO_EFFECTS
            self._written_things[thing_key(shelf, name)] = None if effects == usual else effects

    def _figures(self, wanted: Description, raw: Any) -> Figures:
        """They are laid over those of the catalogue entry `base`."""
        shelf, shorthand = next(iter(wanted.shelves), None), wanted.cls.shorthand
        if raw != "" and not isinstance(raw, Mapping | list | tuple):
            if shorthand and (shelf is None or vocabulary.is_number(str(raw))):
                raw = {shorthand: raw}
            elif shelf:
                raw = {"base": raw}
        inherited: Figures = {}
        own: Figures = {}
        for key, item in pairs(raw).items():
            with within(key):
                if shelf and key.casefold() in say.spellings("field.base"):
                    inherited = self._figures(wanted, figures_of(self.entry(shelf, text(item)), wanted))
                elif (known := self.key(wanted.alternatives, key, is_a_thing=bool(shelf))).name in own:
                    raise BrosokError(say("file.key_twice", key=key))
                else:
                    own[known.name] = (known, key, item)
        return inherited | own

    def _variant(self, wanted: Description, figures: Figures) -> Any:
        """Of several record types, the one whose own `kind` is stated, by default the first.

        Those that have no `kind` are told by their first fields.
        """
        if len(wanted.alternatives) == 1:
            return wanted.cls
        if "kind" not in wanted.fields:
            if kind := wanted.led_by(figures):
                return kind
            leads = (
                field_title(self.wording, lead_of(each), each.worded_under) for each in wanted.alternatives
            )
            raise BrosokError(say("field.which_kind", keys=tuple(leads)))
        if "kind" not in figures:
            return wanted.cls
        key, typed, raw = figures["kind"]
        stated = self._at(typed, key.title, key.holds, raw)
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
        if kind := _parsed_as(wanted, typed):
            return kind(typed)
        match wanted.kind:
            case ValueKind.FLAG:
                return vocabulary.read_truth(typed)
            case ValueKind.CHOICE if CONDITIONS in wanted.refers_to:
                return vocabulary.find_condition(
                    typed, wanted.cls, self.wording, self.catalogue, Fit.INFLECTED
                )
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


def _parsed_as(wanted: Description, typed: str) -> Any:
    """The kind of text that reads itself, such as a formula, if this is one."""
    if wanted.kind is ValueKind.NUMBER:
        return Formula if Formula in wanted.alternatives and not vocabulary.is_number(typed) else None
    if wanted.cls is Formula and _A_RANGE.fullmatch(typed) and " " not in typed:
        raise BrosokError(say("field.range_for_dice", text=typed))
    is_parsed = wanted.kind is ValueKind.STRING and wanted.cls is not str and issubclass(wanted.cls, str)
    return wanted.cls if is_parsed else None


def _nested(kind: Any, under: Record | None, read: Mapping[tuple[str, ...], Any]) -> dict[str, Any]:
    """The fields of a record, with what was read for its inlined parts laid over them."""
    values = {path[0]: value for path, value in read.items() if not path[1:]}
    for name in kind.inlined:
        if inner := {path[1:]: value for path, value in read.items() if path[0] == name and path[1:]}:
            field, part = fields_in(kind)[name], values.get(name) or getattr(under, name, None)
            if field.kind is ValueKind.RECORD:
                values[name] = (part or field.cls()).but(**_nested(field.cls, part, inner))
            else:
                values[name] = field.cls({**(part or {}), **{key: value for (key,), value in inner.items()}})
    return values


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
    return _rejoined(raw) if "" in raw.values() else raw


def _rejoined(raw: Mapping[str, Any]) -> Mapping[str, Any]:
    """In `{damage: max(1, body)}` YAML ends the formula at its comma, and takes the rest for keys."""
    mended, last = Pairs(), ""
    for key, item in raw.items():
        begun = mended.get(last)
        if item == "" and isinstance(begun, str) and begun.count("(") > begun.count(")"):
            mended[last] = placed(f"{begun}, {key}", begun)
        else:
            mended[last := key] = item
    mended.line = line_of(raw)
    return mended if len(mended) < len(raw) else raw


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
