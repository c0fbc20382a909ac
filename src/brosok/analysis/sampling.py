"""The context of estimates: it runs a rule once, with dice of its own, and keeps no report."""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, Concatenate, cast

from brosok import dice
from brosok.engine import AnyWorld, Character, Context, Throw
from brosok.engine.context import Option, P, T
from brosok.engine.enumeration import Branch, Outcomes, TooManyBranches, watched_facts
from brosok.errors import BrosokError
from brosok.wording import Message


class UnwieldyDice(BrosokError):
    """Dice that are too large even to estimate. Unlike a refusal, this is no part of the game."""


@lru_cache(maxsize=256)
def cumulative_odds(thrown: dice.Dice) -> tuple[tuple[int, ...], tuple[float, ...]]:
    """The totals and their upper edges along the range from 0 to 1, so that one random number rolls them all."""
    try:
        weights = dice.odds(str(thrown)).weights
    except BrosokError as error:
        raise UnwieldyDice(error.message) from None
    whole = sum(weights.values())
    return tuple(weights), tuple(reached / whole for reached in accumulate(weights.values()))


class Sampling(Context[Any]):
    """Each test takes exactly one number from `random`."""

    def __init__(self, world: AnyWorld, random: Callable[[], float]) -> None:
        super().__init__(world.rulings, world.catalogue)
        self.random = random
        self._answer = world.system.answering(world)

    def test(self, throw: Throw, judge: Callable[[int], T], **_: Any) -> T:
        if throw.has_rolled_bonuses:
            throw = throw.with_bonuses_rolled(self)
        totals, edges = cumulative_odds(throw.dice)
        return judge(totals[bisect(edges, self.random())] + throw.bonus)

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        return cast(Option, self._answer(who, options))


class Trial(Sampling):
    """It stands in for an `Enumeration` that was too much work: of all the outcomes it gives one, at random."""

    def __init__(
        self, world: AnyWorld, random: Callable[[], float], watch: Iterable[str], most_throws: int
    ) -> None:
        super().__init__(world, random)
        self.watch = frozenset(watch)
        self.facts_seen: set[str] = set()
        self._throws_left = most_throws
        self._facts: dict[str, object] = {}

    def outcomes(
        self, rule: Callable[Concatenate[Context[Any], P], T], *args: P.args, **kwargs: P.kwargs
    ) -> Outcomes[T]:
        self._facts = {}
        value = rule(self, *args, **kwargs)
        self.facts_seen.update(self._facts)
        return Outcomes((Branch(value, watched_facts(self._facts, self.watch), 1),), 1)

    def test(self, throw: Throw, judge: Callable[[int], T], *, total_as: str | None = None, **_: Any) -> T:
        self._throws_left -= 1
        if self._throws_left < 0:
            raise TooManyBranches
        total = super().test(throw, int)
        if total_as:
            self._facts[total_as] = total
        return judge(total)

    def result(self, **facts: object) -> None:
        self._facts |= facts
