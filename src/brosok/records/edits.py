"""Changing one field of a record by a typed path, as `set`, `add` and `ruling` do."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from brosok.engine import FrozenMap, Range, Record, Side
from brosok.errors import BrosokError
from brosok.language.edits import Edit
from brosok.language.matching import Fit, candidates, pick_or_new
from brosok.language.tokens import QUOTED, quoted, unquoted
from brosok.language.values import title_among
from brosok.language.vocabulary import member_spellings, read_number
from brosok.records.descriptions import Description, ValueKind, describe, fields_in
from brosok.records.documents import read_documents
from brosok.records.plain import dump
from brosok.records.reading import Reader, items, known_key, text, within
from brosok.records.words import say

_KEY = re.compile(rf"(?:^|\.)({QUOTED}(?=\.|$)|[^.]*)")
"""Of a path. One in quotes may have dots of its own."""


def applied(reader: Reader, kind: Any, figures: Mapping[str, Any], edits: Sequence[Edit]) -> dict[str, Any]:
    """The figures of a record of this kind after the edits, ready to be read."""
    edited = dict(figures)
    for edit in edits:
        edited = _with(reader, describe(kind), edited, _KEY.findall(edit.path), edit)
    return edited


def held_at(reader: Reader, kind: Any, path: str) -> Description | None:
    """What a typed path of such a record holds. None if it leads nowhere."""
    wanted = describe(kind)
    for key in _KEY.findall(path):
        if wanted.kind is ValueKind.MAP:
            wanted = wanted.parts[1]
        elif wanted.kind is ValueKind.RECORD:
            try:
                wanted = reader.key(wanted.alternatives, key).holds
            except BrosokError:
                return None
        else:
            return None
    return wanted


def _with(reader: Reader, wanted: Description, old: Any, keys: list[str], edit: Edit) -> Any:
    if not keys:
        return _new_value(reader, wanted, old, edit)
    if wanted.kind is ValueKind.LIST and keys[0] in map(str, range(1, len(items(old or [])) + 1)):
        listed, place = items(old), int(keys[0]) - 1
        with within(None, keys[0]):
            listed[place] = _with(reader, wanted.parts[0], listed[place], keys[1:], edit)
        return listed
    if wanted.kind is ValueKind.RECORD:
        known = reader.key(wanted.alternatives, keys[0])
        key, inner = known.name, known.holds
    elif wanted.kind is ValueKind.MAP:
        name = _named(reader, wanted.parts[0], keys[0], old if isinstance(old, Mapping) else ())
        key, inner = dump(reader.value(wanted.parts[0], name)), wanted.parts[1]
    else:
        raise BrosokError(say("field.unknown", key=keys[0]))
    if not isinstance(old, Mapping):
        old = {} if old is None else dump(reader.value(wanted, old))
    with within(None, keys[0]):
        held = (
            old[key] if key in old else _inlined(old, known.path) if wanted.kind is ValueKind.RECORD else None
        )
        return {**old, key: _with(reader, inner, held, keys[1:], edit)}


def _inlined(figures: Any, path: tuple[str, ...]) -> Any:
    """A stored record keeps it further down than people write it."""
    return figures if figures is None or not path else _inlined(figures.get(path[0]), path[1:])


def _new_value(reader: Reader, wanted: Description, old: Any, edit: Edit) -> Any:
    is_nested = edit.value.startswith(("[", "{")) and wanted.cls not in (str, Side)
    value = read_documents(edit.value, edit.path)[0] if is_nested else edit.value
    if wanted.cls is Side and edit.exact:
        value = quoted(value)
    elif wanted.kind is ValueKind.LIST and not (is_nested or edit.exact or edit.sign == "-"):
        names = [] if value.casefold() in say.spellings("word.none") else items(value)
        value = [_named(reader, wanted.parts[0], name, items(old or [])) for name in names]
    if not edit.sign:
        return value
    if wanted.kind is ValueKind.NUMBER:
        total = float(old or 0) + read_number(text(value), Range()) * (1 if edit.sign == "+" else -1)
        return f"{max(total, wanted.range.low):f}"
    if wanted.kind is ValueKind.CONDITIONS or (wanted.kind is ValueKind.MAP and edit.sign == "-"):
        return _with_keys(reader, wanted, old, value, edit.sign)
    if wanted.cls is not tuple:
        raise BrosokError(say("field.cannot_add"))
    have, given = items(old or []), dump(reader.value(wanted, value)) or []
    if edit.sign == "+":
        return [*have, *given]
    for item in given:
        alike = [each for each in have if _entry_id(reader, wanted, each) == _entry_id(reader, wanted, item)]
        if alike:
            have.remove(item if item in alike else alike[0])
    return have


def _entry_id(reader: Reader, listed: Description, item: Any) -> Any:
    """A list may hold an entry of the catalogue under any of its spellings."""
    spellings = reader.catalogue.spellings(*listed.parts[0].refers_to)
    return next(iter(candidates(item, spellings, Fit.EXACT)), item) if isinstance(item, str) else item


def _with_keys(reader: Reader, wanted: Description, old: Any, names: Any, sign: str) -> dict[str, Any]:
    """A condition comes and goes by its name, and so does a map's row go. The rest stay as they are."""
    have: dict[str, Any] = dump(reader.value(wanted, old or "")) or {}
    keys = [dump(reader.value(wanted.parts[0], name)) for name in items(names)]
    if sign == "+":
        return have | dict.fromkeys(keys, 0)
    rows = {name: (name,) for name in have}
    gone = [key if key in have or wanted.is_list else known_key(key, rows) for key in keys]
    return {key: item for key, item in have.items() if key not in gone}


