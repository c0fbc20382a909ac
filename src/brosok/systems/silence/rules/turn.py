"""Turn order, what happens as a turn starts and ends, and what time does between fights."""

from typing import Annotated

from brosok.engine import DAY, Lasts, Order, Range, Throw, Tick, action, ending_of
from brosok.engine.turns import current_fight
from brosok.errors import BrosokError
from brosok.systems.silence.rules.charges import ROUNDS_PER_MINUTE
from brosok.systems.silence.rules.detonation import run_timers
from brosok.systems.silence.rules.explosions import BURNING
from brosok.systems.silence.rules.reports import note_hp
from brosok.systems.silence.rules.wounds import hurt
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, World
from brosok.systems.silence.terms import Attribute, Condition
from brosok.systems.silence.words import say

ACTIONS_PER_TURN = 2
BLEEDING = 5
DURATIONS: dict[str, Lasts] = {
    Condition.STAGGERED: Lasts(Tick.ROUND_END),
    Condition.GRAPPLED: Lasts(Tick.TURN_END),
    Condition.BLINDED: Lasts(Tick.TURN_END),
    Condition.CHOKING: Lasts(Tick.TURN_END, 3),
}
PASS_WITH_TIME = (
    *DURATIONS,
    Condition.STUNNED,
    Condition.CONCUSSED,
    Condition.UNCONSCIOUS,
    Condition.IN_FIRE,
)
OUTLAST_A_WAIT = (Condition.BURNING, Condition.BLEEDING)


def open_round(ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
    """Timers count the round that has ended. The order is by agility, then perception, then the cast."""
    if current_fight(world).round > 1:
        world = run_timers(ctx, world, 1)
    return world, world.ranked(lambda each: (each.score(Attribute.AGILITY), each.score(Attribute.PERCEPTION)))


@action("turn")
def grant(ctx: Context, world: World, actions: Annotated[int, Range(1, 20)] = 1) -> World:
    """The game master makes the present turn longer."""
    fight = current_fight(world)
    if fight.turn is None:
        raise BrosokError(say("turn.nobodys_turn"))
    ctx.headline(say("turn.granted", name=fight.turn, n=actions))
    return world.but(fight=fight.spending(fight.turn, -actions))


def open_turn(ctx: Context, world: World, character: Sheet) -> World:
    """Bleeding, then fire. They stop if their bearer falls."""
    after = character
    if after.has(Condition.BLEEDING):
        ctx.note(say("strike.bleeds", damage=BLEEDING), label=say.of(Condition.BLEEDING))
        after = hurt(after, BLEEDING)
    if after.has(Condition.BURNING) and not after.is_out:
        after = hurt(after, ctx.roll(Throw(say("explosion.burning_label"), BURNING, by=character)))
    note_hp(ctx, character, after)
    return world.put(after)


def after_action(ctx: Context, world: World, order: Order) -> World:
    """Aims in a row add up. Any other action spends or loses them."""
    if order.actor is None or "aim" in (order.verb, order.arguments.get("doing")):
        return world
    actor = world[order.actor]
    return world.put(actor.but(aim=0)) if actor.aim else world


def close_turn(ctx: Context, world: World, character: Sheet | None = None) -> World:
    """Recoil settles."""
    return world.put(*[sheet.but(shots_this_turn=0) for sheet in world.cast if sheet.shots_this_turn])


def close_fight(ctx: Context, world: World) -> World:
    return fires_out(close_turn(ctx, world))


def fires_out(world: World) -> World:
    world = world.put(*[sheet.losing(Condition.IN_FIRE) for sheet in world.cast])
    return world.with_scene(fires=())


def pass_time(ctx: Context, world: World, since: int) -> World:
    """Any wait outlasts a daze or a fire. Each midnight clears the count of flashbacks and brings hunger."""
    world = run_timers(ctx, world, ROUNDS_PER_MINUTE * (world.clock - since))
    days = world.clock // DAY - since // DAY
    for sheet in world.cast:
        for condition in filter(sheet.has, PASS_WITH_TIME):
            ctx.note(ending_of(say, condition), label=sheet.name)
        for condition in filter(sheet.has, () if sheet.has(Condition.DEAD) else OUTLAST_A_WAIT):
            ctx.note(say(f"turn.still_{condition}"), label=sheet.name)
        after = sheet.losing(*PASS_WITH_TIME)
        if days and not (sheet.has(Condition.DEAD) or sheet.is_object):
            after = after.but(
                flashbacks_today=0, hunger=max(0, sheet.hunger - days * ctx.rulings.hunger_per_day)
            )
        if after.hunger != sheet.hunger:
            ctx.note(
                say("sheet.hungrier", before=sheet.hunger, after=after.hunger), label=sheet.name, about=sheet
            )
        world = world.put(after)
    return fires_out(world)
