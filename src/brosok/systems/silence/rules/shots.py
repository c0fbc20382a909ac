"""Single shots."""

from functools import partial
from typing import NamedTuple, Unpack

from brosok.engine import action
from brosok.systems.silence.equipment import Several, Shotgun
from brosok.systems.silence.rules import guns
from brosok.systems.silence.rules.attack_roll import Outcome, check_attack, target_is_out
from brosok.systems.silence.rules.inventory import check_named
from brosok.systems.silence.rules.reports import report_attack, set_result, strikes_in_words
from brosok.systems.silence.rules.wounds import wound
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Zone
from brosok.systems.silence.words import say


class UnderFire(NamedTuple):
    target: Sheet
    fired: int = 0
    hits: int = 0
    critical: bool = False


@action("shoot", main_attack=True)
def shoot(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    shots: Several = 1,
    **how: Unpack[guns.Gunfire],
) -> World:
    check_attack(actor, target, how["zone"])
    check_named(ctx.catalogue, actor, actor.weapon, how["weapon"])
    if shots > (most := guns.gun_in_hand(actor).rate):
        raise guns.past_the_limit(actor, "shoot.too_fast", most)
    firing = guns.lined_up(ctx, world, actor, target, shots, how)

    world, blocked = guns.try_to_block(ctx, world, actor, target, how)
    target = world[target.name]
    end = UnderFire(target, fired=shots)
    if not blocked:
        end = ctx.repeat(_shot, UnderFire(target), shots, actor, firing, until=target_is_out)

    world = guns.having_fired(ctx, world.put(end.target), actor.name, firing.gun, end.fired, end.fired)
    if end.hits:
        ctx.landed(actor, target.name)
    if not ctx.keeps_facts:
        return world
    set_result(ctx, target, end.target, end.hits)
    ctx.result(critical=end.critical)
    struck = strikes_in_words(target, end.target, end.hits, end.fired, at_the_head=how["zone"] is Zone.HEAD)
    what = say("point_blank.blocked") if blocked else struck
    report_attack(
        ctx, world, actor, target, end.target, what, say("attack_roll.critical") if end.critical else ""
    )
    return world


def _shot(ctx: Context, so_far: UnderFire, actor: Sheet, firing: guns.Firing) -> UnderFire:
    target, fired, hits, any_critical = so_far
    outcome = Outcome.HIT if firing.cannot_miss else _attack_roll(ctx, actor, firing, fired)
    if outcome is Outcome.MISS:
        return UnderFire(target, fired + 1, hits, any_critical)
    critical = outcome is Outcome.CRITICAL
    target = wound(ctx, target, guns.roll_bullet(ctx, actor, firing, critical=critical))
    return UnderFire(target, fired + 1, hits + 1, any_critical or critical)


def _attack_roll(ctx: Context, actor: Sheet, firing: guns.Firing, fired: int) -> Outcome:
    """A shotgun's shot is never critical."""
    throw, difficulty = guns.shot_throw(ctx, actor, firing, firing.gun.recoil, fired)
    judge = partial(difficulty.outcome, may_be_critical=not isinstance(firing.gun, Shotgun))
    return ctx.test(throw, judge, total_as=None if fired else "total", verdict=say.of)
