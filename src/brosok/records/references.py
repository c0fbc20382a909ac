"""Which entries of a catalogue a record refers to, as its `Shelf` marks tell."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from brosok.engine import Catalogue, Entry, Record, folded
from brosok.records.descriptions import Description, ValueKind, fields_in

Key = tuple[str, str]
"""A shelf, and the id of an entry on it."""


def referred_to(catalogue: Catalogue, records: Iterable[Record], entries: Iterable[Key] = ()) -> set[Key]:
    """These entries, those that the records name, and all that any of them names in its turn."""
    by_spelling = {
        (shelf, folded(spelling)): key
        for shelf in catalogue.shelves
        for key, spellings in catalogue.spellings(shelf).items()
        for spelling in spellings
    }

    def keys_in(record: Record, figures: Mapping[str, Any]) -> Iterator[Key]:
        for shelf, name in (*_in_fields(type(record), vars(record)), *_in_fields(type(record), figures)):
            if key := name if name in catalogue.shelf(shelf) else by_spelling.get((shelf, folded(name))):
                yield shelf, key

    found: set[Key] = set()
    pending = [*entries, *(key for record in records for key in keys_in(record, {}))]
    while pending:
        if (key := pending.pop()) not in found:
            found.add(key)
            entry = catalogue.shelf(key[0])[key[1]]
            pending += keys_in(entry.value, entry.figures)
    return found


def refers_to(record: Record, figures: Mapping[str, Any], shelf: str, entry: Entry) -> bool:
    """Whether the record itself, or the figures that it was read from, name this entry."""
    spellings = set(map(folded, entry.spellings))
    names = (*_in_fields(type(record), vars(record)), *_in_fields(type(record), figures))
    return any(place == shelf and folded(name) in spellings for place, name in names)


def _in_fields(kind: type, values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for name, wanted in fields_in(kind).items():
        yield from _names(wanted, values.get(name))


def _names(wanted: Description, value: Any) -> Iterator[tuple[str, str]]:
    """Each name with a shelf that it may be on. The value may be a read one, or figures as they were written."""
    match value:
        case str():
            yield from ((shelf, value) for shelf in wanted.refers_to)
        case Record():
            yield from _names(wanted, getattr(value, "name", None))
            yield from _in_fields(type(value), vars(value))
        case Mapping() if wanted.kind is ValueKind.RECORD:
            yield from _names(wanted, value.get("base"))
            for variant in wanted.alternatives:
                yield from _in_fields(variant, value)
        case Mapping() if wanted.kind in (ValueKind.MAP, ValueKind.CONDITIONS):
            for key, item in value.items():
                yield from _names(wanted.parts[0], key)
                yield from _names(wanted.parts[1], item)
        case tuple() | list() if wanted.is_list:
            for place, item in zip(wanted.places(len(value)), value, strict=False):
                yield from _names(place, item)
