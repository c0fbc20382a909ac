"""What an explosion does to one victim, by their distance from it."""

from typing import NamedTuple

from brosok.dice import Dice
from brosok.engine import Record, Throw
from brosok.systems.silence.equipment import Grenade, Payload
from brosok.systems.silence.rules.bodies import set_aside, unread_conditions
from brosok.systems.silence.rules.checks import endure
from brosok.systems.silence.rules.volleys import Projectile, Struck, volley
from brosok.systems.silence.rules.wounds import Cause, Hit, hurt
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Landing
from brosok.systems.silence.terms import Attribute, Condition, Plate, Zone, half
from brosok.systems.silence.words import say
from brosok.wording import Joined

BLAST_UP_TO = 0.5
CONCUSSION_UNDER = 2
ALL_FRAGMENTS_UNDER = 5
ZONES_UP_TO = 3
BURNING = Dice.parse("10+d10")
PASSING_SHELTER = (Payload.INCENDIARY, Payload.GAS)
CONDITION_OF = {Payload.GAS: Condition.CHOKING, Payload.FLASH: Condition.BLINDED}


class Explosion(Record):
    grenade: Grenade
    in_fight: bool
    luck: bool
    plate: Plate


class Ring(NamedTuple):
    """All that the distance from an explosion decides."""

    within: bool
    blast: bool
    concussion: bool
    close: bool
    far: bool


class Sparing(NamedTuple):
    """What of a victim's own keeps fragments off them."""

    prone: bool
    luck: int
    luck_in_words: object


def ring_of(distance: float, grenade: Grenade) -> Ring:
    """A charge with no blast, such as a bottle of petrol, concusses nobody either."""
    has_blast = grenade.blast.highest > 0
    return Ring(
        within=distance <= grenade.radius,
        blast=has_blast and distance <= BLAST_UP_TO,
        concussion=has_blast and distance < CONCUSSION_UNDER,
        close=distance < ALL_FRAGMENTS_UNDER,
        far=distance > half(grenade.radius),
    )


def is_behind_shelter(sheet: Sheet, landing: Landing) -> bool:
    return landing is Landing.ESCAPED or (landing is Landing.OUTSIDE and sheet.is_sheltered)


def is_safe(sheet: Sheet, landing: Landing, grenade: Grenade) -> bool:
    """Shelter stops everything but fire and gas."""
    return is_behind_shelter(sheet, landing) and grenade.effect not in PASSING_SHELTER


def caught(
    ctx: Context, victim: Sheet, ring: Ring, landing: Landing, explosion: Explosion, counted: bool
) -> Struck | None:
    """One victim's part of an explosion, or None if it does not reach them.

    Unless they are `counted`, odds do not tell how many fragments have struck.
    """
    if not ring.within or is_safe(victim, landing, explosion.grenade):
        return None
    if is_behind_shelter(victim, landing):
        ring = ring._replace(blast=False, concussion=False)
    aside = {} if ctx.keeps_notes else set_aside(ctx.catalogue, victim, explosion.luck)
    if landing is Landing.INSIDE:
        aside["flimsy_cover"] = None
    unread = unread_conditions(ctx.catalogue, victim)
    after, hits = ctx.apart(_exposed, victim.but(**aside), ring, explosion, needed=counted, unread=unread)
    return Struck(after.but(**{field: getattr(victim, field) for field in aside}), hits or 0)


def _exposed(ctx: Context, victim: Sheet, ring: Ring, explosion: Explosion) -> tuple[Sheet, int]:
    grenade, hits = explosion.grenade, 0
    if ring.blast:
        victim = ctx.call(_blast, victim, grenade)
    if victim.is_out:
        return victim, hits

    if grenade.effect:
        victim = ctx.call(_payload, victim, grenade.effect)
    else:
        victim, hits, _ = _fragments(ctx, victim, explosion, ring.close, ring.far)

    if ring.concussion and not (victim.is_out or victim.is_object):
        victim = endure(ctx, victim, say("explosion.concussion_label"), Condition.CONCUSSED)
    return victim, hits


def _blast(ctx: Context, victim: Sheet, grenade: Grenade) -> Sheet:
    """No armour stops it."""
    return hurt(victim, ctx.roll(Throw(say("explosion.blast_label"), grenade.blast)))


def _fragments(ctx: Context, victim: Sheet, explosion: Explosion, close: bool, far: bool) -> Struck:
    luck = victim.points(Attribute.LUCK, ctx.rulings.fragment_luck) if explosion.luck else 0
    in_words = victim.private(say("explosion.luck", n=luck)) if luck and ctx.keeps_notes else ""
    sparing = Sparing(victim.has(Condition.PRONE), luck, in_words)
    hit, fragments = ctx.call(_flying, sparing, explosion, close, far)
    with ctx.in_detail():
        return volley(ctx, [victim], hit, fragments)[0]


def _flying(
    ctx: Context, sparing: Sparing, explosion: Explosion, close: bool, far: bool
) -> tuple[Hit, tuple[Projectile, ...]]:
    """The fragments that strike, and the hit that each of them makes."""
    count = _count_fragments(ctx, sparing, explosion, close, far)
    dice = explosion.grenade.fragment
    if far:
        dice = dice.plus(half(dice.constant) - dice.constant)
    damage = max(0, ctx.roll(Throw(say("explosion.fragment_label"), dice))) if count else 0
    hit = Hit(cause=Cause.FRAGMENT, in_fight=explosion.in_fight, damage=damage, plate=explosion.plate)
    zone = None if count <= ZONES_UP_TO and ctx.rulings.fragment_zones else Zone.TORSO
    return hit, (Projectile(0, zone),) * count


def _count_fragments(ctx: Context, sparing: Sparing, explosion: Explosion, close: bool, far: bool) -> int:
    dice, label = explosion.grenade.fragments, say("explosion.count_label")
    prone, luck, luck_in_words = sparing

    def striking(flying: int) -> int:
        if far:
            flying = half(flying)
        if prone:
            flying = half(flying)
        return max(0, flying - luck)

    def in_words(count: int) -> object:
        reasons = (
            say("explosion.halved_far") if far else "",
            say("explosion.halved_prone") if prone else "",
            luck_in_words,
        )
        return Joined((*reasons, say("explosion.flying", n=count)), ", ")

    is_reduced = far or prone or luck
    if not close:
        return ctx.test(Throw(label, dice), striking, verdict=in_words if is_reduced else None)
    count = striking(dice.highest)
    working = Joined((say("explosion.all", n=dice.highest), in_words(count) if is_reduced else ""), ": ")
    ctx.note(say("explosion.count", working=working), label=label)
    return count


def _payload(ctx: Context, victim: Sheet, payload: Payload) -> Sheet:
    """Fire burns everyone at once; an object has no turns to burn on in. Gas and a flash may be resisted."""
    if payload is Payload.INCENDIARY:
        victim = hurt(victim, ctx.roll(Throw(say("explosion.burning_label"), BURNING)))
        return victim if victim.is_object else victim.gaining(Condition.BURNING).gaining(Condition.IN_FIRE)
    if victim.is_object:
        return victim
    return endure(ctx, victim, say(f"explosion.against_{payload}"), CONDITION_OF[payload])
