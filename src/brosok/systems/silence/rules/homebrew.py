"""What a game master's own steps and formulas come to in Silence."""

from collections.abc import Iterable

from brosok.engine import D100, Catalogue, Modifier, Throw, at_least, from_the_game_master, verdict
from brosok.systems.silence.equipment import VsArmour
from brosok.systems.silence.rules.armour import live_vest, through_vest
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY, against, bonuses_for
from brosok.systems.silence.rules.reports import note_hp
from brosok.systems.silence.rules.skills import skill_for
from brosok.systems.silence.rules.wounds import hurt
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute, Condition, Plate, Skill
from brosok.systems.silence.words import say


def hurt_by_step(ctx: Context, world: World, sheet: Sheet, amount: int, *, armour: bool) -> Sheet:
    after = sheet
    if armour and (vest := live_vest(sheet, Plate.FRONT)):
        after, amount = through_vest(ctx, sheet, vest, Plate.FRONT, amount, VsArmour.NORMAL)
    after = after if sheet.has(Condition.DEAD) else hurt(after, amount)
    note_hp(ctx, sheet, after)
    return after


def named_bonuses(world: World, sheet: Sheet) -> dict[str, int]:
    fighting = {roll.value: sheet.skills.get(skill_for(sheet, roll) or "", 0) for roll in Skill}
    return {**sheet.skills, **fighting, **{each.value: sheet.bonus(each).value for each in Attribute}}


def check_by_step(
    ctx: Context, world: World, sheet: Sheet, name: str, difficulty: int | None, mod: int
) -> bool:
    needed = USUAL_DIFFICULTY if difficulty is None else difficulty
    title, bonuses = bonuses_for(ctx, sheet, name)
    label = say("check.by", name=sheet.name, ability=title)
    throw = Throw(label, D100, (*bonuses, from_the_game_master(mod)), sheet, against(needed))
    return ctx.test(throw, at_least(needed), verdict=verdict)


def active_things(catalogue: Catalogue, sheet: Sheet) -> dict[str, Iterable[str | None]]:
    """A weapon or armour that is only carried does nothing."""
    return {
        "weapons": (sheet.in_hand.name,),
        "armour": (sheet.vest.name,) if sheet.vest else (),
        "helmets": (sheet.helmet.name,) if sheet.helmet else (),
        **dict.fromkeys(("gear", "medicine", "supplies"), sheet.inventory),
    }


def sheet_modifiers(sheet: Sheet) -> list[tuple[object, tuple[Modifier, ...]]]:
    return [(quirk.name, quirk.modifiers) for quirk in sheet.advantages + sheet.flaws]
