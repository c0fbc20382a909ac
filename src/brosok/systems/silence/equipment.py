"""What a character holds and wears. The defaults are those of a weapon or armour written into a scene."""

from enum import StrEnum
from typing import Annotated, ClassVar, Self

from brosok.dice import Dice
from brosok.engine import Count, FrozenMap, Positive, Range, Record, Shelf
from brosok.errors import BrosokError
from brosok.systems.silence.terms import Attribute, Condition, Plate
from brosok.systems.silence.words import say

MOST_AT_ONCE = 100
Several = Annotated[int, Range(1, MOST_AT_ONCE)]


class WeaponKind(StrEnum):
    FIREARM = "firearm"
    SHOTGUN = "shotgun"
    MELEE = "melee"
    GRENADE = "grenade"


class VsArmour(StrEnum):
    NORMAL = "normal"
    WEAK = "weak"
    PIERCING = "piercing"
    IGNORING = "ignoring"
    BLUNT = "blunt"


class Edge(StrEnum):
    BLUNT = "blunt"
    CUTTING = "cutting"


class Payload(StrEnum):
    """What a grenade has in place of fragments."""

    INCENDIARY = "incendiary"
    GAS = "gas"
    FLASH = "flash"


class Fuse(StrEnum):
    DELAY = "delay"
    IMPACT = "impact"
    REMOTE = "remote"
    TIMER = "timer"


class Firearm(Record):
    kind: WeaponKind = WeaponKind.FIREARM
    name: str | None = None
    damage: Dice
    accuracy: int = 50
    rate: Several = 1
    recoil: Count = 10
    burst: Annotated[int, Range(0, MOST_AT_ONCE)] | None = None
    burst_recoil: Positive = 20
    magazine: Positive = 30
    ammo: Count = 30
    spare: Count | None = None
    """None is an endless supply."""
    range: Count = 25
    optics: Count = 0
    calibre: Count = 1
    vs_armour: VsArmour = VsArmour.NORMAL
    two_handed: bool = False
    sidearm: bool = False
    """Small enough for a holster, and so to hide."""
    improvised: bool = False
    """Made out of tools, as a technician may."""
    thumbprint: bool = False
    owner: str | None = None
    """Whose thumb opens the lock. It is keyed to the first character to hold the gun."""

    def completed(self, stated: frozenset[str]) -> Self:
        if "ammo" not in stated:
            return self.but(ammo=self.magazine)
        if self.ammo > self.magazine and "magazine" in stated:
            raise BrosokError(say("sheet.overloaded", ammo=self.ammo, magazine=self.magazine))
        return self.but(magazine=max(self.ammo, self.magazine))


class Shotgun(Firearm):
    kind: WeaponKind = WeaponKind.SHOTGUN
    accuracy: int = 30
    vs_armour: VsArmour = VsArmour.WEAK
    spread: Positive = 8


class Melee(Record):
    kind: WeaponKind = WeaponKind.MELEE
    name: str | None = None
    damage: Count = 0
    edge: Edge = Edge.BLUNT
    blows: Several = 2
    windup: bool = False
    small: bool = False
    two_handed: bool = False
    natural: bool = False
    """Fists and claws, which cannot be dropped, thrown or put away."""


class Grenade(Record):
    kind: WeaponKind = WeaponKind.GRENADE
    name: str | None = None
    blast: Dice = Dice.parse("300+d20")
    radius: Count = 50
    fragments: Dice = Dice.parse("d12")
    fragment: Dice = Dice.parse("35+d10")
    effect: Payload | None = None
    fuse: Fuse = Fuse.DELAY

    def completed(self, stated: frozenset[str]) -> Self:
        if self.fragments.highest > MOST_AT_ONCE:
            raise BrosokError(say("sheet.too_many_fragments", most=MOST_AT_ONCE))
        return self


Weapon = Firearm | Shotgun | Melee | Grenade
FISTS = Melee(name="fists", natural=True)


def is_natural(weapon: Weapon) -> bool:
    return isinstance(weapon, Melee) and weapon.natural


def is_two_handed(weapon: Weapon) -> bool:
    return not isinstance(weapon, Grenade) and weapon.two_handed


class Vest(Record):
    """`front`, `back`, `right` and `left` are the durability of each plate."""

    shorthand: ClassVar[str] = "protection"

    name: str | None = None
    protection: Count
    front: Count = 100
    back: Count = 100
    right: Count = 100
    left: Count = 100
    penalty: FrozenMap[Attribute, Count] = FrozenMap()
    """What wearing it takes off the attributes."""

    def durability(self, plate: Plate) -> int:
        durability: int = getattr(self, plate)
        return durability


class Helmet(Record):
    shorthand: ClassVar[str] = "durability"

    name: str | None = None
    durability: Count
    class_: Count = 1


class FlimsyCover(Record):
    """A door, a desk or a fence: one more plate in the way of fragments."""

    shorthand: ClassVar[str] = "protection"

    protection: Count = 20
    durability: Count = 100


class Supply(Record):
    """Medicine, food or cartridges: what using one up restores, and the conditions that it ends."""

    hp: Count = 0
    sanity: Count = 0
    hunger: Count = 0
    rounds: Count = 0
    fits: WeaponKind | None = None
    """The kind of gun that the rounds are for. None is any."""
    cures: tuple[Condition, ...] = ()


ITEM_SHELVES = ("weapons", "armour", "helmets", "medicine", "supplies", "gear")
Item = Annotated[
    str,
    Shelf("medicine"),
    Shelf("supplies"),
    Shelf("gear"),
    Shelf("weapons"),
    Shelf("armour"),
    Shelf("helmets"),
]
"""The id of something in the catalogue, or any text."""
