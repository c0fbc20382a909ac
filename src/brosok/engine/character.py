"""What the sheets of all games have in common."""

import math
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Self, TypeVar

from brosok.engine.conditions import Conditions
from brosok.engine.effects import NO_EFFECTS, NO_HOMEBREW, Homebrew
from brosok.engine.marks import Internal
from brosok.engine.modifiers import WorkedOut
from brosok.engine.notes import Audience, Private
from brosok.engine.records import Record
from brosok.engine.words import say
from brosok.errors import BrosokError

DEAD = "dead"
"""In any game that has it, the condition that homebrew cannot heal."""


class Side(StrEnum):
    PARTY = "party"
    FOES = "foes"
    BYSTANDERS = "bystanders"
    """Witnesses and passers-by. They can be hurt, but take no turns and win no fight."""
    OBJECTS = "objects"
    """A door, a crate, a charge. They can be hit and broken, and do nothing themselves."""


ASIDE = (Side.BYSTANDERS, Side.OBJECTS)
"""The sides that take no part in a fight."""


class Character(Record):
    name: str
    side: Side | str = Side.PARTY
    hp: int = 0
    max_hp: int = 0
    conditions: Conditions[Any] = Conditions()
    at: tuple[float, float] | None = None
    homebrew: Annotated[Homebrew | None, Internal()] = None

    inlined: ClassVar[tuple[str, ...]] = ("homebrew",)
    names_nobody: ClassVar[tuple[str, ...]] = ("side", "conditions")
    out_when: ClassVar[frozenset[str]] = frozenset()
    """The conditions that put a character out of action."""

    @property
    def is_out(self) -> bool:
        if not self.conditions:
            return False
        own = self.homebrew
        return not self.out_when.isdisjoint(self.conditions) or bool(own and any(map(self.has, own.out)))

    @property
    def has_effects_written_in(self) -> bool:
        """Its own or those of its things, as against the catalogue's."""
        return bool((own := self.homebrew) and (own.things or own.effects is not NO_EFFECTS))

    @property
    def has_formulas_written_in(self) -> bool:
        return bool(self.homebrew and self.homebrew.has_formulas)

    @property
    def has_modifiers_worked_out(self) -> bool:
        return WorkedOut in map(type, self.conditions)

    @property
    def is_object(self) -> bool:
        return self.side == Side.OBJECTS

    def check_is_a_person(self) -> None:
        """For what makes sense only with the living, such as first aid."""
        if self.is_object:
            raise BrosokError(say("sheet.is_an_object", name=self.name))

    def has(self, condition: str) -> bool:
        return condition in self.conditions

    def gaining(self, condition: str) -> Self:
        is_fresh = self.conditions.get(condition) == 0
        return self if is_fresh else self.but(conditions=self.conditions.plus(condition))

    def losing(self, *conditions: str) -> Self:
        if self.conditions.keys().isdisjoint(conditions):
            return self
        return self.but(conditions=self.conditions.without(*conditions))

    def with_homebrew(self, **changes: object) -> Self:
        """A sheet that is left with none is equal to one that never had any."""
        own = (self.homebrew or NO_HOMEBREW).but(**changes)
        kept = None if own == NO_HOMEBREW else own
        return self if kept == self.homebrew else self.but(homebrew=kept)

    def distance_to(self, other: "Character") -> float | None:
        """In metres, if both have a position."""
        return None if self.at is None or other.at is None else math.dist(self.at, other.at)

    def private(self, value: object, instead: object = None) -> object:
        """Wrap what gives this sheet away. The party's sheets are open to the whole table."""
        return value if self.side == Side.PARTY else Private(value, Audience.OWNER, self.name, instead)

    def with_usual_hp(self, usual: int, stated: frozenset[str]) -> Self:
        """A stated `hp` is also the maximum unless that is stated too; with neither, both are `usual`."""
        most = self.max_hp if "max_hp" in stated else self.hp if "hp" in stated and self.hp > 0 else usual
        hp = self.hp if "hp" in stated else most
        if most < max(hp, 1):
            raise BrosokError(say("sheet.hp_over_maximum", hp=hp, most=most))
        return self.but(hp=hp, max_hp=most)

    def edited(self, before: Self) -> Self:
        """Called after the game master has changed the sheet by hand: draw the consequences."""
        return self


S = TypeVar("S", bound=Character)
