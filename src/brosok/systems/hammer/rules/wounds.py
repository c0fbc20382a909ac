"""Wounds, first aid, death and rest."""

from typing import Unpack

from brosok.engine import DAY, Audience, action, verdict
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.chances import streak
from brosok.systems.hammer.rules.modifiers import Terms, contest_of
from brosok.systems.hammer.sheet import ONSET, Condition, Sheet, Skill
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say


def hurt(ctx: Context, sheet: Sheet, hits: int) -> Sheet:
    """Hits go below zero, and first aid must make all of them good."""
    if not hits:
        return sheet
    sheet = _with_hp(ctx, sheet, sheet.hp - hits).but(treated=False)
    if sheet.hp > 0 or sheet.has(Condition.DYING) or sheet.has(Condition.DEAD):
        return sheet
    if sheet.is_object:
        return sheet.gaining(Condition.DOWN)
    ctx.note(say("wounds.dying"), label=sheet.name)
    return sheet.gaining(Condition.DYING)


@action("wounds", heals=True)
def aid(
    ctx: Context, world: World, actor: Sheet, target: Sheet | None = None, **terms: Unpack[Terms]
) -> World:
    patient = target or actor
    was_dying = patient.has(Condition.DYING)
    patient.check_is_a_person()
    check_alive(patient)
    if not was_dying and patient.hp == patient.max_hp:
        raise BrosokError(say("wounds.unhurt", name=patient.name))
    if not was_dying and patient.treated:
        raise BrosokError(say("wounds.already_treated", name=patient.name))

    odds = contest_of(ctx, actor, Skill.FIRST_AID, terms)
    successes = streak(ctx, say("wounds.aid_label"), odds, actor)
    patient = _healed(ctx, patient, successes).but(treated=True).losing(Condition.DYING)
    if patient.hp <= 0:
        patient = _dead(ctx, patient)
    elif was_dying:
        ctx.note(say("wounds.saved"), label=patient.name)
    success = patient.hp > 0 and successes > 0
    ctx.result(chance=actor.private(odds.chance), successes=successes, success=success)
    outcome = say("wounds.too_late") if patient.hp <= 0 else verdict(success)
    ctx.headline(say("wounds.aid", healer=actor.name, patient=patient.name, verdict=outcome))
    return world.put(patient)


def after_waiting(ctx: Context, sheet: Sheet, minutes: int) -> Sheet:
    """The dying do not outlive any wait. For the rest, each full day of it heals a hit and clears strain."""
    if sheet.has(Condition.DYING):
        return _dead(ctx, sheet.losing(Condition.DYING))
    sheet = sheet.losing(Condition.DISTRACTED)
    days = (ctx.wait_part.before + minutes) // DAY - ctx.wait_part.before // DAY
    if sheet.has(Condition.DEAD) or sheet.is_object or not days:
        return sheet
    if sheet.strain:
        with ctx.in_confidence(Audience.PLAYERS):
            ctx.note(say("psionics.rested"), label=sheet.name, about=sheet)
    return _healed(ctx, sheet, days).but(strain=0).losing(*ONSET)


def check_alive(sheet: Sheet) -> None:
    if sheet.has(Condition.DEAD):
        raise BrosokError(say("wounds.is_dead", name=sheet.name))
    if sheet.has(Condition.DOWN):
        raise BrosokError(say("effect.target_is_out", name=sheet.name))


def check_can_talk(actor: Sheet, target: Sheet) -> None:
    target.check_is_a_person()
    if target.name == actor.name:
        raise BrosokError(say("question.oneself", name=actor.name))
    if target.is_out:
        raise BrosokError(say("question.cannot_talk", name=target.name))


def _healed(ctx: Context, sheet: Sheet, hits: int) -> Sheet:
    return _with_hp(ctx, sheet, min(sheet.max_hp, sheet.hp + hits))


def _with_hp(ctx: Context, sheet: Sheet, hp: int) -> Sheet:
    if hp != sheet.hp:
        ctx.note(say("wounds.change", before=sheet.hp, after=hp), label=sheet.name, about=sheet)
    return sheet.but(hp=hp)


def _dead(ctx: Context, sheet: Sheet) -> Sheet:
    ctx.note(say("wounds.dies"), label=sheet.name)
    return sheet.gaining(Condition.DEAD)
