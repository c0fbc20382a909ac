"""What characters carry, and what it weighs."""

from typing import Annotated

from brosok.engine import Among, Carried, Catalogue, Entry, action, derived_once, folded, lookup, without
from brosok.engine.phrases import one_called
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import Armour, Weapon
from brosok.systems.hammer.names import check_name
from brosok.systems.hammer.rules.loads import check_loads, supplied
from brosok.systems.hammer.sheet import Sheet
from brosok.systems.hammer.state import Context, Headcount, World
from brosok.systems.hammer.words import say
from brosok.wording import Joined, Text

SHELVES = ("weapons", "armour", "gear")
FISTS = "fists"
"""The one weapon that everybody has without carrying it."""


def entry_of(catalogue: Catalogue, name: str, *shelves: str) -> Entry | None:
    """The entry that has this spelling, by default among the things that can be carried."""
    return _by_spelling(catalogue, shelves or SHELVES).get(folded(name))


@derived_once
def _by_spelling(catalogue: Catalogue, shelves: tuple[str, ...]) -> dict[str, Entry]:
    entries = [entry for shelf in shelves for entry in catalogue.shelf(shelf).values()]
    return {folded(spelling): entry for entry in entries for spelling in entry.spellings}


def carried(catalogue: Catalogue, sheet: Sheet, *shelves: str) -> list[Entry]:
    """The entry of each item of the gear that has one."""
    return [entry for item in sheet.gear if (entry := entry_of(catalogue, item, *shelves))]


@derived_once
def names_on(catalogue: Catalogue, *shelves: str) -> dict[str, tuple[str, ...]]:
    """Each entry's name in either language, with the spellings that lead to it."""
    names: dict[str, tuple[str, ...]] = {}
    for spelling, entry in _by_spelling(catalogue, shelves).items():
        name, *plural = (entry.name.en, f"{spelling}s") if spelling.isascii() else (entry.name.ru,)
        names[name] = (*names.get(name, (name, name)), spelling, *plural)
    return names


def things_of(world: World, sheet: Sheet) -> list[str]:
    weapons = (each.name for each in (*sheet.spare, sheet.weapon) if each.name and not each.is_gone)
    return [*weapons, FISTS, *sheet.gear]


Item = Annotated[
    str, Among(lambda world: names_on(world.catalogue, *SHELVES), or_any_text=True), Carried(things_of)
]


def item_name(catalogue: Catalogue, item: str) -> Text:
    entry = entry_of(catalogue, item, "creatures", *SHELVES)
    return entry.name if entry else Text(item, item)


def items_in_words(catalogue: Catalogue, item: str, count: int) -> Joined:
    return Joined((item_name(catalogue, item), f"× {count}" if count > 1 else ""))


def weapon_name(catalogue: Catalogue, weapon: Weapon) -> object:
    return catalogue.title(weapon.name, "weapons") if weapon.name else say("field.weapon")


@action("sheet")
def give(ctx: Context, world: World, target: Sheet, item: Item, *, count: Headcount = 1) -> World:
    """A weapon or armour is put to use at once."""
    item = check_name(item)
    check_loads(ctx.catalogue, item, count)
    given = receiving(ctx, target, item, count)
    given = _equipped(ctx.catalogue, given, item) or given
    warn_of_the_load(ctx, world, given)
    ctx.headline(
        say("sheet.given", name=target.name, item=items_in_words(ctx.catalogue, item, count)), about=target
    )
    return world.put(given)


@action("sheet", cost=0)
def equip(ctx: Context, world: World, actor: Sheet, item: Item | None = None) -> World:
    """Take a spare weapon in hand, by default the next one, or put on armour. Other gear is only got out."""
    item = item and _carried_as(ctx.catalogue, actor, item)
    equipped = _equipped(ctx.catalogue, actor, item)
    if equipped is None and item in actor.gear:
        ctx.headline(say("sheet.gets_out", name=actor.name, item=item_name(ctx.catalogue, item)), about=actor)
        return world
    if equipped is None or equipped == actor:
        raise _not_at_hand(ctx.catalogue, actor, item)
    if equipped.armour != actor.armour:
        armour = ctx.catalogue.title(equipped.armour.name or "", "armour")
        ctx.headline(say("sheet.puts_on", name=actor.name, item=armour), about=actor)
    else:
        weapon = weapon_name(ctx.catalogue, equipped.weapon)
        key = "sheet.puts_away" if equipped.weapon.name == FISTS else "sheet.takes"
        ctx.headline(say(key, name=actor.name, item=weapon), about=actor)
    return world.put(equipped)


def drawn(catalogue: Catalogue, sheet: Sheet, weapon: str) -> Sheet:
    """With this weapon in hand, where it may be already."""
    weapon = _carried_as(catalogue, sheet, weapon)
    if _is_in_use(catalogue, sheet, weapon) and not sheet.weapon.is_gone:
        return sheet
    if equipped := _equipped(catalogue, sheet, weapon):
        return equipped
    raise _not_at_hand(catalogue, sheet, weapon)


