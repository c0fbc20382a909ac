"""What crippled arms can no longer hold."""

from brosok.errors import BrosokError
from brosok.systems.silence.equipment import FISTS, Weapon, is_two_handed
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.terms import Condition
from brosok.systems.silence.words import say


def sound_arms(sheet: Sheet) -> int:
    return 2 - sheet.has(Condition.CRIPPLED_ARM) - sheet.has(Condition.CRIPPLED_OFF_ARM)


def can_wield(sheet: Sheet, weapon: Weapon) -> bool:
    return sound_arms(sheet) >= (2 if is_two_handed(weapon) else 1)


def check_hands(sheet: Sheet, weapon: Weapon = FISTS) -> None:
    """One crippled arm rules out a two-handed weapon. With both, only kicks are left."""
    if not can_wield(sheet, weapon):
        raise BrosokError(say("wound.one_arm" if sound_arms(sheet) else "wound.no_arms", name=sheet.name))
