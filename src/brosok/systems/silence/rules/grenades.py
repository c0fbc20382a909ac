"""Throwing a grenade or setting off a charge: where it goes off, and who is there."""

from math import ceil
from typing import NamedTuple

from brosok.dice import Dice
from brosok.engine import Count, Distances, Metres, Side, Throw, action, lookup
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Fuse, Grenade, Payload
from brosok.systems.silence.rules import reactions
from brosok.systems.silence.rules.attack_roll import Difficulty, attack_throw, check_attack
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY
from brosok.systems.silence.rules.distances import between, by_the_clock, needed_distance, towards
from brosok.systems.silence.rules.explosions import (
    ALL_FRAGMENTS_UNDER,
    BLAST_UP_TO,
    CONCUSSION_UNDER,
    Explosion,
    caught,
    is_sheltered,
    ring_of,
)
from brosok.systems.silence.rules.inventory import carried_weapons, empty_handed
from brosok.systems.silence.rules.modifiers import from_the_game_master
from brosok.systems.silence.rules.reports import set_result
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Fire, Point, World
from brosok.systems.silence.terms import Attribute, Condition, Plate, Reaction, Skill, half
from brosok.systems.silence.words import say

D12 = Dice.parse("d12")
METRES_PER_STRENGTH = 2
POINTS_PER_METRE = 5
THROW_BACK_WITHIN = 2
NOBODY = Distances()


class Spot(NamedTuple):
    """Where a charge lies: so many metres from the target, and at this point if the target has a position."""

    target: str
    metres: float
    at: Point | None
    near: Distances


class Escape(NamedTuple):
    """What came of the target's reaction."""

    rolled: bool = False
    in_cover: bool = False
    thrown_away: bool = False


def longest_throw(sheet: Sheet) -> int:
    return METRES_PER_STRENGTH * sheet.score(Attribute.STRENGTH)


def scatter(total: int) -> int:
    """A metre for each started 5 points short of the difficulty."""
    return max(0, ceil((USUAL_DIFFICULTY - total) / POINTS_PER_METRE))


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


@action("grenade", cost=lambda arguments: 2 if arguments.get("cooked") else 1)
def grenade(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    distance: Metres | None = None,
    cooked: bool = False,
    near: Distances = NOBODY,
    luck: bool = False,
    plate: Plate = Plate.FRONT,
    react: Reaction | None = None,
    mod: int = 0,
) -> World:
    check_attack(actor, target)
    charge = actor.in_hand
    if not isinstance(charge, Grenade):
        raise BrosokError(say("grenade.none_in_hand", name=actor.name))
    distance = needed_distance(actor, target, distance)
    if distance > longest_throw(actor):
        raise BrosokError(say("grenade.too_far", name=target.name))
    threat = reactions.UNAVOIDABLE if cooked or charge.fuse is Fuse.IMPACT else reactions.GRENADE
    wish = reactions.intended(world, target, threat, react)

    spot = Spot(target.name, 0, target.at, near)
    _warn(ctx, world, actor, spot, charge)
    if distance <= charge.radius and actor.name not in victims(world, spot, charge.radius):
        ctx.note(say("grenade.thrower_not_placed", name=actor.name, distance=distance), about=actor)
    spot, reaction = ctx.call(_throw, actor, target, charge, spot, wish, mod)
    world = world.put(empty_handed(actor))
    if reaction.rolled:
        world = reactions.paid_for(world, target.name, threat)
    if reaction.thrown_away:
        set_result(ctx, target, target, 0)
        ctx.headline(say("grenade.thrown_away", thrower=actor.name, target=target.name))
        return world
    if reaction.in_cover:
        world = world.put(world[target.name].gaining(Condition.COVER))
    landing = "grenade.scattered" if spot.metres else "grenade.on_target"
    ctx.headline(say(landing, thrower=actor.name, target=target.name, metres=spot.metres))
    return _explode(
        ctx, world, spot, Explosion(grenade=charge, in_fight=bool(world.fight), luck=luck, plate=plate)
    )


