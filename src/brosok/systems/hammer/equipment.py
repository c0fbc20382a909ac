"""Weapons, armour and gear."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from brosok.engine import Count, Positive, Range, Record, Shelf, Trait
from brosok.errors import BrosokError
from brosok.systems.hammer.words import say

BASE = 10
"""An average effectiveness, and an average difficulty."""


class WeaponKind(StrEnum):
    SMALL_ARM = "small_arm"
    MELEE = "melee"
    GRENADE = "grenade"
    HEAVY = "heavy"


class Effect(StrEnum):
    READ = "read"
    SUGGEST = "suggest"


class Weapon(Record):
    """`ammo` is all the turns of fire that are left, and `loaded` those of them in the magazine."""

    name: str | None = None
    kind: WeaponKind = WeaponKind.SMALL_ARM
    skill: Annotated[str, Shelf("skills")] | None = None
    power: Positive = BASE
    attacks: Annotated[int, Range(1, 20)] = 1
    magazine: Positive = 4
    loaded: Count = 4
    ammo: Count = 8
    standard_load: Positive = 8
    """What one more load adds to a small arm's `ammo`."""
    weight: Count = 0
    mass: bool = False
    properties: tuple[Annotated[str, Shelf("properties")], ...] = ()
    doubled: bool = False
    """`ammo` already counts the bearer's extra ammunition."""
    rare: bool = False
    """A request for it is an exotic one."""

    @property
    def uses_ammo(self) -> bool:
        return self.kind is not WeaponKind.MELEE

    @property
    def is_empty(self) -> bool:
        return self.uses_ammo and not self.loaded

    @property
    def is_gone(self) -> bool:
        return self.kind is WeaponKind.GRENADE and not self.ammo

    @property
    def full(self) -> int:
        """What a reload would put in the magazine."""
        return min(self.magazine, self.ammo)

    @property
    def load(self) -> int:
        return 0 if self.is_gone else self.weight + (self.weight // 2 if self.doubled else 0)

    def with_extra_ammo(self, extra: bool) -> Self:
        if extra == self.doubled or self.kind is not WeaponKind.SMALL_ARM:
            return self
        ammo = self.ammo + self.standard_load if extra else max(self.loaded, self.ammo - self.standard_load)
        weapon = self.but(doubled=extra, ammo=ammo)
        return weapon.but(loaded=weapon.full) if self.loaded == self.full > 0 else weapon

    def completed(self, stated: frozenset[str]) -> Self:
        weapon = self
        if self.kind in (WeaponKind.GRENADE, WeaponKind.HEAVY):
            weapon = self.but(**{figure: 1 for figure in ("magazine", "ammo") if figure not in stated})
        elif "standard_load" not in stated and self.ammo >= self.magazine:  # any less is what is left of one
            weapon = self.but(standard_load=max(1, self.ammo // 2) if self.doubled else self.ammo)
        if "loaded" not in stated:
            return weapon.but(loaded=weapon.full)
        if weapon.loaded > weapon.magazine:
            raise BrosokError(say("ammunition.overfull", loaded=weapon.loaded, magazine=weapon.magazine))
        return weapon.but(loaded=min(weapon.loaded, weapon.ammo))


class Armour(Record):
    shorthand: ClassVar[str] = "grade"

    name: str | None = None
    grade: Annotated[int, Range(0, 100)] = 0
    """The book's class of armour."""
    weight: Count = 0
    rare: bool = False

    @property
    def resistance(self) -> int:
        return BASE * (1 + self.grade)


class Gear(Trait):
    weight: Count = 0
    rare: bool = False
    shot_for: Annotated[str, Shelf("weapons")] | None = None
    """One more shot for this heavy weapon."""
    ammunition: bool = False
    """One standard load for a firearm."""
    relay: Effect | None = None
    """The one effect that this psi relay carries."""
    reliability: Positive = BASE
    """A relay's effectiveness when it is switched on."""
