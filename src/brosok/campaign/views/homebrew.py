"""The game master's own entries are secrets until they have come into the open. This decides when they have."""

from brosok.campaign.views.visibility import View
from brosok.engine import AnyWorld, Catalogue, Entry, FrozenMap
from brosok.files.catalogues import built_in
from brosok.records.references import Key, referred_to


def in_the_open(known: AnyWorld) -> set[Key]:
    """The homebrew that is open to whoever knows this much of the cast and the scene, on any shelf.

    It is what the game master has disclosed, what the game holds to be common knowledge, what the known
    sheets, scene and rulings refer to, and whatever any of those entries refers to in its turn.
    """
    told = [
        (shelf, key)
        for shelf, entries in known.catalogue.shelves.items()
        for key, entry in entries.items()
        if entry.homebrew and (entry.open or known.system.is_common_knowledge(shelf, entry))
    ]
    return referred_to(known.catalogue, (*known.cast, known.scene, known.rulings), told)


def open_catalogue(known: AnyWorld, view: View) -> Catalogue:
    """Without the rest of the homebrew. A published entry that was changed in secret is as it was published."""
    shelves = known.catalogue.shelves
    if not any(entry.homebrew for entries in shelves.values() for entry in entries.values()):
        return known.catalogue
    opened, published = in_the_open(known), built_in(known.system)

    def seen(shelf: str, entry: Entry) -> Entry | None:
        if not entry.homebrew:
            return entry
        return view.entry(entry) if (shelf, entry.id) in opened else published.shelf(shelf).get(entry.id)

    kept = {
        shelf: FrozenMap((key, shown) for key, entry in entries.items() if (shown := seen(shelf, entry)))
        for shelf, entries in shelves.items()
    }
    return Catalogue(shelves=FrozenMap((shelf, entries) for shelf, entries in kept.items() if entries))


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
