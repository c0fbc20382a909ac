"""Blows, kicks and manoeuvres."""

from typing import Annotated, NamedTuple

from brosok.engine import D10, Bonus, Mod, Noted, Record, StatedBy, action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import FISTS, Edge, Melee, Several, VsArmour
from brosok.systems.silence.rules import reactions
from brosok.systems.silence.rules.attack_roll import (
    Difficulty,
    Outcome,
    attack_throw,
    check_attack,
    damage_throw,
    roll_damage,
    target_is_out,
)
from brosok.systems.silence.rules.checks import USUAL_DIFFICULTY
from brosok.systems.silence.rules.distances import remark_if_far
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import WeaponName, check_named
from brosok.systems.silence.rules.modifiers import Slot, modifiers
from brosok.systems.silence.rules.reports import report_attack, set_result, strikes_in_words
from brosok.systems.silence.rules.wounds import Cause, Hit, wound
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import CRIPPLED, Attribute, Condition, Effect, Plate, Reaction, Skill, Zone
from brosok.systems.silence.words import say
from brosok.wording import Message

KICK = 1
CONDITION_OF = {
    Effect.GRAPPLE: Condition.GRAPPLED,
    Effect.TRIP: Condition.PRONE,
    Effect.DISARM: Condition.DISARMED,
    Effect.STUN: Condition.STUNNED,
}


class Swing(Record):
    """What the blows of one action have in common."""

    difficulty: Difficulty
    hit: Hit
    kick: bool
    mod: int
    bare_handed: bool = False


class Exchange(NamedTuple):
    attacker: Sheet
    target: Sheet
    reaction: Reaction
    reacted: bool = False
    blows: int = 0
    hits: int = 0


def weapon_for(sheet: Sheet, *, kick: bool = False) -> Melee:
    """A kick uses no weapon, and with a gun or a grenade in hand blows are unarmed."""
    return sheet.in_hand if isinstance(sheet.in_hand, Melee) and not kick else FISTS


@action("strike")
def strike(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    blows: Several | None = None,
    zone: Zone = Zone.TORSO,
    kick: bool = False,
    plate: Noted[Plate] = Plate.FRONT,
    weapon: WeaponName | None = None,
    react: Annotated[Reaction | None, StatedBy.TARGET] = None,
    effect: Effect | None = None,
    mod: Mod = 0,
) -> World:
    check_attack(actor, target, zone)
    bare_handed = weapon == FISTS.name
    used = FISTS if bare_handed else weapon_for(actor, kick=kick)
    check_named(ctx.catalogue, actor, used, weapon)
    if not kick:
        check_hands(actor, used)
    if blows and blows > used.blows:
        raise BrosokError(say("strike.too_many_blows", name=actor.name))
    if used.windup and not actor.wound_up:
        raise BrosokError(say("strike.needs_windup", name=actor.name))
    wish = reactions.intended(world, target, reactions.BLOW, react, effect)

    remark_if_far(ctx, actor, target)
    difficulty = Difficulty().at(zone)
    hit = Hit(cause=Cause.BLOW, in_fight=world.fight is not None, zone=zone, plate=plate)
    swing = Swing(difficulty=difficulty, hit=hit, kick=kick, mod=mod, bare_handed=bare_handed)
    start = Exchange(actor.but(wound_up=False) if used.windup else actor, target, wish)
    end = ctx.repeat(_blow, start, blows or used.blows, swing, until=target_is_out)

    ctx.result(difficulty=difficulty.value)
    set_result(ctx, target, end.target, end.hits)
    if end.hits:
        ctx.landed(actor if used is actor.weapon else actor.but(weapon=used), target.name)
    what = strikes_in_words(target, end.target, end.hits, end.blows)
    what = _defended(end.reaction) if end.reacted and not end.hits else what
    report_attack(ctx, world, actor, target, end.target, what)
    world = world.put(end.attacker, end.target)
    return reactions.paid_for(world, target.name, reactions.BLOW) if end.reacted else world


def _defended(reaction: Reaction) -> Message:
    return say("strike.dodged" if reaction is Reaction.DODGE else "strike.parried")


