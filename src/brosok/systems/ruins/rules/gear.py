"""Handing out weapons, armour, crystals and gear."""

from typing import Annotated

from brosok.engine import Among, action, without
from brosok.systems.ruins.equipment import FULL_CHARGE, Armour, Crystal, Weapon
from brosok.systems.ruins.sheet import Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say

SHELVES = ("weapons", "armour", "gear")


def _known_items(world: World) -> dict[str, tuple[str, ...]]:
    crystals = {crystal.value: say.spellings(say.of(crystal).key) for crystal in Crystal}
    return world.catalogue.spellings(*SHELVES) | crystals


@action("sheet")
def give(
    ctx: Context, world: World, target: Sheet, item: Annotated[str, Among(_known_items, or_any_text=True)]
) -> World:
    """A weapon, armour or a crystal is put to use at once, and what it replaces goes into the gear."""
    weapons, armours = ctx.catalogue.shelf("weapons"), ctx.catalogue.shelf("armour")
    old: Weapon | Armour | Crystal | None = None
    if item in weapons:
        old, given = target.weapon, target.but(weapon=weapons[item].value)
    elif item in armours:
        old, given = target.armour, target.but(armour=armours[item].value)
    elif item in tuple(Crystal):
        old, given = target.crystal, target.but(crystal=Crystal(item), charges=FULL_CHARGE)
    else:
        given = target.but(gear=(*target.gear, item))

    if old is not None:
        gear = without(given.gear, item)
        if stowed := _stowed(old):
            gear += (stowed,)
            ctx.note(say("sheet.stowed", item=item_name(world, stowed)), label=target.name, about=target)
        given = given.but(gear=gear)
    ctx.headline(say("sheet.given", name=target.name, item=item_name(world, item)), about=target)
    return world.put(given.edited(target))


def _stowed(thing: Weapon | Armour | Crystal) -> str | None:
    """What a thing is called in the gear list. Bare hands and a bare number of armour are not things."""
    if isinstance(thing, Crystal):
        return thing.value
    if isinstance(thing, Weapon):
        return None if thing.natural else thing.name or str(thing.damage)
    return thing.name


def item_name(world: World, item: str) -> object:
    return say.of(Crystal(item)) if item in tuple(Crystal) else world.catalogue.title(item, *SHELVES)
