"""`erase`: the game master takes an entry of their own out of the catalogue."""

from contextlib import nullcontext
from typing import Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.verbs.homebrew import with_its_shelf
from brosok.campaign.views.assumptions import hidden_entries
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Context
from brosok.files.catalogues import find_shelf
from brosok.files.dependants import without_entry
from brosok.language import Name
from brosok.language.matching import Fit, pick
from brosok.records.references import Key


@table_action()
def erase(ctx: Context[Any], world: AnyWorld, own_entry: Name, *, shelf: str | None = None) -> AnyWorld:
    """Players hear of it only if they knew the entry."""
    shelves = [find_shelf(world.system, shelf)] if shelf else list(world.catalogue.shelves)
    place, key = _named(world, own_entry.text, shelves)
    entry = world.catalogue.shelf(place)[key]
    after = without_entry(world, place, entry)
    with ctx.in_secret() if (place, key) in hidden_entries(world) else nullcontext():
        is_published = key in after.catalogue.shelf(place)
        ctx.headline(say("homebrew.restored" if is_published else "homebrew.erased", name=entry.name))
    return after


def _named(world: AnyWorld, name: str, shelves: list[str]) -> Key:
    """The start of a name will not do for what is to be destroyed."""
    entries = ((shelf, entry) for shelf in shelves for entry in world.catalogue.shelf(shelf).values())
    own = {(shelf, entry.id): entry for shelf, entry in entries if entry.homebrew}
    if len(shelves) == 1 and (shelves[0], name) in own:
        return shelves[0], name
    spellings, titles = {}, {}
    for key, entry in own.items():
        spellings[key], titles[key] = with_its_shelf(world, key[0], entry)
    return pick(name, spellings, titles, say("homebrew.no_own_entry", text=name), Fit.INFLECTED)
