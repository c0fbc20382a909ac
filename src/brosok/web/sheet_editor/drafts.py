"""A sheet as the draft that its editor starts from."""

from collections.abc import Mapping
from dataclasses import MISSING
from enum import Enum
from typing import Any

from brosok.engine import AnyWorld, Character, Record
from brosok.engine.effects import NO_EFFECTS, NO_HOMEBREW, Effects, thing_key
from brosok.engine.homebrew.evaluation import Bound
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Situation, value_of
from brosok.records.descriptions import Description, ValueKind, describe, fields_in, lead_of
from brosok.web.workshop.drafts import BASE, FREE, VARIANT, Draft, Tree, numbered, rows_of, text_draft

DRAWN_FOR = "~"
"""In a thing, the choice from its shelf that its figures belong to."""
OWN = "*"
"""The choice for a thing that the catalogue does not have."""

Written = Mapping[str, Effects]
"""The effects that a sheet holds for its things."""


def sheet_draft(world: AnyWorld, sheet: Character) -> Tree:
    own = sheet.homebrew or NO_HOMEBREW
    stored = {key: str(amount) for key, amount in own.values.items() if key in index_of(world).values}
    return _fields(world, sheet, own.things) | _stated(world, own.effects, {}) | stored


def values_draft(world: AnyWorld, sheet: Character) -> Tree:
    """The catalogue's values with no modifiers, whether the sheet states them or goes by their defaults."""
    at, keys = Situation(world, sheet), (key for key, x in index_of(world).values.items() if not x.value.is_)
    plain = {key: value_of(at, sheet, key, plain=True).value for key in keys}
    return {key: str(x.formula if isinstance(x, Bound) else x) for key, x in plain.items()}


def thing_draft(world: AnyWorld, shelf: str, thing: Any, written: Written, usual: object = None) -> Tree:
    """`usual` is what its place holds when there is nothing in it, such as no armour."""
    name = getattr(thing, "name", None)
    entry = world.catalogue.shelf(shelf).get(name or "")
    effects = written.get(thing_key(shelf, name)) or (entry and entry.effects) or NO_EFFECTS
    base = entry.id if entry else "" if thing == usual else OWN
    return _fields(world, thing, written) | _stated(world, effects, {}) | {BASE: base, DRAWN_FOR: base}


def drafted(
    world: AnyWorld, wanted: Description, value: Any, written: Written, usual: object = None
) -> Draft:
    if value is None or (value is False and usual is False):
        return ""
    match wanted.kind:
        case ValueKind.RECORD if wanted.shelves:
            return thing_draft(world, wanted.shelves[0], value, written, usual)
        case ValueKind.RECORD:
            fields = _stated(world, value, written) or _fields(world, value, written)
            return fields | {VARIANT: lead_of(type(value))}
        case ValueKind.MAP:
            return rows_of(
                (_text(key), drafted(world, wanted.parts[1], x, written)) for key, x in value.items()
            )
        case ValueKind.LIST | ValueKind.TUPLE | ValueKind.CONDITIONS:
            places = wanted.parts if wanted.kind is ValueKind.TUPLE else wanted.parts[:1] * len(value)
            return numbered(drafted(world, *each, written) for each in zip(places, value, strict=True))
        case ValueKind.TEXT:
            return text_draft(value)
    return _text(value)


def _fields(world: AnyWorld, record: Record, written: Written) -> Tree:
    kind: Any = type(record)
    tree = {
        name: drafted(world, wanted, getattr(record, name), written, getattr(kind, name, None))
        for name, wanted in describe(kind).fields.items()
    }
    free = (getattr(record, name) for name in record.inlined if fields_in(kind)[name].kind is ValueKind.MAP)
    rows = [(key, _text(figure)) for each in free for key, figure in each.items()]
    return tree | ({FREE: rows_of(rows)} if rows else {})


def _stated(world: AnyWorld, record: Record, written: Written) -> Tree:
    """Without the fields that have their defaults. A variant still says which it is."""
    usual = {
        x for x, held in vars(record).items() if held == getattr(type(record), x, MISSING) and x != "kind"
    }
    return {name: draft for name, draft in _fields(world, record, written).items() if name not in usual}


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).lower()
        case Enum():
            return str(value.value)
        case float():
            return f"{value:.2f}".rstrip("0").rstrip(".")
    return str(value)
