"""Using things: medicine, food and cartridges are used up, and armour is put on."""

from enum import StrEnum
from functools import reduce

from brosok.engine import Catalogue, Mod, action, ending_of, usable
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Firearm, Supply
from brosok.systems.silence.rules.cartridges import is_loose
from brosok.systems.silence.rules.inventory import (
    Thing,
    carried_as,
    find_item,
    item_name,
    lacks,
    without_item,
)
from brosok.systems.silence.rules.reports import note_change, note_hp
from brosok.systems.silence.sheet import Sheet, reserve
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Condition
from brosok.systems.silence.words import say

WORN_AS = {"armour": "vest", "helmets": "helmet"}


class Purpose(StrEnum):
    """What the verb says of a thing that goes unnamed: «перевязываю», «пью», «надеваю»."""

    DRESS = "dress"
    CONSUME = "consume"
    WEAR = "wear"


@action("turn")
def use(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet | None = None,
    item: Thing | None = None,
    *,
    purpose: Purpose | None = None,
    mod: Mod = 0,
) -> World:
    """On oneself unless a target is named. With no item named, the first medicine that would help."""
    patient = target or actor
    if not (item and usable(world, _named(ctx.catalogue, actor, item))):  # a homebrew key may be for a door
        patient.check_is_a_person()
    if patient.has(Condition.DEAD):
        raise BrosokError(say("sheet.beyond_help", name=patient.name))
    used = _named(ctx.catalogue, actor, item) if item else _implied(ctx.catalogue, actor, patient, purpose)
    count = actor.inventory.count(used) if is_loose(ctx.catalogue, used) else 1

    world = world.put(reduce(without_item, [used] * count, actor))
    patient = world[patient.name]
    worn = _wearing(ctx, patient, used)
    if has_steps := not worn and usable(world, used) is not None:
        ctx.used(actor.name, used, target.name if target else None)
    after = worn or _supplied(ctx, patient, used, count, mod, has_steps=has_steps)
    food = ctx.catalogue.shelf("supplies").get(used)
    key = "sheet.puts_on" if worn else "sheet.eats" if food and food.value.hunger else "sheet.uses"
    key = key if patient.name == actor.name else "sheet.uses_on"
    ctx.headline(say(key, name=actor.name, patient=patient.name, item=item_name(ctx.catalogue, used)))
    return world.put(after)


def _named(catalogue: Catalogue, actor: Sheet, item: str) -> str:
    name = carried_as(catalogue, actor, item)
    if used := find_item(actor, name):
        return used
    if name in (each.name for each in (actor.weapon, *actor.holstered)):
        raise BrosokError(say("sheet.not_usable", item=item_name(catalogue, name)))
    if name in (each.name for each in (actor.vest, actor.helmet) if each):
        raise BrosokError(say("sheet.worn_already", name=actor.name))
    raise lacks(catalogue, actor, item)


def _implied(catalogue: Catalogue, actor: Sheet, patient: Sheet, purpose: Purpose | None) -> str:
    """A dressing is the least medicine that stops bleeding. What to eat or to wear is never guessed."""
    if purpose is None:
        if remedy := remedy_for(catalogue, actor, patient):
            return remedy
        raise BrosokError(say("sheet.no_remedy", name=actor.name))
    if purpose is not Purpose.DRESS:
        raise BrosokError(say(f"sheet.{purpose}_what"))
    shelf = catalogue.shelf("medicine")
    dressings = [x for x in actor.inventory if x in shelf and Condition.BLEEDING in shelf[x].value.cures]
    if not dressings:
        raise BrosokError(say("sheet.no_dressing", name=actor.name))
    return min(dressings, key=lambda each: shelf[each].value.hp)


def remedy_for(catalogue: Catalogue, carrier: Sheet, patient: Sheet) -> str | None:
    """The carrier's first medicine that ends one of the patient's conditions, or else the first that heals.

    A lesser one is taken if it would do just as much.
    """
    shelf = catalogue.shelf("medicine")
    carried = [(item, shelf[item].value) for item in carrier.inventory if item in shelf]
    curing = (item for item, supply in carried if any(map(patient.has, supply.cures)))
    healing = (item for item, supply in carried if supply.hp and patient.hp < patient.max_hp)
    if (first := next(curing, None) or next(healing, None)) is None:
        return None
    cured = restored(patient, shelf[first].value)
    alike = (item for item, supply in carried if restored(patient, supply) == cured)
    return min(alike, key=lambda item: shelf[item].value.hp)


def restored(sheet: Sheet, supply: Supply) -> Sheet:
    """Nothing is raised above its full value. Any HP at all bring back someone who is down."""

    def raised(now: int, by: int, full: int) -> int:
        return max(now, min(full, now + by))

    after = sheet.losing(*supply.cures).but(
        hp=raised(sheet.hp, supply.hp, sheet.max_hp),
        sanity=raised(sheet.sanity, supply.sanity, reserve(sheet.mind)),
        hunger=raised(sheet.hunger, supply.hunger, reserve(sheet.endurance)),
    )
    if isinstance(gun := sheet.weapon, Firearm) and gun.spare is not None:
        after = after.but(weapon=gun.but(spare=gun.spare + supply.rounds))
    return after.edited(sheet)


def _supplied(ctx: Context, patient: Sheet, item: str, count: int, mod: int, *, has_steps: bool) -> Sheet:
    """A thing that `has_steps` of its own is never used for nothing."""
    entry = ctx.catalogue.shelf("medicine").get(item) or ctx.catalogue.shelf("supplies").get(item)
    if entry is None and has_steps:
        return patient
    if entry is None:
        raise BrosokError(say("sheet.not_usable", item=item_name(ctx.catalogue, item)))
    supply: Supply = entry.value.but(rounds=count * entry.value.rounds)
    if supply.rounds and not isinstance(patient.weapon, Firearm):
        raise BrosokError(say("shoot.no_gun", name=patient.name))
    if supply.rounds and supply.fits not in (None, patient.weapon.kind):
        raise BrosokError(say("shoot.wrong_rounds", name=patient.name))
    is_food = supply.hunger or not (supply.hp or supply.sanity or supply.rounds or supply.cures)
    if not (is_food or has_steps) and restored(patient, supply) == patient:
        key = "shoot.endless_rounds" if supply.rounds else "sheet.no_need"
        raise BrosokError(say(key, name=patient.name, item=entry.name))
    after = restored(patient, supply.but(hp=supply.hp + mod) if supply.hp else supply)

    note_hp(ctx, patient, after)
    for field in ("sanity", "hunger"):
        if (was := getattr(patient, field)) != (now := getattr(after, field)):
            note_change(ctx, patient, field, was, now)
    if supply.rounds:
        ctx.note(say("sheet.more_rounds", n=supply.rounds), label=say("field.spare"), about=patient)
    for condition in patient.conditions.without(*after.conditions):
        ctx.note(ending_of(say, condition), label=patient.name)
    return after


def _wearing(ctx: Context, sheet: Sheet, item: str) -> Sheet | None:
    """What comes off is carried if it is as good as new, and left behind otherwise."""
    for name, field in WORN_AS.items():
        shelf = ctx.catalogue.shelf(name)
        if item in shelf:
            old = getattr(sheet, field)
            kept = tuple(key for key, entry in shelf.items() if entry.value == old)
            if old and not kept:
                ctx.note(say("sheet.left_behind"), label=say(f"field.{field}"), about=sheet)
            return sheet.but(**{field: shelf[item].value}, inventory=(*sheet.inventory, *kept))
    return None
