"""A Steel Ruins character."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from brosok.engine import Bonus, Character, Conditions, Count, Range, Shelf
from brosok.systems.ruins.equipment import FISTS, FULL_CHARGE, Armour, Attribute, Crystal, Weapon
from brosok.systems.ruins.words import say

BASE_HP = 30
HP_PER_CONSTITUTION = 5


class CreatureKind(StrEnum):
    HUMAN = "human"
    RUSTING = "rusting"
    MACHINE = "machine"


class Reaction(StrEnum):
    NONE = "none"
    DODGE = "dodge"
    BLOCK = "block"
    SHIELD = "shield"
    ASK = "ask"


class Condition(StrEnum):
    DOWN = "down"
    PRONE = "prone"
    COVER = "cover"
    STUNNED = "stunned"
    BLEEDING = "bleeding"
    BURNED = "burned"
    CONTROLLED = "controlled"
    JAMMED = "jammed"
    MUTATED = "mutated"
    IRRADIATED = "irradiated"
    RADIATION_ZONE = "radiation_zone"
    WORN_WEAPON = "worn_weapon"
    BROKEN_WEAPON = "broken_weapon"


Score = Annotated[int, Range(0, 1000)]


class Sheet(Character):
    out_when: ClassVar[frozenset[str]] = frozenset({Condition.DOWN})

    hp: Count = 0
    conditions: Conditions[Condition] = Conditions()
    kind: CreatureKind = CreatureKind.HUMAN
    strength: Score = 10
    dexterity: Score = 10
    intellect: Score = 10
    constitution: Score = 10
    perception: Score = 10
    charisma: Score = 10
    armour: Annotated[Armour, Shelf("armour")] = Armour()
    size: Annotated[int, Range(1, 5)] = 1
    damage_level: Count = 0
    base_defence: int | None = None
    resistance: Count = 0
    weapon: Annotated[Weapon, Shelf("weapons")] = FISTS
    crystal: Crystal | None = None
    crystal_on: bool = False
    charges: Count = FULL_CHARGE
    faction: Annotated[str, Shelf("factions")] | None = None
    gear: tuple[Annotated[str, Shelf("gear")], ...] = ()
    mutations: tuple[Annotated[str, Shelf("mutations")], ...] = ()
    reaction: Reaction = Reaction.NONE

    def modifier(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return (score - 10) // 2

    def bonus(self, attribute: Attribute | None) -> tuple[Bonus, ...]:
        """The attribute's modifier as a term of a sum."""
        return () if attribute is None else (Bonus(self.modifier(attribute), say.of(attribute)),)

    def completed(self, stated: frozenset[str]) -> Self:
        usual = BASE_HP + HP_PER_CONSTITUTION * self.modifier(Attribute.CONSTITUTION)
        sheet = self.with_usual_hp(usual, stated)
        return sheet if sheet.hp else sheet.gaining(Condition.DOWN)

    def edited(self, before: Self) -> Self:
        sheet = self.losing(Condition.DOWN) if self.hp > before.hp else self
        if self.weapon.name != before.weapon.name:
            sheet = sheet.losing(Condition.BROKEN_WEAPON, Condition.WORN_WEAPON)
        return sheet
