"""Remote and timer charges, which lie in the scene until they go off."""

import re
from collections.abc import Iterator

from brosok.engine import Distances, FrozenMap, Marker, Metres, Noted, Private, Span, action, folded
from brosok.engine.spans import span_in_words
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Fuse, Grenade
from brosok.systems.silence.rules.danger import NOBODY, Spot, warn
from brosok.systems.silence.rules.distances import between, needed_distance
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import empty_handed, weapon_name
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Charge, Context, Landing, World
from brosok.systems.silence.words import say
from brosok.wording import Joined

LYING = (Fuse.REMOTE, Fuse.TIMER)
ROUNDS_PER_MINUTE = 60
USUAL_TIMER = 2
"""The fewest rounds that leave everyone a turn, wherever in the order the timer was set."""
_ROUNDS = re.compile(r"([1-9][0-9]{0,5}) ?([^\W\d]*)")


def rounds_on(grenade: Grenade, timer: str | None) -> int | None:
    """What its timer is set to: a number of rounds, or a span of game time."""
    if grenade.fuse is not Fuse.TIMER:
        if timer is not None:
            raise BrosokError(say("grenade.no_timer"))
        return None
    if timer is None:
        return USUAL_TIMER
    found = _ROUNDS.fullmatch(folded(str(timer)))
    if found and found[2] in ("", *say.spellings("grenade.round_unit")):
        return int(found[1])
    try:
        return ROUNDS_PER_MINUTE * Span(str(timer)).minutes
    except BrosokError:
        raise BrosokError(say("grenade.bad_timer", text=timer)) from None


@action("grenade")
def plant(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet | None = None,
    *,
    distance: Metres | None = None,
    timer: str | None = None,
    near: Noted[Distances] = NOBODY,
    luck: Noted[bool] = False,
) -> World:
    """The charge in hand is left where the actor stands, which is `distance` from the target."""
    grenade = actor.in_hand
    if not isinstance(grenade, Grenade) or grenade.fuse not in LYING:
        raise BrosokError(say("grenade.nothing_to_plant", name=actor.name))
    check_hands(actor)
    charge = Charge(grenade=grenade, owner=actor.name, timer=rounds_on(grenade, timer), luck=luck)
    spot = Spot(None, 0, actor.at, near)
    if target:
        spot = Spot(target.name, needed_distance(actor, target, distance), actor.at, near)
    elif distance is not None:
        raise BrosokError(say("grenade.from_whom"))

    ctx.call(warn, world, actor, spot, grenade, thrown=False)
    ctx.headline(say("grenade.planted", name=actor.name))
    return laid(ctx, world.put(empty_handed(actor)), charge, spot)


def laid(ctx: Context, world: World, charge: Charge, spot: Spot) -> World:
    """A distance that positions give is not kept, so that it follows them."""
    near = FrozenMap(spot.near)
    if spot.target and not (spot.at and world[spot.target].at):
        near = near.put(spot.target, spot.metres)
    charge = charge.but(at=spot.at, target=spot.target, near=near, landing=spot.landing)
    ctx.headline(say("grenade.lies", charge=in_words(world, charge)))
    return world.with_scene(charges=(*world.scene.charges, charge))


def spot_of(world: World, charge: Charge) -> Spot:
    """Where it lies among those who are in the scene now."""
    near = Distances((name, metres) for name, metres in charge.near.items() if name in world)
    target = world[charge.target] if charge.target and charge.target in world else None
    if target and target.name in near:
        return Spot(target.name, near[target.name], charge.at, near, charge.landing)
    if target and target.at and charge.at:
        metres = between(charge.at, target.at)
        is_left = metres > 0 and charge.landing is Landing.INSIDE
        return Spot(target.name, metres, charge.at, near, Landing.OUTSIDE if is_left else charge.landing)
    return Spot(None, 0, charge.at, near)


def after_a_move(charge: Charge, mover: Sheet, metres: float) -> Charge:
    """With no positions, every move leads away from it."""
    if mover.name == charge.target:
        charge = charge.but(landing=Landing.OUTSIDE)
    if mover.name not in charge.near or (charge.at and mover.at):
        return charge.but(near=charge.near.without(mover.name))
    return charge.but(near=charge.near.put(mover.name, charge.near[mover.name] + metres))


def awaiting_signal(world: World, owner: Sheet) -> list[Charge]:
    return [each for each in world.scene.charges if each.awaits(owner)]


def in_words(world: World, charge: Charge) -> Joined:
    """Everyone sees where a charge lies. What it is and when it goes off are as private as its owner's sheet."""
    where: object = say("grenade.beside", names=tuple(charge.near)) if charge.near else ""
    if charge.at:
        where = say("grenade.at_point", x=round(charge.at[0], 1), y=round(charge.at[1], 1))
    fuse = say("grenade.awaits_signal")
    if charge.timer:
        minutes, rounds = divmod(charge.timer, ROUNDS_PER_MINUTE)
        left = (span_in_words(minutes) if minutes else "", say("grenade.rounds", n=rounds) if rounds else "")
        fuse = say("grenade.time_left", time=Joined(left))
    return Joined((Joined((_name(world, charge), where)), _private(world, charge, fuse)), ", ")


def markers(world: World) -> Iterator[Marker]:
    """Charges that lie at one point share a marker, or their names would be drawn over each other."""
    for at in dict.fromkeys(each.at for each in world.scene.charges if each.at):
        yield Marker(at, Joined(tuple(_name(world, x) for x in world.scene.charges if x.at == at), ", "))


def as_known(imagined: World, actual: World) -> World:
    """For players' odds, a foe's charge is the book's grenade, and nobody knows when it will go off."""
    party = [each.name for each in actual.party()]
    charges = (
        each if each.owner in party else each.but(grenade=Grenade(fuse=Fuse.REMOTE), timer=None)
        for each in imagined.scene.charges
    )
    return imagined.with_scene(charges=tuple(charges))


def _name(world: World, charge: Charge) -> object:
    return _private(world, charge, weapon_name(world.catalogue, charge.grenade), say("grenade.some_charge"))


def _private(world: World, charge: Charge, said: object, instead: object = None) -> object:
    if charge.owner and charge.owner in world:
        return world[charge.owner].private(said, instead)
    return Private(said, instead=instead)