def _blow(ctx: Context, so_far: Exchange, swing: Swing) -> Exchange:
    exchange, outcome = ctx.call(_attack_and_reaction, so_far, swing)
    if outcome is Outcome.MISS:
        return exchange
    attacker = exchange.attacker
    force = [strength_of(attacker)]
    if swing.kick:
        force += Bonus(KICK, say("option.kick")), *modifiers(ctx.catalogue, attacker, Slot.KICK)
    hit = swing.hit.but(critical=outcome is Outcome.CRITICAL)
    weapon = FISTS if swing.bare_handed else weapon_for(attacker, kick=swing.kick)
    hit = roll_blow(ctx, attacker, weapon, hit, *force)
    return exchange._replace(target=wound(ctx, exchange.target, hit), hits=exchange.hits + 1)


def _attack_and_reaction(ctx: Context, so_far: Exchange, swing: Swing) -> tuple[Exchange, Outcome]:
    """The target reacts only to a blow that hits, and must exceed its total. Criticals matter only on limbs."""
    attacker, target, difficulty = so_far.attacker, so_far.target, swing.difficulty
    throw = attack_throw(ctx, attacker, Skill.MELEE, difficulty, swing.mod)

    def judge(total: int) -> tuple[Outcome, int]:
        outcome = difficulty.outcome(total, may_be_critical=swing.hit.zone in CRIPPLED)
        is_needed = outcome is not Outcome.MISS and so_far.reaction is not Reaction.NONE
        return outcome, total if is_needed else 0  # odds need not tell apart totals that nobody contests

    outcome, total = ctx.test(
        throw, judge, total_as=None if so_far.blows else "total", verdict=lambda judged: say.of(judged[0])
    )
    exchange = so_far._replace(blows=so_far.blows + 1)
    if outcome is Outcome.MISS:
        return exchange, outcome
    reaction = reactions.decided(ctx, attacker, target, reactions.BLOW, so_far.reaction)
    exchange = exchange._replace(reaction=reaction, reacted=reaction is not Reaction.NONE)
    if exchange.reacted and reactions.exceeds(ctx, target, reaction, attacker, total):
        return exchange._replace(attacker=reactions.foiled(ctx, attacker, reaction)), Outcome.MISS
    return exchange, outcome


def strength_of(sheet: Sheet) -> Bonus:
    return Bonus(sheet.score(Attribute.STRENGTH), say.of(Attribute.STRENGTH))


def roll_blow(ctx: Context, attacker: Sheet, weapon: Melee, hit: Hit, *force: Bonus) -> Hit:
    """d10, the force behind the weapon, and its own damage. A thrown weapon strikes in the same way."""
    damage = roll_damage(
        ctx, damage_throw(ctx, attacker, D10, *force, Bonus(weapon.damage, say("field.weapon")))
    )
    blade = weapon if weapon.edge is Edge.CUTTING else None
    return hit.but(damage=damage, vs_armour=VsArmour.BLUNT, blade=blade)


@action("strike")
def manoeuvre(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    effect: Effect,
    difficulty: Noted[int] = USUAL_DIFFICULTY,
    react: Annotated[Reaction | None, StatedBy.TARGET] = None,
    mod: Mod = 0,
) -> World:
    """It is rolled, dodged and countered as one blow is."""
    check_attack(actor, target)
    target.check_is_a_person()
    check_hands(actor)
    if effect is not Effect.GRAPPLE and target.has(CONDITION_OF[effect]):  # a new grip holds for longer
        raise BrosokError(say("strike.needless", name=target.name, condition=CONDITION_OF[effect]))
    wish = reactions.intended(world, target, reactions.BLOW, react)

    remark_if_far(ctx, actor, target)
    hit = Hit(cause=Cause.BLOW, in_fight=world.fight is not None)
    swing = Swing(difficulty=Difficulty(value=difficulty), hit=hit, kick=False, mod=mod)
    end, outcome = ctx.call(_attack_and_reaction, Exchange(actor, target, wish), swing)
    success = outcome is not Outcome.MISS
    after = target.gaining(CONDITION_OF[effect]) if success else target
    ctx.result(success=success, hits=int(success), difficulty=difficulty)
    if success:
        outcome_in_words = say(f"strike.achieved.{effect}")
    else:
        why = _defended(end.reaction) if end.reacted else say.of(Outcome.MISS)
        outcome_in_words = say(f"strike.failed.{effect}", why=why)
    ctx.headline(
        say("attack_roll.outcome", attacker=actor.name, target=target.name, outcome=outcome_in_words)
    )
    world = world.put(end.attacker, after)
    return reactions.paid_for(world, target.name, reactions.BLOW) if end.reacted else world
