"""Fighting one fight many times over, without running a rule twice for the same position and dice.

The simulator remembers each position that it meets, and under it a tree of the throws that led on from there.
A later fight walks these trees with a random number for each throw, and calls the rules only where it leaves
the beaten path. A large fight seldom repeats itself, so when the memory is full the rest is simply played.

Either way a throw takes the same random number to the same total. What is remembered changes the speed alone.
"""

from bisect import bisect
from collections.abc import Callable, Iterable
from itertools import chain
from math import inf
from random import Random
from time import monotonic

from brosok.analysis.fights import FIGHT, MOST_ROUNDS, Ending, Tally, ending_of, round_of, spent_between, step
from brosok.analysis.sampling import Sampling, wheel_of
from brosok.engine import AnyWorld, Order, Throw, is_decided
from brosok.engine.context import T

MOST_POSITIONS = 20_000
MOST_STEPS_IN_A_TURN = 10


class OutOfTime(Exception):
    pass


class _Position:
    __slots__ = ("ending", "onward", "world")

    def __init__(self, world: AnyWorld) -> None:
        self.world = world
        self.ending = ending_of(world) if is_decided(world) else None
        self.onward = _Way(())


class _Way:
    """A step so far, as the random numbers that lead here. Once explored, it either forks or arrives."""

    __slots__ = ("arrives", "edges", "forks", "numbers", "rounds", "spent")

    def __init__(self, numbers: tuple[float, ...]) -> None:
        self.numbers = numbers
        self.edges: tuple[float, ...] = ()
        self.forks: list[_Way] = []
        self.arrives: _Position | None = None
        self.rounds = 0
        self.spent: Iterable[tuple[str, int]] = ()


class _Scout(Sampling):
    """Runs a step again as far as it is known, and on from there with fresh numbers, adding the forks."""

    def follow(self, way: _Way) -> None:
        self.way = way
        self._known = list(reversed(way.numbers))

    def test(
        self,
        throw: Throw,
        judge: Callable[[int], T],
        *,
        total_as: str | None = None,
        verdict: Callable[[T], object] | None = None,
    ) -> T:
        totals, edges = wheel_of(throw.dice)
        bonus = throw.bonus
        if self._known:
            return judge(totals[bisect(edges, self._known.pop())] + bonus)
        way = self.way
        answers = [judge(total + bonus) for total in totals]
        starts = dict(zip(answers, (0.0, *edges), strict=False))
        ways = {answer: _Way((*way.numbers, start)) for answer, start in starts.items()}
        way.edges, way.forks = edges, [ways[answer] for answer in answers]
        drawn = bisect(edges, self.random())
        self.way = way.forks[drawn]
        return answers[drawn]


class Simulator:
    def __init__(self, world: AnyWorld, opening: Order = FIGHT, most_positions: int = MOST_POSITIONS) -> None:
        self._opening = opening
        self._most_positions = most_positions
        self._most_steps = MOST_ROUNDS * MOST_STEPS_IN_A_TURN * len(world.cast)
        self._generator = Random()
        self._scout = _Scout(world, self._generator.random)
        self._positions: dict[AnyWorld, _Position] = {}
        self._start = _Position(world)

    def run(self, seed: str, fights: int, deadline: float = inf) -> Tally:
        """So many fights, or as many of them as end before the `deadline` on the monotonic clock."""
        self._generator.seed(seed)
        tally = Tally()
        for _ in range(fights):
            spent: list[tuple[str, int]] = []
            try:
                ending, rounds = self._fight(spent, deadline)
            except OutOfTime:
                break
            tally.endings[ending] += 1
            tally.rounds[min(rounds, MOST_ROUNDS)] += 1
            for name, used in spent:
                tally.spent[name] += used
        return tally

    def _fight(self, spent: list[tuple[str, int]], deadline: float) -> tuple[Ending, int]:
        random, position = self._generator.random, self._start
        rounds = 1 if position.world.fight else 0
        for steps_left in range(self._most_steps, 0, -1):
            if position.ending or rounds > MOST_ROUNDS:
                break
            way = position.onward
            while way.forks:
                way = way.forks[bisect(way.edges, random())]
            if way.arrives is None:
                if monotonic() > deadline:
                    raise OutOfTime
                if len(self._positions) >= self._most_positions:
                    return self._played_out(position.world, way.numbers, rounds, steps_left, spent, deadline)
                way = self._explored(position, way)
            assert way.arrives
            position = way.arrives
            rounds += way.rounds
            spent += way.spent
        return position.ending or ending_of(position.world), rounds

    def _explored(self, position: _Position, way: _Way) -> _Way:
        self._scout.follow(way)
        before, after = position.world, step(self._scout, position.world, self._opening)
        way = self._scout.way
        way.rounds, way.spent = round_of(after) - round_of(before), spent_between(before, after) or ()
        after = after.system.essence(after)
        way.arrives = self._positions.get(after)
        if way.arrives is None:
            way.arrives = self._positions[after] = _Position(after)
        return way

    def _played_out(
        self,
        world: AnyWorld,
        drawn: tuple[float, ...],
        rounds: int,
        steps_left: int,
        spent: list[tuple[str, int]],
        deadline: float,
    ) -> tuple[Ending, int]:
        """The rest of a fight, whose next step has already drawn some numbers."""
        earlier = rounds - round_of(world)
        ctx = Sampling(world, chain(drawn, iter(self._generator.random, None)).__next__)
        for _ in range(steps_left):
            before, world = world, step(ctx, world, self._opening)
            spent += spent_between(before, world)
            if is_decided(world) or earlier + round_of(world) > MOST_ROUNDS:
                break
            if monotonic() > deadline:
                raise OutOfTime
        return ending_of(world), earlier + round_of(world)
