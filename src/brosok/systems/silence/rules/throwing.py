"""Thrown knives and bricks, by hand or by telekinesis."""

from typing import Annotated

from brosok.engine import Bonus, Metres, Mod, Noted, Range, StatedBy, action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import FISTS
from brosok.systems.silence.rules.attack_roll import Difficulty, Outcome, attack_throw, check_attack
from brosok.systems.silence.rules.distances import needed_distance
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import WeaponName, check_named, empty_handed
from brosok.systems.silence.rules.melee import roll_blow, strength_of, weapon_for
from brosok.systems.silence.rules.reports import report_attack, set_result, strikes_in_words
from brosok.systems.silence.rules.wounds import Cause, Hit, wound
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Plate, Skill, Zone
from brosok.systems.silence.words import say


@action("throw")
def throw(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    distance: Metres | None = None,
    power: Annotated[int | None, Range(1, 20), StatedBy.ANYONE_NOTED] = None,
    zone: Zone = Zone.TORSO,
    running: bool = False,
    plate: Noted[Plate] = Plate.FRONT,
    weapon: WeaponName | None = None,
    mod: Mod = 0,
) -> World:
    check_attack(actor, target, zone)
    missile = weapon_for(actor)
    if power is None:
        check_hands(actor, missile)
    if missile.natural:
        if power is None:
            raise BrosokError(say("throw.nothing_to_throw", name=actor.name))
        missile = FISTS  # an impulse hurls whatever lies about, which adds no damage
    check_named(ctx.catalogue, actor, missile, weapon)
    force = strength_of(actor) if power is None else Bonus(power, say("option.power"))
    if needed_distance(actor, target, distance) > force.value:
        raise BrosokError(say("throw.too_far", name=target.name))

    difficulty = Difficulty().at(zone).behind_cover(target, ctx.rulings.cover_difficulty)
    if running:
        difficulty = difficulty.running(target, ctx.rulings.fast_target)
    attack = attack_throw(ctx, actor, Skill.THROWING, difficulty, mod, Bonus(actor.aim, say("field.aim")))
    outcome = ctx.test(attack, difficulty.outcome, total_as="total")
    after, critical = target, outcome is Outcome.CRITICAL
    if outcome is not Outcome.MISS:
        hit = Hit(cause=Cause.BULLET, in_fight=bool(world.fight), zone=zone, plate=plate, critical=critical)
        after = wound(ctx, target, roll_blow(ctx, actor, missile, hit, force))
        ctx.landed(actor.but(weapon=missile), target.name)

    ctx.result(difficulty=difficulty.private(difficulty.value), critical=critical)
    set_result(ctx, target, after, int(outcome is not Outcome.MISS))
    what = strikes_in_words(target, after, int(outcome is not Outcome.MISS), 1, at_the_head=zone is Zone.HEAD)
    report_attack(ctx, world, actor, target, after, say.of(outcome) if critical else what)
    return world.put(after, actor if missile.natural else empty_handed(actor))
