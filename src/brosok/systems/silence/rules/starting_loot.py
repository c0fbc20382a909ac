"""Armour, weapons and medicine that a new character may not have. Guns and grenades are a rule of their own."""

from collections.abc import Iterator

from brosok.engine import Catalogue
from brosok.systems.silence.equipment import FISTS, ITEM_SHELVES, Melee
from brosok.systems.silence.rules.inventory import carried_weapons, item_name, weapon_name
from brosok.systems.silence.rules.kits import KITS
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.terms import Profession, mentions
from brosok.systems.silence.words import say

_SHELVES = ("armour", "helmets", "medicine")


def beyond_the_kit(catalogue: Catalogue, sheet: Sheet) -> tuple[object, ...]:
    """Their names. One small blade is a personal item."""
    allowed, things = _allowed(sheet), (*sheet.inventory, *sheet.stash)
    extra = []
    for field, shelf in (("vest", "armour"), ("helmet", "helmets")):
        issued = [entry.value for key, entry in catalogue.shelf(shelf).items() if key in allowed]
        if (worn := getattr(sheet, field)) and worn not in issued:
            extra.append(item_name(catalogue, worn.name) if worn.name else say(f"field.{field}"))
    of_loot = catalogue.spellings(*_SHELVES)
    extra += [item_name(catalogue, each) for each in things if each in of_loot and each not in allowed]

    carried = (weapon for weapon, _ in carried_weapons(catalogue, sheet.but(inventory=things)))
    weapons = [
        each
        for each in (sheet.weapon, *carried)
        if isinstance(each, Melee) and each != FISTS and each.name not in allowed
    ]
    if knife := next((each for each in weapons if each.small), None):
        weapons.remove(knife)
    return tuple(dict.fromkeys((*extra, *(weapon_name(catalogue, each) for each in weapons))))


def resembling(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[str, object]]:
    """Things that stay mere text but are called like loot, such as «пара бинтов», each with that loot's name."""
    known, weapons = catalogue.spellings(*ITEM_SHELVES), catalogue.shelf("weapons")
    heavy = [key for key, entry in weapons.items() if _is_a_large_hand_weapon(entry.value)]
    loot = [key for key in (*catalogue.spellings(*_SHELVES), *heavy) if key not in _allowed(sheet)]
    for text in (each for each in dict.fromkeys(sheet.inventory) if each not in known):
        if key := next((key for key in loot for name in known[key] if mentions(text, name)), None):
            yield text, item_name(catalogue, key)


def _is_a_large_hand_weapon(weapon: object) -> bool:
    return isinstance(weapon, Melee) and not (weapon.small or weapon.natural)


def _allowed(sheet: Sheet) -> set[str]:
    """A class with no kit of its own may have what any kit does."""
    own = KITS.get(sheet.profession) if isinstance(sheet.profession, Profession) else None
    kits = [own] if own else KITS.values()
    return {each for kit in kits for each in (*kit.things, *kit.on_request, kit.vest) if each}
