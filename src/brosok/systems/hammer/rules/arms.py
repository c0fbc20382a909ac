"""Which weapon an attack is made with: «бью» is no shot, and «стреляю из пистолета» draws the pistol."""

from enum import StrEnum
from typing import Annotated

from brosok.engine import Among, Carried
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import WeaponKind
from brosok.systems.hammer.rules.gear import FISTS, drawn, entry_of, things_of
from brosok.systems.hammer.sheet import Sheet
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say


class Manner(StrEnum):
    SHOOT = "shoot"
    STRIKE = "strike"
    THROW = "throw"


KINDS = {
    Manner.SHOOT: (WeaponKind.SMALL_ARM, WeaponKind.HEAVY),
    Manner.STRIKE: (WeaponKind.MELEE,),
    Manner.THROW: (WeaponKind.GRENADE, WeaponKind.MELEE),
}


def _weapons(world: World) -> dict[str, tuple[str, ...]]:
    weapons = world.catalogue.spellings("weapons")
    return weapons | {FISTS: (*weapons[FISTS], *say.spellings("attack.unarmed"))}


def _weapons_of(world: World, sheet: Sheet) -> list[str]:
    """By their ids, however the gear spells them."""
    entries = (entry_of(world.catalogue, thing, "weapons") for thing in things_of(world, sheet))
    return [each.id for each in entries if each]


WeaponName = Annotated[str, Among(_weapons), Carried(_weapons_of)]


def readied(ctx: Context, actor: Sheet, named: str | None) -> Sheet:
    """With the named weapon in hand. Nothing need be put away for a punch."""
    return actor if named in (None, FISTS) else drawn(ctx.catalogue, actor, str(named))


def striking(ctx: Context, actor: Sheet, named: str | None, manner: Manner | None) -> Sheet:
    """The sheet as this one attack sees it. A blow by someone who holds a gun is a punch."""
    fits = manner is None or actor.weapon.kind in KINDS[manner]
    if named == FISTS or (manner is Manner.STRIKE and not fits and named is None):
        return actor.but(weapon=ctx.catalogue.shelf("weapons")[FISTS].value)
    if not fits and manner is not Manner.STRIKE:  # «бью из автомата» is a shot
        raise BrosokError(say(f"attack.cannot_{manner}", name=actor.name))
    return actor
