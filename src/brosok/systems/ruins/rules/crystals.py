"""Psi crystals: their bonus, their risk and their effect on a critical hit."""

from enum import StrEnum

from brosok.dice import Dice
from brosok.engine import action
from brosok.errors import BrosokError
from brosok.systems.ruins.equipment import Crystal
from brosok.systems.ruins.rules.radiation import mutate
from brosok.systems.ruins.rules.wounds import afflict, suffer
from brosok.systems.ruins.sheet import Condition, CreatureKind, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say

EXPLOSION = Dice.parse("1d6")
EFFECT_OF_A_CRITICAL = {
    Crystal.GROSHI: Condition.STUNNED,
    Crystal.STERLING: Condition.BURNED,
    Crystal.CROWN: Condition.CONTROLLED,
}


class Switch(StrEnum):
    ON = "on"
    OFF = "off"


@action("crystals", cost=0)
def crystal(ctx: Context, world: World, actor: Sheet, *, switch: Switch | None = None) -> World:
    """Keep the crystal in use for every attack, or stop. With no word it switches over."""
    held = in_use(actor, asked=True)
    on = not actor.crystal_on if switch is None else switch is Switch.ON
    ctx.headline(say("crystals.on" if on else "crystals.off", name=actor.name, crystal=held), about=actor)
    return world.put(actor.but(crystal_on=on))


def in_use(sheet: Sheet, *, asked: bool) -> Crystal | None:
    if asked and sheet.crystal is None:
        raise BrosokError(say("crystals.none", name=sheet.name))
    return sheet.crystal if asked or sheet.crystal_on else None


def critical_effect(ctx: Context, wielder: Sheet, target: Sheet, crystal: Crystal) -> Sheet:
    target = afflict(ctx, target, EFFECT_OF_A_CRITICAL[crystal])
    if crystal is not Crystal.CROWN:
        return target
    if not target.is_out:
        ctx.note(say("crystals.seized", name=wielder.name), label=target.name)
    return target.but(controller=wielder.name)


def risk(ctx: Context, world: World, wielder: Sheet, crystal: Crystal) -> World:
    match crystal:
        case Crystal.GROSHI:
            ctx.note(say("crystals.explodes"), label=say.of(crystal))
            burnt = suffer(ctx, wielder, say("crystals.explosion_label"), EXPLOSION)
            return world.put(burnt.but(crystal=None, crystal_on=False))
        case Crystal.STERLING:
            machines = [
                each for each in world.cast if each.kind is CreatureKind.MACHINE and each.side == wielder.side
            ]
            ctx.note(say("crystals.jams" if machines else "crystals.nothing_to_jam"), label=say.of(crystal))
            return world.put(*[afflict(ctx, machine, Condition.JAMMED) for machine in machines])
        case Crystal.CROWN:
            ctx.note(say("crystals.mutates"), label=say.of(crystal))
            return world.put(mutate(ctx, wielder))
