"""What characters carry, and how it changes hands."""

from collections.abc import Iterator
from typing import Annotated

from brosok.engine import Among, Catalogue, Numeral, Range, action, folded, without
from brosok.engine.inflection import is_form_of
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import FISTS, ITEM_SHELVES, Firearm, Weapon, WeaponKind, is_natural
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Condition
from brosok.systems.silence.words import say
from brosok.wording import Joined


def _known_items(world: World) -> dict[str, tuple[str, ...]]:
    """The catalogue, the kinds of weapon, and whatever else the party carries."""
    known = {kind.value: say.spellings(say.of(kind).key) for kind in WeaponKind}
    known |= world.catalogue.spellings(*ITEM_SHELVES)
    taken = {folded(spelling) for spellings in known.values() for spelling in spellings}
    for sheet in world.party():
        known |= {folded(name): (name,) for name in _names_carried(sheet) if folded(name) not in taken}
    return known


Thing = Annotated[str, Among(_known_items, or_any_text=True)]
WeaponName = Annotated[str, Among(lambda world: world.catalogue.spellings("weapons"))]
ANY_PISTOL = "pistol"


def item_id(catalogue: Catalogue, text: str) -> str:
    """The id of the catalogue's thing of this name, or else the text itself."""
    spellings = catalogue.spellings(*ITEM_SHELVES)
    return next((key for key, names in spellings.items() if folded(text) in map(folded, names)), text)


def item_name(catalogue: Catalogue, item: str) -> object:
    return catalogue.title(item, *ITEM_SHELVES)


def weapon_name(catalogue: Catalogue, weapon: Weapon) -> object:
    return item_name(catalogue, weapon.name) if weapon.name else say.of(weapon.kind)


def carried_weapons(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[Weapon, Sheet]]:
    """Each weapon that is not in hand, with the sheet as it would be without it."""
    for index, weapon in enumerate(sheet.holstered):
        yield weapon, sheet.but(holstered=sheet.holstered[:index] + sheet.holstered[index + 1 :])
    weapons = catalogue.shelf("weapons")
    for item in filter(weapons.__contains__, sheet.inventory):
        yield sheet.keyed(weapons[item].value), without_item(sheet, item)


def find_weapon(catalogue: Catalogue, sheet: Sheet, thing: str) -> tuple[Weapon, Sheet] | None:
    """A carried weapon by its name or, failing that, by its kind."""
    carried = list(carried_weapons(catalogue, sheet))
    by_name = (pair for pair in carried if _is_called(pair[0], thing))
    return next(by_name, None) or next((pair for pair in carried if pair[0].kind == thing), None)


def find_item(sheet: Sheet, thing: str) -> str | None:
    return next((item for item in sheet.inventory if folded(item) == folded(thing)), None)


def without_item(sheet: Sheet, item: str) -> Sheet:
    return sheet.but(inventory=without(sheet.inventory, item))


def empty_handed(sheet: Sheet) -> Sheet:
    return sheet.but(weapon=FISTS, aim=0, wound_up=False).losing(Condition.DISARMED)


def holding(sheet: Sheet, weapon: Weapon) -> Sheet:
    """With this weapon in hand, and the last one put away. One that was knocked away is picked up first."""
    put_away = () if sheet.weapon == FISTS else (sheet.weapon,)
    return empty_handed(sheet).but(weapon=sheet.keyed(weapon), holstered=(*sheet.holstered, *put_away))


def check_named(catalogue: Catalogue, sheet: Sheet, used: Weapon, named: str | None) -> None:
    """People name the weapon that they attack with. It must be the one in hand, as drawing takes an action."""
    is_a_pistol = isinstance(used, Firearm) and used.sidearm
    if named not in (None, used.name, used.kind, ANY_PISTOL if is_a_pistol else None):
        raise BrosokError(say("turn.not_in_hand", name=sheet.name, weapon=item_name(catalogue, str(named))))


def lacks(catalogue: Catalogue, sheet: Sheet, thing: str) -> BrosokError:
    return BrosokError(say("sheet.lacks", name=sheet.name, item=item_name(catalogue, thing)))