def _named(reader: Reader, wanted: Description, typed: str, had: Iterable[str]) -> str:
    """Where any name will do, one that nearly is a known one, or one that the record has `had`, is asked about."""
    if str not in wanted.alternatives:
        return typed
    known = {name: (name,) for name in had} | reader.catalogue.spellings(*wanted.refers_to)
    known |= {each.value: names for each, names in member_spellings(wanted.choices, reader.wording).items()}
    name = unquoted(typed)
    if candidates(name, known, Fit.EXACT):
        return name
    titles = {key: title_among(spellings) for key, spellings in known.items()}
    return pick_or_new(name, known, titles, exact=name != typed) or name


def differences(before: object, after: object) -> Iterator[tuple[tuple[str, ...], object, object]]:
    """Each path at which two records differ, with both values. Named things differ as wholes."""
    old, new = _side_by_side(before, after) or (parts_of(before), parts_of(after))
    if old is None or new is None or type(before) is not type(after) or old.get("name") != new.get("name"):
        if before != after:
            yield (), before, after
        return
    for key in old | new:
        for path, was, now in differences(old.get(key), new.get(key)):
            yield (key, *path), was, now


def _side_by_side(before: object, after: object) -> tuple[dict[str, object], dict[str, object]] | None:
    """Two lists of the same named things, each under its name or, where names repeat, its number."""
    if not (isinstance(before, tuple) and isinstance(after, tuple)):
        return None
    names, later = ([getattr(x, "name", None) for x in each] for each in (before, after))
    if names != later or not all(isinstance(each, Record) for each in before):
        return None
    keys = [x if x and names.count(x) == 1 else f"№{n}" for n, x in enumerate(names, 1)]
    return dict(zip(keys, before, strict=True)), dict(zip(keys, after, strict=True))


def parts_of(value: object) -> dict[str, object] | None:
    """A record's are those that people write: the keys of an inlined map, and no internal field."""
    if isinstance(value, Record):
        kind: Any = type(value)
        fields = {name: x for name, x in vars(value).items() if not fields_in(kind)[name].internal}
        inlined = (getattr(value, name) for name in value.inlined)
        return {key: x for part in inlined if isinstance(part, Mapping) for key, x in part.items()} | fields
    return dict(value) if type(value) is FrozenMap else None
