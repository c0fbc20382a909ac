"""What characters carry, and how it changes hands."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated

from brosok.engine import (
    Among,
    Carried,
    Catalogue,
    Numeral,
    Range,
    action,
    derived_once,
    folded,
    remembered_with,
    without,
)
from brosok.engine.phrases import one_called, subject_of
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import (
    FISTS,
    ITEM_SHELVES,
    Firearm,
    Melee,
    Weapon,
    WeaponKind,
    is_natural,
)
from brosok.systems.silence.rules import cartridges
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Condition, words_for
from brosok.systems.silence.words import say
from brosok.wording import Joined


def _known_items(world: World) -> dict[str, tuple[str, ...]]:
    """The catalogue, the kinds of weapon, and whatever else the party carries."""
    kinds = {kind.value: say.spellings(say.of(kind).key) for kind in WeaponKind}
    known = kinds | world.catalogue.spellings(*ITEM_SHELVES)
    of_kinds = {folded(spelling) for key in kinds for spelling in known[key]}
    carried = {folded(name): (name,) for sheet in world.party() for name in _names_carried(sheet)}
    return known | {
        key: x for key, x in carried.items() if not (key in of_kinds or key in _ids(world.catalogue))
    }


def _things(world: World, sheet: Sheet) -> tuple[str, ...]:
    weapons = (each.name or each.kind.value for each in (*sheet.holstered, sheet.weapon, FISTS))
    return *weapons, *sheet.inventory


Thing = Annotated[str, Among(_known_items, or_any_text=True), Carried(_things)]
TheirThing = Annotated[str, Among(_known_items, or_any_text=True), Carried(_things, the_targets=True)]
WeaponName = Annotated[str, Among(lambda world: world.catalogue.spellings("weapons")), Carried(_things)]
HowMany = Annotated[int, Range(1, 999), Numeral.TIMES]
ANY_PISTOL = "pistol"


def item_id(catalogue: Catalogue, text: str) -> str:
    """The id of the catalogue's thing of this name, or else the text itself."""
    return _ids(catalogue).get(folded(text), text)


@derived_once
def _ids(catalogue: Catalogue) -> dict[str, str]:
    """By each spelling, the first thing that has it."""
    things = reversed(catalogue.spellings(*ITEM_SHELVES).items())
    return {folded(name): key for key, names in things for name in names}


def item_name(catalogue: Catalogue, item: str) -> object:
    return catalogue.title(item, *ITEM_SHELVES)


def weapon_name(catalogue: Catalogue, weapon: Weapon) -> object:
    return item_name(catalogue, weapon.name) if weapon.name else say.of(weapon.kind)


def carried_weapons(catalogue: Catalogue, sheet: Sheet) -> Iterator[tuple[Weapon, Sheet]]:
    """Each weapon that is not in hand, with the sheet as it would be without it."""
    for index, weapon in enumerate(sheet.holstered):
        yield weapon, sheet.but(holstered=sheet.holstered[:index] + sheet.holstered[index + 1 :])
    for item in sheet.inventory:
        if packed := _as_a_weapon(catalogue, item):
            yield sheet.keyed(packed), without_item(sheet, item)


@remembered_with
def _as_a_weapon(catalogue: Catalogue, item: str) -> Weapon | None:
    """A personal item that is a small blade, such as «самодельный ножик», has the figures of the catalogue's."""
    weapons = catalogue.shelf("weapons")
    if item in catalogue.spellings(*ITEM_SHELVES):
        return weapons[item].value if item in weapons else None
    blades = [each for each in weapons.values() if isinstance(each.value, Melee) and each.value.small]
    blade = subject_of(item, [each for each in blades if not each.value.natural])
    return (
        blade.value.but(name=item)
        if blade and folded(item).split()[0] not in words_for("not_a_gun")
        else None
    )


def find_weapon(catalogue: Catalogue, sheet: Sheet, thing: str) -> tuple[Weapon, Sheet] | None:
    """A carried weapon by its name or, failing that, by its kind."""
    carried = list(carried_weapons(catalogue, sheet))
    by_name = (pair for pair in carried if _is_called(pair[0], thing))
    return next(by_name, None) or next((pair for pair in carried if _is_of_kind(pair[0], thing)), None)


def carried_as(catalogue: Catalogue, sheet: Sheet, thing: str) -> str:
    """The name under which it is carried: «фонарик» may be the «старый фонарик» of an application."""
    weapons = [sheet.weapon, *(weapon for weapon, _ in carried_weapons(catalogue, sheet))]
    if find_item(sheet, thing) or any(_is_called(x, thing) or _is_of_kind(x, thing) for x in weapons):
        return thing
    titles = {each: catalogue.title(each, *ITEM_SHELVES) for each in _names_carried(sheet)}
    return one_called(catalogue.spellings(*ITEM_SHELVES).get(thing, (thing,)), titles) or thing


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
    if named is None or _is_of_kind(used, named) or used.name in (named, carried_as(catalogue, sheet, named)):
        return
    if named != FISTS.name and not find_weapon(catalogue, sheet, carried_as(catalogue, sheet, named)):
        raise lacks(catalogue, sheet, named)
    raise BrosokError(say("turn.not_in_hand", name=sheet.name, weapon=item_name(catalogue, named)))


def lacks(catalogue: Catalogue, sheet: Sheet, thing: str) -> BrosokError:
    return BrosokError(say("sheet.lacks", name=sheet.name, item=item_name(catalogue, thing)))


@action("sheet")
def give(
    ctx: Context,
    world: World,
    target: Sheet,
    item: Thing,
    *,
    count: HowMany | None = None,
) -> World:
    item, count = cartridges.meant(ctx.catalogue, item, count)
    given = cartridges.stocked(ctx, target, item, count) or ctx.repeat(_received, target, count, item)
    ctx.headline(say("sheet.given", name=target.name, item=counted(ctx.catalogue, item, count)), about=target)
    return world.put(given)


