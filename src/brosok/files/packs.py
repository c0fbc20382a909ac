"""Content packs: a game master's own entries, house rules and rulings, laid over a world."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial, reduce
from pathlib import Path, PurePath
from typing import Any, NamedTuple, Self

from brosok.engine import AnyWorld, Catalogue, Character, Entry, FrozenMap, Order, Record
from brosok.engine.homebrew.values import settled
from brosok.engine.shelves import ABILITIES
from brosok.errors import BrosokError
from brosok.files.catalogues import overlaid, shelf_spellings
from brosok.files.figures import Normaliser, laid_over
from brosok.files.formula_names import Declared
from brosok.files.homebrew_checks import Checks
from brosok.files.optional_packs import optional_pack_called, optional_packs
from brosok.files.spreadsheets.answers import EVERY_LIST, Answers
from brosok.files.spreadsheets.cells import tidy
from brosok.files.spreadsheets.headings import is_heading
from brosok.files.spreadsheets.lines import is_tabular, read_text
from brosok.files.spreadsheets.surveys import Survey, said
from brosok.files.spreadsheets.workbooks import read_xlsx
from brosok.files.text import decode, read_bytes
from brosok.files.words import say
from brosok.files.worlds import find_system, reader_for
from brosok.language.matching import Words, near_misses, not_found, words_of
from brosok.records.descriptions import describe
from brosok.records.documents import check_size, read_documents
from brosok.records.keys import in_file, keyed, split
from brosok.records.plain import dump
from brosok.records.reading import Misread, Reader, text, within
from brosok.systems import AnySystem, load_system, system_ids
from brosok.wording import Language, Sayable, Text, spell

PACK_KEYS = ("name", "system", "remarks", "rulings", "catalogue")

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is an old XLS, or an XLSX with a password
_SEPARATED = (".csv", ".tsv")
_YAML = (".yaml", ".yml", ".json")
_TOP_KEY = re.compile(r"^ *([^\W\d][\w ]{0,30}):", re.MULTILINE)
_ROWS_BELOW = re.compile(r": *+(?=\n( ++)[0-9][^:\n]*+\n\1[0-9])")
"""A name with a table's lines under it, which YAML would run together."""
_YAML_START = re.compile(r"(?:\s*+#[^\n]*+)*+\s*+(?:[{\[]|---|```)")


class UnreadSheet(BrosokError):
    """A spreadsheet that cannot load as it is. A door shows its `survey`, so that the user can answer."""

    def __init__(self, message: Sayable, survey: Survey) -> None:
        super().__init__(message)
        self.survey = survey


class Loaded(NamedTuple):
    """A world with a pack laid over it. `remarks` are its author's, or say what a spreadsheet had to spare."""

    world: AnyWorld
    name: str = ""
    remarks: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Pack:
    """YAML, CSV or XLSX, as it was saved or uploaded. It is only data, and is read anew for each world.

    `shelf` says what a spreadsheet lists, should neither its headings nor its names tell. `answers` say the rest.
    """

    data: bytes
    file: str = "pack"
    shelf: str | None = None
    answers: Answers = field(default_factory=Answers, hash=False)

    @classmethod
    def load(cls, path: str | Path, shelf: str | None = None) -> Self:
        """Where there is no such file, the name of a pack that comes with a game will do."""
        file = Path(path)
        optional = None if file.suffix else optional_pack_called(file.name, map(load_system, system_ids()))
        if optional and not file.exists():
            return cls(optional.source.encode(), file.name)
        return cls(read_bytes(file), str(path), shelf)

    @property
    def is_spreadsheet(self) -> bool:
        if self._is_a_workbook or self.file.lower().endswith(_SEPARATED):
            return True
        return not self.file.lower().endswith(_YAML) and _is_tabular(decode(self.data, self.file))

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
            return _with_survey(self._survey(world))[0]
        return with_pack(world, decode(self.data, self.file), self.file)

    def order(self, world: AnyWorld) -> Order:
        """The table's command that loads the pack into a campaign. A fault is raised here, with its place."""
        if self.is_spreadsheet:
            documents = _with_survey(self._survey(world))[1]
            source = "\n---\n".join(json.dumps(each, ensure_ascii=False) for each in documents)
        else:
            source = decode(self.data, self.file)
            with_pack(world, source, self.file)
        name = json.dumps(PurePath(self.file).name, ensure_ascii=False)
        return Order.of("pack", content=f"# {name}\n{source}")  # the log quotes only the first line

    def command(self, world: AnyWorld) -> str:
        """That command as a line for `Campaign.do`."""
        return f"pack {self.order(world).arguments['content']}"

    def survey(self, world: AnyWorld) -> Survey:
        """What is understood of a spreadsheet, whether it would load or not."""
        survey = self._survey(world)
        survey.set_faulty_aside()
        return survey

    def _survey(self, world: AnyWorld) -> Survey:
        check_size(len(self.data), self.file)
        if self._is_a_workbook:
            grids = read_xlsx(self.data, self.file)
        else:
            grids = [read_text(decode(self.data, self.file), self.file, partial(is_heading, world.system))]
        shelves = {EVERY_LIST: self.shelf, **self.answers.shelves} if self.shelf else self.answers.shelves
        return Survey(world, grids, self.file, replace(self.answers, shelves=shelves))

    @property
    def _is_a_workbook(self) -> bool:
        return self.data.startswith(_WORKBOOKS) or self.file.lower().endswith(".xlsx")


