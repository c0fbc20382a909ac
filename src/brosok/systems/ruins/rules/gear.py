"""Handing out things, changing weapons, using things and passing them on."""

from typing import Annotated

from brosok.engine import Among, Carried, Catalogue, Numeral, Range, Side, action, usable, without
from brosok.errors import BrosokError
from brosok.systems.ruins.equipment import FISTS
from brosok.systems.ruins.rules import belongings
from brosok.systems.ruins.rules.belongings import find, id_of, in_gear, in_hand, in_use, new_thing, title
from brosok.systems.ruins.sheet import Condition, Sheet, Thing
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say
from brosok.wording import Joined

Spellings = dict[str, tuple[str, ...]]


def _known_items(world: World) -> Spellings:
    return belongings.known_items(world.catalogue)


def _made_up(world: World) -> list[Thing]:
    """The party's things that the catalogue lacks. Anyone else's are secret, and must be typed to the letter."""
    catalogue, known = world.catalogue, _known_items(world)
    things = (thing for each in world.party() for thing in (*in_use(each), *in_gear(catalogue, each)))
    return list({key: each for each in things if (key := id_of(catalogue, each.name)) not in known}.values())


def _items(world: World) -> Spellings:
    return {thing.name: (thing.name,) for thing in _made_up(world)} | _known_items(world)


def _weapons(world: World) -> Spellings:
    own = {thing.name: (thing.name,) for thing in _made_up(world) if thing.weapon}
    return own | world.catalogue.spellings("weapons")


def _things(world: World, sheet: Sheet) -> list[str]:
    return [thing.name for thing in (*in_gear(world.catalogue, sheet), *in_use(sheet))]


def _things_or_fists(world: World, sheet: Sheet) -> list[str]:
    return [*_things(world, sheet), str(FISTS.name)]


Item = Annotated[str, Among(_items, or_any_text=True), Carried(_things)]
WeaponName = Annotated[str, Among(_weapons, or_any_text=True), Carried(_things_or_fists)]
TheirItem = Annotated[str, Among(_items, or_any_text=True), Carried(_things, the_targets=True)]


@action("sheet")
def give(
    ctx: Context,
    world: World,
    target: Sheet,
    item: Annotated[str, Among(_known_items, or_any_text=True)],
    *,
    count: Annotated[int, Range(1, 99), Numeral.TIMES] = 1,
) -> World:
    """A weapon, armour or a crystal is put to use at once, as good as new, in place of any in the gear."""
    thing = new_thing(ctx.catalogue, item)
    if thing.place is None:
        given = belongings.packing(ctx.catalogue, target, thing)
    else:
        carried = next((each for each in in_gear(ctx.catalogue, target) if each.name == item), thing)
        given = _readied(ctx, belongings.unpacking(target, carried), thing)
    for _ in range(count - 1):
        given = belongings.packing(ctx.catalogue, given, thing)
    things = Joined((title(ctx.catalogue, item), f"×{count}" * (count > 1)))
    ctx.headline(say("sheet.given", name=target.name, item=things), about=target)
    return world.put(given)


@action("sheet", cost=0)
def equip(ctx: Context, world: World, actor: Sheet, item: WeaponName | None = None) -> World:
    """Take another weapon in hand: by default, the next one in the gear. Plain gear is only got out."""
    if item is None:
        thing = next(iter(spare_weapons(ctx.catalogue, actor)), None)
        if thing is None:
            raise BrosokError(say("sheet.no_spare", name=actor.name))
    elif item != FISTS.name and (plain := find(ctx.catalogue, actor, item)).place is None:
        ctx.headline(
            say("sheet.gets_out", name=actor.name, item=title(ctx.catalogue, plain.name)), about=actor
        )
        return world
    else:
        thing = _weapon(ctx.catalogue, actor, item)
    return world.put(_drawn(ctx, actor, thing))


@action("sheet")
def use(
    ctx: Context, world: World, actor: Sheet, item: Item, target: Sheet | None = None, *, spend: bool = False
) -> World:
    """Put on armour or fit a crystal. Any other thing does what its `on_use` or the game master says."""
    thing = find(ctx.catalogue, actor, item)
    name = title(ctx.catalogue, thing.name)
    if usable(world, thing.name):
        ctx.used(actor.name, thing.name, target.name if target else None)
        return world.put(belongings.parting_with(ctx.catalogue, actor, thing))
    if thing.place and not spend and not target:
        return world.put(_drawn(ctx, actor, thing))
    after = belongings.parting_with(ctx.catalogue, actor, thing) if spend else actor
    ctx.note(say("sheet.spent" if spend else "sheet.kept"), label=name, about=actor)
    if target and target.name != actor.name:
        ctx.headline(say("sheet.uses_on", name=actor.name, target=target.name, item=name))
    else:
        ctx.headline(say("sheet.uses", name=actor.name, item=name))
    return world.put(after)


