"""A catalogue saved as a pack that can be edited and loaded again."""

import re
from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from brosok.engine import AnyWorld, Character, Entry
from brosok.errors import BrosokError
from brosok.files.spreadsheets.exporting import GridWriter
from brosok.files.spreadsheets.separated import write_csv
from brosok.files.spreadsheets.workbooks import write_xlsx
from brosok.files.words import say
from brosok.records.plain import dump
from brosok.wording import Language


def export_catalogue(
    world: AnyWorld, file: str, language: Language, *, shelf: str | None = None, own: bool = False
) -> bytes:
    """What to save under this name, whose ending picks the format. `own` leaves the built-in entries out."""
    shelves = {
        name: [
            _with_side(entry) for entry in world.catalogue.shelf(name).values() if entry.homebrew or not own
        ]
        for name in ([shelf] if shelf else world.system.shelves)
    }
    match PurePath(file).suffix.lower():
        case ".xlsx":
            return write_xlsx(GridWriter(world, language).sheets(shelves))
        case ".csv":
            return write_csv(GridWriter(world, language).sheets(shelves), language)
        case ".yaml" | ".yml":
            return _yaml(world, shelves)
    raise BrosokError(say("grid.unknown_format", file=file))


def _with_side(entry: Entry) -> Entry:
    """A creature that states no side would be read back as a foe."""
    if not isinstance(entry.value, Character) or "side" in entry.figures:
        return entry
    return entry.but(figures=entry.figures.put("side", dump(entry.value.side)))


def _yaml(world: AnyWorld, shelves: Mapping[str, Sequence[Entry]]) -> bytes:
    import yaml

    usual = dump(world.system.rulings())
    parts = {
        "system": world.system.id,
        "rulings": {key: value for key, value in dump(world.rulings).items() if value != usual[key]},
        **{shelf: {entry.id: _written(entry) for entry in entries} for shelf, entries in shelves.items()},
    }
    stated = {key: part for key, part in parts.items() if part}
    return yaml.safe_dump(
        stated, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
    ).encode()


def _written(entry: Entry) -> dict[str, Any]:
    name = dump(entry.name) if entry.name.ru != entry.name.en else entry.name.ru
    heading = {"name": None if name == entry.id else name, "also": list(entry.also), "open": entry.open}
    return {**{key: value for key, value in heading.items() if value}, **_with_numbers(dump(entry.figures))}


def _with_numbers(raw: Any) -> Any:
    """Figures are kept as typed text, which YAML would put in quotes."""
    if isinstance(raw, dict):
        return {key: _with_numbers(item) for key, item in raw.items()}
    if isinstance(raw, list):
        return [_with_numbers(item) for item in raw]
    if re.fullmatch(r"0|-?[1-9][0-9]{0,9}", str(raw)):
        return int(raw)
    return {"true": True, "false": False}.get(raw, raw)
