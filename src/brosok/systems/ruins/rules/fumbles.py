"""A natural 1: a misfire, harm to the attacker, and perhaps a broken weapon."""

from brosok.engine import D20, Throw, action
from brosok.errors import BrosokError
from brosok.systems.ruins.equipment import Crystal
from brosok.systems.ruins.rules.crystals import risk
from brosok.systems.ruins.rules.wounds import suffer
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say


def fumble(ctx: Context, world: World, attacker: Sheet, crystal: Crystal | None) -> World:
    ctx.note(say("fumble.noise"), label=say("fumble.label"))
    if crystal:
        world = risk(ctx, world, attacker, crystal)
    elif ctx.rulings.fumble_damage.highest > 0:
        world = world.put(suffer(ctx, attacker, say("fumble.damage_label"), ctx.rulings.fumble_damage))

    if attacker.weapon.natural or not ctx.rulings.weapon_breakage:
        return world
    harm = ctx.test(
        Throw(say("fumble.breakage_label"), D20),
        breakage,
        verdict=lambda harm: say.of(harm) if harm else say("fumble.weapon_holds"),
    )
    return world.put(world[attacker.name].gaining(harm)) if harm else world


def breakage(d20: int) -> Condition | None:
    if d20 <= 5:
        return Condition.BROKEN_WEAPON
    if d20 <= 15:
        return Condition.WORN_WEAPON
    return None


@action("fumble")
def repair(ctx: Context, world: World, actor: Sheet) -> World:
    """Wear lasts until the fight ends, so it can be mended only outside one."""
    faults = [Condition.BROKEN_WEAPON] if world.fight else [Condition.BROKEN_WEAPON, Condition.WORN_WEAPON]
    if not any(map(actor.has, faults)):
        raise BrosokError(say("fumble.nothing_to_repair", name=actor.name))
    ctx.headline(say("fumble.repaired", name=actor.name))
    return world.put(actor.losing(*faults))