def counted(catalogue: Catalogue, item: str, count: int) -> object:
    if cartridges.is_loose(catalogue, item):
        return cartridges.in_words(catalogue, item, count)
    return so_many(item_name(catalogue, item), count)


def so_many(name: object, count: int) -> Joined:
    return Joined((name, f"×{count}" * (count > 1)))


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
def hand(
    ctx: Context, world: World, actor: Sheet, target: Sheet, item: Thing, *, count: HowMany = 1
) -> World:
    world, name = _passed(ctx, world, actor, target, item, count)
    ctx.headline(say("sheet.handed", giver=actor.name, taker=target.name, item=name))
    return world


@action("sheet")
def take(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet,
    item: TheirThing | None = None,
    *,
    everything: bool = False,
    count: HowMany = 1,
) -> World:
    """From someone who is out, or out of a crate. With nothing named, it is the weapon in their hand."""
    if not (target.is_out or target.is_object):
        raise BrosokError(say("sheet.not_out", name=target.name))
    if everything:
        if item is not None or count > 1:
            raise BrosokError(say("sheet.all_or_one"))
        return _emptied(ctx, world, target, actor)
    if item is None and is_natural(target.weapon):
        raise BrosokError(say("sheet.nothing_in_hand", name=target.name))
    world, name = _passed(ctx, world, target, actor, item or target.weapon.name or target.weapon.kind, count)
    ctx.headline(say("sheet.taken", giver=target.name, taker=actor.name, item=name))
    return world


def _emptied(ctx: Context, world: World, giver: Sheet, taker: Sheet) -> World:
    """What is worn stays on. Finding nothing is no refusal, since the taker could not have known."""
    weapons = tuple(each for each in (giver.weapon, *giver.holstered) if not is_natural(each))
    names = [weapon_name(ctx.catalogue, each) for each in weapons]
    names += [counted(ctx.catalogue, item, n) for item, n in Counter(giver.inventory).items()]
    key = "sheet.taken_all" if names else "sheet.found_nothing"
    ctx.headline(say(key, giver=giver.name, taker=taker.name, items=tuple(names)))
    left = giver.but(inventory=(), holstered=tuple(filter(is_natural, giver.holstered)))
    return world.put(
        left if is_natural(giver.weapon) else empty_handed(left),
        taker.but(inventory=(*taker.inventory, *giver.inventory), holstered=(*taker.holstered, *weapons)),
    )


def _names_carried(sheet: Sheet) -> tuple[str, ...]:
    return *sheet.inventory, *(each.name for each in (sheet.weapon, *sheet.holstered) if each.name)


@action("sheet", cost=0)
def drop(ctx: Context, world: World, actor: Sheet, item: Thing, *, count: HowMany = 1) -> World:
    _, name, without_it = _parted_with(ctx.catalogue, actor, item, count)
    ctx.headline(say("sheet.dropped", name=actor.name, item=name))
    return world.put(without_it)


def _passed(
    ctx: Context, world: World, giver: Sheet, taker: Sheet, thing: str, count: int
) -> tuple[World, object]:
    if giver.name == taker.name:
        raise BrosokError(say("sheet.to_oneself", name=giver.name))
    found, name, giver = _parted_with(ctx.catalogue, giver, thing, count)
    items = tuple(each for each in found if isinstance(each, str))
    weapons = tuple(each for each in found if not isinstance(each, str))
    carrying = taker.but(inventory=(*taker.inventory, *items), holstered=(*taker.holstered, *weapons))
    return world.put(giver, cartridges.stocked(ctx, taker, thing, count) or carrying), name


def _parted_with(
    catalogue: Catalogue, sheet: Sheet, thing: str, count: int
) -> tuple[list[Weapon | str], object, Sheet]:
    """The things, their name, and the sheet without them. A weapon keeps its rounds and its lock."""
    if lighter := cartridges.unstocked(catalogue, sheet, thing, count):
        return [thing] * count, counted(catalogue, thing, count), lighter
    if not cartridges.is_loose(catalogue, thing):
        thing = carried_as(catalogue, sheet, thing)
    things: list[Weapon | str] = []
    while len(things) < count and (found := _one_of(catalogue, sheet, thing)):
        things.append(found[0])
        sheet = found[1]
    if not things:
        raise lacks(catalogue, sheet, thing)
    if len(things) < count:
        raise BrosokError(say("sheet.too_few", name=sheet.name, item=item_name(catalogue, thing)))
    first = things[0]
    if isinstance(first, str):
        return things, counted(catalogue, first, count), sheet
    return things, so_many(weapon_name(catalogue, first), count), sheet


def _one_of(catalogue: Catalogue, sheet: Sheet, thing: str) -> tuple[Weapon | str, Sheet] | None:
    if item := find_item(sheet, thing):
        return item, without_item(sheet, item)
    found = find_weapon(catalogue, sheet, thing)
    if found is None and is_held(sheet, thing):
        found = sheet.weapon, empty_handed(sheet)
    return None if found is None or is_natural(found[0]) else found


def is_held(sheet: Sheet, thing: str) -> bool:
    return _is_called(sheet.weapon, thing) or _is_of_kind(sheet.weapon, thing)


def _is_called(weapon: Weapon, thing: str) -> bool:
    return folded(weapon.name or "") == folded(thing)


def _is_of_kind(weapon: Weapon, thing: str) -> bool:
    return weapon.kind == thing or (thing == ANY_PISTOL and isinstance(weapon, Firearm) and weapon.sidearm)
