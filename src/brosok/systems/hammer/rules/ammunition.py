"""Ammunition, counted in turns of fire."""

from brosok.engine import Catalogue, action, without
from brosok.errors import BrosokError
from brosok.systems.hammer.equipment import Weapon
from brosok.systems.hammer.rules.gear import entry_of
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
    if weapon.loaded == weapon.ammo < weapon.magazine and (shot := spare_shot(ctx.catalogue, actor, weapon)):
        actor, weapon = actor.but(gear=without(actor.gear, shot)), weapon.but(ammo=weapon.ammo + 1)
    if weapon.loaded == weapon.magazine:
        raise BrosokError(say("ammunition.already_full", name=actor.name))
    if weapon.loaded == weapon.ammo:
        raise BrosokError(say("ammunition.none_left", name=actor.name))
    actor = _noted(ctx, actor.but(weapon=weapon.but(loaded=weapon.full)))
    ctx.headline(say("ammunition.reloads", name=actor.name))
    return world.put(actor)


def spare_shot(catalogue: Catalogue, sheet: Sheet, weapon: Weapon) -> str | None:
    """An item of the gear that is one more shot for this weapon."""
    entries = ((item, entry_of(catalogue, item, "gear")) for item in sheet.gear if weapon.name)
    return next((item for item, entry in entries if entry and entry.value.shot_for == weapon.name), None)


def ammunition_in_words(weapon: Weapon) -> Message:
    return say("ammunition.left", loaded=weapon.loaded, ammo=weapon.ammo)


def _noted(ctx: Context, sheet: Sheet) -> Sheet:
    ctx.note(ammunition_in_words(sheet.weapon), label=sheet.name, about=sheet)
    return sheet
