"""Flashbacks: remembering is a mind check, and too much of it in one day costs sanity."""

from brosok.engine import Mod, Noted, action, from_the_game_master
from brosok.errors import BrosokError
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY, attribute_bonuses, passes
from brosok.systems.silence.rules.inventory import item_name
from brosok.systems.silence.rules.reports import note_change
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute
from brosok.systems.silence.words import say


@action("flashback")
def recall(
    ctx: Context,
    world: World,
    actor: Sheet,
    *,
    plot: Noted[bool] = False,
    stash: bool = False,
    difficulty: Noted[int] = USUAL_DIFFICULTY,
    mod: Mod = 0,
) -> World:
    """With `stash`, what comes back is where the character's hidden things are."""
    if stash and not actor.stash:
        raise BrosokError(say("flashback.no_stash", name=actor.name))
    bonuses = (*attribute_bonuses(ctx.catalogue, actor, Attribute.MIND), from_the_game_master(mod))
    if not passes(ctx, actor, bonuses, difficulty):
        ctx.headline(say("flashback.nothing", name=actor.name))
        return world

    if plot or world.scene.prologue:
        ctx.note(say("flashback.not_counted"), label=say("flashback.label"))
    else:
        actor = _counted(ctx, actor)
    if stash:
        items = tuple(item_name(ctx.catalogue, item) for item in actor.stash)
        ctx.note(say("flashback.stash_found", items=items), label=say("field.stash"), about=actor)
        actor = actor.but(inventory=(*actor.inventory, *actor.stash), stash=())
    ctx.headline(say("flashback.remembers", name=actor.name))
    return world.put(actor)


def _counted(ctx: Context, sheet: Sheet) -> Sheet:
    today, limit = sheet.flashbacks_today + 1, ctx.rulings.flashbacks_per_day
    ctx.note(say("flashback.count", n=today, limit=limit), label=say("flashback.label"), about=sheet)
    if today <= limit:
        return sheet.but(flashbacks_today=today)
    sanity = max(0, sheet.sanity - ctx.rulings.flashback_damage)
    note_change(ctx, sheet, "sanity", sheet.sanity, sanity)
    return sheet.but(flashbacks_today=today, sanity=sanity)
