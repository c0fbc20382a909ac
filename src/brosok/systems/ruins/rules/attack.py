"""The attack: the roll, the target's reaction, the damage."""

from enum import StrEnum
from functools import partial
from typing import Annotated

from brosok.dice import Dice
from brosok.engine import D20, Catalogue, Mod, StatedBy, Throw, action, remembered_with, written
from brosok.engine.modifiers import Bonus, from_the_game_master, total
from brosok.errors import BrosokError
from brosok.systems.ruins.equipment import FISTS, Crystal, crystal_bonus
from brosok.systems.ruins.rules import crystals, reactions
from brosok.systems.ruins.rules.belongings import holding, in_hand
from brosok.systems.ruins.rules.checks import reaches
from brosok.systems.ruins.rules.defence import defence_terms
from brosok.systems.ruins.rules.fumbles import fumble
from brosok.systems.ruins.rules.gear import WeaponName, armed_with, holds_a_gun
from brosok.systems.ruins.rules.modifiers import Slot, bonuses_to
from brosok.systems.ruins.rules.wounds import afflict, hurt
from brosok.systems.ruins.rulings import CriticalDamage, CrystalRisk, Rulings
from brosok.systems.ruins.sheet import WEAPON_FAULTS, Condition, Reaction, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say
from brosok.wording import Joined


class Blow(StrEnum):
    FUMBLE = "fumble"
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"


@action("attack", main_attack=True)
def attack(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    *,
    crystal: bool = False,
    dark: bool = False,
    react: Annotated[Reaction | None, StatedBy.TARGET] = None,
    weapon: WeaponName | None = None,
    melee: bool = False,
    mod: Mod = 0,
) -> World:
    if weapon == FISTS.name or (melee and not weapon and holds_a_gun(ctx.catalogue, actor)):
        ctx.note(say("attack.punch"), label=say("field.weapon"), about=actor)
        empty_handed = actor.but(weapon=FISTS).losing(*WEAPON_FAULTS)
        world = _attack(ctx, world.put(empty_handed), empty_handed, target, crystal, dark, react, mod)
        return world.put(holding(world[actor.name], in_hand(actor)))
    if weapon:
        world = world.put(actor := armed_with(ctx, actor, weapon))
    return _attack(ctx, world, actor, target, crystal, dark, react, mod)


def _attack(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    crystal: bool,
    dark: bool,
    react: Reaction | None,
    mod: int,
) -> World:
    _check_attack(actor, target)
    wish = reactions.intended(world, target, react)
    in_use = crystals.in_use(actor, asked=crystal)

    blow = attack_roll(ctx, actor, target, in_use, dark or world.scene.dark, mod)
    hit = blow in (Blow.HIT, Blow.CRITICAL)
    if ctx.keeps_facts:
        ctx.result(hit=hit, critical=blow is Blow.CRITICAL, fumble=blow is Blow.FUMBLE, damage=0)

    if not hit:
        if blow is Blow.FUMBLE:
            world = fumble(ctx, world, actor, in_use)
        elif in_use and ctx.rulings.crystal_risk is CrystalRisk.MISS:
            world = crystals.risk(ctx, world, actor, in_use)
        if ctx.keeps_notes:
            ctx.headline(say("attack.missed", attacker=actor.name, target=target.name, blow=blow))
        return world

    reaction = reactions.decided(ctx, world, actor, target, wish)
    world = reactions.having_reacted(world, target, reaction)
    if reaction is Reaction.DODGE and reactions.dodges(ctx, target):
        ctx.headline(say("dodge.success", attacker=actor.name, target=target.name))
        return world

    throw = damage_throw(ctx.catalogue, ctx.rulings, actor, in_use)
    damage = ctx.call(roll_damage, throw, blow is Blow.CRITICAL)
    struck, damage = take_hit(ctx, target, damage, reaction)
    if blow is Blow.CRITICAL and in_use and not target.is_object:
        struck = crystals.critical_effect(ctx, actor, struck, in_use)
    ctx.landed(actor, target.name)
    if ctx.keeps_facts:
        ctx.result(damage=target.private(target.hp - struck.hp, instead=damage))
    if ctx.keeps_notes:
        key = "attack.felled" if struck.is_out else "attack.landed" if damage else "attack.harmless"
        ctx.headline(say(key, attacker=actor.name, target=target.name, blow=blow, damage=damage))
    return world.put(struck)


