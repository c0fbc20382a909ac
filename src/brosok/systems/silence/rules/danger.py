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
    PASSING_SHELTER,
    is_safe,
)
from brosok.systems.silence.rules.inventory import carried_weapons
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Landing, Point, World
from brosok.systems.silence.terms import Skill, half
from brosok.systems.silence.words import say
from brosok.wording import Message

POINTS_PER_METRE = 5
NOBODY = Distances()


class Spot(NamedTuple):
    """Where a charge lies: so many metres from the target, and at this point if the target has a position."""

    target: str | None
    metres: float
    at: Point | None
    near: Distances = NOBODY
    landing: Landing = Landing.OUTSIDE

    @classmethod
    def of_a_true_throw(cls, target: Sheet, near: Distances = NOBODY) -> "Spot":
        return cls(target.name, 0, target.at, near, Landing.INSIDE)

    def landing_for(self, name: str) -> Landing:
        return self.landing if name == self.target else Landing.OUTSIDE


def scatter(rolled: int) -> int:
    """A metre for each started 5 points short of the difficulty."""
    return max(0, ceil((USUAL_DIFFICULTY - rolled) / POINTS_PER_METRE))


def victims(world: World, spot: Spot, radius: int) -> dict[str, float]:
    """The target, then those named as near, then everyone else whose position is within the radius."""
    metres = {spot.target: spot.metres} if spot.target else {}
    for name, distance in spot.near.items():
        metres.setdefault(name, distance)
    for sheet in world.cast:
        if spot.at and sheet.at and (distance := between(spot.at, sheet.at)) <= radius:
            metres.setdefault(sheet.name, distance)
    out = {sheet.name for sheet in world.cast if sheet.name in metres and sheet.is_out}
    return {name: distance for name, distance in metres.items() if name not in out}


def in_danger(world: World, spot: Spot, grenade: Grenade) -> list[Sheet]:
    within = (world[name] for name in _within(world, spot, grenade.radius))
    return [each for each in within if not is_safe(each, spot.landing_for(each.name), grenade)]


def friends_in_danger(world: World, thrower: Sheet, spot: Spot, grenade: Grenade) -> tuple[str, ...]:
    return tuple(each.name for each in in_danger(world, spot, grenade) if each.side == thrower.side)


def warn(ctx: Context, world: World, thrower: Sheet, spot: Spot, grenade: Grenade, *, thrown: bool) -> None:
    """Names the friends whom a true throw would catch and, with positions, those whom the worst miss might."""
    friends = friends_in_danger(world, thrower, spot, grenade)
    ctx.result(endangered=thrower.private(friends))
    if friends:
        key = "grenade.warning_past_cover" if grenade.effect in PASSING_SHELTER else "grenade.warning"
        ctx.headline(say(key, radius=grenade.radius, names=friends), about=thrower)
    if thrown and spot.at:
        worst = scatter(1 + total(attack_bonuses(ctx.catalogue, thrower, Skill.THROWING)))
        wider = friends_in_danger(world, thrower, spot, grenade.but(radius=grenade.radius + worst))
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
    held = _next_grenade(world, thrower) if thrower else Grenade()
    # A foe's grenade is not for everyone to look at, so for others the book's stands in for it.
    seen = held if thrower and thrower.side == Side.PARTY else Grenade()
    if radius is not None:
        held, seen = held.but(radius=radius), seen.but(radius=radius)

    def for_each_reader(true: object, supposed: object) -> object:
        return thrower.private(true, instead=supposed) if thrower else true

    spot = Spot.of_a_true_throw(target, near)
    within, seems_within = (_within(world, spot, each.radius) for each in (held, seen))
    for name, metres in _within(world, spot, max(held.radius, seen.radius)).items():
        true, supposed = (_exposure(world[name], spot, metres, each) for each in (held, seen))
        line = for_each_reader(true, supposed if name in seems_within else None)
        ctx.note(say("grenade.exposure", text=line), label=name)
    if target.at is None:
        ctx.note(say("grenade.no_positions"))
    rings = for_each_reader(_rings(held.radius), _rings(seen.radius))
    ctx.result(within=for_each_reader(within, seems_within), endangered=(), rings=rings)
    ctx.headline(say("grenade.danger", name=target.name, radius=for_each_reader(held.radius, seen.radius)))
    if thrower:
        warn(ctx, world, thrower, spot, held, thrown=True)


def _next_grenade(world: World, thrower: Sheet) -> Grenade:
    """The one in hand, or one laid for the thrower's signal, or one carried. With none, the book's."""
    laid = (each.grenade for each in world.scene.charges if each.awaits(thrower))
    carried = (weapon for weapon, _ in carried_weapons(world.catalogue, thrower))
    return next((each for each in (thrower.weapon, *laid, *carried) if isinstance(each, Grenade)), Grenade())


def _within(world: World, spot: Spot, radius: int) -> dict[str, float]:
    return {name: metres for name, metres in victims(world, spot, radius).items() if metres <= radius}


def _exposure(sheet: Sheet, spot: Spot, metres: float, grenade: Grenade) -> Message:
    if metres > grenade.radius:
        return say("grenade.beyond_at", metres=round(metres, 1))
    is_sheltered = is_safe(sheet, spot.landing_for(sheet.name), grenade)
    return say("grenade.sheltered_at" if is_sheltered else "grenade.exposed_at", metres=round(metres, 1))


def _rings(radius: int) -> list[float]:
    rings = (BLAST_UP_TO, CONCUSSION_UNDER, ALL_FRAGMENTS_UNDER, half(radius), radius)
    return sorted({ring for ring in rings if ring <= radius})
