"""What one blow, bullet or fragment does, zone by zone."""

from enum import Enum, auto

from brosok.engine import D20, Bonus, Record, Throw, at_least
from brosok.systems.silence.equipment import Melee, VsArmour, is_two_handed
from brosok.systems.silence.rules import armour
from brosok.systems.silence.rules.checks import against, endure
from brosok.systems.silence.rulings import MeleeVital, SmallBlades
from brosok.systems.silence.sheet import AVERAGE, Sheet
from brosok.systems.silence.state import Context
from brosok.systems.silence.terms import CRIPPLED, Attribute, Condition, Injury, Plate, Zone, half
from brosok.systems.silence.words import say

RICOCHET = 10
LIGHTEST_CALIBRE = 1


class Cause(Enum):
    BLOW = auto()
    BULLET = auto()
    """Shot and thrown weapons count as bullets."""
    FRAGMENT = auto()


class Hit(Record):
    cause: Cause
    in_fight: bool
    damage: int = 0
    zone: Zone = Zone.TORSO
    plate: Plate = Plate.FRONT
    critical: bool = False
    vs_armour: VsArmour = VsArmour.NORMAL
    calibre: int = LIGHTEST_CALIBRE
    blade: Melee | None = None
    """The cutting weapon whose damage is part of `damage`."""

    @property
    def is_critical_shot(self) -> bool:
        return self.critical and self.cause is Cause.BULLET


