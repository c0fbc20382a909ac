"""Checks: d100 plus a skill or an attribute's bonus, against a difficulty."""

from typing import Annotated

from brosok.engine import (
    D100,
    Among,
    Catalogue,
    Mod,
    Noted,
    Throw,
    action,
    at_least,
    folded,
    remembered,
    verdict,
)
from brosok.engine.modifiers import Bonus, from_the_game_master
from brosok.systems.silence.rules.modifiers import Slot, modifiers
from brosok.systems.silence.rules.skills import rolls_named_by, skill_for
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute, Condition, Skill
from brosok.systems.silence.words import say
from brosok.wording import Message

USUAL_DIFFICULTY = 50


def _abilities(world: World) -> dict[str, tuple[str, ...]]:
    """A foe's own skills are not on offer, though they may be typed."""
    own = {folded(skill): (skill,) for sheet in world.party() for skill in sheet.skills}
    return own | {each.value: say.spellings(say.of(each).key) for each in (*Attribute, *Skill)}


@action("check", everyday=True)
def check(
    ctx: Context,
    world: World,
    actor: Sheet,
    ability: Annotated[str, Among(_abilities, or_any_text=True)],
    *,
    difficulty: Noted[int] = USUAL_DIFFICULTY,
    mod: Mod = 0,
) -> World:
    title, bonuses = bonuses_for(ctx, actor, ability)
    success = passes(ctx, actor, (*bonuses, from_the_game_master(mod)), difficulty)
    ctx.headline(say("check.outcome", name=actor.name, ability=title, verdict=verdict(success)))
    return world


def bonuses_for(ctx: Context, sheet: Sheet, ability: str) -> tuple[object, tuple[Bonus, ...]]:
    """The title of an attribute or a skill, and all that is added to its check."""
    if ability in tuple(Attribute):
        return say.of(Attribute(ability)), attribute_bonuses(ctx.catalogue, sheet, Attribute(ability))
    skill = next((each for each in sheet.skills if folded(each) == folded(ability)), ability)
    if skill in tuple(Skill):
        skill = skill_for(sheet, Skill(skill)) or skill
    title = skill_name(skill)
    if skill not in sheet.skills:
        ctx.note(say("check.no_such_skill", skill=title), label=sheet.name, about=sheet)
    modified = modifiers(ctx.catalogue, sheet, Slot.ROLL, skill, *rolls_named_by(skill))
    return title, (Bonus(sheet.skills.get(skill, 0), title), *modified)


def passes(ctx: Context, sheet: Sheet, bonuses: tuple[Bonus, ...], difficulty: int) -> bool:
    """The check that a command is about, which fills in its result."""
    throw = Throw(say("check.label"), D100, bonuses, sheet, against(difficulty))
    success = ctx.test(throw, at_least(difficulty), total_as="total")
    ctx.result(success=success)
    return success


def endure(ctx: Context, sheet: Sheet, label: Message, or_be: Condition | None) -> Sheet:
    """The endurance check that a wound or an explosion calls for."""
    bonuses = attribute_bonuses(ctx.catalogue, sheet, Attribute.ENDURANCE)
    throw = Throw(label, D100, bonuses, sheet, against(USUAL_DIFFICULTY))
    return ctx.resist(throw, at_least(USUAL_DIFFICULTY), sheet, or_be, verdict=verdict)


@remembered
def against(difficulty: int) -> Message:
    return say("check.against", difficulty=difficulty)


def attribute_bonuses(catalogue: Catalogue, sheet: Sheet, attribute: Attribute) -> tuple[Bonus, ...]:
    return sheet.bonus(attribute), *modifiers(catalogue, sheet, Slot.ROLL, attribute)


@remembered
def skill_name(skill: str) -> object:
    return say.of(Skill(skill)) if skill in tuple(Skill) else skill
