"""A character of a game of one's own, and the things that they carry. All else on the sheet is the pack's."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from brosok.engine import Character, Conditions, Count, FrozenMap, Internal, Record, Shelf
from brosok.engine.formulas import Figure

USUAL_HP = 10


class Condition(StrEnum):
    DOWN = "down"


class Thing(Record):
    """A weapon, armour or gear, with any figures at all."""

    inlined: ClassVar[tuple[str, ...]] = ("figures",)

    name: str | None = None
    figures: Annotated[FrozenMap[str, Figure], Internal()] = FrozenMap()


class Sheet(Character):
    out_when: ClassVar[frozenset[str]] = frozenset({Condition.DOWN})

    hp: Count = 0
    conditions: Conditions[Condition] = Conditions()
    weapon: Annotated[Thing, Shelf("weapons")] | None = None
    armour: Annotated[Thing, Shelf("armour")] | None = None
    gear: tuple[Annotated[str, Shelf("gear"), Shelf("weapons"), Shelf("armour")], ...] = ()
    usual_hp: Annotated[bool, Internal()] = True
    """Whether the maximum follows the game's formula, as it does unless somebody has stated it."""

    def completed(self, stated: frozenset[str]) -> Self:
        sheet = self.with_usual_hp(USUAL_HP, stated)
        if "usual_hp" not in stated:
            sheet = sheet.but(usual_hp="max_hp" not in stated and not self.hp)
        return sheet if sheet.hp else sheet.gaining(Condition.DOWN)

    def edited(self, before: Self) -> Self:
        sheet = self.losing(Condition.DOWN) if self.hp > before.hp else self
        return sheet if self.max_hp == before.max_hp else sheet.but(usual_hp=False)
