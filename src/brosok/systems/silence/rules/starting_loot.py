"""Armour, weapons and medicine that a newcomer may not have. Catalogue guns and grenades have their own rule."""

from collections.abc import Iterator
from itertools import takewhile

from brosok.engine import Catalogue
from brosok.systems.silence.equipment import FISTS, ITEM_SHELVES, Grenade, Melee
from brosok.systems.silence.rules.inventory import carried_weapons, item_name, weapon_name
from brosok.systems.silence.rules.kits import KITS, kit_of
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.terms import mentions, stems, stems_for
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
    extra += [text for text, _, is_certain in _called_like_loot(catalogue, sheet) if is_certain]

    # Home-made weapons are personal items.
    listed = tuple(each for each in things if each in catalogue.shelf("weapons"))
    carried = (weapon for weapon, _ in carried_weapons(catalogue, sheet.but(inventory=listed)))
    weapons = [
        each
        for each in (sheet.weapon, *carried)
        if isinstance(each, Melee) and each != FISTS and each.name not in allowed
    ]
    if knife := next((each for each in weapons if each.small), None):
        weapons.remove(knife)
    return tuple(dict.fromkeys((*extra, *(weapon_name(catalogue, each) for each in weapons))))


def resembling(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[str, object]]:
    """Things that may or may not be loot, such as «старая каска», each with that loot's name."""
    for text, key, is_certain in _called_like_loot(catalogue, sheet):
        if not is_certain:
            yield text, item_name(catalogue, key)


def unlisted_weapons(catalogue: Catalogue, sheet: Sheet) -> Iterator[object]:
    """What is, or sounds like, a weapon that the catalogue lacks: «катана», or one with figures of its own."""
    known, arms = catalogue.spellings(*ITEM_SHELVES), stems_for("of_a_weapon")
    accounted_for = {text for text, _, _ in _called_like_loot(catalogue, sheet)}
    accounted_for |= {weapon.name or "" for weapon, _ in carried_weapons(catalogue, sheet)}
    for weapon in (sheet.weapon, *sheet.holstered):
        if weapon.name not in known:
            yield weapon_name(catalogue, weapon)
    for text in dict.fromkeys(sheet.inventory):
        own_words = takewhile(lambda word: word not in stems_for("not_a_gun"), stems(text))
        if text not in known and text not in accounted_for and not arms.isdisjoint(own_words):
            yield text


def _called_like_loot(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[str, str, bool]]:
    """Mere text, the loot that it mentions, and whether it is only that name and a count, as «три гранаты» is."""
    known, weapons = catalogue.spellings(*ITEM_SHELVES), catalogue.shelf("weapons")
    heavy = [key for key, entry in weapons.items() if _is_no_personal_item(entry.value)]
    loot = [key for key in (*catalogue.spellings(*_SHELVES), *heavy) if key not in _allowed(sheet)]
    for text in (each for each in dict.fromkeys(sheet.inventory) if each not in known):
        if named := [(key, name) for key in loot for name in known[key] if mentions(text, name)]:
            uncounted = tuple(word for word in stems(text) if word not in stems_for("how_many"))
            yield text, named[0][0], any(stems(name) == uncounted for _, name in named)


def _is_no_personal_item(weapon: object) -> bool:
    return isinstance(weapon, Grenade) or (isinstance(weapon, Melee) and not (weapon.small or weapon.natural))


def _allowed(sheet: Sheet) -> set[str]:
    """A class with no kit of its own may have what any kit does."""
    own = kit_of(sheet)
    kits = [own] if own else KITS.values()
    return {each for kit in kits for each in (*kit.things, *kit.on_request, kit.vest) if each}
