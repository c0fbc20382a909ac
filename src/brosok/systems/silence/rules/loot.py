"""The loot lottery: d100 plus the luck bonus, on a table."""

from typing import Annotated

from brosok.engine import Among, Mod, Noted, action, from_the_game_master, roll_on
from brosok.errors import BrosokError
from brosok.systems.silence.rules.checks import attribute_bonuses
from brosok.systems.silence.rules.inventory import item_id, item_name
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute
from brosok.systems.silence.words import say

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
    row = roll_on(ctx, entry.value, say("check.loot_label"), bonuses, actor, total_as="total").result
    if row in NOTHING:
        ctx.result(item=None)
        ctx.headline(say("check.found_nothing", name=actor.name, table=entry.name), about=actor)
        return world
    item = item_id(ctx.catalogue, row)
    ctx.result(item=actor.private(item))
    found = say("check.found", name=actor.name, table=entry.name, item=item_name(ctx.catalogue, item))
    ctx.headline(found, about=actor)
    return world.put(actor.but(inventory=(*actor.inventory, item)))