def _carried_as(catalogue: Catalogue, sheet: Sheet, item: str) -> str:
    """The name under which it is carried: «пистолет» may be a Stechkin, and «фонарик» a «старый фонарик»."""
    entry = entry_of(catalogue, item)
    weapons = (each for each in (sheet.weapon, *sheet.spare) if not each.is_gone)
    names = [*sheet.gear, *filter(None, (*(each.name for each in weapons), sheet.armour.name))]
    for name in names:
        if folded(name) == folded(item) or (entry and entry_of(catalogue, name) is entry):
            return name
    titles = {name: item_name(catalogue, name) for name in names}
    return one_called(entry.spellings if entry else (item,), titles) or item


def _is_in_use(catalogue: Catalogue, sheet: Sheet, item: str) -> bool:
    entry = entry_of(catalogue, item)
    return (entry.id if entry else item) in (sheet.weapon.name, sheet.armour.name)


def _not_at_hand(catalogue: Catalogue, sheet: Sheet, item: str | None) -> BrosokError:
    if item is None:
        return BrosokError(say("sheet.no_spare", name=sheet.name))
    if _is_in_use(catalogue, sheet, item) and not sheet.weapon.is_gone:
        return BrosokError(
            say("sheet.hands_free" if item == FISTS else "sheet.already_in_use", name=sheet.name)
        )
    return BrosokError(say("sheet.lacks", name=sheet.name, item=item_name(catalogue, item)))


def receiving(ctx: Context, sheet: Sheet, item: str, count: int) -> Sheet:
    """Ammunition goes to a weapon that it fits, and all else among the gear."""
    stocked = supplied(ctx.catalogue, sheet, item, count)
    if stocked is None:
        return sheet.but(gear=(*sheet.gear, *[item] * count))
    for was, now in zip((sheet.weapon, *sheet.spare), (stocked.weapon, *stocked.spare), strict=True):
        if was != now:
            weapon = weapon_name(ctx.catalogue, now)
            change = say("ammunition.stocked", weapon=weapon, before=was.ammo, after=now.ammo)
            ctx.note(change, label=sheet.name, about=sheet)
    return stocked


def spare_weapons(catalogue: Catalogue, sheet: Sheet) -> list[Weapon]:
    """Those that have been stowed, and those that still lie unused among the gear."""
    return [*sheet.spare, *(entry.value for entry in carried(catalogue, sheet, "weapons"))]


def _equipped(catalogue: Catalogue, sheet: Sheet, item: str | None) -> Sheet | None:
    entry = None if item is None else entry_of(catalogue, item)
    if entry and isinstance(entry.value, Armour):
        gear = _unpacked(catalogue, sheet, entry.value)
        stowed = (sheet.armour.name,) if sheet.armour.name else ()
        return None if gear == sheet.gear else sheet.but(armour=entry.value, gear=(*gear, *stowed))
    if entry and entry.id == FISTS:
        return _wielding(catalogue, sheet, entry.value)
    spare = spare_weapons(catalogue, sheet)
    if item is None:
        return _wielding(catalogue, sheet, spare[0]) if spare else None
    names = {folded(item), folded(entry.id if entry else item)}
    fitting = [weapon for weapon in spare if folded(weapon.name or "") in names]
    return _wielding(catalogue, sheet, max(fitting, key=lambda weapon: weapon.ammo)) if fitting else None


def _wielding(catalogue: Catalogue, sheet: Sheet, weapon: Weapon) -> Sheet:
    """A thrown grenade is not stowed, nor is the stand-in weapon of a sheet that named none."""
    old = sheet.weapon
    stowed = () if old.is_gone or old.name == FISTS or old == Weapon() else (old,)
    return sheet.but(
        weapon=weapon,
        extra_ammo=weapon.doubled,
        spare=(*without(sheet.spare, weapon), *stowed),
        gear=sheet.gear if weapon in sheet.spare else _unpacked(catalogue, sheet, weapon),
    )


def _unpacked(catalogue: Catalogue, sheet: Sheet, thing: Weapon | Armour) -> tuple[str, ...]:
    """The gear less this thing, by whichever name it is carried."""
    names = (item for item in sheet.gear if (entry := entry_of(catalogue, item)) and entry.value == thing)
    return without(sheet.gear, next(names, ""))


@lookup("ammunition")
def load(ctx: Context, world: World, target: Sheet | None = None) -> None:
    for sheet in [target] if target else world.party():
        ctx.note(say("sheet.line", text=load_in_words(world, sheet)), label=sheet.name, about=sheet)
    if target:
        ctx.result(load=target.private(load_of(ctx.catalogue, target)))
    ctx.headline(say("ammunition.loads"))


def load_of(catalogue: Catalogue, sheet: Sheet) -> int:
    gear: int = sum(entry.value.weight for entry in carried(catalogue, sheet))
    return sum(weapon.load for weapon in (sheet.weapon, *sheet.spare)) + sheet.armour.weight + gear


def is_overloaded(world: World, sheet: Sheet) -> bool:
    return load_of(world.catalogue, sheet) > world.rulings.load_limit


def load_in_words(world: World, sheet: Sheet) -> object:
    key = "ammunition.overloaded" if is_overloaded(world, sheet) else "ammunition.load"
    return say(key, load=load_of(world.catalogue, sheet), limit=world.rulings.load_limit)


def warn_of_the_load(ctx: Context, world: World, sheet: Sheet) -> None:
    if is_overloaded(world, sheet):
        ctx.note(say("ammunition.warning", load=load_in_words(world, sheet)), label=sheet.name, about=sheet)
