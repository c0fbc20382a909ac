"""How characters fight in a forecast. The first of these that applies is what they do next:

1. Get out of the fire and put out the flames; bandage a bleeding wound once half their HP are gone.
2. See to a charge of their own: take cover from it, wait out a short timer, and set off a remote one that would
   catch a foe and no friend.
3. Pick up a weapon that was knocked away, or change one that is of no use.
4. With a gun: reload when it is empty, lie down while a foe holds a grenade, close in with a shotgun, aim when
   a shot would probably miss, and fire the longest burst or as many shots as can still hit.
5. With a grenade: close in, take cover if within its radius or back away from fire and gas, and throw it unless
   that would catch a friend.
6. Otherwise: close in, wind up if need be, and strike, or kick if their arms cannot.

The target is the nearest foe, or the first in the cast where there are no positions. Everyone aims at the torso
if it is in reach.
"""

from collections.abc import Iterator, Sequence
from enum import Enum
from functools import partial

from brosok.engine import Catalogue, Order, preferred, remembered, total
from brosok.systems.silence.equipment import FISTS, Firearm, Fuse, Grenade, Shotgun, Weapon
from brosok.systems.silence.rules import charges, danger, grenades, guns
from brosok.systems.silence.rules.attack_roll import attack_bonuses, chance_to_hit, is_steady
from brosok.systems.silence.rules.bursts import FEWEST_BULLETS
from brosok.systems.silence.rules.distances import ARMS_LENGTH, known_distance
from brosok.systems.silence.rules.explosions import PASSING_SHELTER
from brosok.systems.silence.rules.hands import can_wield
from brosok.systems.silence.rules.inventory import carried_weapons, find_weapon
from brosok.systems.silence.rules.medicine import remedy_for
from brosok.systems.silence.rules.melee import weapon_for
from brosok.systems.silence.rules.movement import can_move, fire_at, is_grappled, speed
from brosok.systems.silence.rules.reactions import bonuses_to
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Charge, World
from brosok.systems.silence.terms import Condition, Reaction, Skill, Zone, half

POOR_CHANCE = 35
"""The percentage under which a shooter aims first."""
WORTH_A_ROUND = 15
"""The percentage under which a further shot is not fired."""


def tactic(world: World, character: Sheet) -> Order | None:
    foes = world.enemies_of(character)
    if not foes or not world.can_act(character):
        return None
    foe, weapon = min(foes, key=lambda each: known_distance(character, each) or 0), character.in_hand
    if order := _first_aid(world, character) or _with_charges(world, character):
        return order
    if character.is_sheltered and any(_is_about_to_go_off(each, character) for each in world.scene.charges):
        return None
    if order := _rearm(world, character, foe):
        return order
    if isinstance(weapon, Firearm) and _is_of_use(world, character, foe, weapon):
        return _with_gun(world, character, foe, weapon, foes)
    if isinstance(weapon, Grenade) and _is_of_use(world, character, foe, weapon):
        return _with_grenade(world, character, foe, weapon)
    return _in_melee(character, foe)


def answer(character: Sheet, options: Sequence[Enum], world: World | None = None) -> Enum:
    """Someone who is asked always reacts: to a blow, by whichever of a dodge and a counter is likelier."""
    bonuses = partial(bonuses_to, world.catalogue if world else Catalogue(), character)
    likelier = max(Reaction.DODGE, Reaction.COUNTER, key=lambda reaction: total(bonuses(reaction)))
    return preferred((likelier, Reaction.BLOCK, Reaction.COVER), options)


def chances_to_hit(world: World, me: Sheet, foe: Sheet, gun: Firearm, recoil: int) -> Iterator[float]:
    """The percentage of each shot that one action could fire."""
    zone = _zone(foe.out_of_reach) or Zone.TORSO
    difficulty = guns.difficulty_of(world, gun, foe, zone, known_distance(me, foe) or 0)
    bonus = total(attack_bonuses(world.catalogue, me, Skill.FIREARMS))
    for fired in range(min(gun.rate, gun.ammo)):
        needed, aim = guns.next_shot(me, difficulty, recoil, fired)
        yield chance_to_hit(needed.value, bonus + aim.value)


def ammunition(sheet: Sheet) -> int:
    """Rounds in magazines and grenades in hand. Reloading is no spending, so spare rounds are left out."""
    left = 0
    for each in (sheet.weapon, *sheet.holstered):  # a forecast asks after every step, and `sum` is slower
        left += each.ammo if isinstance(each, Firearm) else isinstance(each, Grenade)
    return left


def essence(world: World) -> World:
    """No rule reads the number of the round."""
    return world.but(fight=world.fight.but(round=1)) if world.fight and world.fight.round > 1 else world


def _move(me: Sheet, **where: object) -> Order | None:
    return Order.of("move", me.name, **where) if can_move(me) else None


@remembered
def _zone(out_of_reach: tuple[Zone, ...]) -> Zone | None:
    return next((each for each in Zone if each not in out_of_reach), None)


def _attack(me: Sheet, foe: Sheet, verb: str, **arguments: object) -> Order | None:
    if (zone := _zone(foe.out_of_reach)) is None or not is_steady(me):
        return None
    return Order.of(verb, me.name, target=foe.name, zone=zone, **arguments)


