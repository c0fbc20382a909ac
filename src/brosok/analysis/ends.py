"""Every way in which a plan can end: all of them if the work allows, and otherwise a sample."""

import gc
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple

from brosok.analysis.sampling import Trial, UnwieldyDice
from brosok.analysis.words import say
from brosok.dice.distribution import Method
from brosok.engine import Action, AnyWorld, Character, Context, Enumeration, Order, perform
from brosok.engine.enumeration import NO_FACTS, Branch, Facts, Outcomes, TooManyBranches, merged
from brosok.engine.open_sheets import SheetIsRead, is_open, possible
from brosok.errors import BrosokError
from brosok.language.plans import Plan

MOST_RUNS = 40_000
ALLOWANCES = 24
"""For the victims of an area. A second attempt has none, so that an estimate is not kept waiting."""
SAMPLES = 10_000
FEWEST_SAMPLES = 30
MOST_THROWS = 60_000
SEED = 0

EVENTS = {
    "hit": ("hit", "hits"),
    "critical": ("critical",),
    "fumble": ("fumble",),
    "success": ("success", "successes"),
}
"""What odds tell of any game's action, each with the facts of a result that show it to have happened."""
HURTS_SELF, HURTS_FRIEND = "hurts_self", "hurts_friend"


class Risk(NamedTuple):
    """The chance of an event through one whose sheet is open. It is independent of any other."""

    event: str
    name: str
    chance: Fraction


class End(NamedTuple):
    """One way for a plan to end. `events` happened at some step of it: those of `EVENTS`, and the two risks."""

    world: AnyWorld
    events: frozenset[str | Risk] = frozenset()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Exact odds keep all that they make until they end, so searching it for garbage only takes time."""
    if not gc.isenabled():  # whoever paused it, perhaps in another thread, will resume it
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@_collector_paused()
def ends_of(
    world: AnyWorld, plan: Plan, fact: str | None, share: float, *, open_sheets: bool = True
) -> tuple[Method, Outcomes[End], frozenset[str]]:
    """How they were found, the ends, and the names of all the facts that the result can have."""
    watch = {name for names in EVENTS.values() for name in names} | ({fact} if fact else set())
    read: list[str] = []

    def leaves_open(name: str) -> bool:
        """One sheet that the rules go on to read is as a rule the actor's. After two, they read them all."""
        return open_sheets and name not in read and len(read) < 2

    with suppress(TooManyBranches):
        while True:
            exact = Enumeration(
                world.rulings,
                world.catalogue,
                watch=watch,
                tactic=world.system.answering(world),
                most_runs=int(MOST_RUNS * share),
                leaves_open=leaves_open,
                allowances=0 if read else ALLOWANCES,
            )
            walk = _Walk(exact, plan, fact)
            try:
                return "exact", walk.checked(walk.ends(world)), walk.facts
            except SheetIsRead as reading:
                read.append(reading.name)

    trial = Trial(world, Random(SEED).random, watch, int(MOST_THROWS * share))
    walk, counts = _Walk(trial, plan, fact), Counter[tuple[End, Facts]]()
    with suppress(TooManyBranches):
        for _ in range(SAMPLES):
            counts[walk.ends(world).branches[0][:2]] += 1
    if counts.total() < FEWEST_SAMPLES:
        raise BrosokError(say("odds.too_many_dice"))
    ends = Outcomes(tuple(Branch(*end, count) for end, count in counts.items()), counts.total())
    return "estimated", walk.checked(ends), walk.facts


class _Walk:
    """Takes a plan step by step through either context. Of the facts, the ends keep the last value of `fact`."""

    def __init__(self, ctx: Enumeration[Any] | Trial, plan: Plan, fact: str | None) -> None:
        self._ctx, self._plan, self._orders, self._fact = ctx, plan, plan.orders, fact
        self._done: set[int] = set()
        self._refusals: dict[int, BrosokError] = {}

    @property
    def facts(self) -> frozenset[str]:
        return frozenset(self._ctx.facts_seen)

    def ends(self, world: AnyWorld) -> Outcomes[End]:
        so_far = Outcomes((Branch(End(world), NO_FACTS, 1),), 1)
        for place in range(len(self._orders)):
            so_far = merged(end for branch in so_far.branches for end in self._after(branch, place))
        return so_far

    def checked(self, ends: Outcomes[End]) -> Outcomes[End]:
        if never_done := self._refusals.keys() - self._done:
            raise self._refusals[min(never_done)]
        return ends

    def _after(self, branch: Branch[End], place: int) -> Iterator[tuple[End, Facts, int, int]]:
        (world, events), kept, weight = branch
        try:
            order = self._orders[place]
            outcomes = self._ctx.outcomes(_carried_out, world, order, self._plan.table_action(order))
        except BrosokError as refusal:
            if place == 0 or isinstance(refusal, TooManyBranches | UnwieldyDice):
                raise
            self._refusals.setdefault(place, refusal)
            yield branch.value, kept, weight, 1
            return
        self._done.add(place)
        # A step that names nobody, such as `next`, is the last actor's.
        actor = next((order.actor for order in self._orders[place::-1] if order.actor), None)
        for after, facts, share in outcomes.branches:
            happened = events.union(event for event, names in EVENTS.items() if any(map(facts.get, names)))
            happened = happened.union(_harm_done(actor, world, after))
            latest = kept.put(self._fact, facts[self._fact]) if self._fact and self._fact in facts else kept
            yield End(after, happened), latest, weight * share, outcomes.total


def _carried_out(ctx: Context[Any], world: AnyWorld, order: Order, own: Action | None) -> AnyWorld:
    if own is None:
        return perform(ctx, world, order)
    ctx.steps_run = 0
    after: AnyWorld = own.call(world, order.arguments, ctx, world)
    return after.but(fallen=())


def _harm_done(actor: str | None, before: AnyWorld, after: AnyWorld) -> Iterator[str | Risk]:
    """Each step is judged by its own actor: in a plan of several, one who is shot has not hurt themselves."""
    for was, now in zip(before.cast, after.cast, strict=False):
        if was is now or not actor or was.side != before[actor].side or (is_open(was) and was == now):
            continue
        event = HURTS_SELF if was.name == actor else HURTS_FRIEND
        chance = _chance_of_less(now, was.hp) if is_open(now) else now.hp < was.hp
        if chance:
            yield event if chance == 1 else Risk(event, was.name, Fraction(chance))


@lru_cache(maxsize=256)
def _chance_of_less(sheet: Character, hp: int) -> Fraction:
    outcomes = list(possible(sheet, ["hp"]))
    return Fraction(sum(x for each, x in outcomes if each.hp < hp), sum(x for _, x in outcomes))
