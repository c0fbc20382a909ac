"""What single shots and bursts share: a gun fit to fire, the difficulty, the damage, and point blank."""

from math import ceil
from typing import Annotated, NamedTuple, TypedDict

from brosok.engine import (
    Bonus,
    Default,
    Metres,
    Mod,
    Noted,
    StatedBy,
    Throw,
    from_the_game_master,
    remembered,
)
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Firearm, Shotgun, VsArmour
from brosok.systems.silence.rules import reactions
from brosok.systems.silence.rules.attack_roll import Difficulty, attack_bonuses, damage_throw, roll_damage
from brosok.systems.silence.rules.checks import against
from brosok.systems.silence.rules.distances import known_distance, remark_if_far
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import WeaponName
from brosok.systems.silence.rules.reports import note_change
from brosok.systems.silence.rules.wounds import Cause, Hit
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Condition, Effect, Plate, Reaction, Skill, Zone
from brosok.systems.silence.words import say
from brosok.wording import Joined

RANGE_STEP, PER_RANGE_STEP = 25, 10
FULL_GROUPING_WITHIN = 5
BLOCK_DIFFICULTY = 50


class Gunfire(TypedDict):
    """The options of both single shots and a burst."""

    zone: Annotated[Zone, Default(Zone.TORSO)]
    distance: Metres | None
    running: Annotated[bool, Default(False)]
    point_blank: Annotated[Noted[bool], Default(False)]
    motionless: Annotated[Noted[bool], Default(False)]
    plate: Annotated[Noted[Plate], Default(Plate.FRONT)]
    weapon: WeaponName | None
    react: Annotated[Reaction | None, StatedBy.TARGET]
    effect: Effect | None
    mod: Annotated[Mod, Default(0)]


class Firing(NamedTuple):
    """One action's fire, before recoil and aim. `bullet` lacks only its damage."""

    gun: Firearm
    difficulty: Difficulty
    bonuses: tuple[Bonus, ...]
    damage: Throw
    bullet: Hit
    grouping: int
    point_blank: bool
    cannot_miss: bool
    mod: Bonus


def difficulty_of(world: World, gun: Firearm, target: Sheet, zone: Zone, distance: float) -> Difficulty:
    """Distance adds 10 for each started 25 m beyond the gun's range, less its optics."""
    penalty = max(0, PER_RANGE_STEP * ceil((distance - gun.range) / RANGE_STEP) - gun.optics)
    return _difficulty(gun.accuracy, zone, penalty).behind_cover(target, world.rulings.cover_difficulty)


@remembered
def _difficulty(accuracy: int, zone: Zone, penalty: int) -> Difficulty:
    return Difficulty(value=accuracy).at(zone).plus(Bonus(penalty, say("option.distance")))


def grouping(gun: Firearm, distance: float) -> int:
    """A shotgun's full spread up to 5 m, and one less for each started metre beyond."""
    if not isinstance(gun, Shotgun):
        return 1
    return max(0, gun.spread - max(0, ceil(distance - FULL_GROUPING_WITHIN)))


def is_locked(sheet: Sheet, gun: Firearm) -> bool:
    return gun.thumbprint and gun.owner not in (None, sheet.name)


def past_the_limit(actor: Sheet, key: str, most: int) -> BrosokError:
    return BrosokError(Joined((say(key, name=actor.name), actor.private(say("shoot.limit", most=most)))))


def gun_in_hand(sheet: Sheet) -> Firearm:
    if not isinstance(sheet.weapon, Firearm):
        raise BrosokError(say("shoot.no_gun", name=sheet.name))
    check_hands(sheet, sheet.weapon)
    if sheet.has(Condition.DISARMED):
        raise BrosokError(say("wound.disarmed", name=sheet.name))
    return sheet.weapon


