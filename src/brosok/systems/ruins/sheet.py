"""A Steel Ruins character."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, ClassVar, Self

from brosok.engine import Bonus, Character, Conditions, Count, Range, Record, Shelf, without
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


WEAPON_FAULTS = (Condition.BROKEN_WEAPON, Condition.WORN_WEAPON)
Score = Annotated[int, Range(0, 1000)]
GearName = Annotated[str, Shelf("gear"), Shelf("weapons", as_typed=True), Shelf("armour", as_typed=True)]


class Thing(Record):
    """Something that can be carried, with all that must not be forgotten when it is put away."""

    name: str
    weapon: Weapon | None = None
    faults: tuple[Condition, ...] = ()
    armour: Armour | None = None
    crystal: Crystal | None = None
    charges: Count = 0

    @property
    def place(self) -> str | None:
        """The field of a sheet that holds it while it is in use. Plain gear has none."""
        return "weapon" if self.weapon else "armour" if self.armour else "crystal" if self.crystal else None

    @property
    def is_broken(self) -> bool:
        return Condition.BROKEN_WEAPON in self.faults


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
    gear: tuple[GearName, ...] = ()
    mutations: tuple[Annotated[str, Shelf("mutations")], ...] = ()
    reaction: Reaction = Reaction.NONE
    packed: tuple[Thing, ...] = ()
    """The particulars of those things in `gear` that are not as the catalogue has them."""
    controller: str | None = None
    """Who gives the order while the character is `controlled`."""

    def modifier(self, attribute: Attribute) -> int:
        score: int = getattr(self, attribute)
        return (score - 10) // 2

    def bonus(self, attribute: Attribute | None) -> tuple[Bonus, ...]:
        """The attribute's modifier as a term of a sum."""
        return () if attribute is None else (Bonus(self.modifier(attribute), say.of(attribute)),)

    def completed(self, stated: frozenset[str]) -> Self:
        usual = BASE_HP + HP_PER_CONSTITUTION * self.modifier(Attribute.CONSTITUTION)
        sheet = self.with_usual_hp(usual, stated).but(packed=tuple(self._still_packed()))
        return sheet if sheet.hp else sheet.gaining(Condition.DOWN)

    def edited(self, before: Self) -> Self:
        sheet = self.losing(Condition.DOWN) if self.hp > before.hp else self
        if self.weapon.name != before.weapon.name:
            sheet = sheet.losing(*WEAPON_FAULTS)
        if self.controller and self.controller != before.controller:
            return sheet.gaining(Condition.CONTROLLED)
        return sheet if sheet.has(Condition.CONTROLLED) else sheet.but(controller=None)

    def _still_packed(self) -> Iterator[Thing]:
        """The game master may have struck things off the gear."""
        names = self.gear
        for thing in self.packed:
            if thing.name in names:
                names = without(names, thing.name)
                yield thing
