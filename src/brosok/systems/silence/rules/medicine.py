"""Using things: medicine, food and cartridges are used up, and armour is put on."""

from brosok.engine import Catalogue, Mod, action
from brosok.errors import BrosokError
from brosok.systems.silence.equipment import Firearm, Supply
from brosok.systems.silence.rules.inventory import Thing, find_item, item_name, lacks, without_item
from brosok.systems.silence.rules.reports import note_change, note_hp
from brosok.systems.silence.sheet import Sheet, reserve
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Condition
from brosok.systems.silence.words import say

WORN_AS = {"armour": "vest", "helmets": "helmet"}


@action("turn")
def use(
    ctx: Context,
    world: World,
    actor: Sheet,
    target: Sheet | None = None,
    item: Thing | None = None,
    *,
    mod: Mod = 0,
) -> World:
    """On oneself unless a target is named. With no item named, the first medicine that would help."""
    patient = target or actor
    if patient.has(Condition.DEAD):
        raise BrosokError(say("sheet.beyond_help", name=patient.name))
    used = find_item(actor, item) if item else remedy_for(ctx.catalogue, actor, patient)
    if used is None and item:
        raise lacks(ctx.catalogue, actor, item)
    if used is None:
        raise BrosokError(say("sheet.no_remedy", name=actor.name))

    world = world.put(without_item(actor, used))
    patient = world[patient.name]
    after = _wearing(ctx, patient, used) or _supplied(ctx, patient, used, mod)
    key = "sheet.uses" if patient.name == actor.name else "sheet.uses_on"
    ctx.headline(say(key, name=actor.name, patient=patient.name, item=item_name(ctx.catalogue, used)))
    return world.put(after)


def remedy_for(catalogue: Catalogue, carrier: Sheet, patient: Sheet) -> str | None:
    """The carrier's first medicine that ends one of the patient's conditions, or else the first that heals."""
    shelf = catalogue.shelf("medicine")
    carried = [(item, shelf[item].value) for item in carrier.inventory if item in shelf]
    curing = (item for item, supply in carried if any(map(patient.has, supply.cures)))
    healing = (item for item, supply in carried if supply.hp and patient.hp < patient.max_hp)
    return next(curing, None) or next(healing, None)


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


def _supplied(ctx: Context, patient: Sheet, item: str, mod: int) -> Sheet:
    entry = ctx.catalogue.shelf("medicine").get(item) or ctx.catalogue.shelf("supplies").get(item)
    if entry is None:
        raise BrosokError(say("sheet.not_usable", item=item_name(ctx.catalogue, item)))
    supply: Supply = entry.value
    if supply.rounds and not isinstance(patient.weapon, Firearm):
        raise BrosokError(say("shoot.no_gun", name=patient.name))
    if supply.rounds and supply.fits not in (None, patient.weapon.kind):
        raise BrosokError(say("shoot.wrong_rounds", name=patient.name))
    after = restored(patient, supply.but(hp=supply.hp + mod) if supply.hp else supply)

    note_hp(ctx, patient, after)
    for field in ("sanity", "hunger"):
        if (was := getattr(patient, field)) != (now := getattr(after, field)):
            note_change(ctx, patient, field, was, now)
    if supply.rounds:
        ctx.note(say("sheet.more_rounds", n=supply.rounds), label=say("field.spare"), about=patient)
    for condition in patient.conditions.without(*after.conditions):
        ctx.note(say("turn.condition_ends", condition=condition), label=patient.name)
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
