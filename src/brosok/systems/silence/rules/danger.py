"""Who is within the radius of a grenade, and the warning that its thrower gets."""

from math import ceil
from typing import NamedTuple

from brosok.engine import Count, Distances, Side, lookup, total
from brosok.systems.silence.equipment import Grenade
from brosok.systems.silence.rules.attack_roll import attack_bonuses
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY
from brosok.systems.silence.rules.distances import between
from brosok.systems.silence.rules.explosions import (
    ALL_FRAGMENTS_UNDER,
    BLAST_UP_TO,
    CONCUSSION_UNDER,
    is_sheltered,
)
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Point, World
from brosok.systems.silence.terms import Skill, half
from brosok.systems.silence.words import say

POINTS_PER_METRE = 5
NOBODY = Distances()


class Spot(NamedTuple):
    """Where a charge lies: so many metres from the target, and at this point if the target has a position."""

    target: str
    metres: float
    at: Point | None
    near: Distances = NOBODY


def scatter(rolled: int) -> int:
    """A metre for each started 5 points short of the difficulty."""
    return max(0, ceil((USUAL_DIFFICULTY - rolled) / POINTS_PER_METRE))


def victims(world: World, spot: Spot, radius: int) -> dict[str, float]:
    """The target, then those named as near, then everyone else whose position is within the radius."""
    metres = {spot.target: spot.metres}
    for name, distance in spot.near.items():
        metres.setdefault(name, distance)
    for sheet in world.cast:
        if spot.at and sheet.at and between(spot.at, sheet.at) <= radius:
            metres.setdefault(sheet.name, between(spot.at, sheet.at))
    return {name: distance for name, distance in metres.items() if not world[name].is_out}


def friends_in_danger(world: World, thrower: Sheet, spot: Spot, radius: int) -> tuple[str, ...]:
    within = (world[name] for name, metres in victims(world, spot, radius).items() if metres <= radius)
    return tuple(each.name for each in within if each.side == thrower.side and not is_sheltered(each))


def warn(ctx: Context, world: World, thrower: Sheet, spot: Spot, radius: int, *, thrown: bool) -> None:
    """Names the friends whom a true throw would catch and, with positions, those whom the worst miss might."""
    friends = friends_in_danger(world, thrower, spot, radius)
    ctx.result(endangered=thrower.private(friends))
    if friends:
        ctx.headline(say("grenade.warning", radius=radius, names=friends), about=thrower)
    if thrown and spot.at:
        worst = scatter(1 + total(attack_bonuses(ctx.catalogue, thrower, Skill.THROWING)))
        wider = friends_in_danger(world, thrower, spot, radius + worst)
        if others := tuple(name for name in wider if name not in (*friends, *spot.near)):
            ctx.headline(say("grenade.warning_of_a_miss", names=others), about=thrower)


@lookup("grenade")
def danger(
    ctx: Context,
    world: World,
    target: Sheet,
    thrower: Sheet | None = None,
    *,
    radius: Count | None = None,
    near: Distances = NOBODY,
) -> None:
    """Who would be caught by a grenade that lands on the target. The thrower is whoever has the turn."""
    if thrower is None and world.fight and world.fight.turn:
        thrower = world[world.fight.turn]
    if radius is None:
        # A foe's grenade is not for everyone to look at, so the book's stands in for it.
        held = thrower.weapon if thrower and thrower.side == Side.PARTY else None
        radius = held.radius if isinstance(held, Grenade) else Grenade.radius
    spot = Spot(target.name, 0, target.at, near)
    within = {name: metres for name, metres in victims(world, spot, radius).items() if metres <= radius}
    for name, metres in within.items():
        shelter = "grenade.sheltered_at" if is_sheltered(world[name]) else "grenade.exposed_at"
        ctx.note(say(shelter, metres=round(metres, 1)), label=name)
    if target.at is None:
        ctx.note(say("grenade.no_positions"))
    rings = (BLAST_UP_TO, CONCUSSION_UNDER, ALL_FRAGMENTS_UNDER, half(radius), radius)
    ctx.result(within=within, endangered=(), rings=sorted({ring for ring in rings if ring <= radius}))
    ctx.headline(say("grenade.danger", name=target.name, radius=radius))
    if thrower:
        warn(ctx, world, thrower, spot, radius, thrown=True)
