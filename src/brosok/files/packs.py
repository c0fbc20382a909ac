"""Content packs: a game master's own entries, house rules and rulings, laid over a world."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial, reduce
from pathlib import Path, PurePath
from typing import Any, NamedTuple, Self

from brosok.engine import AnyWorld, Catalogue, Character, Entry, FrozenMap, Order, Record
from brosok.errors import BrosokError
from brosok.files.catalogues import find_shelf, overlaid, shelf_spellings
from brosok.files.figures import Normaliser, laid_over
from brosok.files.spreadsheets.cells import Place, tidy
from brosok.files.spreadsheets.headers import is_heading
from brosok.files.spreadsheets.importing import GridReader
from brosok.files.spreadsheets.separated import read_csv
from brosok.files.spreadsheets.workbooks import read_xlsx
from brosok.files.text import decode, read_bytes
from brosok.files.words import say
from brosok.files.worlds import find_system, reader_for
from brosok.records.descriptions import describe
from brosok.records.documents import check_size, read_documents
from brosok.records.keys import in_file, keyed, split
from brosok.records.plain import dump
from brosok.records.reading import Misread, text, within
from brosok.systems import AnySystem
from brosok.wording import Language, Text

PACK_KEYS = ("name", "system", "remarks", "rulings", "catalogue")

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is an old XLS, or an XLSX with a password
_SEPARATED = (".csv", ".tsv")


class Loaded(NamedTuple):
    """A world with a pack laid over it. `remarks` are its author's, or say what a spreadsheet had to spare."""

    world: AnyWorld
    name: str = ""
    remarks: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Pack:
    """YAML, CSV or XLSX, as it was saved or uploaded. It is only data, and is read anew for each world.

    `shelf` says what a spreadsheet lists, should neither its headings nor its names tell.
    """

    data: bytes
    file: str = "pack"
    shelf: str | None = None

    @classmethod
    def load(cls, path: str | Path, shelf: str | None = None) -> Self:
        return cls(read_bytes(Path(path)), str(path), shelf)

    @property
    def is_spreadsheet(self) -> bool:
        return self.data.startswith(_WORKBOOKS) or self.file.lower().endswith((*_SEPARATED, ".xlsx"))

    @property
    def system(self) -> AnySystem | None:
        """The game that the pack says it is for."""
        if self.is_spreadsheet:
            return None
        with in_file(self.file):
            return system_named_in(_documents(decode(self.data, self.file), self.file)[0])

    def over(self, world: AnyWorld) -> AnyWorld:
        return self.read(world).world

    def read(self, world: AnyWorld) -> Loaded:
        if self.is_spreadsheet:
            return self._from_sheets(world)[0]
        return with_pack(world, decode(self.data, self.file), self.file)

    def order(self, world: AnyWorld) -> Order:
        """The table's command that loads the pack into a campaign. A fault is raised here, with its place."""
        if self.is_spreadsheet:
            source = json.dumps(self._from_sheets(world)[1], ensure_ascii=False)
        else:
            source = decode(self.data, self.file)
            with_pack(world, source, self.file)
        name = json.dumps(PurePath(self.file).name, ensure_ascii=False)
        return Order.of("pack", content=f"# {name}\n{source}")  # the log quotes only the first line

    def command(self, world: AnyWorld) -> str:
        """That command as a line for `Campaign.do`."""
        return f"pack {self.order(world).arguments['content']}"

    def _from_sheets(self, world: AnyWorld) -> tuple[Loaded, dict[str, Any]]:
        check_size(len(self.data), self.file)
        system = world.system
        shelf = self.shelf and find_shelf(system, self.shelf)
        if self.file.lower().endswith(_SEPARATED) and not self.data.startswith(_WORKBOOKS):
            source = decode(self.data, self.file)
            grids = [read_csv(source, self.file, partial(is_heading, system))]
        else:
            grids = read_xlsx(self.data, self.file)
        try:
            sheets = GridReader(system, grids, self.file, shelf)
            remarks = [{each.value: remark.say(each) for each in Language} for remark in sheets.remarks]
            document = {"name": tidy(PurePath(self.file).stem), "remarks": remarks, **sheets.shelves}
            return _with_document(Loaded(world), document), document
        except Misread as error:
            if isinstance(error.line, Place):
                raise error.line.fault(self.file, error.problem) from None
            raise BrosokError(say("field.within", path=self.file, problem=error.message)) from None


