"""Everything that adds to a sum because of who or where a character is."""

from enum import StrEnum
from functools import cache

from brosok.engine import Bonus, Catalogue, Modifier, under
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rulings import Rulings
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.words import say


class Slot(StrEnum):
    CHECK = "check"
    INITIATIVE = "initiative"
    DEFENCE = "defence"
    ATTACK = "attack"
    DAMAGE = "damage"
    DODGE = "dodge"
    BLOCK = "block"
    PSI_SHIELD = "psi_shield"


class Circumstance(StrEnum):
    DARK = "dark"
    WOUNDED = "wounded"
    ENCUMBERED = "encumbered"


@cache
def _own_modifiers(rulings: Rulings) -> tuple[tuple[object, Modifier], ...]:
    return (
        under(say, Circumstance.DARK, Slot.ATTACK, -4, "night_vision"),
        under(say, Condition.WORN_WEAPON, Slot.ATTACK, -2),
        under(say, Condition.PRONE, Slot.ATTACK, -2),
        under(say, Circumstance.WOUNDED, Slot.ATTACK, -rulings.wound_penalty),
        under(say, Circumstance.ENCUMBERED, Slot.ATTACK, -rulings.armour_penalty),
        under(say, Circumstance.ENCUMBERED, Slot.DODGE, -rulings.armour_penalty),
        under(say, Condition.COVER, Slot.DEFENCE, +3),
        under(say, Condition.JAMMED, Slot.DEFENCE, -2),
    )


def bonuses_to(
    rulings: Rulings,
    catalogue: Catalogue,
    sheet: Sheet,
    slot: Slot,
    attribute: Attribute | None = None,
    *of_equipment: Bonus,
    dark: bool = False,
) -> tuple[Bonus, ...]:
    """The attribute and the equipment, then the modifiers of the game, faction, gear, mutations and house."""
    wounded = Circumstance.WOUNDED if 2 * sheet.hp <= sheet.max_hp else None
    encumbered = Circumstance.ENCUMBERED if sheet.strength < sheet.armour.strength else None
    own = (sheet.kind, sheet.faction, sheet.weapon.name, sheet.armour.name, *sheet.gear, *sheet.mutations)
    modifiers = catalogue.bonuses(
        slot,
        (attribute, *own, *sheet.conditions, wounded, encumbered, Circumstance.DARK if dark else None),
        _own_modifiers(rulings),
        catalogue.modifiers("factions", sheet.faction),
        catalogue.modifiers("gear", *dict.fromkeys(sheet.gear)),
        catalogue.modifiers("mutations", *sheet.mutations),
    )
    return *sheet.bonus(attribute), *of_equipment, *modifiers
