"""A catalogue saved as a pack that can be edited and loaded again."""

from pathlib import PurePath

from brosok.engine import AnyWorld, Character, Entry
from brosok.errors import BrosokError
from brosok.files.pack_text import PackWriter, as_yaml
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
    if _is_yaml(file):
        return as_yaml(PackWriter(world, language).pack(shelves)).encode()
    return _as_a_spreadsheet(world, shelves, file, language)


def blank_template(world: AnyWorld, file: str, language: Language) -> bytes:
    """Every shelf with its columns or keys, and no entries."""
    if _is_yaml(file):
        return PackWriter(world, language).template().encode()
    return _as_a_spreadsheet(world, {shelf: [] for shelf in world.system.shelves}, file, language)


def _is_yaml(file: str) -> bool:
    return PurePath(file).suffix.lower() in (".yaml", ".yml")


def _as_a_spreadsheet(
    world: AnyWorld, shelves: dict[str, list[Entry]], file: str, language: Language
) -> bytes:
    match PurePath(file).suffix.lower():
        case ".xlsx":
            return write_xlsx(GridWriter(world, language).sheets(shelves))
        case ".csv":
            return write_csv(GridWriter(world, language).sheets(shelves), language)
    raise BrosokError(say("grid.unknown_format", file=file))


def _with_side(entry: Entry) -> Entry:
    """A creature that states no side would be read back as a foe."""
    if not isinstance(entry.value, Character) or "side" in entry.figures:
        return entry
    return entry.but(figures=entry.figures.put("side", dump(entry.value.side)))
