"""A charge going off: as it lands, at a signal, or when its time is up."""

from collections.abc import Container

from brosok.engine import Area, Distances, Metres, Noted, action, without
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Grenade, Payload
from brosok.systems.silence.rules import charges
from brosok.systems.silence.rules.attack_roll import check_attack, check_steady
from brosok.systems.silence.rules.danger import NOBODY, Spot, danger, victims, warn
from brosok.systems.silence.rules.distances import towards
from brosok.systems.silence.rules.explosions import Explosion, Ring, caught, ring_of
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import carried_weapons, empty_handed
from brosok.systems.silence.rules.reports import harm_in_words, note_hp, note_wear, set_result
from brosok.systems.silence.rules.volleys import Struck
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Charge, Context, Fire, World
from brosok.systems.silence.terms import Condition, Plate, Zone
from brosok.systems.silence.words import say
from brosok.wording import Joined

REACH = Area(danger, actor="thrower")


@action("grenade", area=REACH)
def detonate(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet | None = None,
    *,
    distance: Metres | None = None,
    near: Noted[Distances] = NOBODY,
    luck: Noted[bool] = False,
    plate: Noted[Plate] = Plate.FRONT,
) -> World:
    """A charge in hand goes off `distance` from the target. With none, the actor's remote charges go off."""
    check_steady(actor)
    check_hands(actor)
    if distance is not None and target is None:
        raise BrosokError(say("grenade.from_whom"))
    lying = charges.awaiting_signal(world, actor)
    if lying and (distance is None or not isinstance(actor.in_hand, Grenade)):
        going_off = _signalled(world, lying, target, distance)
    else:
        world, charge = _put_down(world, actor, target, distance)
        going_off = [charge]

    stated = Distances({**near, target.name: distance} if target and distance is not None else near)
    first = target.name if target else charges.spot_of(world, going_off[0]).target
    before, hits, is_reached = world, 0, False
    for charge in going_off:
        world = world.with_scene(charges=without(world.scene.charges, charge))
        charge = charge.but(near=Distances(charge.near | stated), luck=luck or charge.luck)
        charge = charge if plate is Plate.FRONT else charge.but(plate=plate)
        spot = charges.spot_of(world, charge)
        ctx.call(warn, world, actor, spot, charge.grenade, thrown=False)
        ctx.headline(say("grenade.detonated", name=actor.name))
        world, struck = explode(ctx, world, spot, charge, [first])
        hits += struck.get(first or "", 0)
        is_reached |= first in struck and charge.grenade.effect is not None
    return with_result(ctx, world, before[first], hits, is_reached) if first else world


def _signalled(
    world: World, lying: list[Charge], target: Sheet | None, distance: float | None
) -> list[Charge]:
    """All of them, or those beside the target. If none is, a stated distance is from the first that was laid."""
    if target is None:
        return lying
    beside = [
        each
        for each in lying
        if target.name in (each.target, *victims(world, charges.spot_of(world, each), each.grenade.radius))
    ]
    if not beside and distance is None:
        raise BrosokError(say("grenade.none_beside", name=target.name))
    return beside or lying[:1]


def _put_down(
    world: World, actor: Sheet, target: Sheet | None, distance: float | None
) -> tuple[World, Charge]:
    """With positions, the charge lies on the line from the target to whoever sets it off."""
    grenade, without_it = _charge_of(world, actor)
    if target is None or distance is None:
        raise BrosokError(say("grenade.not_laid", name=actor.name))
    check_attack(actor, target)
    at = towards(target.at, actor.at or target.at, distance) if target.at else None
    return world.put(without_it), Charge(grenade=grenade, at=at, target=target.name)


