"""Everything that adds to a sum because of who or where a character is."""

from enum import StrEnum
from functools import cache

from brosok.engine import Bonus, Catalogue, Modifier, bonuses, shared_wording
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
def _standing_modifiers(rulings: Rulings) -> tuple[tuple[object, Modifier], ...]:
    def when(fact: StrEnum, slot: Slot, value: int, *unless: str) -> tuple[object, Modifier]:
        return say.of(fact), Modifier(slot=slot, value=value, when=(fact,), unless=unless)

    return (
        when(Circumstance.DARK, Slot.ATTACK, -4, "night_vision"),
        when(Condition.WORN_WEAPON, Slot.ATTACK, -2),
        when(Condition.PRONE, Slot.ATTACK, -2),
        when(Circumstance.WOUNDED, Slot.ATTACK, -rulings.wound_penalty),
        when(Circumstance.ENCUMBERED, Slot.ATTACK, -rulings.armour_penalty),
        when(Circumstance.ENCUMBERED, Slot.DODGE, -rulings.armour_penalty),
        when(Condition.COVER, Slot.DEFENCE, +3),
        when(Condition.JAMMED, Slot.DEFENCE, -2),
    )


def modifiers(
    rulings: Rulings, catalogue: Catalogue, sheet: Sheet, slot: Slot, *facts: str | None
) -> tuple[Bonus, ...]:
    """The game's own modifiers, those of the character's faction, gear and mutations, and house rules."""
    known = {
        *filter(None, (*facts, sheet.faction, sheet.weapon.name, sheet.armour.name)),
        *sheet.conditions,
        *sheet.gear,
        *sheet.mutations,
        sheet.kind,
    }
    if 2 * sheet.hp <= sheet.max_hp:
        known.add(Circumstance.WOUNDED)
    if sheet.strength < sheet.armour.strength:
        known.add(Circumstance.ENCUMBERED)
    labelled = (
        *_standing_modifiers(rulings),
        *catalogue.modifiers("factions", sheet.faction),
        *catalogue.modifiers("gear", *dict.fromkeys(sheet.gear)),
        *catalogue.modifiers("mutations", *sheet.mutations),
        *catalogue.house_rules(),
    )
    return bonuses(labelled, slot, known)


def from_the_game_master(mod: int) -> Bonus:
    return Bonus(mod, shared_wording("dice.game_master"))
