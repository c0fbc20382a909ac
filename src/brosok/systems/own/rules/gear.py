"""Handing out things, taking them in hand, passing them on and dropping them."""

from typing import Annotated

from brosok.engine import Among, Carried, Catalogue, Numeral, Range, action, as_known, without
from brosok.errors import BrosokError
from brosok.systems.own.sheet import Sheet, Thing
from brosok.systems.own.state import Context, World
from brosok.systems.own.words import say
from brosok.wording import Joined

PLACES = {"weapons": "weapon", "armour": "armour"}
"""The field of a sheet that holds a thing of this shelf while it is in use."""

SHELVES = (*PLACES, "gear")
MOST_CARRIED = 200


def _items(world: World) -> dict[str, tuple[str, ...]]:
    """The catalogue's things, and those that the party carries."""
    made_up = {item: (item,) for sheet in world.party() for item in _all_things(sheet)}
    return made_up | world.catalogue.spellings(*SHELVES)


Item = Annotated[str, Among(_items, or_any_text=True), Carried(lambda _, sheet: _all_things(sheet))]


@action("sheet")
def give(
    ctx: Context,
    world: World,
    target: Sheet,
    item: Item,
    *,
    count: Annotated[int, Range(1, 99), Numeral.TIMES] = 1,
) -> World:
    """A weapon goes into an empty hand, and armour onto someone who has none. The rest is carried."""
    things = Joined((_title(ctx.catalogue, item), f"×{count}" * (count > 1)))
    after = target
    for _ in range(count):
        after = _receiving(ctx.catalogue, after, item)
    ctx.headline(say("sheet.given", name=target.name, item=things), about=target)
    return world.put(after)


@action("sheet", cost=0)
def equip(ctx: Context, world: World, actor: Sheet, item: Item) -> World:
    """What it replaces goes into the gear."""
    item, title = as_known(item, _all_things(actor)), _title(ctx.catalogue, item)
    place, thing = _place_for(ctx.catalogue, item)
    if item not in actor.gear:
        key = "sheet.in_use" if item in _all_things(actor) else "sheet.not_carried"
        raise BrosokError(say(key, name=actor.name, item=title))
    if place is None:
        raise BrosokError(say("sheet.not_to_equip", item=title))
    stowed = _stowed(ctx.catalogue, actor, getattr(actor, place))
    ctx.headline(say(f"sheet.new_{place}", name=actor.name, item=actor.private(title, "?")))
    return world.put(actor.but(**{place: thing}, gear=(*without(actor.gear, item), *stowed)))


@action("sheet")
def hand(ctx: Context, world: World, actor: Sheet, target: Sheet, item: Item) -> World:
    if target.name == actor.name:
        raise BrosokError(say("sheet.to_oneself", name=actor.name))
    item = as_known(item, _all_things(actor))
    giver, title = _parting_with(ctx.catalogue, actor, item), _title(ctx.catalogue, item)
    seen = title if actor in world.party() or target in world.party() else actor.private(title, "?")
    ctx.headline(say("sheet.handed", giver=actor.name, taker=target.name, item=seen))
    return world.put(giver, _receiving(ctx.catalogue, target, item))


@action("sheet", cost=0)
def drop(ctx: Context, world: World, actor: Sheet, item: Item) -> World:
    item = as_known(item, _all_things(actor))
    after = _parting_with(ctx.catalogue, actor, item, keeping_it=False)
    ctx.headline(say("sheet.dropped", name=actor.name, item=_title(ctx.catalogue, item)))
    return world.put(after)


def _all_things(sheet: Sheet) -> list[str]:
    return [*(each.name for each in (sheet.weapon, sheet.armour) if each and each.name), *sheet.gear]


def _title(catalogue: Catalogue, item: str) -> object:
    return catalogue.title(item, *SHELVES)


def _place_for(catalogue: Catalogue, item: str) -> tuple[str | None, Thing | None]:
    found = ((place, catalogue.shelf(shelf).get(item)) for shelf, place in PLACES.items())
    return next(((place, entry.value) for place, entry in found if entry), (None, None))


def _receiving(catalogue: Catalogue, sheet: Sheet, item: str) -> Sheet:
    place, thing = _place_for(catalogue, item)
    if place and getattr(sheet, place) is None:
        return sheet.but(**{place: thing})
    if len(sheet.gear) >= MOST_CARRIED:
        raise BrosokError(say("sheet.too_many_things", name=sheet.name, most=MOST_CARRIED))
    return sheet.but(gear=(*sheet.gear, item))


def _parting_with(catalogue: Catalogue, sheet: Sheet, item: str, *, keeping_it: bool = True) -> Sheet:
    """A spare goes before the one in use."""
    if item in sheet.gear:
        return sheet.but(gear=without(sheet.gear, item))
    for place in PLACES.values():
        if (held := getattr(sheet, place)) and held.name == item:
            if keeping_it:
                _stowed(catalogue, sheet, held)
            return sheet.but(**{place: None})
    raise BrosokError(say("sheet.not_carried", name=sheet.name, item=_title(catalogue, item)))


def _stowed(catalogue: Catalogue, sheet: Sheet, thing: Thing | None) -> tuple[str, ...]:
    """The gear holds only names, so a thing with figures of its own would lose them there."""
    if thing is None:
        return ()
    if thing.name is None or _place_for(catalogue, thing.name)[1] != thing:
        raise BrosokError(say("sheet.own_figures", name=sheet.name))
    return (thing.name,)
