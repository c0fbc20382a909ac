"""Weapons, armour and crystals, and the attributes that they call for."""

from enum import StrEnum
from typing import ClassVar

from brosok.dice import Dice
from brosok.engine import Bonus, Count, Record
from brosok.systems.ruins.words import say


class Attribute(StrEnum):
    STRENGTH = "strength"
    DEXTERITY = "dexterity"
    INTELLECT = "intellect"
    CONSTITUTION = "constitution"
    PERCEPTION = "perception"
    CHARISMA = "charisma"


class Crystal(StrEnum):
    GROSHI = "groshi"
    STERLING = "sterling"
    CROWN = "crown"


class Weapon(Record):
    name: str | None = None
    damage: Dice
    attribute: Attribute | None = None
    bonus: int = 0
    large: bool = False
    natural: bool = False
    """Fists and teeth, which a fumble cannot break."""
    ranged: bool = False
    """It shoots, so a blow by whoever holds it is a punch."""


class Armour(Record):
    shorthand: ClassVar[str] = "bonus"

    name: str | None = None
    bonus: int = 0
    strength: Count = 0
    """A weaker wearer is encumbered."""


FISTS = Weapon(name="fists", damage=Dice.parse("1d4"), attribute=Attribute.STRENGTH, natural=True)
CRYSTAL_LEVEL = {Crystal.GROSHI: 1, Crystal.STERLING: 2, Crystal.CROWN: 3}
FULL_CHARGE = 3


def crystal_bonus(crystal: Crystal | None) -> tuple[Bonus, ...]:
    return () if crystal is None else (Bonus(CRYSTAL_LEVEL[crystal], say.of(crystal)),)
