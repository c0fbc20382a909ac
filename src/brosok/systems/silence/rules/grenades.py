"""Throwing a grenade or setting off a charge: where it goes off, and what the target does about it."""

from typing import Annotated

from brosok.engine import D12, Area, Distances, Metres, Mod, Noted, StatedBy, Throw, action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Fuse, Grenade, Payload
from brosok.systems.silence.rules import reactions
from brosok.systems.silence.rules.attack_roll import Difficulty, attack_throw, check_attack
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY
from brosok.systems.silence.rules.danger import NOBODY, Spot, danger, scatter, victims, warn
from brosok.systems.silence.rules.distances import by_the_clock, needed_distance, towards
from brosok.systems.silence.rules.explosions import Explosion, Ring, caught, ring_of
from brosok.systems.silence.rules.inventory import carried_weapons, empty_handed
from brosok.systems.silence.rules.reports import set_result
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Fire, Point, World
from brosok.systems.silence.terms import Attribute, Condition, Plate, Reaction, Skill
from brosok.systems.silence.words import say

METRES_PER_STRENGTH = 2
THROW_BACK_WITHIN = 2
REACH = Area(danger, actor="thrower")


def longest_throw(sheet: Sheet) -> int:
    return METRES_PER_STRENGTH * sheet.score(Attribute.STRENGTH)


@action("grenade", cost=lambda arguments: 2 if arguments.get("cooked") else 1, area=REACH)
def grenade(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    distance: Metres | None = None,
    cooked: bool = False,
    near: Distances = NOBODY,
    luck: Noted[bool] = False,
    plate: Plate = Plate.FRONT,
    react: Annotated[Reaction | None, StatedBy.TARGET] = None,
    mod: Mod = 0,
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
    ctx.call(warn, world, actor, spot, charge.radius, thrown=True)
    if distance <= charge.radius and actor.name not in victims(world, spot, charge.radius):
        ctx.note(say("grenade.thrower_not_placed", name=actor.name, distance=distance), about=actor)
    ring, at, reacted, escape = ctx.call(_throw, actor, target, charge, wish, mod)
    world = world.put(empty_handed(actor))
    if reacted:
        world = reactions.paid_for(world, target.name, threat)
    if escape is Reaction.THROW_BACK:
        set_result(ctx, target, target, 0)
        return world
    if escape is Reaction.COVER:
        world = world.put(world[target.name].gaining(Condition.COVER))
    explosion = Explosion(grenade=charge, in_fight=bool(world.fight), luck=luck, plate=plate)
    return _explode(ctx, world, spot._replace(at=at), explosion, ring)


def _throw(
    ctx: Context, actor: Sheet, target: Sheet, charge: Grenade, wish: Reaction, mod: int
) -> tuple[Ring, Point | None, bool, Reaction | None]:
    """The target's ring, the point of landing, whether the target reacted, and the reaction if it worked.

    It reports the metres of a miss and returns only the target's ring, so that odds merge misses that are alike.
    """
    attack = attack_throw(ctx, actor, Skill.THROWING, Difficulty(), mod)
    metres, total = ctx.test(
        attack, lambda total: (scatter(total), 0 if wish is Reaction.NONE else total), total_as="total"
    )
    ctx.result(difficulty=USUAL_DIFFICULTY, scatter=metres)
    at = target.at
    if metres and at:
        direction = Throw(say("grenade.direction_label"), D12)
        hour = ctx.test(direction, int, verdict=lambda hour: say("grenade.direction", hour=hour))
        at = by_the_clock(at, hour, metres)

    reaction = reactions.decided(ctx, target, reactions.GRENADE, wish)
    if reaction is Reaction.THROW_BACK and metres > THROW_BACK_WITHIN:
        reaction = Reaction.COVER
    reacted = reaction is not Reaction.NONE
    escape = reaction if reacted and reactions.exceeds(ctx, target, reaction, actor, total) else None
    landing = "thrown_away" if escape is Reaction.THROW_BACK else "scattered" if metres else "on_target"
    ctx.headline(say(f"grenade.{landing}", thrower=actor.name, target=target.name, metres=metres))
    return ring_of(metres, charge), at, reacted, escape


@action("grenade", area=REACH)
def detonate(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    distance: Metres,
    near: Distances = NOBODY,
    luck: Noted[bool] = False,
    plate: Plate = Plate.FRONT,
) -> World:
    """With positions, the charge lies on the line from the target to whoever sets it off."""
    check_attack(actor, target)
    charge, without_it = _charge_of(ctx, actor)
    at = towards(target.at, actor.at or target.at, distance) if target.at else None
    spot = Spot(target.name, distance, at, near)
    ctx.call(warn, world, actor, spot, charge.radius, thrown=False)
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


def _explode(
    ctx: Context, world: World, spot: Spot, explosion: Explosion, thrown: Ring | None = None
) -> World:
    """The target of a throw is in the ring that it was `thrown` into. Anyone else's follows from the spot."""
    radius = explosion.grenade.radius
    for name, metres in victims(world, spot, radius).items():
        if thrown and name == spot.target:
            after, hits, _ = caught(ctx, world[name], thrown, explosion, None)
        else:
            after, hits, _ = caught(ctx, world[name], ring_of(metres, explosion.grenade), explosion, metres)
        if name == spot.target:
            set_result(ctx, world[name], after, hits)
        world = world.put(after)
    if spot.at and explosion.grenade.effect is Payload.INCENDIARY:
        world = world.with_scene(fires=(*world.scene.fires, Fire(at=spot.at, radius=radius)))
    return world
