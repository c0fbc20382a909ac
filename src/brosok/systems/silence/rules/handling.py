"""The movement actions that see to a weapon: aim, reload, swap, ready and wind up."""

from brosok.engine import Catalogue, Mod, action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import FISTS, Weapon
from brosok.systems.silence.rules import inventory
from brosok.systems.silence.rules.guns import gun_in_hand
from brosok.systems.silence.rules.hands import check_hands
from brosok.systems.silence.rules.inventory import Thing, WeaponName
from brosok.systems.silence.rules.melee import weapon_for
from brosok.systems.silence.rules.reports import note_change
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Condition
from brosok.systems.silence.words import say

AIM_STANDING, AIM_CROUCHING, AIM_PRONE = 10, 15, 20


def aim_bonus(sheet: Sheet) -> int:
    if sheet.has(Condition.PRONE):
        return AIM_PRONE
    return AIM_CROUCHING if sheet.has(Condition.CROUCHING) else AIM_STANDING


@action("shoot")
def aim(ctx: Context, world: World, actor: Sheet, target: Sheet | None = None, *, mod: Mod = 0) -> World:
    """Naming a target only colours the report: the bonus goes to the next shot or throw at anyone."""
    bonus = actor.aim + max(0, aim_bonus(actor) + mod)
    ctx.note(say("shoot.aim_bonus", bonus=bonus), label=say("field.aim"), about=actor)
    ctx.headline(
        say("shoot.aims_at", name=actor.name, target=target.name)
        if target
        else say("shoot.aims", name=actor.name)
    )
    return world.put(actor.but(aim=bonus))


@action("shoot")
def reload(ctx: Context, world: World, actor: Sheet, *, weapon: WeaponName | None = None) -> World:
    gun = gun_in_hand(actor)
    inventory.check_named(ctx.catalogue, actor, gun, weapon)
    if gun.ammo == gun.magazine:
        raise BrosokError(say("shoot.already_full", name=actor.name))
    if gun.spare == 0:
        raise BrosokError(say("shoot.no_spare", name=actor.name))
    room = gun.magazine - gun.ammo
    if gun.spare is None:
        loaded = gun.but(ammo=gun.magazine)
    else:
        loaded = gun.but(ammo=gun.ammo + min(room, gun.spare), spare=max(0, gun.spare - room))
        note_change(ctx, actor, "spare", gun.spare, loaded.spare)
    note_change(ctx, actor, "ammo", gun.ammo, loaded.ammo)
    ctx.headline(say("shoot.reloads", name=actor.name))
    return world.put(actor.but(weapon=loaded))


@action("turn")
def swap(ctx: Context, world: World, actor: Sheet, item: Thing | None = None) -> World:
    """With nothing named, the next weapon carried. `fists` just puts the weapon away.

    Any other thing is only got out: what comes of it is for the game master to say.
    """
    found: tuple[Weapon, Sheet] | None
    item = item and inventory.carried_as(ctx.catalogue, actor, item)
    if item == FISTS.name:
        found = None if actor.weapon == FISTS else (FISTS, actor)
    elif item:
        found = inventory.find_weapon(ctx.catalogue, actor, item)
    else:
        found = next(inventory.carried_weapons(ctx.catalogue, actor), None)
    if found is None and item and (thing := inventory.find_item(actor, item)):
        ctx.headline(say("turn.gets_out", name=actor.name, item=inventory.item_name(ctx.catalogue, thing)))
        return world
    if found is None:
        raise _nothing_to_draw(ctx.catalogue, actor, item)
    weapon, without_it = found
    if weapon != FISTS:
        check_hands(actor, weapon)
    name = inventory.weapon_name(ctx.catalogue, weapon)
    ctx.headline(say("turn.puts_away" if weapon == FISTS else "turn.swaps", name=actor.name, weapon=name))
    return world.put(inventory.holding(without_it, weapon))


def _nothing_to_draw(catalogue: Catalogue, actor: Sheet, item: str | None) -> BrosokError:
    if not item:
        return BrosokError(say("turn.no_other_weapon", name=actor.name))
    if not inventory.is_held(actor, item):
        return inventory.lacks(catalogue, actor, item)
    if actor.in_hand != actor.weapon:
        return BrosokError(say("wound.disarmed", name=actor.name))
    return BrosokError(
        say("turn.hands_free" if item == FISTS.name else "turn.in_hand_already", name=actor.name)
    )


@action("turn")
def ready(ctx: Context, world: World, actor: Sheet) -> World:
    check_hands(actor, actor.weapon)
    if not actor.has(Condition.DISARMED):
        raise BrosokError(say("turn.not_disarmed", name=actor.name))
    ctx.headline(say("turn.picks_up", name=actor.name))
    return world.put(actor.losing(Condition.DISARMED))


@action("strike")
def windup(ctx: Context, world: World, actor: Sheet) -> World:
    check_hands(actor, actor.weapon)
    if actor.in_hand != actor.weapon:
        raise BrosokError(say("wound.disarmed", name=actor.name))
    if not weapon_for(actor).windup:
        raise BrosokError(say("strike.no_windup", name=actor.name))
    if actor.wound_up:
        raise BrosokError(say("strike.wound_up_already", name=actor.name))
    ctx.headline(say("strike.winds_up", name=actor.name))
    return world.put(actor.but(wound_up=True))
