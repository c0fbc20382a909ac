"""What a game master's own steps and formulas come to in Steel Ruins."""

from collections.abc import Iterable

from brosok.engine import Catalogue, verdict
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rules.attack import take_hit
from brosok.systems.ruins.rules.checks import USUAL_DIFFICULTY, check_throw, reaches
from brosok.systems.ruins.rules.wounds import hurt
from brosok.systems.ruins.sheet import Reaction, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say


def hurt_by_step(ctx: Context, world: World, sheet: Sheet, amount: int, *, armour: bool) -> Sheet:
    return take_hit(ctx, sheet, amount, Reaction.NONE)[0] if armour else hurt(ctx, sheet, amount)


def named_bonuses(world: World, sheet: Sheet) -> dict[str, int]:
    return {attribute.value: sheet.modifier(attribute) for attribute in Attribute}


def check_by_step(
    ctx: Context, world: World, sheet: Sheet, name: str, difficulty: int | None, mod: int
) -> bool:
    needed, attribute = USUAL_DIFFICULTY if difficulty is None else difficulty, Attribute(name)
    label = say("check.by", name=sheet.name, attribute=attribute)
    throw = check_throw(ctx, sheet, attribute, needed, mod)._replace(label=label)
    return ctx.test(throw, lambda total: reaches(ctx.rulings, total, needed), verdict=verdict)


def active_things(catalogue: Catalogue, sheet: Sheet) -> dict[str, Iterable[str | None]]:
    return {
        "weapons": (sheet.weapon.name,),
        "armour": (sheet.armour.name,),
        "gear": sheet.gear,
        "mutations": sheet.mutations,
        "factions": (sheet.faction,),
    }
