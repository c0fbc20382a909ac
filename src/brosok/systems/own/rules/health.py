"""The maximum of HP, by the game's formula."""

from brosok.engine import Range
from brosok.engine.homebrew.operands import Situation, number
from brosok.systems.own.sheet import Sheet
from brosok.systems.own.state import World


def with_usual_hp(world: World, sheet: Sheet) -> Sheet:
    """When the maximum moves, the wounds stay as they were. That alone neither fells nor raises anybody."""
    if not sheet.usual_hp:
        return sheet
    most = max(1, min(Range().high, number(world.rulings.hp, Situation(world, sheet))))
    if most == sheet.max_hp:
        return sheet
    return sheet.but(max_hp=most, hp=sheet.hp and max(1, most - (sheet.max_hp - sheet.hp)))