def _with_survey(survey: Survey) -> tuple[Loaded, list[Any]]:
    """The world with a spreadsheet's entries, and the documents of the pack that they make.

    The file's name has a document to itself: beside the entries it would be taken for the game's title.
    """

    def attempt() -> tuple[Loaded, list[Any]]:
        if obstacle := survey.obstacle():
            raise obstacle
        if not (survey.shelves() or survey.is_an_empty_export):
            raise Misread(say("grid.no_entries"))
        remarks = [{each.value: spell(remark, each) for each in Language} for remark in survey.remarks()]
        documents = [{"name": tidy(PurePath(survey.file).stem)}, {"remarks": remarks, **survey.shelves()}]
        return with_documents(survey.world, documents), documents

    try:
        with suppress(Misread):  # most files are sound, and are spared a trial of each entry
            return attempt()
        survey.set_faulty_aside()
        return attempt()
    except Misread as error:
        raise UnreadSheet(said(error, survey.file or say("grid.pasted")), survey) from None


def _is_tabular(source: str) -> bool:
    """Lines of a random table, or cells copied from a spreadsheet, rather than YAML."""
    keys = {words_of(key) for key in _TOP_KEY.findall(source)}
    return is_tabular(source) and not _YAML_START.match(source) and keys.isdisjoint(_pack_keys())


@cache
def _pack_keys() -> set[Words]:
    systems = map(load_system, system_ids())
    keys = [spelled((*PACK_KEYS, "cast", "steps")), *map(shelf_spellings, systems)]
    return {words_of(spelling) for each in keys for spellings in each.values() for spelling in spellings}


def spelled(keys: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {key: say.spellings(f"key.{key}") for key in keys}


def with_pasted(world: AnyWorld, source: str) -> Loaded:
    """The world with what was pasted into a command: YAML, a random table's lines, or a spreadsheet's cells."""
    if not _is_tabular(source):
        return with_pack(world, source, "")
    grid = read_text(source, "", partial(is_heading, world.system))
    return _with_survey(Survey(world, [grid], "", Answers()))[0]


def with_pack(world: AnyWorld, source: str, file: str) -> Loaded:
    """The world with the pack that this YAML holds, or with the game's optional pack that it names."""
    with in_file(file):
        documents = _documents(source, file)
        if len(documents) == 1 and isinstance(documents[0], str):
            documents = _documents(_optional_source(world.system, documents[0]) or source, file)
        return with_documents(world, documents)


def with_documents(world: AnyWorld, documents: list[Any]) -> Loaded:
    loaded = reduce(_with_document, documents, Loaded(world))
    check_homebrew(world, loaded.world, documents)
    return loaded


def _optional_source(system: AnySystem, name: str) -> str | None:
    if found := optional_pack_called(name, [system]):
        return found.source
    spellings = {each: each.spellings for each in optional_packs(system)}
    if near_misses(name, spellings):
        raise not_found(name, spellings, say("pack.no_such_optional", text=name))
    return None


def _with_document(before: Loaded, document: object) -> Loaded:
    world = before.world
    with within(document):
        _check_belongs(document, world.system)
        keyed(document, spelled(PACK_KEYS) | shelf_spellings(world.system))
        parts, shelves = split(document, spelled(PACK_KEYS))
        world = with_homebrew(world, parts.get("catalogue", ""), parts.get("rulings", ""))
        world = with_homebrew(world, shelves, "")
        if "rulings" in parts or world.catalogue.shelf(ABILITIES) != before.world.catalogue.shelf(ABILITIES):
            world = named(world, parts)
        typed = parts.get("remarks") or []
        remarks = [reader_for(world).read(Text, x) for x in (typed if isinstance(typed, list) else [typed])]
        return Loaded(world, before.name or _name_in(parts).ru, (*before.remarks, *remarks))


def with_homebrew(world: AnyWorld, shelves: object, rulings: object) -> AnyWorld:
    """Rulings that go unmentioned stay as they are."""
    system = world.system
    with within(shelves):
        catalogue = overlaid(system, world.catalogue, shelves)
    world = with_catalogue(world, catalogue)
    if rulings:
        with within(rulings):
            stated = Normaliser(system, catalogue).record(describe(system.rulings), rulings)
            figures = laid_over(dump(world.rulings), stated)
            world = world.but(rulings=reader_for(world).read(system.rulings, figures))
    with within(shelves):
        Declared(world).check_circles()
    return world.put(*[settled(world, sheet) for sheet in world.cast])


def with_catalogue(world: AnyWorld, catalogue: Catalogue) -> AnyWorld:
    changed = [(old, new) for _, old, new in changed_entries(world.catalogue, catalogue) if old]
    return world.but(catalogue=catalogue, cast=_updated(world.cast, changed) if changed else world.cast)


def check_homebrew(before: AnyWorld, after: AnyWorld, source: object = None) -> None:
    """What is new in a world, once all that it may name is there. `source` is where it was read from."""
    checks = Checks(after, source)
    for shelf, _, entry in changed_entries(before.catalogue, after.catalogue):
        checks.entry(shelf, entry)
    if after.rulings != before.rulings:
        checks.rulings(after.rulings)


def named(world: AnyWorld, parts: Mapping[str, Any]) -> AnyWorld:
    """A game of one's own takes its title from the pack or the scene that holds it."""
    name = _name_in(parts)
    return world.system.named_by_a_pack(world, name, has_rulings="rulings" in parts) if name.ru else world


def _name_in(parts: Mapping[str, Any]) -> Text:
    return Reader(say, Catalogue()).read(Text, parts.get("name", ""))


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
    if documents := read_documents(_ROWS_BELOW.sub(": |", source), file):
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
