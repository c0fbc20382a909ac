"""The keys that a record may be written with: its fields, those of its inlined parts, and the effects it bears."""

from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

from brosok.engine import Catalogue, Character
from brosok.engine.effects import Effects
from brosok.records.descriptions import Description, ValueKind, fields_in
from brosok.wording import Wording

BORNE = "*"
"""Starts the path of a key that is for the `Effects` of a thing, which has no field for them."""


class Key(NamedTuple):
    """`path` leads from the record to what the key fills."""

    path: tuple[str, ...]
    holds: Description
    title: object
    spellings: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.path[-1]


def keys_of(
    wording: Wording, catalogue: Catalogue, kinds: tuple[Any, ...], *, is_a_thing: bool
) -> dict[str, Key]:
    """By their ids. A map that is inlined has the entries of its shelf for keys."""
    keys = _declared(wording, kinds, is_a_thing and not issubclass(kinds[0], Character))
    for path, (names, holds) in _inlined_maps(kinds[0]):
        entries = (entry for shelf in names.shelves for entry in catalogue.shelf(shelf).values())
        keys = keys | {
            x.id: Key((*path, x.id), holds, x.name, x.spellings) for x in entries if x.id not in keys
        }
    return keys


def free_key(wording: Wording, kinds: tuple[Any, ...], name: str) -> Key | None:
    """For a record that takes any key at all."""
    free = ((path, holds) for path, (names, holds) in _inlined_maps(kinds[0]) if not names.shelves)
    return next(
        (Key((*path, name), holds, field_title(wording, name), (name,)) for path, holds in free), None
    )


@cache
def _declared(wording: Wording, kinds: tuple[Any, ...], bears_effects: bool) -> dict[str, Key]:
    found: dict[str, Key] = {}
    borne = _keys_in(wording, Effects, (BORNE,)) if bears_effects else ()
    for key in (*(key for kind in kinds for key in _keys_in(wording, kind, ())), *borne):
        found.setdefault(key.name, key)
    return found


def _keys_in(wording: Wording, kind: Any, above: tuple[str, ...]) -> Iterator[Key]:
    fields, under = fields_in(kind), kind.worded_under
    for name, holds in fields.items():
        if not holds.internal:
            yield Key(
                (*above, name),
                holds,
                field_title(wording, name, under),
                field_spellings(wording, name, under),
            )
    for name in kind.inlined:
        if fields[name].kind is ValueKind.RECORD:
            yield from _keys_in(wording, fields[name].cls, (*above, name))


@cache
def _inlined_maps(kind: Any) -> list[tuple[tuple[str, ...], tuple[Description, ...]]]:
    """The path of each, with what its keys and its values are."""
    found = []
    for name in kind.inlined:
        if (field := fields_in(kind)[name]).kind is ValueKind.RECORD:
            found += [((name, *path), parts) for path, parts in _inlined_maps(field.cls)]
        else:
            found.append(((name,), field.parts))
    return found


def field_title(wording: Wording, name: str, under: str = "field") -> object:
    return wording(f"{under}.{name}") if f"{under}.{name}" in wording else name


def field_spellings(wording: Wording, name: str, under: str = "field") -> tuple[str, ...]:
    return wording.spellings(f"{under}.{name}") if f"{under}.{name}" in wording else (name,)
