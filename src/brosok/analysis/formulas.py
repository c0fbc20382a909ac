"""The odds of formulas, found as those of an action are: exactly if the work allows, and otherwise by a sample."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

from brosok.analysis.ends import FEWEST_SAMPLES, MOST_RUNS, MOST_THROWS, SAMPLES, SEED
from brosok.analysis.sampling import Trial
from brosok.analysis.words import say
from brosok.dice import Distribution
from brosok.engine import AnyWorld, Context, Enumeration, Formula
from brosok.engine.enumeration import TooManyBranches
from brosok.engine.homebrew.operands import Situation
from brosok.engine.homebrew.rolls import total_of
from brosok.errors import BrosokError


def formula_odds(
    world: AnyWorld, actor: str | None, formulas: Sequence[Formula], share: float = 1
) -> Distribution:
    """Of their sum. `share` scales the work allowed."""
    at = Situation(world, world[actor] if actor else None)

    def plus(ctx: Context[Any], so_far: int, formula: Formula) -> int:
        return so_far + total_of(ctx, formula, at)

    def total(ctx: Context[Any]) -> int:
        return ctx.each(plus, 0, formulas)

    with suppress(TooManyBranches):
        exact = Enumeration(world.rulings, world.catalogue, most_runs=int(MOST_RUNS * share))
        return Distribution({value: weight for value, _, weight in exact.outcomes(total).branches})
    trial, counts = Trial(world, Random(SEED).random, (), int(MOST_THROWS * share)), Counter[int]()
    with suppress(TooManyBranches):
        for _ in range(SAMPLES):
            counts[total(trial)] += 1
    if counts.total() < FEWEST_SAMPLES:
        raise BrosokError(say("odds.too_many_dice"))
    return Distribution(counts, "estimated")
