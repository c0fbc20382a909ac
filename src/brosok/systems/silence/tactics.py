"""How characters fight in a forecast. The first of these that applies is what they do next:

1. Get out of the fire and put out the flames; bandage a bleeding wound once half their HP are gone.
2. Pick up a weapon that was knocked away, or change one that is of no use.
3. With a gun: reload when it is empty, lie down while a foe holds a grenade, close in with a shotgun, aim when
   a shot would probably miss, and fire the longest burst or as many shots as can still hit.
4. With a grenade: close in, take cover if within its radius, and throw it unless that would catch a friend.
5. Otherwise: close in, wind up if need be, and strike.

The target is the nearest foe, or the first in the cast where there are no positions. Everyone aims at the torso.
"""

from collections.abc import Sequence
from enum import Enum

from brosok.engine import FrozenMap, Order, total
from brosok.systems.silence.equipment import FISTS, Firearm, Grenade, Shotgun, Weapon
from brosok.systems.silence.rules import danger, grenades, guns
from brosok.systems.silence.rules.attack_roll import ability
from brosok.systems.silence.rules.bursts import FEWEST_BULLETS
from brosok.systems.silence.rules.distances import ARMS_LENGTH, between, known_distance
from brosok.systems.silence.rules.explosions import is_sheltered
from brosok.systems.silence.rules.inventory import carried_weapons, find_weapon
from brosok.systems.silence.rules.medicine import remedy_for
from brosok.systems.silence.rules.melee import weapon_for
from brosok.systems.silence.rules.movement import speed
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import World
from brosok.systems.silence.terms import Attribute, Condition, Reaction, Skill, Zone, half

POOR_CHANCE = 35
"""The percentage under which a shooter aims first."""
WORTH_A_ROUND = 15
"""The percentage under which a further shot is not fired."""


def next_order(world: World, me: Sheet) -> Order | None:
    foes = [each for each in world.standing() if each.side != me.side]
    if not foes or (world.fight and world.fight.actions_of(me.name) <= 0):
        return None
    foe = min(foes, key=lambda each: known_distance(me, each) or 0)
    if order := _first_aid(world, me) or _rearm(world, me, foe):
        return order
    weapon = me.in_hand
    if isinstance(weapon, Firearm) and _is_of_use(world, me, foe, weapon):
        return _with_gun(
            me, foe, weapon, grenade_about=any(isinstance(each.in_hand, Grenade) for each in foes)
        )
    if isinstance(weapon, Grenade) and _is_of_use(world, me, foe, weapon):
        return _with_grenade(world, me, foe, weapon)
    return _in_melee(me, foe)


def reaction(me: Sheet, options: Sequence[Enum]) -> Enum:
    """Someone who is asked always reacts: to a blow, by whichever of a dodge and a counter is likelier."""
    counters = total(ability(me, Skill.MELEE)) > me.bonus(Attribute.AGILITY).value
    liked = (Reaction.COUNTER if counters else Reaction.DODGE, Reaction.BLOCK, Reaction.COVER)
    return next((each for each in liked if each in options), options[0])


def rounds_carried(sheet: Sheet) -> int:
    """Rounds in magazines and grenades in hand. Reloading is no spending, so spare rounds are left out."""
    weapons = (sheet.weapon, *sheet.holstered)
    return sum(each.ammo if isinstance(each, Firearm) else isinstance(each, Grenade) for each in weapons)


def essence(world: World) -> World:
    """No rule reads the number of the round."""
    return world.but(fight=world.fight.but(round=1)) if world.fight and world.fight.round > 1 else world


def _order(me: Sheet, verb: str, **arguments: object) -> Order:
    return Order(verb=verb, actor=me.name, arguments=FrozenMap(arguments))


def _move(me: Sheet, **where: object) -> Order | None:
    return _order(me, "move", **where) if speed(me) and not me.has(Condition.GRAPPLED) else None


def _attack(me: Sheet, foe: Sheet, verb: str, **arguments: object) -> Order | None:
    zone = next((each for each in Zone if each not in foe.out_of_reach), None)
    if zone is None or me.has(Condition.STAGGERED):
        return None
    return _order(me, verb, target=foe.name, zone=zone, **arguments)


