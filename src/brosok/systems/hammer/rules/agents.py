"""Recruits: what they are, and what the party believes them to be."""

from typing import Unpack

from brosok.engine import D6, Noted, Private, Throw, action, lookup
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.buttons import for_the_agents
from brosok.systems.hammer.rules.chances import Contest, passes
from brosok.systems.hammer.rules.checks import AnySkill, decides
from brosok.systems.hammer.rules.investigation import Approach, approaching
from brosok.systems.hammer.rules.modifiers import Terms, contest_of
from brosok.systems.hammer.rules.wounds import check_can_talk
from brosok.systems.hammer.sheet import Attitude, Loyalty, Sheet
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say

FAILED_RECRUIT = (Loyalty.REFUSED, Loyalty.SABOTEUR, Loyalty.TRAITOR)
"""Two faces of the d6 for each."""
SOURED = {Loyalty.LOYAL: Loyalty.OFFENDED, Loyalty.OFFENDED: Loyalty.TRAITOR}


@action("recruit")
def recruit(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    by: Approach,
    weighty: Noted[bool] = False,
    **terms: Unpack[Terms],
) -> World:
    check_can_talk(actor, target)
    if _is_an_agent(target):
        raise BrosokError(say("recruit.already_an_agent", name=target.name))
    if target.believed is Loyalty.REFUSED and not weighty:
        raise BrosokError(say("recruit.already_refused", name=target.name))
    is_unmoved = target.attitude is Attitude.HOSTILE and not weighty
    odds = approaching(ctx, actor, target, by, terms).with_penalty(say("recruit.enemy"), when=is_unmoved)
    with ctx.in_secret():
        loyalty = Loyalty.LOYAL
        if not decides(ctx, say("recruit.label"), odds):
            answer = Throw(say("recruit.answer_label"), D6)
            loyalty = ctx.test(answer, lambda d6: FAILED_RECRUIT[(d6 - 1) // 2], verdict=say.of)
        _tell_the_truth(ctx, loyalty)
    agrees = loyalty is not Loyalty.REFUSED
    ctx.result(agrees=agrees)
    ctx.headline(say("recruit.agrees" if agrees else "recruit.refuses", name=actor.name, target=target.name))
    return world.put(target.but(loyalty=loyalty, believed=Loyalty.LOYAL if agrees else Loyalty.REFUSED))


@action("recruit")
def test_loyalty(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    skill: Noted[AnySkill | None] = None,  # noqa: PT028 - a verb of the game, not a test
    **terms: Unpack[Terms],
) -> World:
    """A failed test and a loyal recruit give the same answer. The test itself may turn a sincere one."""
    check_can_talk(actor, target)
    truth = target.loyalty or target.believed
    if truth is None or not _is_an_agent(target):
        raise BrosokError(say("recruit.not_an_agent", name=target.name))
    with ctx.in_secret():
        odds = contest_of(ctx, actor, skill, terms)
        seems = truth if decides(ctx, say("recruit.test_label"), odds) else Loyalty.LOYAL
        if not passes(ctx, say("recruit.patience_label"), Contest()):
            truth = SOURED.get(truth, truth)
        _tell_the_truth(ctx, truth)
    ctx.result(seems=seems)
    finding = (
        say("recruit.seems_loyal") if seems is Loyalty.LOYAL else say("recruit.found_out", loyalty=seems)
    )
    ctx.headline(say("recruit.tested", name=actor.name, target=target.name, finding=finding))
    return world.put(target.but(loyalty=truth, believed=seems))


def _is_an_agent(sheet: Sheet) -> bool:
    """Of whatever loyalty."""
    return (sheet.loyalty or sheet.believed) not in (None, Loyalty.REFUSED)


def _tell_the_truth(ctx: Context, loyalty: Loyalty) -> None:
    ctx.note(say("recruit.truth", loyalty=loyalty), label=say("sheet.for_the_master"))
    ctx.result(loyalty=loyalty)


@lookup("recruit", buttons=for_the_agents)
def agents(ctx: Context, world: World) -> None:
    """Those whom the party has tried to recruit. The game master also sees the truth."""
    believed = {sheet.name: sheet.believed for sheet in world.cast if sheet.believed}
    for sheet in world.cast:
        truth = say("recruit.truth", loyalty=sheet.loyalty or sheet.believed)
        if sheet.believed:
            aside = Private(say("sheet.aside", text=truth))
            ctx.note(say("recruit.belief", believed=sheet.believed, truth=aside), label=sheet.name)
        elif sheet.loyalty:
            with ctx.in_secret():
                ctx.note(truth, label=sheet.name)
    ctx.result(agents=believed)
    ctx.headline(say("recruit.agents" if believed else "recruit.no_agents"))
