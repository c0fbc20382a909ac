"""A game's built-in catalogue, and homebrew laid over it."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from brosok.engine import Catalogue, Entry, FrozenMap
from brosok.engine.marks import shape_of
from brosok.files.documents import read_documents
from brosok.files.plain import frozen
from brosok.files.reading import Reader, figures_of, items, known_key, pairs, text, within
from brosok.systems import AnySystem
from brosok.wording import Text


@cache
def built_in(system: AnySystem) -> Catalogue:
    shelves: dict[str, dict[str, Any]] = {}
    for file in sorted((files(system.say.package) / "content").iterdir(), key=lambda file: file.name):
        for document in read_documents(file.read_text("utf-8"), file.name):
            for shelf, entries in document.items():
                shelves.setdefault(shelf, {}).update(entries)
    return overlaid(system, Catalogue(), shelves, homebrew=False)


def overlaid(system: AnySystem, catalogue: Catalogue, raw: object, *, homebrew: bool = True) -> Catalogue:
    """With these entries added. One that has the id of an existing entry replaces it."""
    names = {shelf: system.say.spellings(f"shelf.{shelf}") for shelf in system.shelves}
    given = {known_key(key, names): entries for key, entries in pairs(raw).items()}
    for shelf in filter(given.__contains__, system.shelves):
        for key, figures in pairs(given[shelf]).items():
            with within(key, shelf, key):
                entry = _entry(
                    Reader(system.say, catalogue), system.shelves[shelf], shelf, key, pairs(figures)
                )
            catalogue = with_entry(catalogue, shelf, entry.but(homebrew=homebrew))
    return catalogue


def with_entry(catalogue: Catalogue, shelf: str, entry: Entry) -> Catalogue:
    return Catalogue(shelves=catalogue.shelves.put(shelf, catalogue.shelf(shelf).put(entry.id, entry)))


def _entry(reader: Reader, kind: Any, shelf: str, key: str, raw: Mapping[str, Any]) -> Entry:
    figures = {name: item for name, item in raw.items() if name not in ("name", "also", "book")}
    if "base" in figures:  # resolved now, as an entry may build on the very one that it replaces
        figures = {**reader.entry(shelf, text(figures.pop("base"))).figures, **figures}
    replaced = reader.catalogue.shelf(shelf).get(key)
    entry = Entry(
        id=str(key),
        name=replaced.name if replaced and "name" not in raw else reader.read(Text, raw.get("name", key)),
        also=tuple(map(text, items(raw.get("also", [])))),
        book=tuple(map(text, items(raw.get("book", [])))),
        figures=FrozenMap(figures),
    )
    return entry.but(value=reader.read(kind, figures_of(entry, shape_of(kind))), figures=frozen(figures))
