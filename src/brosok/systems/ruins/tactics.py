"""How everyone fights in a forecast: plainly, as the book's own duel is fought."""

from collections.abc import Sequence
from enum import Enum

from brosok.engine import FrozenMap, Order
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.sheet import Condition, Reaction, Sheet
from brosok.systems.ruins.state import World

NIMBLE = 2


def tactic(world: World, sheet: Sheet) -> Order | None:
    """Mend a broken weapon, get up, or else attack the enemy with the fewest HP. The controlled do nothing."""
    if world.fight is None or world.fight.actions_of(sheet.name) < 1 or sheet.has(Condition.CONTROLLED):
        return None
    if sheet.has(Condition.BROKEN_WEAPON):
        return Order(verb="repair", actor=sheet.name)
    if sheet.has(Condition.PRONE):
        return Order(verb="stand", actor=sheet.name)
    enemies = [each for each in world.standing() if each.side != sheet.side]
    if not enemies:
        return None
    target = min(enemies, key=lambda enemy: enemy.hp)
    return Order(verb="attack", actor=sheet.name, arguments=FrozenMap({"target": target.name}))


def answer(sheet: Sheet, options: Sequence[Enum]) -> Enum:
    """A shield or a block costs nothing. A failed dodge costs a turn, so only the nimble try it."""
    nimble = sheet.modifier(Attribute.DEXTERITY) >= NIMBLE
    wishes = (Reaction.SHIELD, Reaction.BLOCK, *([Reaction.DODGE] if nimble else []))
    return next((wish for wish in wishes if wish in options), options[0])


def ammunition(sheet: Sheet) -> int:
    """The game counts no bullets, only the charges of a crystal."""
    return sheet.charges


def essence(world: World) -> World:
    """No rule reads the number of the round, and once initiative has set the order only the order matters."""
    fight = world.fight
    if fight is None or not fight.actions:  # only a new turn brings anything to drop
        return world
    all_are_ranked = all(each.name in fight.order for each in world.standing())
    return world.but(fight=fight.but(round=1, initiative=fight.ranks if all_are_ranked else fight.initiative))
