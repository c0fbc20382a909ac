"""A game's built-in catalogue, and homebrew laid over it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from brosok.engine import Catalogue, Character, Entry, FrozenMap, Side, Table
from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.shelves import ConditionRule
from brosok.engine.table_rolls import check_tables
from brosok.errors import BrosokError
from brosok.files.figures import Normaliser, is_called, laid_over
from brosok.files.words import say
from brosok.language.matching import Words, ambiguous, pick, words_of
from brosok.records.descriptions import describe
from brosok.records.documents import line_of, placed, read_documents
from brosok.records.keys import keyed, split
from brosok.records.names import proper_name
from brosok.records.plain import frozen
from brosok.records.reading import Misread, Reader, figures_of, items, pairs, text, within
from brosok.systems import AnySystem
from brosok.wording import Language, Text

MOST_ENTRIES = 2000

HEADING = {key: say.spellings(f"entry.{key}") for key in ("id", "name", "also", "book", "open", "replace")}
HEADING["base"] = say.spellings("field.base")
"""The keys of an entry that are not its figures."""


class _Draft(NamedTuple):
    """An entry that has its names but whose figures are still as typed."""

    shelf: str
    key: str
    entry: Entry
    base: object
    figures: Any
    body: object


Guard = Callable[[object], AbstractContextManager[object]]
"""What to do about a fault in the entry that was typed so."""


@cache
def built_in(system: AnySystem) -> Catalogue:
    shelves: dict[str, dict[str, Any]] = {}
    folder = files(system.say.package) / "content"
    for file in sorted(folder.iterdir() if folder.is_dir() else (), key=lambda file: file.name):
        for document in read_documents(file.read_text("utf-8"), file.name):
            for shelf, entries in document.items():
                shelves.setdefault(shelf, {}).update(entries)
    return _with_entries(system, Catalogue(), shelves, homebrew=False)


def overlaid(system: AnySystem, catalogue: Catalogue, raw: object) -> Catalogue:
    """With these entries added.

    One that names an existing entry changes only the figures that it states, unless it says to `replace` it.
    """
    catalogue = _with_entries(system, catalogue, raw, homebrew=True)
    if sum(entry.homebrew for shelf in catalogue.shelves.values() for entry in shelf.values()) > MOST_ENTRIES:
        raise BrosokError(say("pack.too_many", most=MOST_ENTRIES))
    check_tables(catalogue)
    return catalogue


def tried(system: AnySystem, catalogue: Catalogue, raw: object) -> tuple[Catalogue, dict[int, Misread]]:
    """Where `overlaid` stops at the first fault, this adds the sound entries and gives the others' faults.

    Each is under the `id()` of its entry in `raw`.
    """
    faults: dict[int, Misread] = {}

    @contextmanager
    def noted(body: object) -> Iterator[None]:
        try:
            yield
        except Misread as fault:
            faults[id(body)] = fault

    return _with_entries(system, catalogue, raw, homebrew=True, guard=noted), faults


def with_entry(catalogue: Catalogue, shelf: str, entry: Entry) -> Catalogue:
    return Catalogue(shelves=catalogue.shelves.put(shelf, catalogue.shelf(shelf).put(entry.id, entry)))


def shelf_spellings(system: AnySystem) -> dict[str, tuple[str, ...]]:
    return {shelf: system.say.spellings(f"shelf.{shelf}") for shelf in system.shelves}


def find_shelf(system: AnySystem, typed: str) -> str:
    titles = {shelf: system.say(f"shelf.{shelf}") for shelf in system.shelves}
    return pick(typed, shelf_spellings(system), titles, say("pack.no_such_shelf", text=typed))


def _with_entries(
    system: AnySystem, catalogue: Catalogue, raw: object, *, homebrew: bool, guard: Guard = nullcontext
) -> Catalogue:
    drafts = _drafts(system, catalogue, raw, guard)
    if not drafts:
        return catalogue
    normaliser = Normaliser(system, _with_names_of(drafts, catalogue))
    for draft in drafts:
        with guard(draft.body), within(draft.key, draft.key):
            entry = _entry(system, catalogue, draft, normaliser)
            old = catalogue.shelf(draft.shelf).get(entry.id)
            if homebrew and old is None and not draft.base:
                entry = _as_a_foe(entry)
            catalogue = with_entry(catalogue, draft.shelf, _as_homebrew(old, entry) if homebrew else entry)
    return catalogue


def _drafts(system: AnySystem, catalogue: Catalogue, raw: object, guard: Guard) -> list[_Draft]:
    drafts = []
    given = keyed(raw, shelf_spellings(system))
    for shelf in filter(given.__contains__, system.shelves):
        if len(given[shelf]) > 2 * MOST_ENTRIES:
            raise Misread(say("pack.too_many", most=MOST_ENTRIES), line=line_of(given[shelf]))
        entries = catalogue.shelf(shelf)
        known, seen = _by_name(_own_conditions(system, shelf) | entries), dict[object, str]()
        for key, body in _listed(given[shelf]):
            with guard(body), within(key, key):
                heading, figures = split(body, HEADING) if isinstance(body, Mapping) else ({}, body)
                found = {key: entries[key]} if key in entries else known.get(words_of(key), {})
                if len(found) > 1:
                    raise ambiguous(key, list(found))
                entry = _headed(next(iter(found.values()), None), key, heading)
                if (earlier := seen.setdefault(words_of(entry.id), key)) is not key:
                    raise BrosokError(say("pack.twice", name=key, earlier=earlier))
                drafts.append(_Draft(shelf, key, entry, heading.get("base"), figures, body))
    return drafts


def _own_conditions(system: AnySystem, shelf: str) -> dict[str, Entry]:
    """An entry under the name of one of the game's conditions adds to that one."""
    members = system.condition if system.shelves[shelf] is ConditionRule else ()
    titles = {each.value: system.say.of(each) for each in members}
    return {key: Entry(id=key, name=Text(*map(title.say, Language))) for key, title in titles.items()}


