"""`disclose`: the game master opens homebrew to the players before they have met it."""

from typing import Annotated, Any

from brosok.campaign.commands.declaring import table_action
from brosok.campaign.verbs.homebrew import names_in_brief, with_its_shelf
from brosok.campaign.views.secrets import is_secret
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Context, FrozenMap, RestOfLine
from brosok.errors import BrosokError
from brosok.files.catalogues import shelf_spellings
from brosok.language.matching import Fit, pick
from brosok.language.tokens import outside_quotes, split_at, unquoted
from brosok.records.references import Key


@table_action()
def disclose(ctx: Context[Any], world: AnyWorld, entries: Annotated[str, RestOfLine()]) -> AnyWorld:
    """`disclose Rope, weapons`, or `disclose all`. What these entries refer to opens with them."""
    names = [unquoted(name) for name in split_at(outside_quotes("(,)", entries), entries) if name]
    chosen = {key for name in names or [entries] for key in _undisclosed(world, name)}
    shelves = world.catalogue.shelves
    for shelf, held in world.catalogue.shelves.items():
        if opened := {key: entry.but(open=True) for key, entry in held.items() if (shelf, key) in chosen}:
            shelves = shelves.put(shelf, FrozenMap(held | opened))
            ctx.note(names_in_brief(list(opened.values())), label=world.system.say(f"shelf.{shelf}"))
    ctx.headline(say("homebrew.disclosed"))
    return world.but(catalogue=world.catalogue.but(shelves=shelves))


def _undisclosed(world: AnyWorld, name: str) -> list[Key]:
    named = {(shelf, key): world.catalogue.shelf(shelf)[key] for shelf, key in _named(world, name)}
    if keys := [
        key for key, entry in named.items() if entry.homebrew and not (entry.open or is_secret(entry))
    ]:
        return keys
    for entry in filter(is_secret, named.values()):
        raise BrosokError(say("homebrew.always_secret", name=entry.name))
    raise BrosokError(say("homebrew.nothing_hidden", text=name))


def _named(world: AnyWorld, name: str) -> list[Key]:
    """An entry, a shelf or everything. A secret is at stake, so the start of a name will not do."""
    shelves, wording = world.catalogue.shelves, world.system.say
    every = [(shelf, key) for shelf, entries in shelves.items() for key in entries]
    choices: dict[tuple[str, ...], tuple[str, ...]] = {(): say.spellings("homebrew.all")}
    titles: dict[tuple[str, ...], object] = {(): say("homebrew.all")}
    for shelf, spellings in shelf_spellings(world.system).items():
        choices[shelf,], titles[shelf,] = spellings, wording(f"shelf.{shelf}")
        for key, entry in world.catalogue.shelf(shelf).items():
            choices[shelf, key], titles[shelf, key] = with_its_shelf(world, shelf, entry)
    meant = pick(name, choices, titles, say("homebrew.no_such_entry", text=name), Fit.INFLECTED)
    return [key for key in every if key[: len(meant)] == meant]
