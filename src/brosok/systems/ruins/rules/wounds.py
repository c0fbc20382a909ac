"""Losing HP and gaining conditions."""

from brosok.dice import Dice
from brosok.engine import Throw
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.state import Context
from brosok.systems.ruins.words import say
from brosok.wording import Message


def hurt(ctx: Context, sheet: Sheet, damage: int) -> Sheet:
    """HP never falls below 0, and at 0 the character is down."""
    if damage <= 0:
        return sheet
    hp = max(0, sheet.hp - damage)
    if ctx.keeps_notes:
        ctx.note(say("sheet.hp_change", before=sheet.hp, after=hp), label=sheet.name, about=sheet)
    return sheet.but(hp=hp) if hp else afflict(ctx, sheet.but(hp=0), Condition.DOWN)


def suffer(ctx: Context, sheet: Sheet, cause: Message, damage: Dice) -> Sheet:
    """Harm from a fumble, a crystal or a condition, which resistance does not reduce."""
    return hurt(ctx, sheet, ctx.roll(Throw(cause, damage, by=sheet)))


def afflict(ctx: Context, sheet: Sheet, condition: Condition) -> Sheet:
    ctx.note(say("conditions.gained", condition=condition), label=sheet.name)
    return sheet.gaining(condition)
