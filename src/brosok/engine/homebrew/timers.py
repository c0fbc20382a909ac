"""Gaining a condition or spending an ability for a while, and counting that while down."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext
from math import floor
from typing import Any

from brosok.engine.character import Character
from brosok.engine.context import Context
from brosok.engine.durations import Duration, Timer, Unit
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.evaluation import evaluated
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Situation, bound
from brosok.engine.homebrew.values import settled
from brosok.engine.records import FrozenMap
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.wording import Joined

Tick = Callable[[Timer, str, Any], Timer | None]
"""What a moment does to a timer, given its bearer's name and whose turn it is or how many minutes have passed.

None means that it has run out.
"""

Ended = tuple[tuple[str, str], ...]
"""The names of characters, each with a condition that they have just lost."""

LONGEST = 1_000_000


def started(ctx: Context[Any], duration: Duration, at: Situation) -> Timer:
    operand = bound(duration.formula, at)
    times = evaluated(ctx, operand, at.actor)
    if operand.is_random and ctx.keeps_notes:
        ctx.note(say("effect.line", text=times.working), label=say("step.for_"), about=at.actor)
    turn = at.world.fight.turn if at.world.fight and duration.unit is Unit.ROUND else None
    left = max(1, min(LONGEST, floor(times.value) * duration.size))
    return Timer(unit=duration.unit, left=left, anchor=turn, counted=turn is not None)


def afflicted(
    ctx: Context[Any], at: Situation, sheet: Character, condition: str, duration: Duration | None = None
) -> Character:
    """Gaining a condition again renews it. With no `duration` it lasts as long as it usually does."""
    entry, timers = index_of(at.world).conditions.get(condition), (sheet.homebrew or NO_HOMEBREW).timers
    duration = duration or (entry.value.lasts if entry else None)
    with ctx.in_secret() if entry and entry.value.secret else nullcontext():
        timers = timers.put(condition, started(ctx, duration, at)) if duration else timers.without(condition)
    return settled(at.world, sheet.gaining(condition).with_homebrew(timers=timers))


def with_timers(ctx: Context[Any], world: AnyWorld) -> AnyWorld:
    """A condition that a sheet was written with, or that the game's own rule gave, starts to count now."""
    timed = index_of(world).timed_conditions
    for sheet in world.cast if timed else ():
        if not timed.isdisjoint(sheet.conditions):
            for condition in sheet.conditions:
                if condition in timed and condition not in (sheet.homebrew or NO_HOMEBREW).timers:
                    world = world.put(afflicted(ctx, Situation(world, sheet), world[sheet.name], condition))
    return world


def ticked(world: AnyWorld, tick: Tick, detail: object) -> tuple[AnyWorld, Ended]:
    ended: Ended = ()
    for sheet in world.cast:
        if (own := sheet.homebrew) and (own.timers or own.recharges):
            timers, recharges = (
                FrozenMap(_left(x, tick, sheet.name, detail)) for x in (own.timers, own.recharges)
            )
            lost = [each for each in own.timers if each not in timers and sheet.has(each)]
            ended += tuple((sheet.name, each) for each in lost)
            after = sheet.losing(*lost).with_homebrew(timers=timers, recharges=recharges)
            world = world.put(settled(world, after))
    return world, ended


def _left(
    timers: FrozenMap[str, Timer], tick: Tick, name: str, detail: object
) -> Iterator[tuple[str, Timer]]:
    return ((key, after) for key, timer in timers.items() if (after := tick(timer, name, detail)))


def turn_begins(timer: Timer, name: str, whose: str) -> Timer | None:
    if timer.unit is Unit.TURN and name == whose:
        return timer.but(left=max(0, timer.left - 1))
    if timer.unit is Unit.ROUND and timer.anchor == whose and not timer.counted:
        return _less(timer.but(counted=True), 1)
    return timer


def turn_ends(timer: Timer, name: str, whose: str) -> Timer | None:
    return None if timer.unit is Unit.TURN and name == whose and not timer.left else timer


def round_ends(timer: Timer, name: str, _: None) -> Timer | None:
    if timer.unit is not Unit.ROUND:
        return timer
    return timer.but(counted=False) if timer.counted else _less(timer, 1)


def fight_ends(timer: Timer, name: str, _: None) -> Timer | None:
    """As with the games' own conditions, one that is counted in turns is still there for the next fight."""
    return timer if timer.unit is Unit.MINUTE or (timer.unit is Unit.TURN and timer.left) else None


def time_passes(timer: Timer, name: str, minutes: int) -> Timer | None:
    """Any wait outlasts turns and rounds."""
    if timer.unit is Unit.MINUTE:
        return _less(timer, minutes)
    return timer if timer.unit is Unit.FIGHT else None


def rested(sheet: Character) -> Character:
    """After a fight nothing would count the turns of a recharge, so it is over."""
    recharges = (sheet.homebrew or NO_HOMEBREW).recharges.items()
    return sheet.with_homebrew(recharges=FrozenMap(x for x in recharges if x[1].unit is Unit.MINUTE))


def _less(timer: Timer, count: int) -> Timer | None:
    return timer.but(left=timer.left - count) if timer.left > count else None


def condition_in_words(world: AnyWorld, sheet: Character, condition: str) -> object:
    """Its name, with how long it has left."""
    title, timer = world.condition_title(condition), (sheet.homebrew or NO_HOMEBREW).timers.get(condition)
    return Joined((title, Joined(("(", timer.in_words(), ")"), ""))) if timer else title
