"""The context of estimates: it runs a rule once, with dice of its own, and keeps no report."""

from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, Concatenate, cast

from brosok import dice
from brosok.engine import AnyWorld, Character, Context, Enumeration, Throw
from brosok.engine.context import Option, P, T
from brosok.engine.enumeration import Branch, Outcomes, TooManyBranches, watched_facts
from brosok.errors import BrosokError
from brosok.wording import Message

_Odds = tuple[tuple[Any, ...], tuple[float, ...]]
"""Answers, and their upper edges along the range from 0 to 1."""

_SMALL_CAST = 3
"""In a larger one, who decides what about whom varies too much for working out the odds of each to pay."""

_MOST_RUNS = 3_000
_MOST_DECISIONS = 20_000
_decisions: dict[Hashable, _Odds] = {}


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
    """Each test or decision takes at most one number from `random`."""

    keeps_facts = False

    def __init__(self, world: AnyWorld, random: Callable[[], float]) -> None:
        super().__init__(world.rulings, world.catalogue)
        self.random = random
        self._answer = world.system.answering(world)
        self._has_few_decisions = len(world.cast) <= _SMALL_CAST

    def test(self, throw: Throw, judge: Callable[[int], T], **_: Any) -> T:
        if throw.has_rolled_bonuses:
            throw = throw.with_bonuses_rolled(self)
        totals, edges = cumulative_odds(throw.dice)
        return judge(totals[bisect(edges, self.random())] + throw.bonus)

    def decide(self, read: Callable[[], Hashable], rule: Callable[..., T], *args: object) -> T:
        if not self._has_few_decisions:
            return rule(self, *args)
        key = rule, read()
        if (odds := _decisions.get(key)) is None:
            if len(_decisions) >= _MOST_DECISIONS:
                _decisions.clear()
            odds = _decisions[key] = self._odds_of(rule, args)
        answers, edges = odds
        answer: T = answers[self.branch(edges) if edges[1:] else 0] if answers else rule(self, *args)
        return answer

    def _odds_of(self, rule: Callable[..., T], args: tuple[object, ...]) -> _Odds:
        """Nothing, if they are too much work or some branch is refused. It is then simply rolled."""
        try:
            branches, total = Enumeration(self.rulings, self.catalogue, most_runs=_MOST_RUNS).outcomes(
                rule, *args
            )
        except BrosokError:
            return (), ()
        reached = accumulate(each.weight for each in branches)
        return tuple(each.value for each in branches), tuple(weight / total for weight in reached)

    def branch(self, edges: Sequence[float]) -> int:
        return bisect(edges, self.random())

    def choose(self, who: Character, question: Message, options: Sequence[Option]) -> Option:
        return cast(Option, self._answer(who, options))


class Trial(Sampling):
    """It stands in for an `Enumeration` that was too much work: of all the outcomes it gives one, at random."""

    keeps_facts = True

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

    def decide(self, read: Callable[[], Hashable], rule: Callable[..., T], *args: object) -> T:
        return rule(self, *args)  # for the facts of its result

    def result(self, **facts: object) -> None:
        self._facts |= facts
