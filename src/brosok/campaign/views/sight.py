"""The world and the table as one reader can see them: without the hidden, and with masks for names."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from brosok.campaign.model.table import DeclaredAction, Held, TableState
from brosok.campaign.views.visibility import View
from brosok.engine import AnyWorld, FrozenMap
from brosok.engine.renaming import renamed

T = TypeVar("T")


def masks_for(world: AnyWorld, view: View) -> Mapping[str, str]:
    """Players know their own characters by their true names."""
    return {} if view.is_master else world.masks.without(*view.characters, *world.hidden)


def unmasked(value: T, world: AnyWorld, view: View) -> T:
    """What this reader has said, in true names."""
    return renamed(value, {mask: name for name, mask in masks_for(world, view).items()})


def world_in_sight(world: AnyWorld, view: View) -> AnyWorld:
    return world if view.is_master or not world.concealment else _world_in_sight(world, view)


@lru_cache(maxsize=16)
def _world_in_sight(world: AnyWorld, view: View) -> AnyWorld:
    seen = world.without_hidden(keep=view.characters)
    own = seen.concealed.but(masks=seen.masks.without(*masks_for(world, view)))
    return renamed(seen.concealing(own), masks_for(world, view))


def table_in_sight(table: TableState, world: AnyWorld, view: View) -> TableState:
    if view.is_master or not world.concealment:
        return table
    telling = [name for name, x in table.orders.items() if gives_away(x.steps, world, view.characters)]
    seen = table.among(world.without_hidden(keep=view.characters))
    held = (each for each in seen.held.items() if not gives_away([each[1]], world, view.characters))
    seen = seen.but(held=FrozenMap(held), portraits=seen.portraits.without(*masks_for(world, view)))
    return seen.but(orders=seen.orders.without(*telling)).renaming(masks_for(world, view))


def gives_away(steps: Iterable[DeclaredAction | Held], world: AnyWorld, known: Iterable[str] = ()) -> bool:
    """Whether the game master has declared these, in words that may have a hidden or a true name."""
    unknown = {*world.hidden, *world.masks}.difference(known)
    commands = (x for step in steps for x in step.commands if x.by is None)
    return any(not unknown.isdisjoint(each.names) for each in commands)