def _charge_of(world: World, actor: Sheet) -> tuple[Grenade, Sheet]:
    """The grenade in hand, or else any charge with a remote or timer fuse; and the sheet without it."""
    if isinstance(actor.in_hand, Grenade):
        return actor.in_hand, empty_handed(actor)
    for weapon, without_it in carried_weapons(world.catalogue, actor):
        if isinstance(weapon, Grenade) and weapon.fuse in charges.LYING:
            return weapon, without_it
    raise BrosokError(say("grenade.no_charge", name=actor.name))


def run_timers(ctx: Context, world: World, rounds: int) -> World:
    """So many rounds pass. The charges whose time is up go off, the earliest first."""
    if not world.scene.charges:
        return world
    due = [each for each in world.scene.charges if each.timer and each.timer <= rounds]
    left = (each for each in world.scene.charges if each not in due)
    world = world.with_scene(
        charges=tuple(each.but(timer=each.timer and each.timer - rounds) for each in left)
    )
    for charge in sorted(due, key=lambda each: each.timer or 0):
        ctx.headline(say("grenade.time_is_up"))
        world, _ = explode(ctx, world, charges.spot_of(world, charge), charge)
    return world


def explode(
    ctx: Context,
    world: World,
    spot: Spot,
    charge: Charge,
    counted: Container[str | None] = (),
    thrown: Ring | None = None,
) -> tuple[World, dict[str, int]]:
    """The world after it, and how many fragments struck whom. Odds tell that only of the `counted`.

    The target of a throw is in the ring that it was `thrown` into. Anyone else's follows from the spot.
    """
    grenade, hits, harmed = charge.grenade, {}, []
    explosion = Explosion(grenade=grenade, in_fight=bool(world.fight), luck=charge.luck, plate=charge.plate)
    for name, metres in victims(world, spot, grenade.radius).items():
        ring, distance = (
            (thrown, None) if thrown and name == spot.target else (ring_of(metres, grenade), metres)
        )
        with ctx.concerning(name):
            struck = ctx.call(caught, world[name], ring, spot.landing_for(name), explosion, name in counted)
            if ctx.keeps_notes:
                _report(ctx, world, world[name], ring, distance, struck)
        if struck:
            harmed.append(struck.sheet)
            hits[name] = struck.hits
    world = world.put(*harmed)
    if spot.at and grenade.effect is Payload.INCENDIARY:
        world = world.with_scene(fires=(*world.scene.fires, Fire(at=spot.at, radius=grenade.radius)))
    return world, hits


def with_result(ctx: Context, world: World, before: Sheet, hits: int, is_reached: bool) -> World:
    """A hit is a fragment, a wound from the blast, or a victim who `is_reached` by fire, gas or a flash."""
    if not ctx.keeps_facts:
        return world
    return world.put(ctx.apart(_result, world[before.name], before, hits, is_reached)[0])


def _result(ctx: Context, after: Sheet, before: Sheet, hits: int, is_reached: bool) -> tuple[Sheet, None]:
    ctx.result(hit=bool(hits or after.hp < before.hp or is_reached))
    set_result(ctx, before, after, hits)
    return after, None


def _report(
    ctx: Context, world: World, victim: Sheet, ring: Ring, distance: float | None, struck: Struck | None
) -> None:
    outcome: tuple[object, ...]
    if struck is None:
        outcome = (say("explosion.sheltered" if ring.within else "explosion.too_far"),)
    else:
        fragments = say("explosion.fragments", n=struck.hits) if struck.hits else None
        outcome = tuple(filter(None, (fragments, *harm_in_words(world, victim, struck.sheet))))
        if struck.sheet.has(Condition.DEAD):  # no other part of an explosion kills outright
            ctx.note(say("wound.fatal"), label=say.of(Zone.HEAD))
        note_wear(ctx, victim, struck.sheet)
        note_hp(ctx, victim, struck.sheet)
    said = Joined(outcome, ", ") if outcome else say("explosion.unharmed")
    if distance is None:
        ctx.headline(say("explosion.target", name=victim.name, outcome=said))
    else:
        ctx.headline(say("explosion.victim", name=victim.name, distance=round(distance, 1), outcome=said))
