"""Single shots."""

from typing import Annotated, NamedTuple

from brosok.engine import Metres, Mod, Noted, StatedBy, action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Several, Shotgun
from brosok.systems.silence.rules import guns
from brosok.systems.silence.rules.attack_roll import Outcome, attack_throw, check_attack, target_is_out
from brosok.systems.silence.rules.inventory import WeaponName, check_named
from brosok.systems.silence.rules.reports import hits_in_words, report_attack, set_result
from brosok.systems.silence.rules.wounds import wound
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Effect, Plate, Reaction, Skill, Zone
from brosok.systems.silence.words import say


class UnderFire(NamedTuple):
    target: Sheet
    fired: int = 0
    hits: int = 0
    critical: bool = False


@action("shoot", main_attack=True)
def shoot(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    shots: Several = 1,
    zone: Zone = Zone.TORSO,
    distance: Metres | None = None,
    running: bool = False,
    point_blank: Noted[bool] = False,
    motionless: Noted[bool] = False,
    plate: Plate = Plate.FRONT,
    weapon: WeaponName | None = None,
    react: Annotated[Reaction | None, StatedBy.TARGET] = None,
    effect: Effect | None = None,
    mod: Mod = 0,
) -> World:
    check_attack(actor, target, zone)
    check_named(ctx.catalogue, actor, actor.weapon, weapon)
    if shots > guns.gun_in_hand(actor).rate:
        raise BrosokError(say("shoot.too_fast", name=actor.name))
    gun = guns.loaded_gun(actor, shots)
    firing = guns.lined_up(ctx, world, actor, target, zone, plate, distance, running, point_blank)

    world, blocked = guns.try_to_block(ctx, world, actor, target, point_blank, react, effect)
    target = world[target.name]
    if blocked:
        end = UnderFire(target, fired=shots)
    else:
        cannot_miss = point_blank or motionless
        end = ctx.repeat(
            _shot, UnderFire(target), shots, actor, firing, cannot_miss, mod, until=target_is_out
        )

    world = guns.having_fired(ctx, world.put(end.target), actor.name, gun, end.fired, end.fired)
    set_result(ctx, target, end.target, end.hits)
    ctx.result(critical=end.critical)
    what = say("point_blank.blocked") if blocked else hits_in_words(end.hits, end.fired)
    report_attack(ctx, actor, target, end.target, what, say("attack_roll.critical") if end.critical else "")
    return world


def _shot(
    ctx: Context, so_far: UnderFire, actor: Sheet, firing: guns.Firing, cannot_miss: bool, mod: int
) -> UnderFire:
    target, fired, hits, any_critical = so_far
    outcome = Outcome.HIT if cannot_miss else _attack_roll(ctx, actor, firing, fired, mod)
    if outcome is Outcome.MISS:
        return so_far._replace(fired=fired + 1)
    critical = outcome is Outcome.CRITICAL
    target = wound(ctx, target, guns.roll_bullet(ctx, actor, firing).but(critical=critical))
    return UnderFire(target, fired + 1, hits + 1, any_critical or critical)


def _attack_roll(ctx: Context, actor: Sheet, firing: guns.Firing, fired: int, mod: int) -> Outcome:
    """A shotgun's shot is never critical."""
    first = fired == 0
    difficulty, aim = guns.next_shot(actor, firing.difficulty, firing.gun.recoil, fired)
    if first:
        ctx.result(difficulty=actor.private(difficulty.private(difficulty.value)))

    def judge(total: int) -> Outcome:
        return difficulty.outcome(total, may_be_critical=not isinstance(firing.gun, Shotgun))

    throw = attack_throw(ctx, actor, Skill.FIREARMS, difficulty, mod, aim)
    return ctx.test(throw, judge, total_as="total" if first else None, verdict=say.of)
