"""What each class starts with, and where a hidden gun is kept."""

import re
from itertools import takewhile

from brosok.engine import Catalogue, Record, folded
from brosok.systems.silence.equipment import FISTS, Firearm, Grenade, Weapon, WeaponKind
from brosok.systems.silence.rules.inventory import ANY_PISTOL, carried_weapons, holding, without_item
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import World
from brosok.systems.silence.terms import Profession, mentions, words_for


class Kit(Record):
    """Ids of the catalogue."""

    things: tuple[str, ...]
    vest: str | None = None
    sidearm: str | None = None
    on_request: tuple[str, ...] = ()
    """Tools and protective gear that are not issued, but may be listed."""


KITS = {
    Profession.SCIENTIST: Kit(things=("clothes", "white_coat", "badge")),
    Profession.SECURITY: Kit(
        things=("blue_overalls", "boots", "baton"), vest="security_vest", sidearm="glock"
    ),
    Profession.TECHNICIAN: Kit(
        things=("grey_overalls", "work_boots", "protective_gear", "tools"),
        on_request=("wrench", "crowbar", "sledgehammer", "hard_hat"),
    ),
}


def kit_of(sheet: Sheet) -> Kit | None:
    return KITS.get(sheet.profession) if isinstance(sheet.profession, Profession) else None


def equipped(world: World, sheet: Sheet) -> Sheet:
    """With the class kit. Whatever of it the player has listed is not issued twice."""
    kit = kit_of(sheet)
    if kit is None:
        return sheet
    catalogue, held = world.catalogue, [each.name for each in (sheet.weapon, *sheet.holstered)]
    issued = [each for each in kit.things if each not in held]
    personal = [each for each in sheet.inventory if each not in (*kit.things, kit.vest)]
    sheet = sheet.but(inventory=(*issued, *personal))
    if kit.vest and sheet.vest is None:
        sheet = sheet.but(vest=catalogue.shelf("armour")[kit.vest].value)
    return _with_sidearm(catalogue, sheet, kit.sidearm) if kit.sidearm else _with_gun_hidden(catalogue, sheet)


def arms(catalogue: Catalogue, sheet: Sheet) -> list[Weapon]:
    """Every gun and grenade, wherever it is kept, but for what a technician has made out of tools."""
    unpacked = sheet.but(inventory=(*sheet.inventory, *sheet.stash))
    weapons = (sheet.weapon, *(weapon for weapon, _ in carried_weapons(catalogue, unpacked)))
    makes_own = sheet.profession is Profession.TECHNICIAN
    return [
        each
        for each in weapons
        if isinstance(each, Grenade) or (isinstance(each, Firearm) and not (each.improvised and makes_own))
    ]


def is_sidearm(catalogue: Catalogue, weapon: Weapon) -> bool:
    """A gun that is not the catalogue's counts as one unless its own figures say otherwise."""
    if not isinstance(weapon, Firearm) or weapon.name in catalogue.shelf("weapons"):
        return isinstance(weapon, Firearm) and weapon.sidearm
    return weapon.sidearm or (
        weapon.kind is WeaponKind.FIREARM and not weapon.two_handed and not weapon.burst
    )


def gun_named_in(catalogue: Catalogue, thing: str) -> str | None:
    """The gun in «старый ПМ в тайнике», but not in «кобура под ПМ» or «клеевой пистолет»."""
    words = re.findall(r"\w+", folded(thing))
    own_words = list(takewhile(lambda word: word not in words_for("not_a_gun"), words))
    found = [
        (key != ANY_PISTOL, len(spelling), key)
        for key, entry in catalogue.shelf("weapons").items()
        if isinstance(entry.value, Firearm | Grenade)
        for spelling in entry.spellings
        if f" {' '.join(re.findall(r'[^ _-]+', folded(spelling)))} " in f" {' '.join(own_words)} "
    ]
    return max(found)[2] if found else None


def _with_sidearm(catalogue: Catalogue, sheet: Sheet, usual: str) -> Sheet:
    """Another sidearm takes the place of the usual one."""
    if not any(is_sidearm(catalogue, each) for each in arms(catalogue, sheet)):
        sheet = sheet.but(inventory=(*sheet.inventory, usual))
    for weapon, without_it in carried_weapons(catalogue, sheet):
        if sheet.weapon == FISTS and is_sidearm(catalogue, weapon):
            return holding(without_it, weapon)
    return sheet


def _with_gun_hidden(catalogue: Catalogue, sheet: Sheet) -> Sheet:
    """It stays in the stash until it is remembered, unless a memory names it from the start."""
    shelf = catalogue.shelf("weapons")
    for gun in (each for each in arms(catalogue, sheet) if is_sidearm(catalogue, each)):
        sheet = sheet.but(hidden_gun=True)
        if gun.name is None or gun.name not in shelf:
            continue
        names = (*shelf[gun.name].spellings, *shelf[ANY_PISTOL].spellings)
        if any(mentions(memory, name) for memory in sheet.memories for name in names):
            continue
        if gun.name in sheet.inventory:
            sheet = without_item(sheet, gun.name).but(stash=(*sheet.stash, gun.name))
        elif gun == sheet.weapon:
            sheet = sheet.but(weapon=FISTS, stash=(*sheet.stash, gun.name))
    return sheet
