"""Checks: d20 plus an attribute's modifier against a difficulty."""

from brosok.engine import D20, Mod, Noted, Throw, action, from_the_game_master, verdict
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rules.modifiers import Slot, bonuses_to
from brosok.systems.ruins.rulings import Rulings, Ties
from brosok.systems.ruins.sheet import Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say

USUAL_DIFFICULTY = 10


@action("check", everyday=True)
def check(
    ctx: Context,
    world: World,
    actor: Sheet,
    attribute: Attribute,
    *,
    difficulty: Noted[int] = USUAL_DIFFICULTY,
    mod: Mod = 0,
) -> World:
    success = passes(ctx, actor, attribute, difficulty, mod)
    ctx.headline(say("check.outcome", name=actor.name, attribute=attribute, verdict=verdict(success)))
    return world


def passes(ctx: Context, sheet: Sheet, attribute: Attribute, difficulty: int, mod: int) -> bool:
    throw = check_throw(ctx, sheet, attribute, difficulty, mod)
    success = ctx.test(throw, lambda total: reaches(ctx.rulings, total, difficulty), total_as="total")
    ctx.result(success=success)
    return success


def check_throw(ctx: Context, sheet: Sheet, attribute: Attribute, difficulty: int, mod: int) -> Throw:
    bonuses = *bonuses_to(ctx.rulings, ctx.catalogue, sheet, Slot.CHECK, attribute), from_the_game_master(mod)
    return Throw(say("check.label"), D20, bonuses, sheet, say("check.against", difficulty=difficulty))


def reaches(rulings: Rulings, total: int, difficulty: int, *, attack: bool = False) -> bool:
    if total != difficulty:
        return total > difficulty
    return rulings.ties is Ties.SUCCEED or (attack and rulings.ties is Ties.ATTACKS_ONLY)
