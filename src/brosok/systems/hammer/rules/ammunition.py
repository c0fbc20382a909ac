"""Ammunition, counted in turns of fire."""

from itertools import chain

from brosok.engine import Catalogue, action, without
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import Weapon, WeaponKind
from brosok.systems.hammer.rules.loads import gear_in, is_load_for, with_loads
from brosok.systems.hammer.sheet import Sheet
from brosok.systems.hammer.state import Context, World
from brosok.systems.hammer.words import say
from brosok.wording import Message


def check_loaded(catalogue: Catalogue, sheet: Sheet) -> None:
    if sheet.weapon.is_empty:
        can_reload = is_usable(catalogue, sheet, sheet.weapon)
        raise BrosokError(say("ammunition.empty" if can_reload else "ammunition.none_left", name=sheet.name))


def is_usable(catalogue: Catalogue, sheet: Sheet, weapon: Weapon) -> bool:
    """At once, or after a reload."""
    return not weapon.uses_ammo or weapon.ammo > 0 or spare_shot(catalogue, sheet, weapon) is not None


def having_fired(ctx: Context, sheet: Sheet) -> Sheet:
    weapon = sheet.weapon
    if not weapon.uses_ammo:
        return sheet
    return _noted(ctx, sheet.but(weapon=weapon.but(loaded=weapon.loaded - 1, ammo=weapon.ammo - 1)))


@action("ammunition")
def reload(ctx: Context, world: World, actor: Sheet) -> World:
    weapon = actor.weapon
    if not weapon.uses_ammo:
        raise BrosokError(say("ammunition.needs_none", name=actor.name))
    if weapon.loaded == weapon.ammo < weapon.magazine and (item := spare_shot(ctx.catalogue, actor, weapon)):
        is_load = is_load_for(ctx.catalogue, item, weapon)
        weapon = with_loads(ctx.catalogue, weapon, 1) if is_load else weapon.but(ammo=weapon.ammo + 1)
        actor = actor.but(gear=without(actor.gear, item), extra_ammo=weapon.doubled)
    if weapon.loaded == weapon.magazine:
        raise BrosokError(say("ammunition.already_full", name=actor.name))
    if weapon.loaded == weapon.ammo:
        raise BrosokError(say("ammunition.none_left", name=actor.name))
    actor = _noted(ctx, actor.but(weapon=weapon.but(loaded=weapon.full)))
    ctx.headline(say("ammunition.reloads", name=actor.name))
    return world.put(actor)


def spare_shot(catalogue: Catalogue, sheet: Sheet, weapon: Weapon) -> str | None:
    """An item of the gear that is one more shot for this weapon, or else a load that fits it."""
    shots = (item for item in sheet.gear if weapon.name and gear_in(catalogue, item).shot_for == weapon.name)
    return next(chain(shots, (item for item in sheet.gear if is_load_for(catalogue, item, weapon))), None)


def ammunition_in_words(weapon: Weapon) -> Message:
    if weapon.kind is WeaponKind.GRENADE:
        return say("ammunition.pieces", n=weapon.ammo)
    return say("ammunition.left", loaded=weapon.loaded, ammo=weapon.ammo)


def _noted(ctx: Context, sheet: Sheet) -> Sheet:
    ctx.note(ammunition_in_words(sheet.weapon), label=sheet.name, about=sheet)
    return sheet
