"""Initiative: d10 plus perception, once a fight."""

from brosok.engine import D10, Throw
from brosok.engine.turns import current_fight
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rules.modifiers import Slot, bonuses_to
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say


def roll_initiative(ctx: Context, world: World) -> World:
    """For everyone standing who has not rolled in this fight, in cast order."""
    fight = current_fight(world)
    initiative = fight.initiative
    for sheet in world.standing():
        if sheet.name not in initiative:
            bonuses = bonuses_to(ctx.rulings, ctx.catalogue, sheet, Slot.INITIATIVE, Attribute.PERCEPTION)
            total = ctx.roll(Throw(say("initiative.label", name=sheet.name), D10, bonuses, sheet))
            initiative = initiative.put(sheet.name, total)
    return world.but(fight=fight.but(initiative=initiative))


def open_round(ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
    """Ties go to the higher dexterity, then to cast order."""
    world = roll_initiative(ctx, world)
    initiative = current_fight(world).initiative
    return world, world.ranked(lambda sheet: (initiative[sheet.name], sheet.dexterity))
