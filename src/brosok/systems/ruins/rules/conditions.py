"""What conditions do as a turn starts, how long they last, and how to be rid of them."""

from brosok.dice import Dice
from brosok.engine import Lasts, Mod, Tick, action, ending_of, verdict
from brosok.errors import BrosokError
from brosok.systems.ruins.equipment import Attribute
from brosok.systems.ruins.rules import control
from brosok.systems.ruins.rules.checks import passes
from brosok.systems.ruins.rules.radiation import turn_in_the_zone
from brosok.systems.ruins.rules.wounds import suffer
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say

BLEEDING, BURN = Dice.parse("1d4"), Dice.parse("1d4")
AID_DIFFICULTY = 10
DURATIONS: dict[str, Lasts] = {
    Condition.BURNED: Lasts(Tick.TURN_START, 3),
    Condition.CONTROLLED: Lasts(Tick.TURN_END),
    Condition.JAMMED: Lasts(Tick.ROUND_END, 2),  # the rest of this round, and the next
    Condition.WORN_WEAPON: Lasts(Tick.FIGHT_END),
}


def open_turn(ctx: Context, world: World, character: Sheet) -> World:
    """The conditions' effects, in the book's order. They stop if their bearer falls."""
    sheet = character
    if sheet.has(Condition.BLEEDING):
        sheet = suffer(ctx, sheet, say("conditions.bleeding_label"), BLEEDING)
    if sheet.has(Condition.BURNED) and not sheet.is_out:
        sheet = suffer(ctx, sheet, say("conditions.burn_label"), BURN)
    if sheet.has(Condition.RADIATION_ZONE) and not sheet.is_out:
        sheet = turn_in_the_zone(ctx, sheet)
    if sheet.has(Condition.CONTROLLED) and not sheet.is_out:
        control.announce(ctx, sheet)
    return world.put(sheet)


@action("conditions", heals=True)
def aid(ctx: Context, world: World, actor: Sheet, target: Sheet | None = None, *, mod: Mod = 0) -> World:
    """An intellect check that stops bleeding or, where there is none, treats radiation."""
    patient = target or actor
    ailment = next(filter(patient.has, (Condition.BLEEDING, Condition.IRRADIATED)), None)
    if ailment is None:
        raise BrosokError(say("conditions.nothing_to_aid", name=patient.name))
    success = passes(ctx, actor, Attribute.INTELLECT, AID_DIFFICULTY, mod)
    if success:
        ctx.note(ending_of(say, ailment), label=patient.name)
    ctx.headline(say("conditions.aid", healer=actor.name, patient=patient.name, verdict=verdict(success)))
    return world.put(patient.losing(ailment)) if success else world


@action("dodge")
def stand(ctx: Context, world: World, actor: Sheet) -> World:
    if not actor.has(Condition.PRONE):
        raise BrosokError(say("dodge.already_standing", name=actor.name))
    ctx.headline(say("dodge.stands_up", name=actor.name))
    return world.put(actor.losing(Condition.PRONE))