def _first_aid(world: World, me: Sheet) -> Order | None:
    if me.has(Condition.IN_FIRE):
        for fire in world.scene.fires:
            if me.at and between(me.at, fire.at) <= fire.radius:
                return _move(me, x=fire.at[0], y=fire.at[1], away=True)
        return _move(me)
    if me.has(Condition.BURNING):
        return _order(me, "extinguish")
    if me.has(Condition.BLEEDING) and me.hp <= half(me.max_hp) and remedy_for(world.catalogue, me, me):
        return _order(me, "use")
    return None


def _rearm(world: World, me: Sheet, foe: Sheet) -> Order | None:
    if me.weapon != FISTS and _is_of_use(world, me, foe, me.weapon):
        return _order(me, "ready") if me.in_hand != me.weapon else None
    for weapon, _ in carried_weapons(world.catalogue, me):
        name = weapon.name or weapon.kind.value
        found = find_weapon(world.catalogue, me, name)  # of two namesakes, `swap` draws the first
        if weapon != FISTS and found and found[0] == weapon and _is_of_use(world, me, foe, weapon):
            return _order(me, "swap", item=name)
    return None


def _is_of_use(world: World, me: Sheet, foe: Sheet, weapon: Weapon) -> bool:
    if isinstance(weapon, Firearm):
        return not guns.is_locked(me, weapon) and (weapon.ammo > 0 or weapon.spare != 0)
    if isinstance(weapon, Grenade):
        return not is_sheltered(foe) and set(_endangered(world, me, foe, weapon)) <= {me.name}
    return True


def _endangered(world: World, me: Sheet, foe: Sheet, grenade: Grenade) -> tuple[str, ...]:
    return danger.friends_in_danger(
        world, me, danger.Spot(foe.name, 0, foe.at, danger.NOBODY), grenade.radius
    )


def _with_gun(me: Sheet, foe: Sheet, gun: Firearm, *, grenade_about: bool) -> Order | None:
    if not gun.ammo:
        return _order(me, "reload")
    distance = known_distance(me, foe) or 0
    if isinstance(gun, Shotgun) and guns.grouping(gun, distance) < half(gun.spread):
        return _move(me, target=foe.name)
    if grenade_about and not (me.has(Condition.PRONE) or is_sheltered(me)):
        return _order(me, "lie")

    bullets = min(gun.burst or 0, gun.ammo)
    automatic = bullets >= FEWEST_BULLETS
    recoil = gun.burst_recoil if automatic else gun.recoil
    needed = gun.accuracy + guns.range_penalty(gun, distance) + recoil * me.shots_this_turn
    chance = 101 - needed + total(ability(me, Skill.FIREARMS))
    if me.has(Condition.STAGGERED) or (
        chance < POOR_CHANCE and (not me.aim or chance + me.aim < WORTH_A_ROUND)
    ):
        return _order(me, "aim")
    if automatic:
        return _attack(me, foe, "burst", bullets=bullets)
    further = sum(chance - recoil * shot >= WORTH_A_ROUND for shot in range(1, min(gun.rate, gun.ammo)))
    return _attack(me, foe, "shoot", shots=1 + further)


def _with_grenade(world: World, me: Sheet, foe: Sheet, grenade: Grenade) -> Order | None:
    distance = known_distance(me, foe)
    if distance is not None and distance > grenades.longest_throw(me):
        return _move(me, target=foe.name)
    if _endangered(world, me, foe, grenade):
        return None if me.has(Condition.GRAPPLED) else _order(me, "cover")
    if me.has(Condition.STAGGERED):
        return None
    return _order(
        me, "grenade", target=foe.name, distance=grenades.longest_throw(me) if distance is None else distance
    )


def _in_melee(me: Sheet, foe: Sheet) -> Order | None:
    if (known_distance(me, foe) or 0) > ARMS_LENGTH:
        return _move(me, target=foe.name)
    if weapon_for(me).windup and not me.wound_up:
        return _order(me, "windup")
    return _attack(me, foe, "strike")
