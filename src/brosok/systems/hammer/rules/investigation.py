"""Working a lead, and questioning a person: a streak, with a clue for each success."""

from enum import StrEnum
from typing import Unpack

from brosok.engine import Noted, Positive, action, folded
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.chances import Contest, guarded, streak
from brosok.systems.hammer.rules.checks import AnySkill
from brosok.systems.hammer.rules.clues import LeadName, draw_out, known_lead, search_lead
from brosok.systems.hammer.rules.infiltration import risk_the_cover
from brosok.systems.hammer.rules.modifiers import Terms, contest_of
from brosok.systems.hammer.rules.wounds import check_can_talk
from brosok.systems.hammer.sheet import Attitude, Sheet, Skill
from brosok.systems.hammer.state import Context, Inquiry, World
from brosok.systems.hammer.words import say
from brosok.wording import Message


class Approach(StrEnum):
    PERSUASION = "persuasion"
    INTIMIDATION = "intimidation"


OPEN_TO_PERSUASION = (Attitude.FRIENDLY, Attitude.NEUTRAL, Attitude.CORNERED)


@action("investigate")
def investigate(
    ctx: Context,
    world: World,
    actor: Sheet,
    lead: LeadName,
    *,
    skill: AnySkill = Skill.INVESTIGATION.value,
    **terms: Unpack[Terms],
) -> World:
    place, inquiry = known_lead(world, lead), Inquiry(who=actor.name, source=lead, skill=skill)
    world = _having_tried(ctx, world, inquiry)
    is_inside = actor.name in place.inside
    odds = contest_of(ctx, actor, skill, terms, difficulty=place.difficulty)
    odds = odds.with_bonus(say("infiltrate.insider"), when=is_inside)

    successes = streak(ctx, say("investigate.label"), odds, actor)
    ctx.result(chance=actor.private(odds.chance), successes=successes, success=successes > 0)
    world = search_lead(ctx, world, inquiry, successes)
    ctx.headline(_outcome(ctx, inquiry, skill, successes))
    return risk_the_cover(ctx, world, actor, lead) if is_inside else world


@action("question")
def question(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    by: Approach,
    rival: Noted[Positive | None] = None,
    **terms: Unpack[Terms],
) -> World:
    """`rival` is how frightening whoever got to the target first was."""
    check_can_talk(actor, target)
    inquiry = Inquiry(who=actor.name, source=target.name, skill=by.value)
    world = _having_tried(ctx, world, inquiry)
    odds = approaching(ctx, actor, target, by, terms, rival or 0)

    successes = streak(ctx, say("question.label"), odds, actor, target)
    ctx.result(chance=guarded(odds.chance, actor, target), successes=successes, success=successes > 0)
    world = draw_out(ctx, world, inquiry, successes)
    ctx.headline(_outcome(ctx, inquiry, by, successes))
    return world


def approaching(
    ctx: Context, actor: Sheet, target: Sheet, by: Approach, terms: Terms, rival: int = 0
) -> Contest:
    """The wrong approach doubles the difficulty, which is then at least the rival's, before any penalty."""
    is_wrong = (by is Approach.PERSUASION) != (target.attitude in OPEN_TO_PERSUASION)
    odds = contest_of(ctx, actor, by, terms)
    if rival > odds.difficulty * (2 if is_wrong else 1):
        return odds.but(difficulty=rival)
    return odds.with_penalty(say("question.wrong_approach"), when=is_wrong)


def _having_tried(ctx: Context, world: World, inquiry: Inquiry) -> World:
    skill = inquiry.skill or ""
    earlier = (each for each in world.scene.tried if (each.who, each.source) == (inquiry.who, inquiry.source))
    if not any(folded(each.skill or "") == folded(skill) for each in earlier):
        return world.with_scene(tried=(*world.scene.tried, inquiry))
    if ctx.rulings.one_try:
        title = ctx.catalogue.title(skill, "skills")
        raise BrosokError(
            say("investigate.already_tried", name=inquiry.who, source=inquiry.source, skill=title)
        )
    return world


def _outcome(ctx: Context, inquiry: Inquiry, skill: str, successes: int) -> Message:
    tally = say("streak.successes", n=successes) if successes else say("dice.failure")
    title = ctx.catalogue.title(skill, "skills")
    return say("investigate.outcome", name=inquiry.who, source=inquiry.source, skill=title, tally=tally)
