"""Bursts: one attack roll and one damage roll for several bullets."""

from contextlib import nullcontext
from typing import Unpack

from brosok.engine import action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Several
from brosok.systems.silence.rules import guns
from brosok.systems.silence.rules.attack_roll import check_attack
from brosok.systems.silence.rules.inventory import check_named
from brosok.systems.silence.rules.reports import (
    hits_in_words,
    note_wear,
    report_attack,
    set_result,
    strikes_in_words,
)
from brosok.systems.silence.rules.volleys import Projectile, Struck, volley
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Zone
from brosok.systems.silence.words import say

FEWEST_BULLETS = 3
LONGEST_LEDGER_SHOWN = 5


def bullets_on_target(total: int, difficulty: int, recoil: int, fired: int) -> int:
    """One bullet for reaching the difficulty, and one more for each full step of recoil above it."""
    if total < difficulty:
        return 0
    return min(fired, 1 + (total - difficulty) // recoil)


def paths(bullets: int, zone: Zone, further_targets: int, zones: bool) -> list[Projectile]:
    """The first strikes where it was aimed. The rest follow it, or go to the further targets in turn."""
    aimed = Projectile(0, zone)
    if further_targets:
        return [aimed, *(Projectile(1 + extra % further_targets, None) for extra in range(bullets - 1))]
    return [aimed, *[Projectile(0, None) if zones else aimed] * (bullets - 1)]


@action("burst")
def burst(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *others: Sheet,
    bullets: Several = FEWEST_BULLETS,
    zones: bool = False,
    **how: Unpack[guns.Gunfire],
) -> World:
    check_attack(actor, target, how["zone"])
    check_named(ctx.catalogue, actor, actor.weapon, how["weapon"])
    _check_burst(actor, (target, *others), bullets)
    firing = guns.lined_up(ctx, world, actor, target, bullets, how)

    world, blocked = guns.try_to_block(ctx, world, actor, target, how)
    targets = (world[target.name], *others)
    landing = 0 if blocked else bullets if firing.cannot_miss else _attack_roll(ctx, actor, firing, bullets)
    long = landing > LONGEST_LEDGER_SHOWN or (landing > 1 and bool(others))
    struck = tuple(map(Struck, targets))
    if landing:
        bullet = guns.roll_bullet(ctx, actor, firing)
        with ctx.in_detail() if long else nullcontext():
            struck = volley(ctx, targets, bullet, paths(landing, how["zone"], len(others), zones))

    world = guns.having_fired(
        ctx, world.put(*[each.sheet for each in struck]), actor.name, firing.gun, bullets, 1
    )
    ctx.landed(actor, *[each.sheet.name for each in struck if each.hits])
    if not ctx.keeps_facts:
        return world
    set_result(ctx, targets[0], struck[0].sheet, struck[0].hits)
    for before, (after, hits, _) in zip(targets, struck, strict=True):
        if hits or before.name == target.name:
            if long:
                note_wear(ctx, before, after)
            what = strikes_in_words(before, after, hits, bullets, at_the_head=how["zone"] is Zone.HEAD)
            what = say("point_blank.blocked") if blocked else what
            report_attack(ctx, world, actor, before, after, what)
    return world


def _check_burst(actor: Sheet, targets: tuple[Sheet, ...], bullets: int) -> None:
    most = guns.gun_in_hand(actor).burst or 0
    if most < FEWEST_BULLETS:
        raise BrosokError(say("burst.not_automatic", name=actor.name))
    if bullets < FEWEST_BULLETS:
        raise BrosokError(say("burst.too_short", fewest=FEWEST_BULLETS))
    if bullets > most:
        raise guns.past_the_limit(actor, "burst.too_long", most)
    for each in targets[1:]:
        check_attack(actor, each)
    if len({each.name for each in targets}) < len(targets):
        raise BrosokError(say("burst.same_target"))


def _attack_roll(ctx: Context, actor: Sheet, firing: guns.Firing, bullets: int) -> int:
    recoil = firing.gun.burst_recoil
    throw, difficulty = guns.shot_throw(ctx, actor, firing, recoil, 0)
    needed = difficulty.value
    return ctx.test(
        throw,
        lambda total: bullets_on_target(total, needed, recoil, bullets),
        total_as="total",
        verdict=lambda hits: say("burst.on_target", n=hits, recoil=recoil) if hits else hits_in_words(0, 1),
    )
