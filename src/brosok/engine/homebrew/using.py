"""Using up a thing that has `on_use`, in a game that has no `use` of its own."""

from typing import Annotated, Any

from brosok.engine.actions import action
from brosok.engine.catalogue import Catalogue
from brosok.engine.character import Character
from brosok.engine.context import Context
from brosok.engine.effects import Moment
from brosok.engine.homebrew.index import index_in
from brosok.engine.marks import Among, Carried
from brosok.engine.records import derived_once
from brosok.engine.words import say
from brosok.engine.world import AnyWorld, Game
from brosok.errors import BrosokError


def usable_things(world: AnyWorld) -> dict[str, tuple[str, ...]]:
    return _usable_things(world.catalogue, world.system)


@derived_once
def _usable_things(catalogue: Catalogue, system: Game[Any, Any, Any]) -> dict[str, tuple[str, ...]]:
    shelves = index_in(catalogue, system).by_topic.get(Moment.USE, {})
    return {key: catalogue.shelf(shelf)[key].spellings for shelf in shelves for key in shelves[shelf]}


def things_borne(world: AnyWorld, sheet: Character) -> list[str]:
    return [
        key for keys in world.system.active_things(world.catalogue, sheet).values() for key in keys if key
    ]


@action("effect")
def use(
    ctx: Context[Any],
    world: AnyWorld,
    actor: Character,
    item: Annotated[str, Among(usable_things), Carried(things_borne)],
    target: Character | None = None,
) -> AnyWorld:
    after = world.system.having_spent(world.catalogue, actor, item)
    if after is None:
        title = world.catalogue.title(item, *world.system.shelves)
        raise BrosokError(say("effect.not_carried", name=actor.name, item=title))
    ctx.used(actor.name, item, target.name if target else None)
    return world.put(after)
