"""How everyone fights in a forecast, and under `auto`. The first of these that applies is done:

1. With nothing to fire, take the strongest spare weapon that has something, which costs no action.
   Once the enemy has nothing to fire either, it comes to fists.
2. A trained medic aids a dying comrade whom one success would save.
3. A psionic whom the strain would not set hallucinating halts the enemy whose lost turns are worth the most,
   if they are worth more than an attack of their own.
4. Whoever is outnumbered and down to half their hits, or has nothing left to fight with, takes cover.
5. Reload an empty weapon.
6. Attack the enemy with the fewest hits left, preferring one in the open. Automatic fire is spread over
   the next such enemies in the same direction, and a mass weapon also catches whoever stands close.

No rule of this game asks a question.
"""

from brosok.engine import Order
from brosok.engine.shelves import ABILITIES
from brosok.systems.hammer.equipment import Effect, Weapon
from brosok.systems.hammer.rules import psionics
from brosok.systems.hammer.rules.ammunition import is_usable
from brosok.systems.hammer.rules.attack import in_one_direction, threat
from brosok.systems.hammer.rules.gear import FISTS, spare_weapons
from brosok.systems.hammer.sheet import Condition, Psi, Sheet, Skill
from brosok.systems.hammer.state import World

DENSE_GROUP = 3.0
"""Metres from the target within which a mass weapon catches others. Without positions it catches nobody."""


def tactic(world: World, character: Sheet) -> Order | None:
    enemies = world.enemies_of(character)
    if not enemies or not world.can_act(character):
        return None
    is_armed = is_usable(world.catalogue, character, character.weapon)
    if not is_armed and (spares := _usable(world, character)):
        spare = max(spares, key=lambda weapon: weapon.power * weapon.attacks)
        return Order.of("equip", character.name, item=spare.name)
    if not is_armed and not any(weapon.uses_ammo for each in enemies for weapon in _usable(world, each)):
        return Order.of("equip", character.name, item=FISTS)
    if patient := _patient(world, character):
        return Order.of("aid", character.name, target=patient.name)
    if character.psi and (order := _halt(world, character, character.psi, enemies)):
        return order
    if not character.has(Condition.COVER) and (not is_armed or _is_hard_pressed(world, character, enemies)):
        return Order.of("cover", character.name)
    if not is_armed:
        return None
    if character.weapon.is_empty:
        return Order.of("reload", character.name)
    first, *others = _targets(world, character, enemies)
    return Order.of("attack", character.name, target=first.name, others=tuple(each.name for each in others))


def ammunition(sheet: Sheet) -> int:
    return sum(weapon.ammo for weapon in (sheet.weapon, *sheet.spare) if weapon.uses_ammo)


def essence(world: World) -> World:
    """Once one success cannot save them, it makes no difference how far below zero the fallen are."""
    if world.catalogue.shelf(ABILITIES):  # which may heal more
        return world
    return world.put(*[sheet.but(hp=-1) for sheet in world.cast if sheet.hp < -1])


def _usable(world: World, sheet: Sheet) -> list[Weapon]:
    weapons = (sheet.weapon, *spare_weapons(world.catalogue, sheet))
    return [weapon for weapon in weapons if is_usable(world.catalogue, sheet, weapon)]


def _patient(world: World, medic: Sheet) -> Sheet | None:
    if not medic.knows(Skill.FIRST_AID):
        return None
    dying = (each for each in world.cast if each.side == medic.side and each.has(Condition.DYING))
    return next((each for each in dying if each.hp >= 0), None)


def _halt(world: World, me: Sheet, gift: Psi, enemies: list[Sheet]) -> Order | None:
    """Where there are no positions, everyone in the fight is within reach."""
    if not psionics.can_halt(world) or me.strained(me.strain + 1).has(Condition.HALLUCINATING):
        return None
    reach, best = psionics.RANGE[gift], None
    greatest = 100 * _harm(world, me, _targets(world, me, enemies)[0])
    for enemy in (each for each in enemies if not each.has(Condition.HESITATING)):
        stated = {"distance": float(reach)} if me.distance_to(enemy) is None else {}
        chance = psionics.chance_to_suggest(world, me, gift, enemy)
        worth = chance * world.rulings.halted_turns * _harm(world, enemy, me)
        if worth > greatest and not psionics.obstacle(me, enemy, stated.get("distance"), reach):
            greatest = worth
            best = Order.of("psi", me.name, target=enemy.name, effect=Effect.SUGGEST, halt=True, **stated)
    return best


def _harm(world: World, actor: Sheet, target: Sheet) -> int:
    return threat(world, actor, target) if is_usable(world.catalogue, actor, actor.weapon) else 0


def _is_hard_pressed(world: World, sheet: Sheet, enemies: list[Sheet]) -> bool:
    friends = sum(each.side == sheet.side for each in world.standing())
    return 2 * sheet.hp <= sheet.max_hp and len(enemies) > friends


def _targets(world: World, sheet: Sheet, enemies: list[Sheet]) -> list[Sheet]:
    first, *rest = sorted(enemies, key=lambda enemy: (enemy.hp, enemy.has(Condition.COVER)))
    if sheet.weapon.mass:
        gaps = ((each, first.distance_to(each)) for each in world.cast if not (each.is_out or each.is_object))
        close = (each for each, gap in gaps if gap is not None and gap <= DENSE_GROUP)
        return [first, *(each for each in close if each.name not in (sheet.name, first.name))]
    chosen, most = [first], sheet.weapon.attacks
    for each in rest:
        if len(chosen) < most and in_one_direction(world.rulings, sheet, [*chosen, each]):
            chosen.append(each)
    return [chosen[shot % len(chosen)] for shot in range(most)]
