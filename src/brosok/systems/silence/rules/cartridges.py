"""Rounds that are counted one by one. They go straight to the spare rounds of a gun that they fit."""

from brosok.engine import Catalogue
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Firearm, Supply, WeaponKind
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context
from brosok.systems.silence.words import say
from brosok.wording import Message

BOX_OF = {"round": "cartridges", "shell": "shells"}
"""The catalogue's loose rounds, each with the box that they come in."""
MOST_BOXES = 9
"""A greater number is likelier to be one of rounds."""


def is_loose(catalogue: Catalogue, item: str) -> bool:
    return item in BOX_OF and item in catalogue.shelf("supplies")


def meant(catalogue: Catalogue, item: str, count: int | None) -> tuple[str, int]:
    """«Патронов» with no number is a box of them."""
    if count is None:
        return BOX_OF.get(item, item), 1
    if item in BOX_OF.values() and count > MOST_BOXES:
        loose = next(each for each, box in BOX_OF.items() if box == item)
        rounds = in_words(catalogue, loose, count)
        raise BrosokError(say("sheet.boxes_or_rounds", rounds=rounds, most=MOST_BOXES))
    return item, count


def in_words(catalogue: Catalogue, item: str, count: int) -> Message:
    return say(
        "sheet.shells" if _supply(catalogue, item).fits is WeaponKind.SHOTGUN else "sheet.loose", n=count
    )


def stocked(ctx: Context, sheet: Sheet, item: str, count: int) -> Sheet | None:
    """None if these are no loose rounds, or no gun takes them."""
    gun = next(iter(_guns_for(ctx.catalogue, sheet, item)), None)
    if gun is None or gun.spare is None:
        return None
    change = say("sheet.change", before=gun.spare, after=gun.spare + count)
    ctx.note(change, label=say("field.spare"), about=sheet)
    return _with_spare(sheet, gun, gun.spare + count)


def unstocked(catalogue: Catalogue, sheet: Sheet, item: str, count: int) -> Sheet | None:
    """None unless one gun has so many to spare."""
    for gun in _guns_for(catalogue, sheet, item):
        if gun.spare and gun.spare >= count:
            return _with_spare(sheet, gun, gun.spare - count)
    return None


def _supply(catalogue: Catalogue, item: str) -> Supply:
    supply: Supply = catalogue.shelf("supplies")[item].value
    return supply


def _guns_for(catalogue: Catalogue, sheet: Sheet, item: str) -> list[Firearm]:
    """The one in hand comes first."""
    if not is_loose(catalogue, item):
        return []
    guns = (each for each in (sheet.weapon, *sheet.holstered) if isinstance(each, Firearm))
    return [each for each in guns if _supply(catalogue, item).fits in (None, each.kind)]


def _with_spare(sheet: Sheet, gun: Firearm, spare: int) -> Sheet:
    weapons = [sheet.weapon, *sheet.holstered]
    weapons[weapons.index(gun)] = gun.but(spare=spare)
    return sheet.but(weapon=weapons[0], holstered=tuple(weapons[1:]))