def lined_up(ctx: Context, world: World, actor: Sheet, target: Sheet, rounds: int, how: Gunfire) -> Firing:
    """With no distance stated and no positions, the target is near enough to need no allowance."""
    gun, point_blank, stated = gun_in_hand(actor), how["point_blank"], how["distance"]
    if is_locked(actor, gun):
        raise BrosokError(say("shoot.locked", name=actor.name))
    if gun.ammo < rounds:
        raise BrosokError(say("shoot.too_few_rounds" if gun.ammo else "shoot.empty", name=actor.name))
    distance = (stated if point_blank else known_distance(actor, target, stated)) or 0
    if not (grouped := grouping(gun, distance)):
        raise BrosokError(say("shotgun.too_far", name=target.name))
    if point_blank:
        remark_if_far(ctx, actor, target, stated)
    difficulty = difficulty_of(world, gun, target, how["zone"], distance)
    return Firing(
        gun=gun,
        difficulty=difficulty.running(target, world.rulings.fast_target) if how["running"] else difficulty,
        bonuses=attack_bonuses(ctx.catalogue, actor, Skill.FIREARMS),
        damage=damage_throw(ctx, actor, gun.damage),
        bullet=_bullet(gun.vs_armour, gun.calibre, how["zone"], how["plate"], world.fight is not None),
        grouping=grouped,
        point_blank=point_blank,
        cannot_miss=point_blank or how["motionless"],
        mod=from_the_game_master(how["mod"]),
    )


@remembered
def _bullet(vs_armour: VsArmour, calibre: int, zone: Zone, plate: Plate, in_fight: bool) -> Hit:
    return Hit(
        cause=Cause.BULLET, in_fight=in_fight, zone=zone, plate=plate, vs_armour=vs_armour, calibre=calibre
    )


def next_shot(actor: Sheet, difficulty: Difficulty, recoil: int, fired: int) -> tuple[Difficulty, Bonus]:
    """Each earlier shot of the turn makes this one harder, and aim helps only the first of an action."""
    harder = _with_recoil(difficulty, recoil * (actor.shots_this_turn + fired))
    return harder, Bonus(0 if fired else actor.aim, say("field.aim"))


@remembered
def _with_recoil(difficulty: Difficulty, recoil: int) -> Difficulty:
    return difficulty.plus(Bonus(recoil, say("field.recoil")))


def shot_throw(
    ctx: Context, actor: Sheet, firing: Firing, recoil: int, fired: int
) -> tuple[Throw, Difficulty]:
    """The attack roll after so many shots of this action. The first one's difficulty is in the result."""
    difficulty, aim = next_shot(actor, firing.difficulty, recoil, fired)
    if ctx.keeps_facts and not fired:
        ctx.result(difficulty=actor.private(difficulty.private(difficulty.value)))
    return difficulty.throw(ctx, actor, (*firing.bonuses, aim, firing.mod)), difficulty


def roll_bullet(ctx: Context, actor: Sheet, firing: Firing, *, critical: bool = False) -> Hit:
    """Shot is multiplied by its grouping, and doubled at point blank."""
    damage = rolled = roll_damage(ctx, firing.damage)
    if isinstance(firing.gun, Shotgun):
        damage = rolled * firing.grouping * (2 if firing.point_blank else 1)
        key = "shotgun.point_blank" if firing.point_blank else "shotgun.grouped"
        working = say(key, rolled=rolled, grouping=firing.grouping, damage=damage)
        ctx.note(working, label=say("shotgun.label"), about=actor)
    return firing.bullet.but(damage=damage, critical=critical)


def try_to_block(ctx: Context, world: World, actor: Sheet, target: Sheet, how: Gunfire) -> tuple[World, bool]:
    """Only at point blank may the target knock the barrel aside. It is rolled before anything else."""
    if not (how["point_blank"] or how["react"]):
        return world, False
    threat = reactions.POINT_BLANK if how["point_blank"] else reactions.UNAVOIDABLE
    wish = reactions.intended(world, target, threat, how["react"], how["effect"])
    reaction = reactions.decided(ctx, actor, target, threat, wish)
    if reaction is Reaction.NONE:
        return world, False
    blocked = reactions.succeeds(ctx, target, reaction, BLOCK_DIFFICULTY, against(BLOCK_DIFFICULTY))
    world = reactions.paid_for(world, target.name, threat)
    return (world.put(reactions.foiled(ctx, actor, reaction)) if blocked else world), blocked


def having_fired(ctx: Context, world: World, name: str, gun: Firearm, rounds: int, shots: int) -> World:
    """Recoil builds up over a turn. Outside a fight it is gone by the next command."""
    actor = world[name]
    left = gun.ammo - rounds
    note_change(ctx, actor, "ammo", gun.ammo, left)
    so_far = actor.shots_this_turn + shots if world.fight else 0
    return world.put(actor.but(weapon=gun.but(ammo=left), shots_this_turn=so_far))
