"""What a game master's own steps and formulas come to in Red Hammer."""

from collections.abc import Iterable

from brosok.engine import Catalogue, without
from brosok.systems.hammer.rules.chances import passes
from brosok.systems.hammer.rules.gear import carried, entry_of
from brosok.systems.hammer.rules.modifiers import Terms, contest_of
from brosok.systems.hammer.rules.wounds import hurt
from brosok.systems.hammer.sheet import Sheet
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say


def hurt_by_step(ctx: Context, world: World, sheet: Sheet, amount: int, *, armour: bool) -> Sheet:
    """The book's armour is a chance and no number, so against a stated damage each class of it stops one hit."""
    stopped = min(amount, sheet.armour.grade) if armour else 0
    if stopped:
        ctx.note(say("wounds.stopped", n=stopped), label=say("field.armour"), about=sheet)
    return hurt(ctx, sheet, amount - stopped)


def named_bonuses(world: World, sheet: Sheet) -> dict[str, int]:
    return dict.fromkeys(world.catalogue.shelf("skills"), 0) | dict.fromkeys(sheet.skills, 1)


def check_by_step(
    ctx: Context, world: World, sheet: Sheet, name: str, difficulty: int | None, mod: int
) -> bool:
    """`mod` counts bonuses or, if negative, penalties, as a modifier's value does."""
    stated = None if difficulty is None else max(1, difficulty)
    terms = Terms(difficulty=stated, bonus=max(0, mod), penalty=max(0, -mod))
    label = say("check.by", name=sheet.name, skill=ctx.catalogue.title(name, "skills"))
    return passes(ctx, label, contest_of(ctx, sheet, name, terms), sheet)


def active_things(catalogue: Catalogue, sheet: Sheet) -> dict[str, Iterable[str | None]]:
    return {
        "weapons": (sheet.weapon.name,),
        "properties": sheet.weapon.properties,
        "armour": (sheet.armour.name,),
        "gear": [entry.id for entry in carried(catalogue, sheet, "gear")],
        "skills": sheet.skills,
    }


def having_spent(catalogue: Catalogue, sheet: Sheet, item: str) -> Sheet | None:
    named = (each for each in sheet.gear if (entry := entry_of(catalogue, each)) and entry.id == item)
    return next((sheet.but(gear=without(sheet.gear, each)) for each in named), None)
