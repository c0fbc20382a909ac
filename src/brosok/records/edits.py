"""Changing one field of a record by a typed path, as `set`, `add` and `ruling` do."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from brosok.engine import FrozenMap, Range, Record, Side
from brosok.errors import BrosokError
from brosok.language.edits import Edit
from brosok.language.matching import Fit, candidates, pick_or_new
from brosok.language.tokens import quoted, unquoted
from brosok.language.values import title_among
from brosok.language.vocabulary import member_spellings, read_number
from brosok.records.descriptions import Description, ValueKind, describe, fields_in
from brosok.records.documents import read_documents
from brosok.records.plain import dump
from brosok.records.reading import Reader, items, text, within
from brosok.records.words import say


def applied(reader: Reader, kind: Any, figures: Mapping[str, Any], edits: Sequence[Edit]) -> dict[str, Any]:
    """The figures of a record of this kind after the edits, ready to be read."""
    edited = dict(figures)
    for edit in edits:
        edited = _with(reader, describe(kind), edited, edit.path.split("."), edit)
    return edited


def held_at(reader: Reader, kind: Any, path: str) -> Description | None:
    """What a typed path of such a record holds. None if it leads nowhere."""
    wanted = describe(kind)
    for key in path.split("."):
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
    is_nested = edit.value.startswith(("[", "{")) and wanted.cls is not str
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
    if wanted.cls is not tuple:
        raise BrosokError(say("field.cannot_add"))
    have, given = items(old or []), dump(reader.value(wanted, value)) or []
    if edit.sign == "+":
        return [*have, *given]
    for item in filter(have.__contains__, given):
        have.remove(item)
    return have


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
    old, new = parts_of(before), parts_of(after)
    if old is None or new is None or type(before) is not type(after) or old.get("name") != new.get("name"):
        if before != after:
            yield (), before, after
        return
    for key in old | new:
        for path, was, now in differences(old.get(key), new.get(key)):
            yield (key, *path), was, now


def parts_of(value: object) -> dict[str, object] | None:
    """A record's are those that people write: the keys of an inlined map, and no internal field."""
    if isinstance(value, Record):
        kind: Any = type(value)
        fields = {name: x for name, x in vars(value).items() if not fields_in(kind)[name].internal}
        inlined = (getattr(value, name) for name in value.inlined)
        return {key: x for part in inlined if isinstance(part, Mapping) for key, x in part.items()} | fields
    return dict(value) if type(value) is FrozenMap else None