def _by_name(entries: Mapping[str, Entry]) -> dict[Words, dict[str, Entry]]:
    """By id and by name. A mere synonym is free to become the name of a new entry."""
    found: dict[Words, dict[str, Entry]] = {}
    for entry in entries.values():
        for name in (entry.id, entry.name.ru, entry.name.en):
            found.setdefault(words_of(name), {})[entry.id] = entry
    return found


def _listed(raw: object) -> Iterator[tuple[str, Any]]:
    """A shelf is pairs of a name and figures, or a list of entries that each hold their name."""
    if not isinstance(raw, list):
        yield from pairs(raw).items()
        return
    for body in raw:
        with within(body):
            heading = split(body, HEADING)[0] if not isinstance(body, str) else {}
            key = heading.get("id") or heading.get("name")
            if isinstance(body, str):
                yield body, ""
            elif key:
                yield next(iter(key.values())) if isinstance(key, Mapping) else placed(text(key), key), body
            elif len(body) == 1 and not isinstance(next(iter(body.values())), str):
                yield from body.items()
            else:
                raise BrosokError(say("field.missing", key=say("entry.name")))


def _headed(replaced: Entry | None, key: str, heading: Mapping[str, Any]) -> Entry:
    entry = replaced or Entry(id=proper_name(key), name=Text(proper_name(key), proper_name(key)))
    if "replace" in heading and Reader(say, Catalogue()).read(bool, heading["replace"]):
        entry = entry.but(figures=FrozenMap(), also=())
    if "name" in heading:
        name = Reader(say, Catalogue()).read(Text, heading["name"])
        # Calling an entry by one of its names is no reason to forget the other.
        if not (replaced and name.ru == name.en and is_called(replaced.name, name.ru)):
            entry = entry.but(name=Text(proper_name(name.ru), proper_name(name.en)))
    if "open" in heading:
        entry = entry.but(open=Reader(say, Catalogue()).read(bool, heading["open"]))
    lists = {key: tuple(map(text, items(heading[key]))) for key in ("also", "book") if key in heading}
    return entry.but(**lists)


def _with_names_of(drafts: list[_Draft], catalogue: Catalogue) -> Catalogue:
    shelves = {shelf: dict(entries.items()) for shelf, entries in catalogue.shelves.items()}
    for draft in drafts:
        shelves.setdefault(draft.shelf, {})[draft.entry.id] = draft.entry
    return Catalogue(shelves=FrozenMap((shelf, FrozenMap(entries)) for shelf, entries in shelves.items()))


def _entry(system: AnySystem, catalogue: Catalogue, draft: _Draft, normaliser: Normaliser) -> Entry:
    figures = normaliser.record(describe(system.shelves[draft.shelf]).on_shelf(draft.shelf), draft.figures)
    try:
        entry = _read(system, catalogue, draft, figures)
        if isinstance(entry.value, Table) and "dice" not in figures and _outrolls_its_rows(entry.value):
            entry = _read(system, catalogue, draft, {**figures, "dice": ""})
    except Misread as error:
        path = tuple(typed for key in error.path for typed in normaliser.as_typed.get(key, (key,)))
        raise Misread(error.problem, path, error.line) from None
    if draft.shelf == HOUSE_RULES and not (
        entry.value.modifiers or entry.effects or entry.id in catalogue.shelf(HOUSE_RULES)
    ):
        raise BrosokError(say("pack.no_modifier"))
    return entry


def _as_a_foe(entry: Entry) -> Entry:
    """A new creature that states no side. As one of the party it would have its sheet open to players."""
    if not isinstance(entry.value, Character) or "side" in entry.figures:
        return entry
    return entry.but(
        figures=entry.figures.put("side", Side.FOES.value), value=entry.value.but(side=Side.FOES)
    )


def _as_homebrew(old: Entry | None, entry: Entry) -> Entry:
    if old is None:
        return entry.but(homebrew=True, book=())
    if (old.name, old.also, old.value, old.effects) == (entry.name, entry.also, entry.value, entry.effects):
        return old.but(open=entry.open) if old.homebrew else old
    kept = (name for name in old.book if getattr(old.value, name, None) == getattr(entry.value, name, None))
    return entry.but(homebrew=True, book=tuple(kept))


def _outrolls_its_rows(table: Table) -> bool:
    """Six new rows laid over a d100 table are meant for a d6."""
    return table.rolled.highest > table.rows[-1].up_to or table.rolled.lowest > table.rows[0].up_to


def _read(system: AnySystem, catalogue: Catalogue, draft: _Draft, figures: Mapping[str, Any]) -> Entry:
    reader, kind = Reader(system.say, catalogue), system.shelves[draft.shelf]
    # A base is resolved now, as an entry may build on the very one that it replaces.
    with within(draft.base):
        under = reader.entry(draft.shelf, text(draft.base)) if draft.base else draft.entry
    entry = draft.entry.but(figures=FrozenMap(laid_over(under.figures, figures)))
    wanted = describe(kind).on_shelf(draft.shelf)
    value, effects = reader.value(wanted, figures_of(entry, wanted)), reader.effects(wanted, entry.figures)
    return entry.but(value=value, effects=effects, figures=frozen(entry.figures))