def _check_attack(actor: Sheet, target: Sheet) -> None:
    if target.name == actor.name:
        raise BrosokError(say("attack.at_oneself", name=actor.name))
    if target.is_out:
        raise BrosokError(say("attack.target_is_down", name=target.name))
    if actor.has(Condition.BROKEN_WEAPON):
        raise BrosokError(say("fumble.weapon_is_broken", name=actor.name))


def attack_roll(
    ctx: Context, actor: Sheet, target: Sheet, crystal: Crystal | None, dark: bool, mod: int
) -> Blow:
    """A natural 1 is a fumble and a natural 20 a critical hit. Any other total must reach the defence."""
    bonuses = attack_bonuses(ctx.catalogue, ctx.rulings, actor, crystal, dark, mod)
    start, terms = defence_terms(ctx.catalogue, ctx.rulings, target)
    bonus, needed = total(bonuses), start + total(terms)

    def judge(rolled: int, face: int | None = None) -> Blow:
        natural = face or rolled - bonus
        if natural == 1:
            return Blow.FUMBLE
        if natural == 20:
            return Blow.CRITICAL
        return Blow.HIT if reaches(ctx.rulings, rolled, needed, attack=True) else Blow.MISS

    if ctx.keeps_notes and needed != start:
        working = say("defence.working", sum=Joined((start, *written(terms))), total=needed)
        with ctx.in_detail():
            ctx.note(working, label=target.name, about=target)
    against = ctx.keeps_notes and target.private(say("defence.against", defence=needed))
    throw = Throw(say("attack.label"), D20, bonuses, actor, against)
    if not throw.has_rolled_bonuses:
        return ctx.test(throw, judge, total_as="total")
    face = ctx.roll(Throw(throw.label, D20, by=actor))  # with other dice in it, the total would not tell
    return ctx.test(throw._replace(dice=Dice.parse(str(face))), partial(judge, face=face), total_as="total")


@remembered_with
def attack_bonuses(
    catalogue: Catalogue, rulings: Rulings, actor: Sheet, crystal: Crystal | None, dark: bool, mod: int
) -> tuple[Bonus, ...]:
    weapon = actor.weapon
    equipment = Bonus(weapon.bonus, say("field.weapon")), *crystal_bonus(crystal)
    bonuses = bonuses_to(rulings, catalogue, actor, Slot.ATTACK, weapon.attribute, *equipment, dark=dark)
    return *bonuses, from_the_game_master(mod)


@remembered_with
def damage_throw(catalogue: Catalogue, rulings: Rulings, actor: Sheet, crystal: Crystal | None) -> Throw:
    weapon = actor.weapon
    bonuses = bonuses_to(rulings, catalogue, actor, Slot.DAMAGE, weapon.attribute, *crystal_bonus(crystal))
    return Throw(say("attack.damage_label"), weapon.damage, bonuses, actor)


def roll_damage(ctx: Context, throw: Throw, critical: bool) -> int:
    first = ctx.roll(throw)
    if not critical or ctx.rulings.critical_damage is CriticalDamage.NONE:
        return first
    if ctx.rulings.critical_damage is CriticalDamage.TWICE:
        second = ctx.roll(throw)
        working = say("attack.added", first=first, second=second, total=first + second)
    else:
        second = first
        working = say("attack.doubled", first=first, total=first + second)
    ctx.note(working, label=say("attack.critical_label"), about=throw.by)
    return first + second


def take_hit(ctx: Context, target: Sheet, damage: int, reaction: Reaction) -> tuple[Sheet, int]:
    """The target after resistance and a block, a shield or a failed dodge, and the damage that got through."""
    if reaction is Reaction.NONE and not target.resistance and damage >= 0:
        return hurt(ctx, target, damage), damage
    taken_off = [Bonus(-target.resistance, say("field.resistance"))]
    if reaction is Reaction.BLOCK:
        taken_off.append(Bonus(-reactions.blocked(ctx, target), say("block.label")))
    elif reaction is Reaction.SHIELD:
        target, absorbed = reactions.shielded(ctx, target)
        taken_off.append(Bonus(-absorbed, say("psi_shield.label")))

    through = max(0, damage + total(taken_off))
    if through != damage:
        working = say("attack.reduced", sum=Joined((damage, *written(taken_off))), through=through)
        ctx.note(working, label=say("attack.through_label"), about=target)
    target = hurt(ctx, target, through)
    return afflict(ctx, target, Condition.PRONE) if reaction is Reaction.DODGE else target, through