@action("sheet")
def hand(ctx: Context, world: World, actor: Sheet, target: Sheet, item: Item) -> World:
    """The thing goes into the other's gear."""
    if target.name == actor.name:
        raise BrosokError(say("sheet.to_oneself", name=actor.name))
    thing = find(ctx.catalogue, actor, item)
    giver = belongings.parting_with(ctx.catalogue, actor, thing)
    name = title(ctx.catalogue, thing.name)
    seen = name if Side.PARTY in (actor.side, target.side) else actor.private(name, say("sheet.something"))
    ctx.headline(say("sheet.handed", giver=actor.name, taker=target.name, item=seen))
    return world.put(giver, belongings.packing(ctx.catalogue, target, thing))


@action("sheet")
def take(ctx: Context, world: World, actor: Sheet, target: Sheet, item: TheirItem | None = None) -> World:
    """From someone who is out, or out of a crate. With nothing named, it is all that comes off them."""
    if not (target.is_out or target.is_object):
        raise BrosokError(say("sheet.not_out", name=target.name))
    catalogue = ctx.catalogue
    carried = (*in_gear(catalogue, target), *in_use(target))
    loose = [each for each in carried if not (each.weapon and each.weapon.natural)]
    things = [find(catalogue, target, item)] if item else loose
    for thing in things:
        target = belongings.parting_with(catalogue, target, thing)
        actor = belongings.packing(catalogue, actor, thing)
    names = tuple(title(catalogue, thing.name) for thing in things)
    seen = names if Side.PARTY in (actor.side, target.side) else actor.private(names, say("sheet.something"))
    key = "sheet.taken" if things else "sheet.found_nothing"
    ctx.headline(say(key, giver=target.name, taker=actor.name, items=seen))
    return world.put(actor, target)


def spare_weapons(catalogue: Catalogue, sheet: Sheet) -> list[Thing]:
    """Those that work come first, each in its place in the gear."""
    weapons = (thing for thing in in_gear(catalogue, sheet) if thing.weapon)
    return sorted(weapons, key=lambda thing: (thing.is_broken, sheet.gear.index(thing.name)))


def armed_with(ctx: Context, sheet: Sheet, item: str) -> Sheet:
    """For an attack that names its weapon: one that is not in hand is drawn first.

    A nameless weapon answers to the name of the catalogue's with the same figures.
    """
    named = new_thing(ctx.catalogue, item).weapon
    is_alike = named is not None and named.but(name=None, ranged=sheet.weapon.ranged) == sheet.weapon
    if is_alike or id_of(ctx.catalogue, item) == id_of(ctx.catalogue, in_hand(sheet).name):
        return sheet
    return _drawn(ctx, sheet, _weapon(ctx.catalogue, sheet, item))


def holds_a_gun(catalogue: Catalogue, sheet: Sheet) -> bool:
    listed = new_thing(catalogue, in_hand(sheet).name).weapon
    return sheet.weapon.ranged or (listed is not None and listed.ranged)


def close_fight(ctx: Context, world: World) -> World:
    """Wear ends with the fight for the weapons in the gear too."""

    def rested(thing: Thing) -> Thing:
        return thing.but(faults=without(thing.faults, Condition.WORN_WEAPON))

    return world.put(
        *[each.but(packed=tuple(map(rested, each.packed))) for each in world.cast if each.packed]
    )


def _weapon(catalogue: Catalogue, sheet: Sheet, item: str) -> Thing:
    thing = new_thing(catalogue, item) if item == FISTS.name else find(catalogue, sheet, item)
    if thing.weapon is None:
        raise BrosokError(say("sheet.not_a_weapon", item=title(catalogue, thing.name)))
    return thing


def _drawn(ctx: Context, sheet: Sheet, thing: Thing) -> Sheet:
    """The sheet with one of its own things put to use."""
    name = title(ctx.catalogue, thing.name)
    is_at_hand = thing.name == FISTS.name != sheet.weapon.name or thing in in_gear(ctx.catalogue, sheet)
    if not is_at_hand:
        raise BrosokError(say("sheet.already_in_use", name=sheet.name, item=name))
    after = _readied(ctx, belongings.unpacking(sheet, thing), thing)
    ctx.note(say("sheet.now_in_use", item=name), label=sheet.name, about=sheet)
    ctx.headline(say(f"sheet.changes_{thing.place}", name=sheet.name))
    return after


def _readied(ctx: Context, sheet: Sheet, thing: Thing) -> Sheet:
    after, old = belongings.putting_to_use(ctx.catalogue, sheet, thing)
    if old:
        ctx.note(say("sheet.stowed", item=title(ctx.catalogue, old.name)), label=sheet.name, about=sheet)
    return after
