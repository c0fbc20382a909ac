"""Passing for one of a group, and being found out."""

from typing import Unpack

from brosok.engine import Noted, Private, action, verdict
from brosok.errors import BrosokError
from brosok.systems.hammer.rules.chances import Contest, passes
from brosok.systems.hammer.rules.checks import decides
from brosok.systems.hammer.rules.clues import LeadName, known_lead, known_leads, search_lead
from brosok.systems.hammer.rules.modifiers import Terms, contest_of
from brosok.systems.hammer.sheet import Sheet, Skill
from brosok.systems.hammer.state import Context, Inquiry, Lead, World, with_lead
from brosok.systems.hammer.words import say


@action("infiltrate")
def infiltrate(
    ctx: Context,
    world: World,
    actor: Sheet,
    group: LeadName,
    *,
    in_field: Noted[bool] = False,
    **terms: Unpack[Terms],
) -> World:
    lead = known_lead(world, group)
    if actor.name in lead.blown:
        raise BrosokError(say("infiltrate.is_blown", name=actor.name, group=group))
    if actor.name in lead.inside:
        raise BrosokError(say("infiltrate.already_inside", name=actor.name, group=group))
    success = decides(ctx, say("infiltrate.label"), _passing_for(ctx, actor, lead, in_field, terms), actor)
    ctx.headline(say("infiltrate.outcome", name=actor.name, group=group, verdict=verdict(success)))
    if not success:
        return world
    return with_lead(world, group, lead.but(inside=lead.inside.put(actor.name, in_field)))


@action("infiltrate")
def listen(
    ctx: Context, world: World, actor: Sheet, group: LeadName | None = None, **terms: Unpack[Terms]
) -> World:
    """A check without skill, at no risk, for the group's next clue of any kind."""
    group = _group_of(world, actor, group)
    odds = contest_of(ctx, actor, None, terms, difficulty=world.scene.leads[group].difficulty)
    success = decides(ctx, say("infiltrate.listen_label"), odds, actor)
    world = search_lead(ctx, world, Inquiry(who=actor.name, source=group), int(success))
    ctx.headline(say("infiltrate.listens", name=actor.name, group=group, verdict=verdict(success)))
    return world


def risk_the_cover(ctx: Context, world: World, actor: Sheet, group: str) -> World:
    """After an insider has pried. Players learn nothing of the group's suspicion until it is too late."""
    lead, limit = world.scene.leads[group], ctx.rulings.suspicion_limit
    with ctx.in_secret():
        odds = _passing_for(ctx, actor, lead, lead.inside[actor.name], {})
        is_noticed = not passes(ctx, say("infiltrate.label"), odds)
        lead = lead.but(suspicion=lead.suspicion + is_noticed)
        ctx.headline(say("infiltrate.suspicion", group=group, suspicion=lead.suspicion, limit=limit))
    is_blown = is_noticed and lead.suspicion >= limit
    if is_blown:
        lead = lead.but(inside=lead.inside.without(actor.name), blown=(*lead.blown, actor.name))
        ctx.headline(say("infiltrate.blown", name=actor.name, group=group))
    ctx.result(suspicion=Private(lead.suspicion), blown=is_blown)
    return with_lead(world, group, lead)


def _passing_for(ctx: Context, actor: Sheet, group: Lead, in_field: bool, terms: Terms) -> Contest:
    odds = contest_of(ctx, actor, Skill.INFILTRATION, terms, difficulty=group.difficulty)
    sociology = ctx.catalogue.title(Skill.SOCIOLOGY, "skills")
    return odds.with_bonus(sociology, when=in_field and actor.knows(Skill.SOCIOLOGY))


def _group_of(world: World, actor: Sheet, named: str | None) -> str:
    groups = [name for name in known_leads(world) if actor.name in world.scene.leads[name].inside]
    fitting = [name for name in groups if named in (None, name)]
    if not fitting:
        raise BrosokError(say("infiltrate.not_inside", name=actor.name))
    if len(fitting) > 1:
        raise BrosokError(say("infiltrate.which_group", name=actor.name, groups=tuple(fitting)))
    return fitting[0]