def wound(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    if hit.cause is Cause.FRAGMENT and target.flimsy_cover and target.flimsy_cover.durability:
        target, through = armour.through_cover(ctx, target, target.flimsy_cover, hit.damage)
        if not through:
            return target
        hit = hit.but(damage=through)
    if target.is_object:  # it is all torso, with no vital spot and nothing to bleed
        return _torso(ctx, target, hit.but(zone=Zone.TORSO, critical=False))
    if hit.zone is Zone.HEAD and hit.cause is Cause.BLOW and ctx.rulings.melee_vital is not MeleeVital.DOUBLE:
        return target.gaining(
            Condition.DEAD if ctx.rulings.melee_vital is MeleeVital.KILL else Condition.UNCONSCIOUS
        )
    return _cut(ctx, target, hit, hit.blade) if hit.blade else _by_zone(ctx, target, hit)


def hurt(sheet: Sheet, damage: int) -> Sheet:
    """HP never falls below 0, and at 0 the character is down."""
    hp = max(0, sheet.hp - max(0, damage))
    return sheet.but(hp=hp) if hp else sheet.but(hp=0).gaining(Condition.DOWN)


def _cut(ctx: Context, target: Sheet, hit: Hit, blade: Melee) -> Sheet:
    """A blade makes bare flesh bleed. On armour only the force of the blow is left."""
    on_vest = hit.zone is Zone.TORSO and armour.live_vest(target, hit.plate)
    on_helmet = hit.zone is Zone.HEAD and armour.live_helmet(target)
    if not (on_vest or on_helmet):
        return _by_zone(ctx, target, hit).gaining(Condition.BLEEDING)
    if blade.small and ctx.rulings.small_blades is SmallBlades.STOPPED and not hit.is_critical_shot:
        ctx.note(say("strike.blade_stopped"), label=say.of(hit.zone))
        return target
    blow = max(0, hit.damage - blade.damage)
    ctx.note(say("strike.blade_turned", damage=blow), label=say.of(hit.zone), about=target)
    return _by_zone(ctx, target, hit.but(damage=blow, vs_armour=VsArmour.BLUNT))


def _by_zone(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    match hit.zone:
        case Zone.TORSO:
            return _torso(ctx, target, hit)
        case Zone.WEAK_SPOT:
            return _bare(ctx, target, hit)
        case Zone.HEAD if hit.cause is Cause.BLOW:
            return _head_by_blow(ctx, target, hit)
        case Zone.HEAD:
            return _head_by_bullet_or_fragment(ctx, target, hit)
        case _:
            return _limb(ctx, target, hit)


def _bare(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    with ctx.in_detail():
        ctx.note(say("wound.in_full", damage=hit.damage), label=say.of(hit.zone), about=target)
    return hurt(target, hit.damage)


def _killed(ctx: Context, target: Sheet, hit: Hit, how: str) -> Sheet:
    ctx.note(say(how), label=say.of(hit.zone))
    return target.gaining(Condition.DEAD)


def _torso(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    vest = armour.live_vest(target, hit.plate)
    if vest is None:
        return _killed(ctx, target, hit, "wound.vital") if hit.is_critical_shot else _bare(ctx, target, hit)
    vs_armour = VsArmour.IGNORING if hit.is_critical_shot else hit.vs_armour
    return hurt(*armour.through_vest(ctx, target, vest, hit.plate, hit.damage, vs_armour))


def _limb(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    limb, damage = hit.zone, half(hit.damage)
    so_far = target.limb_damage.get(limb, 0) + damage
    if ctx.keeps_notes:
        working = say("wound.limb", damage=hit.damage, half=damage, so_far=so_far)
        ctx.note(working, label=say.of(limb), about=target)
    target = hurt(target.but(limb_damage=target.limb_damage.put(limb, so_far)), damage)
    if hit.in_fight:
        target = target.gaining(Condition.STAGGERED)

    gives_way = _when_it_gives_way(target, limb)
    if hit.critical or so_far > half(target.max_hp):
        target = _crippled(target, limb, _injury(hit))
        return target.gaining(gives_way) if gives_way else target
    return target if target.is_out else endure(ctx, target, say("wound.endurance_label"), gives_way)


def _when_it_gives_way(target: Sheet, limb: Zone) -> Condition | None:
    if limb is Zone.LEG:
        return Condition.PRONE
    return Condition.DISARMED if limb is Zone.ARM or is_two_handed(target.weapon) else None


def _injury(hit: Hit) -> Injury:
    if hit.vs_armour is VsArmour.BLUNT and not hit.blade:
        return Injury.FRACTURE
    return Injury.LOSS if hit.is_critical_shot and hit.calibre > LIGHTEST_CALIBRE else Injury.DEEP_WOUND


def _crippled(target: Sheet, limb: Zone, injury: Injury) -> Sheet:
    """A limb that is lost stays so, whatever strikes there next."""
    if target.injuries.get(limb) is not Injury.LOSS:
        target = target.but(injuries=target.injuries.put(limb, injury))
    return target.gaining(CRIPPLED[limb])


def _head_by_bullet_or_fragment(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    helmet = armour.live_helmet(target)
    if helmet is None or hit.critical:
        return _killed(ctx, target, hit, "wound.fatal")
    if hit.cause is Cause.BULLET:
        if _ricochets(ctx, target):
            ctx.note(say("wound.ricochet"), label=say("field.helmet"))
            return target
        if hit.calibre > helmet.class_:
            return _killed(ctx, target, hit, "wound.helmet_pierced")
    as_on_a_plate = ctx.rulings.helmet_as_armour and hit.vs_armour is not VsArmour.BLUNT
    vs_armour = hit.vs_armour if as_on_a_plate else VsArmour.NORMAL
    return hurt(*armour.through_helmet(ctx, target, helmet, hit.damage, vs_armour))


def _ricochets(ctx: Context, target: Sheet) -> bool:
    luck = Bonus(target.score(Attribute.LUCK) - AVERAGE, say.of(Attribute.LUCK))
    throw = Throw(say("wound.ricochet_label"), D20, (luck,), target, against(RICOCHET))
    return ctx.test(throw, at_least(RICOCHET))


def _head_by_blow(ctx: Context, target: Sheet, hit: Hit) -> Sheet:
    doubled = 2 * hit.damage
    ctx.note(say("wound.doubled", damage=hit.damage, doubled=doubled), label=say.of(hit.zone), about=target)
    if helmet := armour.live_helmet(target):
        return hurt(*armour.through_helmet(ctx, target, helmet, doubled, hit.vs_armour))
    return hurt(target, doubled)
