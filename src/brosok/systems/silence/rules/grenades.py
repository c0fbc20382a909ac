"""Throwing a grenade: where it lands, and what the target does about it."""

from typing import Annotated, NamedTuple

from brosok.engine import D12, Distances, Metres, Mod, Noted, StatedBy, Throw, action, heeds_hits
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Fuse, Grenade
from brosok.systems.silence.rules import charges, reactions
from brosok.systems.silence.rules.attack_roll import Difficulty, attack_throw, check_attack
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY
from brosok.systems.silence.rules.danger import NOBODY, Spot, scatter, victims, warn
from brosok.systems.silence.rules.detonation import REACH, explode, with_result
from brosok.systems.silence.rules.distances import by_the_clock, needed_distance
from brosok.systems.silence.rules.explosions import Ring, ring_of
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import empty_handed
from brosok.systems.silence.rules.reports import set_result
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Charge, Context, Landing, Point, World
from brosok.systems.silence.terms import Attribute, Plate, Reaction, Skill
from brosok.systems.silence.words import say

METRES_PER_STRENGTH = 2
THROW_BACK_WITHIN = 2


class Fall(NamedTuple):
    """Where a throw ends. `metres` from the target are kept only for a charge that will lie there."""

    ring: Ring
    metres: int
    at: Point | None
    landing: Landing
    reacted: bool
    thrown_away: bool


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
    timer: str | None = None,
    near: Noted[Distances] = NOBODY,
    luck: Noted[bool] = False,
    plate: Noted[Plate] = Plate.FRONT,
    react: Annotated[Reaction | None, StatedBy.TARGET] = None,
    mod: Mod = 0,
) -> World:
    check_attack(actor, target)
    check_hands(actor)
    held = actor.in_hand
    if not isinstance(held, Grenade):
        raise BrosokError(say("grenade.none_in_hand", name=actor.name))
    charge = Charge(
        grenade=held, owner=actor.name, timer=charges.rounds_on(held, timer), luck=luck, plate=plate
    )
    distance = needed_distance(actor, target, distance)
    if distance > longest_throw(actor):
        raise BrosokError(say("grenade.too_far", name=target.name))
    threat = reactions.UNAVOIDABLE if cooked or held.fuse is Fuse.IMPACT else reactions.GRENADE
    wish = reactions.intended(world, target, threat, react)

    spot = Spot.of_a_true_throw(target, near)
    ctx.call(warn, world, actor, spot, held, thrown=True)
    if distance <= held.radius and actor.name not in victims(world, spot, held.radius):
        ctx.note(say("grenade.thrower_not_placed", name=actor.name, distance=distance), about=actor)
    fall = ctx.call(_throw, actor, target, held, wish, mod)
    world = world.put(empty_handed(actor))
    if fall.reacted:
        world = reactions.paid_for(world, target.name, threat)
    spot = spot._replace(metres=fall.metres, at=fall.at, landing=fall.landing)
    if fall.thrown_away or held.fuse in charges.LYING:
        ctx.result(hit=not (fall.thrown_away or fall.metres or fall.landing is Landing.ESCAPED))
        set_result(ctx, target, target, 0)
        return world if fall.thrown_away else charges.laid(ctx, world, charge, spot)
    counted = world if heeds_hits(world, actor) else [target.name]
    world, hits = explode(ctx, world, spot, charge, counted, fall.ring)
    ctx.landed(actor, *[name for name, count in hits.items() if count])
    is_reached = target.name in hits and held.effect is not None
    return with_result(ctx, world, target, hits.get(target.name, 0), is_reached)


def _throw(ctx: Context, actor: Sheet, target: Sheet, held: Grenade, wish: Reaction, mod: int) -> Fall:
    """It reports the metres of a miss and returns the target's ring, so that odds merge misses that are alike."""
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

    reaction = reactions.decided(ctx, actor, target, reactions.GRENADE, wish)
    if reaction is Reaction.THROW_BACK and metres > THROW_BACK_WITHIN:
        reaction = Reaction.COVER
    reacted = reaction is not Reaction.NONE
    escape = reaction if reacted and reactions.exceeds(ctx, target, reaction, actor, total) else None
    is_inside = not metres and (target.is_sheltered or target.flimsy_cover is not None)
    landing = Landing.ESCAPED if escape else Landing.INSIDE if is_inside else Landing.OUTSIDE
    thrown_away = escape is Reaction.THROW_BACK
    how = "thrown_away" if thrown_away else "scattered" if metres else "inside" if is_inside else "on_target"
    ctx.headline(say(f"grenade.{how}", thrower=actor.name, target=target.name, metres=metres))
    kept = metres if held.fuse in charges.LYING else 0
    return Fall(ring_of(metres, held), kept, at, landing, reacted, thrown_away)