def _throw(
    ctx: Context, actor: Sheet, target: Sheet, charge: Grenade, spot: Spot, wish: Reaction, mod: int
) -> tuple[Spot, Escape]:
    """The attack roll, the direction of a miss, and the target's reaction."""
    attack = attack_throw(
        ctx, actor, Skill.THROWING, Difficulty(base=USUAL_DIFFICULTY), from_the_game_master(mod)
    )
    metres, total = ctx.test(
        attack, lambda total: (scatter(total), 0 if wish is Reaction.NONE else total), total_as="total"
    )
    ctx.result(difficulty=USUAL_DIFFICULTY, scatter=metres)
    spot = spot._replace(metres=metres)
    if metres and spot.at:
        direction = Throw(say("grenade.direction_label"), D12)
        hour = ctx.test(direction, int, verdict=lambda hour: say("grenade.direction", hour=hour))
        spot = spot._replace(at=by_the_clock(spot.at, hour, metres))
    elif not ctx.keeps_notes:  # only a report tells apart misses into one ring, so odds may merge them
        ring = ring_of(metres, charge)
        spot = spot._replace(metres=next(m for m in range(metres + 1) if ring_of(m, charge) == ring))

    reaction = reactions.decided(ctx, target, reactions.GRENADE, wish)
    if reaction is Reaction.NONE:
        return spot, Escape()
    if reaction is Reaction.THROW_BACK and metres > THROW_BACK_WITHIN:
        reaction = Reaction.COVER
    success = reactions.exceeds(ctx, target, reaction, actor, total)
    return spot, Escape(
        True, success and reaction is Reaction.COVER, success and reaction is Reaction.THROW_BACK
    )


@action("grenade")
def detonate(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    distance: Metres,
    near: Distances = NOBODY,
    luck: bool = False,
    plate: Plate = Plate.FRONT,
) -> World:
    """With positions, the charge lies on the line from the target to whoever sets it off."""
    check_attack(actor, target)
    charge, without_it = _charge_of(ctx, actor)
    at = towards(target.at, actor.at or target.at, distance) if target.at else None
    spot = Spot(target.name, distance, at, near)
    _warn(ctx, world, actor, spot, charge)
    ctx.headline(say("grenade.detonated", name=actor.name))
    explosion = Explosion(grenade=charge, in_fight=bool(world.fight), luck=luck, plate=plate)
    return _explode(ctx, world.put(without_it), spot, explosion)


def _charge_of(ctx: Context, actor: Sheet) -> tuple[Grenade, Sheet]:
    """The grenade in hand, or else any charge with a remote or timer fuse; and the sheet without it."""
    if isinstance(actor.in_hand, Grenade):
        return actor.in_hand, empty_handed(actor)
    for weapon, without_it in carried_weapons(ctx.catalogue, actor):
        if isinstance(weapon, Grenade) and weapon.fuse in (Fuse.REMOTE, Fuse.TIMER):
            return weapon, without_it
    raise BrosokError(say("grenade.no_charge", name=actor.name))


def _warn(ctx: Context, world: World, thrower: Sheet, spot: Spot, charge: Grenade) -> None:
    friends = friends_in_danger(world, thrower, spot, charge.radius)
    ctx.result(endangered=thrower.private(friends))
    if friends:
        ctx.headline(say("grenade.warning", radius=charge.radius, names=friends), about=thrower)


def _explode(ctx: Context, world: World, spot: Spot, explosion: Explosion) -> World:
    radius = explosion.grenade.radius
    for name, metres in victims(world, spot, radius).items():
        after, hits, _ = caught(ctx, world[name], metres, explosion)
        if name == spot.target:
            set_result(ctx, world[name], after, hits)
        world = world.put(after)
    if spot.at and explosion.grenade.effect is Payload.INCENDIARY:
        world = world.but(scene=world.scene.but(fires=(*world.scene.fires, Fire(at=spot.at, radius=radius))))
    return world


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
        is_open = thrower is not None and thrower.side == Side.PARTY
        radius = (
            thrower.weapon.radius
            if thrower and is_open and isinstance(thrower.weapon, Grenade)
            else Grenade.radius
        )
    spot = Spot(target.name, 0, target.at, near)
    within = {name: metres for name, metres in victims(world, spot, radius).items() if metres <= radius}
    for name, metres in within.items():
        shelter = "grenade.sheltered_at" if is_sheltered(world[name]) else "grenade.exposed_at"
        ctx.note(say(shelter, metres=round(metres, 1)), label=name)
    if target.at is None:
        ctx.note(say("grenade.no_positions"))
    friends = friends_in_danger(world, thrower, spot, radius) if thrower else ()
    rings = (BLAST_UP_TO, CONCUSSION_UNDER, ALL_FRAGMENTS_UNDER, half(radius), radius)
    ctx.result(within=within, endangered=friends, rings=sorted({ring for ring in rings if ring <= radius}))
    ctx.headline(say("grenade.danger", name=target.name, radius=radius))
    if friends:
        ctx.headline(say("grenade.warning", radius=radius, names=friends))