def _first_aid(world: World, me: Sheet) -> Order | None:
    if me.has(Condition.IN_FIRE):
        fire = fire_at(world, me.at)
        return _move(me, x=fire.at[0], y=fire.at[1], away=True) if fire else _move(me)
    if me.has(Condition.BURNING):
        return Order.of("extinguish", me.name)
    if me.has(Condition.BLEEDING) and me.hp <= half(me.max_hp) and remedy_for(world.catalogue, me, me):
        return Order.of("use", me.name)
    return None


def _is_about_to_go_off(charge: Charge, me: Sheet) -> bool:
    return charge.owner == me.name and charge.timer is not None and charge.timer <= charges.USUAL_TIMER


def _with_charges(world: World, me: Sheet) -> Order | None:
    """`detonate` sets off all their remote charges at once, so those are weighed together."""
    if not world.scene.charges:
        return None
    ticking = _caught_by(world, [each for each in world.scene.charges if _is_about_to_go_off(each, me)])
    signalled = _caught_by(world, charges.awaiting_signal(world, me))
    is_worth_it = any(each in signalled for each in world.enemies_of(me)) and not any(
        each.side == me.side for each in signalled if each != me
    )
    if me in ticking or (is_worth_it and me in signalled):
        return _take_cover(me)
    can_signal = can_wield(me, FISTS) and is_steady(me)
    return Order.of("detonate", me.name) if is_worth_it and can_signal else None


def _caught_by(world: World, lying: list[Charge]) -> list[Sheet]:
    return [
        who for each in lying for who in danger.in_danger(world, charges.spot_of(world, each), each.grenade)
    ]


def _take_cover(me: Sheet) -> Order | None:
    return None if me.is_sheltered or is_grappled(me) else Order.of("cover", me.name)


def _rearm(world: World, me: Sheet, foe: Sheet) -> Order | None:
    if me.weapon != FISTS and _is_of_use(world, me, foe, me.weapon):
        return Order.of("ready", me.name) if me.in_hand != me.weapon else None
    for weapon, _ in carried_weapons(world.catalogue, me):
        name = weapon.name or weapon.kind.value
        found = find_weapon(world.catalogue, me, name)  # of two namesakes, `swap` draws the first
        if weapon != FISTS and found and found[0] == weapon and _is_of_use(world, me, foe, weapon):
            return Order.of("swap", me.name, item=name)
    return None


def _is_of_use(world: World, me: Sheet, foe: Sheet, weapon: Weapon) -> bool:
    if not can_wield(me, weapon):
        return False
    if isinstance(weapon, Firearm):
        return not guns.is_locked(me, weapon) and (weapon.ammo > 0 or weapon.spare != 0)
    if isinstance(weapon, Grenade):
        can_be_safe = weapon.effect not in PASSING_SHELTER or weapon.radius + 1 < grenades.longest_throw(me)
        return set(_endangered(world, me, foe, weapon)) <= ({me.name} if can_be_safe else set())
    return True


def _endangered(world: World, me: Sheet, foe: Sheet, grenade: Grenade) -> tuple[str, ...]:
    return danger.friends_in_danger(world, me, danger.Spot.of_a_true_throw(foe), grenade)


def _with_gun(world: World, me: Sheet, foe: Sheet, gun: Firearm, foes: list[Sheet]) -> Order | None:
    if not gun.ammo:
        return Order.of("reload", me.name)
    if isinstance(gun, Shotgun) and guns.grouping(gun, known_distance(me, foe) or 0) < half(gun.spread):
        return _move(me, target=foe.name)
    grenade_about = any(isinstance(each.in_hand, Grenade) for each in foes)
    if grenade_about and not (me.has(Condition.PRONE) or me.is_sheltered):
        return Order.of("lie", me.name)

    bullets = min(gun.burst or 0, gun.ammo)
    automatic = bullets >= FEWEST_BULLETS
    chances = chances_to_hit(world, me, foe, gun, gun.burst_recoil if automatic else gun.recoil)
    if not is_steady(me) or next(chances) < (WORTH_A_ROUND if me.aim else POOR_CHANCE):
        return Order.of("aim", me.name)
    if automatic:
        return _attack(me, foe, "burst", bullets=bullets)
    return _attack(me, foe, "shoot", shots=1 + sum(chance >= WORTH_A_ROUND for chance in chances))


def _with_grenade(world: World, me: Sheet, foe: Sheet, grenade: Grenade) -> Order | None:
    distance, longest = known_distance(me, foe), grenades.longest_throw(me)
    if (
        distance is not None
        and grenade.effect in PASSING_SHELTER
        and not grenade.radius < distance <= longest
    ):
        too_far_by = distance - (grenade.radius + longest) / 2
        if step := round(abs(too_far_by), 1):
            return _move(me, target=foe.name, away=too_far_by < 0, distance=min(speed(me), step))
    if distance is not None and distance > longest:
        return _move(me, target=foe.name)
    if _endangered(world, me, foe, grenade):
        return _take_cover(me)
    if not is_steady(me):
        return None
    timer = {"timer": "1"} if grenade.fuse is Fuse.TIMER else {}
    metres = longest if distance is None else distance
    return Order.of("grenade", me.name, target=foe.name, distance=metres, **timer)


def _in_melee(me: Sheet, foe: Sheet) -> Order | None:
    if (known_distance(me, foe) or 0) > ARMS_LENGTH:
        return _move(me, target=foe.name)
    if not can_wield(me, weapon_for(me)):
        return _attack(me, foe, "strike", kick=True)
    if weapon_for(me).windup and not me.wound_up:
        return Order.of("windup", me.name)
    return _attack(me, foe, "strike")