def spelled(keys: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {key: say.spellings(f"key.{key}") for key in keys}


def with_pack(world: AnyWorld, source: str, file: str) -> Loaded:
    """The world with the pack that this YAML holds."""
    with in_file(file):
        return reduce(_with_document, _documents(source, file), Loaded(world))


def _with_document(before: Loaded, document: object) -> Loaded:
    world = before.world
    with within(document):
        _check_belongs(document, world.system)
        keyed(document, spelled(PACK_KEYS) | shelf_spellings(world.system))
        parts, shelves = split(document, spelled(PACK_KEYS))
        world = with_homebrew(world, parts.get("catalogue", ""), parts.get("rulings", ""))
        world = with_homebrew(world, shelves, "")
        said = parts.get("remarks") or []
        remarks = [reader_for(world).read(Text, x) for x in (said if isinstance(said, list) else [said])]
        return Loaded(world, before.name or text(parts.get("name", "")), (*before.remarks, *remarks))


def with_homebrew(world: AnyWorld, shelves: object, rulings: object) -> AnyWorld:
    """Rulings that go unmentioned stay as they are."""
    system = world.system
    with within(shelves):
        catalogue = overlaid(system, world.catalogue, shelves)
    changed = [(old, new) for _, old, new in changed_entries(world.catalogue, catalogue) if old]
    world = world.but(catalogue=catalogue, cast=_updated(world.cast, changed) if changed else world.cast)
    if not rulings:
        return world
    with within(rulings):
        stated = Normaliser(system, catalogue).record(describe(system.rulings), rulings)
        figures = laid_over(dump(world.rulings), stated)
        return world.but(rulings=reader_for(world).read(system.rulings, figures))


def system_named_in(document: object) -> AnySystem | None:
    named = split(document, spelled(["system"]))[0].get("system")
    with within(named):
        return None if named is None else find_system(text(named))


def changed_entries(before: Catalogue, after: Catalogue) -> Iterator[tuple[str, Entry | None, Entry]]:
    """Each entry that is new or different, with its shelf and what it was."""
    for shelf, entries in after.shelves.items():
        for key, entry in entries.items():
            if (old := before.shelf(shelf).get(key)) != entry:
                yield shelf, old, entry


def _documents(source: str, file: str) -> list[Any]:
    if documents := read_documents(source, file):
        return documents
    raise BrosokError(say("pack.empty", file=file) if file else say("pack.empty_text"))


def _check_belongs(document: object, system: AnySystem) -> None:
    named = system_named_in(document)
    if named and named != system:
        found, playing = named.say("game.title"), system.say("game.title")
        raise BrosokError(say("pack.other_system", found=found, playing=playing))
    if "steps" in split(document, spelled(["steps"]))[0]:
        raise Misread(say("pack.is_a_scene", key=say("key.steps")))


def _updated(held: Any, changed: list[tuple[Entry, Entry]]) -> Any:
    """Things already in characters' hands follow their entries, but for figures that were set by hand."""
    if isinstance(held, tuple):
        return tuple(_updated(each, changed) for each in held)
    if type(held) is FrozenMap:
        return FrozenMap((key, _updated(each, changed)) for key, each in held.items())
    if not isinstance(held, Record):
        return held
    fields: Mapping[str, Any] = {name: _updated(each, changed) for name, each in vars(held).items()}
    for old, new in () if isinstance(held, Character) else changed:
        if fields.get("name") == old.id and type(held) is type(old.value) is type(new.value):
            was, now = vars(old.value), vars(new.value)
            fields = {name: now[name] if each == was[name] else each for name, each in fields.items()}
    return held.but(**fields)
