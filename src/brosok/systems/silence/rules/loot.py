"""The loot lottery: d100 plus the luck bonus, on a table."""

import re
from itertools import chain
from typing import Annotated

from brosok.engine import Among, Catalogue, Mod, Noted, action, folded, from_the_game_master, roll_on
from brosok.engine.homebrew.rows import after_row
from brosok.engine.inflection import is_form_of
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import ITEM_SHELVES
from brosok.systems.silence.rules import cartridges
from brosok.systems.silence.rules.checks import attribute_bonuses
from brosok.systems.silence.rules.inventory import counted, item_id
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute
from brosok.systems.silence.words import say
from brosok.wording import Joined

USUAL_TABLE = "bunker"
NOTHING = ("", "-", "—")
TableName = Annotated[str, Among(lambda world: world.catalogue.spellings("tables"))]


@action("check")
def loot(
    ctx: Context,
    world: World,
    actor: Sheet,
    table: Noted[TableName] = USUAL_TABLE,
    *,
    mod: Mod = 0,
) -> World:
    if (searches := world.scene.searches) is not None:
        if not searches:
            raise BrosokError(say("check.searched_out"))
        world = world.with_scene(searches=searches - 1)
    entry = ctx.catalogue.shelf("tables")[table]
    bonuses = (*attribute_bonuses(ctx.catalogue, actor, Attribute.LUCK), from_the_game_master(mod))
    drawn = roll_on(ctx, entry.value, say("check.loot_label"), bonuses, actor, total_as="total")
    row, has_steps = drawn.result, any(each.steps for each in drawn.rows)
    if has_steps and not _is_a_thing(world, row):
        ctx.result(item=None)
        world, outcome = after_row(ctx, world, entry.name, drawn, actor.name)
        what = Joined((actor.private(drawn.said), outcome), "; ")
        ctx.headline(say("check.came_upon", name=actor.name, table=entry.name, what=what))
        return world
    if row in NOTHING:
        ctx.result(item=None)
        ctx.headline(say("check.found_nothing", name=actor.name, table=entry.name), about=actor)
        return world
    item, count = _found(ctx.catalogue, row)
    ctx.result(item=actor.private(item))
    stocked = cartridges.stocked(ctx, actor, item, count)
    found = say("check.found", name=actor.name, table=entry.name, item=counted(ctx.catalogue, item, count))
    ctx.headline(found, about=actor)
    world = world.put(stocked or actor.but(inventory=(*actor.inventory, *[item] * count)))
    if has_steps:
        world, outcome = after_row(ctx, world, entry.name, drawn, actor.name)
        ctx.headline(say("check.came_upon", name=actor.name, table=entry.name, what=outcome))
    return world


def _is_a_thing(world: World, row: str) -> bool:
    """A row that has steps is an event, unless it names something of the catalogue."""
    return _found(world.catalogue, row)[0] in world.catalogue.spellings(*ITEM_SHELVES)


def _found(catalogue: Catalogue, row: str) -> tuple[str, int]:
    """«3 бинта» are three of the catalogue's bandages, and «7 грошей» are one line of the inventory."""
    count, *words = folded(row).split() or [""]
    if re.fullmatch("[1-9][0-9]{0,2}", count):
        spellings = catalogue.spellings(*ITEM_SHELVES)
        exact = [key for key, names in spellings.items() if " ".join(words) in map(folded, names)]
        inflected = (key for key, names in spellings.items() if any(_is_a_form(words, x) for x in names))
        if item := next(chain(exact, inflected), None):
            return item, int(count)
    return cartridges.meant(catalogue, item_id(catalogue, row), None)


def _is_a_form(words: list[str], name: str) -> bool:
    own = folded(name).split()
    return len(own) == len(words) and all(
        x == f"{y}s" or is_form_of(x, y) for x, y in zip(words, own, strict=True)
    )
