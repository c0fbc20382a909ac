"""What else an entry's change or removal would break."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from brosok.engine import AnyWorld, Character, Entry, Modifier, Table
from brosok.engine.formulas import key_of
from brosok.engine.homebrew.values import settled, stock_of
from brosok.engine.shelves import CONDITIONS, VALUES
from brosok.engine.table_rolls import check_tables, named_in_rows
from brosok.errors import BrosokError
from brosok.files.catalogues import built_in, with_entry
from brosok.files.formula_names import Declared
from brosok.files.homebrew_checks import Checks
from brosok.files.packs import with_catalogue
from brosok.files.words import say
from brosok.records.references import refers_to

_NAMES_SHOWN = 12


def check_nothing_breaks(before: AnyWorld, after: AnyWorld) -> None:
    for _, error in _broken(before, after):
        raise BrosokError(say("homebrew.would_break", problem=error.message))


def without_entry(world: AnyWorld, shelf: str, entry: Entry) -> AnyWorld:
    """A changed entry of the game's own goes back to the published one."""
    if published := built_in(world.system).shelf(shelf).get(entry.id):
        after, users = with_catalogue(world, with_entry(world.catalogue, shelf, published)), []
    else:
        if shelf == VALUES:
            world = world.put(*(_without_a_usual_value(world, sheet, entry.id) for sheet in world.cast))
        shelves = world.catalogue.shelves.put(shelf, world.catalogue.shelf(shelf).without(entry.id))
        after = world.but(catalogue=world.catalogue.but(shelves=shelves))
        users = list(_naming(world, shelf, entry))
    if users := list(dict.fromkeys([*users, *(title for title, _ in _broken(world, after))])):
        raise BrosokError(say("homebrew.still_needed", name=entry.name, users=tuple(users[:_NAMES_SHOWN])))
    check_tables(after.catalogue)
    Declared(after).check_circles()
    return after.put(*(settled(after, sheet) for sheet in after.cast))


def _without_a_usual_value(world: AnyWorld, sheet: Character, key: str) -> Character:
    """A sheet that states only what every sheet has by default loses nothing with the value."""
    if not sheet.homebrew or key not in sheet.homebrew.values:
        return sheet
    bare = sheet.with_homebrew(values=sheet.homebrew.values.without(key))
    usual = stock_of(world, bare, (key_of(key),))
    stated = sheet.homebrew.values[key]
    return (
        bare if stated == (usual.now if usual else world.catalogue.shelf(VALUES)[key].value.dice) else sheet
    )


def _naming(world: AnyWorld, shelf: str, entry: Entry) -> Iterator[object]:
    """The titles of the sheets and the entries that hold its name."""
    if shelf == CONDITIONS and entry.id in tuple(world.system.condition):
        return  # it only adds to the game's own condition, which stays
    yield from (sheet.name for sheet in world.cast if refers_to(sheet, {}, shelf, entry))
    others = (other for _, other in _own_entries(world) if other is not entry)
    yield from (other.name for other in others if _names(world, other, shelf, entry))


def _names(world: AnyWorld, other: Entry, shelf: str, entry: Entry) -> bool:
    if isinstance(other.value, Table) and entry.id in named_in_rows(world.catalogue, other.value):
        return True
    parts = (other.value, other.effects, getattr(getattr(other.value, "homebrew", None), "effects", None))
    modifiers = chain.from_iterable(getattr(part, "modifiers", ()) for part in parts)
    facts = {fact for x in modifiers if isinstance(x, Modifier) for fact in (*x.when, *x.unless)}
    return entry.id in facts or refers_to(other.value, other.figures, shelf, entry)


def _own_entries(world: AnyWorld) -> Iterator[tuple[str, Entry]]:
    shelves = world.catalogue.shelves
    return ((shelf, entry) for shelf in shelves for entry in shelves[shelf].values() if entry.homebrew)


def _broken(before: AnyWorld, after: AnyWorld) -> Iterator[tuple[object, BrosokError]]:
    """Whatever was sound before and is not now, by its title."""
    earlier, now = Checks(before), Checks(after)
    checks: list[tuple[object, Callable[[Checks], None]]] = [
        *((sheet.name, partial(Checks.sheet, sheet=sheet)) for sheet in after.cast),
        *((x.name, partial(Checks.entry, shelf=shelf, entry=x)) for shelf, x in _own_entries(after)),
        (say("homebrew.the_rulings"), partial(Checks.rulings, rulings=after.rulings)),
    ]
    for title, check in checks:
        if (fault := _fault(check, now)) and not _fault(check, earlier):
            yield title, fault


def _fault(check: Callable[[Checks], None], checks: Checks) -> BrosokError | None:
    try:
        check(checks)
    except BrosokError as error:
        return error
    return None
