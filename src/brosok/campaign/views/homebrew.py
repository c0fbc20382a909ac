"""The game master's own entries are secrets until they have come into the open. This decides when they have."""

from collections.abc import Iterator

from brosok.campaign.views.effects import effects_of
from brosok.campaign.views.redaction import Redaction, entry_named_by
from brosok.campaign.views.secrets import is_secret
from brosok.campaign.views.visibility import View
from brosok.engine import AnyWorld, Catalogue, Entry, FrozenMap, Table
from brosok.engine.effects import Effects
from brosok.engine.homebrew.index import index_of
from brosok.engine.shelves import ABILITIES, CONDITIONS, Ability
from brosok.engine.steps import ConditionStep, DoStep, GiveStep, Steps, TableStep, all_steps
from brosok.files.catalogues import built_in
from brosok.records.references import Key, referred_to

_SHELVES: dict[type, tuple[str, ...]] = {
    ConditionStep: (CONDITIONS,),
    DoStep: (ABILITIES,),
    TableStep: ("tables",),
}


def in_the_open(known: AnyWorld, view: View) -> set[Key]:
    """The homebrew that is open to whoever knows this much of the cast and the scene, on any shelf.

    It is what the game master has disclosed, what the game holds to be common knowledge, what the known
    sheets, scene and rulings refer to, and whatever any of those entries refers to in its turn. A condition
    that is only seen on a closed sheet opens alone. One that is marked `secret` never does, nor does such a value.
    """
    catalogue = view.world(known).catalogue
    told = {
        (shelf, key)
        for shelf, entries in catalogue.shelves.items()
        for key, entry in entries.items()
        if entry.homebrew and (entry.open or known.system.is_common_knowledge(shelf, entry))
    }
    read = [each for each in known.cast if view.reads(each)]
    written = (
        x for each in read if each.homebrew for x in (each.homebrew.effects, *each.homebrew.things.values())
    )
    told |= {key for effects in written for key in _named_in_effects(known, effects)}
    sheets = [each if view.reads(each) else each.losing(*each.conditions) for each in known.cast]
    found, fresh = set[Key](), referred_to(catalogue, (*sheets, known.scene, known.rulings), told)
    while fresh:
        found |= fresh
        named = {x for shelf, key in fresh for x in _named_in(known, catalogue.shelf(shelf)[key])} - found
        fresh = referred_to(catalogue, (), named) - found if named else named
    return found | {(CONDITIONS, key) for each in known.cast for key in each.conditions}


def _named_in(world: AnyWorld, entry: Entry) -> Iterator[Key]:
    """What an entry gives its bearer, and what its steps bring about."""
    yield from _named_in_effects(world, effects_of(entry))
    if isinstance(entry.value, Ability):
        yield from _named_in_steps(world, entry.value.steps)
    elif isinstance(entry.value, Table):
        yield from (key for row in entry.value.rows for key in _named_in_steps(world, row.steps))


def _named_in_effects(world: AnyWorld, effects: Effects) -> Iterator[Key]:
    yield from (key for name in effects.abilities for key in _found(world, name, (ABILITIES,)))
    yield from (key for _, steps in effects.triggers() for key in _named_in_steps(world, steps))


def _named_in_steps(world: AnyWorld, steps: Steps) -> Iterator[Key]:
    for step in all_steps(steps):
        if name := entry_named_by(step):
            shelves = tuple(world.system.shelves) if isinstance(step, GiveStep) else _SHELVES[type(step)]
            yield from _found(world, name, shelves)


def _found(world: AnyWorld, name: str, shelves: tuple[str, ...]) -> list[Key]:
    entries = ((shelf, index_of(world).entry(shelf, name)) for shelf in shelves)
    return [(shelf, entry.id) for shelf, entry in entries if entry and not is_secret(entry)][:1]


def open_catalogue(known: AnyWorld, view: View) -> Catalogue:
    """Without the rest of the homebrew. A published entry that was changed in secret is as it was published."""
    shelves = known.catalogue.shelves
    if not any(entry.homebrew for entries in shelves.values() for entry in entries.values()):
        return known.catalogue
    opened, published = in_the_open(known, view), built_in(known.system)

    def seen(shelf: str, entry: Entry) -> Entry | None:
        if not entry.homebrew:
            return entry
        return view.entry(entry) if (shelf, entry.id) in opened else published.shelf(shelf).get(entry.id)

    kept = {
        shelf: {key: shown for key, entry in entries.items() if (shown := seen(shelf, entry))}
        for shelf, entries in shelves.items()
    }
    redaction = Redaction(
        hidden=(
            entry for shelf in shelves for key, entry in shelves[shelf].items() if key not in kept[shelf]
        ),
        shown=(entry for entries in kept.values() for entry in entries.values()),
    )
    redacted = (
        (shelf, FrozenMap((key, redaction.entry(x) if x.homebrew else x) for key, x in entries.items()))
        for shelf, entries in kept.items()
        if entries
    )
    return Catalogue(shelves=FrozenMap(redacted))


def with_true_figures(known: Catalogue, actual: Catalogue) -> Catalogue:
    """For a player who takes a thing by a name that they know, and must get it as it really is."""

    def as_it_is(shelf: str, entry: Entry) -> Entry:
        true = actual.shelf(shelf)[entry.id]
        return entry.but(figures=true.figures, value=true.value)

    shelves = (
        (shelf, FrozenMap((key, as_it_is(shelf, entry)) for key, entry in entries.items()))
        for shelf, entries in known.shelves.items()
    )
    return Catalogue(shelves=FrozenMap(shelves))
