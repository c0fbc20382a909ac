"""Several bullets or fragments that share one damage roll, and where each of them lands."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from brosok.engine import D6, Throw, remembered
from brosok.systems.silence.rules.wounds import Hit, wound
from brosok.systems.silence.rulings import VolleyArmour
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context
from brosok.systems.silence.terms import Zone
from brosok.systems.silence.words import say

WHERE = Throw(say("burst.zone_label"), D6)
ZONE_BY_D6 = {1: Zone.LEG, 2: Zone.OFF_ARM, 3: Zone.ARM, 4: Zone.TORSO, 5: Zone.TORSO, 6: Zone.HEAD}


class Struck(NamedTuple):
    """A target so far, with how many things have struck them."""

    sheet: Sheet
    hits: int = 0
    summed: int = 0
    """Damage to the torso that is to meet the plate as one sum."""


class Projectile(NamedTuple):
    """Which of the targets it flies at, and at which zone. With no zone, a d6 decides."""

    target: int
    zone: Zone | None


def volley(
    ctx: Context, targets: Iterable[Sheet], hit: Hit, projectiles: Iterable[Projectile]
) -> tuple[Struck, ...]:
    struck = ctx.each(_land, tuple(map(Struck, targets)), projectiles, hit)
    if ctx.rulings.volley_armour is VolleyArmour.SUM:
        return tuple(_sum_applied(ctx, each, hit) for each in struck)
    return struck


def _land(ctx: Context, struck: tuple[Struck, ...], projectile: Projectile, hit: Hit) -> tuple[Struck, ...]:
    index = projectile.target
    sheet, hits, summed = struck[index]
    if sheet.is_out:
        return struck
    zone = Zone.TORSO if sheet.is_object else projectile.zone
    zone = zone or ctx.test(WHERE, _zone_by_d6(sheet.out_of_reach), verdict=say.of)
    if zone is Zone.TORSO and ctx.rulings.volley_armour is VolleyArmour.SUM:
        after = Struck(sheet, hits + 1, summed + hit.damage)
    else:
        after = Struck(wound(ctx, sheet, hit.but(zone=zone)), hits + 1, summed)
    return (*struck[:index], after, *struck[index + 1 :])


@remembered
def _zone_by_d6(out_of_reach: tuple[Zone, ...]) -> Callable[[int], Zone]:
    """What would strike a zone that is out of reach strikes the torso."""
    return lambda d6: Zone.TORSO if ZONE_BY_D6[d6] in out_of_reach else ZONE_BY_D6[d6]


def _sum_applied(ctx: Context, struck: Struck, hit: Hit) -> Struck:
    sheet, hits, summed = struck
    if summed and not sheet.is_out:
        sheet = wound(ctx, sheet, hit.but(zone=Zone.TORSO, damage=summed))
    return Struck(sheet, hits)