@action("sheet")
def give(
    ctx: Context,
    world: World,
    target: Sheet,
    item: Thing,
    *,
    count: Annotated[int, Range(1, 99), Numeral.TIMES] = 1,
) -> World:
    things = Joined((item_name(ctx.catalogue, item), f"×{count}" * (count > 1)))
    ctx.headline(say("sheet.given", name=target.name, item=things), about=target)
    return world.put(ctx.repeat(_received, target, count, item))


def _received(ctx: Context, sheet: Sheet, item: str) -> Sheet:
    """A weapon goes into an empty hand, and armour onto someone who has none. The rest is carried."""
    shelf = ctx.catalogue.shelf
    if item in shelf("weapons") and sheet.weapon == FISTS:
        return holding(sheet, shelf("weapons")[item].value)
    if item in shelf("armour") and sheet.vest is None:
        return sheet.but(vest=shelf("armour")[item].value)
    if item in shelf("helmets") and sheet.helmet is None:
        return sheet.but(helmet=shelf("helmets")[item].value)
    return sheet.but(inventory=(*sheet.inventory, item))


@action("sheet")
def hand(ctx: Context, world: World, actor: Sheet, target: Sheet, item: Thing) -> World:
    world, name = _passed(ctx, world, actor, target, item)
    ctx.headline(say("sheet.handed", giver=actor.name, taker=target.name, item=name))
    return world


@action("sheet")
def take(ctx: Context, world: World, actor: Sheet, target: Sheet, item: Thing | None = None) -> World:
    """From someone who is out. With nothing named, it is the weapon in their hand."""
    if not target.is_out:
        raise BrosokError(say("sheet.not_out", name=target.name))
    thing = _as_carried(ctx.catalogue, target, item) if item else target.weapon.name or target.weapon.kind
    world, name = _passed(ctx, world, target, actor, thing)
    ctx.headline(say("sheet.taken", giver=target.name, taker=actor.name, item=name))
    return world


def _as_carried(catalogue: Catalogue, sheet: Sheet, typed: str) -> str:
    """A foe's homebrew is hidden from players, so a command leaves its name as typed, case ending and all."""
    spellings, words = catalogue.spellings(*ITEM_SHELVES), folded(typed).split()

    def is_meant(thing: str) -> bool:
        names = (folded(name).split() for name in spellings.get(thing, ()))
        return any(len(name) == len(words) and all(map(is_form_of, words, name)) for name in names)

    things = _names_carried(sheet)
    return typed if typed in things else next(filter(is_meant, things), typed)


def _names_carried(sheet: Sheet) -> tuple[str, ...]:
    return *sheet.inventory, *(each.name for each in (sheet.weapon, *sheet.holstered) if each.name)


@action("sheet", cost=0)
def drop(ctx: Context, world: World, actor: Sheet, item: Thing) -> World:
    _, name, without_it = _parted_with(ctx.catalogue, actor, item)
    ctx.headline(say("sheet.dropped", name=actor.name, item=name))
    return world.put(without_it)


def _passed(ctx: Context, world: World, giver: Sheet, taker: Sheet, thing: str) -> tuple[World, object]:
    if giver.name == taker.name:
        raise BrosokError(say("sheet.to_oneself", name=giver.name))
    found, name, giver = _parted_with(ctx.catalogue, giver, thing)
    if isinstance(found, str):
        return world.put(giver, taker.but(inventory=(*taker.inventory, found))), name
    return world.put(giver, taker.but(holstered=(*taker.holstered, found))), name


def _parted_with(catalogue: Catalogue, sheet: Sheet, thing: str) -> tuple[Weapon | str, object, Sheet]:
    """The thing, its name, and the sheet without it. A weapon keeps its rounds and its lock."""
    if item := find_item(sheet, thing):
        return item, item_name(catalogue, item), without_item(sheet, item)
    found = find_weapon(catalogue, sheet, thing)
    if found is None and (_is_called(sheet.weapon, thing) or sheet.weapon.kind == thing):
        found = sheet.weapon, empty_handed(sheet)
    if found is None or is_natural(found[0]):
        raise lacks(catalogue, sheet, thing)
    return found[0], weapon_name(catalogue, found[0]), found[1]


def _is_called(weapon: Weapon, thing: str) -> bool:
    return folded(weapon.name or "") == folded(thing)
