"""Initiative: d10 plus perception, once a fight."""

from brosok.dice import Dice
from brosok.engine import Throw
from brosok.engine.turns import current_fight
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rules.modifiers import Slot, modifiers
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say

D10 = Dice.parse("d10")


def roll_initiative(ctx: Context, world: World) -> World:
    """For everyone standing who has not rolled in this fight, in cast order."""
    fight = current_fight(world)
    initiative = fight.initiative
    for sheet in world.standing():
        if sheet.name not in initiative:
            bonuses = (
                *sheet.bonus(Attribute.PERCEPTION),
                *modifiers(ctx.rulings, ctx.catalogue, sheet, Slot.INITIATIVE),
            )
            total = ctx.roll(Throw(say("initiative.label", name=sheet.name), D10, bonuses, sheet))
            initiative = initiative.put(sheet.name, total)
    return world.but(fight=fight.but(initiative=initiative))


def turn_order(world: World) -> tuple[str, ...]:
    """Ties go to the higher dexterity, then to cast order."""
    initiative = current_fight(world).initiative
    ranked = sorted(world.standing(), key=lambda sheet: (-initiative[sheet.name], -sheet.dexterity))
    return tuple(sheet.name for sheet in ranked)
