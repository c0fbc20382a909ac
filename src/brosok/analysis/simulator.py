"""Fighting one fight many times over, without running a rule twice for the same position and dice.

The simulator remembers each position that it meets, and under it a tree of the throws that led on from there.
A later fight walks these trees with a random number for each throw, and calls the rules only where it reaches
an unknown branch. A large fight seldom repeats itself, so once remembering stops paying the rest is simply played.

Either way a throw takes the same random number to the same total. What is remembered changes the speed alone.
"""

from bisect import bisect
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, compress
from math import inf
from operator import ne
from random import Random
from time import monotonic
from typing import Any, TypeAlias

from brosok.analysis.fights import FIGHT, MOST_ROUNDS, Ending, Step, Tally, intention, spent_between
from brosok.analysis.sampling import Sampling, cumulative_odds
from brosok.engine import AnyWorld, Order, Throw
from brosok.engine.context import T
from brosok.engine.homebrew.tactics import essence_of, round_horizon

MOST_POSITIONS = 30_000
_MOST_TOTALS = 3_000_000
_POSITIONS_ALWAYS_KEPT = 2_000
_LEAST_REUSE = 0.15
"""Past the positions always kept, remembering goes on while this share of new steps ends in a known one."""
_MOST_STEPS_IN_A_TURN = 10

_Ways: TypeAlias = "list[_ThrowNode | _Arrival | None]"
"""What follows each answer to a throw. None has not been explored."""


class _Position:
    __slots__ = ("ending", "step", "ways", "world")

    def __init__(self, world: AnyWorld, opening: Order) -> None:
        self.world = world
        order = intention(world, opening)
        self.step = Step(world, order) if order else None
        self.ending = None if order else Ending.of(world)
        self.ways: _Ways = [None]


class _ThrowNode:
    """A throw. `edges` cut the range of a random number into a piece for each of its `ways`."""

    __slots__ = ("edges", "ways")

    def __init__(self, edges: Sequence[float]) -> None:
        self.edges = _shared(tuple(edges))
        self.ways: _Ways = [None] * len(edges)


@lru_cache(maxsize=1024)
def _shared(edges: tuple[float, ...]) -> tuple[float, ...]:
    """Walking the trees is mostly waiting for memory, and most throws have the same edges as others."""
    return edges


@dataclass(slots=True, eq=False)
class _Arrival:
    position: _Position
    rounds: int
    spent: Sequence[tuple[str, int]]

    def shorten(self) -> None:
        """If the next step is known to need no dice, go on to its end. Passing the turn is mostly such a step."""
        onward = self.position.ways[0]
        if isinstance(onward, _Arrival) and not (self.rounds or onward.spent):
            self.position, self.rounds = onward.position, onward.rounds


class _Recorder(Sampling):
    """Runs a step, and keeps its place in the tree of throws, which it extends."""

    ways: _Ways
    place: int
    totals_judged = 0

    def test(self, throw: Throw, judge: Callable[[int], T], **_: Any) -> T:
        if throw.has_rolled_bonuses:
            throw = throw.with_bonuses_rolled(self)
        totals, edges = cumulative_odds(throw.dice)
        bonus = throw.bonus

        def edges_of_answers() -> tuple[float, ...]:
            self.totals_judged += len(totals)
            answers = [*map(judge, map(bonus.__add__, totals)), object()]
            return tuple(compress(edges, map(ne, answers, answers[1:])))

        return judge(totals[bisect(edges, self._through_a_fork(edges_of_answers))] + bonus)

    def branch(self, edges: Sequence[float]) -> int:
        self._through_a_fork(lambda: edges)
        return self.place

    def _through_a_fork(self, edges: Callable[[], Sequence[float]]) -> float:
        """Draw a number and take the way that it picks. The `edges` are needed only if the fork is new."""
        if not isinstance(fork := self.ways[self.place], _ThrowNode):
            fork = self.ways[self.place] = _ThrowNode(edges())
        number = self.random()
        self.ways, self.place = fork.ways, bisect(fork.edges, number)
        return number


class Simulator:
    def __init__(self, world: AnyWorld, opening: Order = FIGHT, most_positions: int = MOST_POSITIONS) -> None:
        self._opening = opening
        self._horizon = round_horizon(world)
        self._most_positions = most_positions
        self._most_steps = MOST_ROUNDS * _MOST_STEPS_IN_A_TURN * len(world.cast)
        self._generator = Random()
        self._fresh_numbers = iter(self._generator.random, None)
        self._recorder = _Recorder(world, self._generator.random)
        self._start = _Position(world, opening)
        self._positions: dict[object, _Position] = {}
        self._parts: dict[object, Any] = {}
        self._reused = 0
        self._deadline = inf
        self._spent: list[tuple[str, int]] = []

    def run(self, seed: str, fights: int, deadline: float = inf) -> Tally:
        """So many fights, or as many of them as end before the `deadline` on the monotonic clock."""
        self._generator.seed(seed)
        self._deadline = deadline
        tally = Tally()
        with suppress(TimeoutError):
            for _ in range(fights):
                self._spent = []
                ending, rounds = self._fight()
                tally.endings[ending] += 1
                tally.rounds[min(rounds, MOST_ROUNDS)] += 1
                for name, used in self._spent:
                    tally.spent[name] += used
        return tally

    def _fight(self) -> tuple[Ending, int]:
        random, position = self._generator.random, self._start
        rounds = 1 if position.world.fight else 0
        arrival = None
        for steps_left in range(self._most_steps, 0, -1):
            if position.step is None or rounds > MOST_ROUNDS:
                break
            way, drawn = position.ways[0], []
            while isinstance(way, _ThrowNode):
                drawn.append(number := random())
                way = way.ways[bisect(way.edges, number)]
            if way is None:
                if not self._is_worth_remembering():
                    return self._played_out(position.world, drawn, rounds, steps_left)
                way = self._explored(position, position.step, drawn)
                for each in filter(None, (way, arrival)):
                    each.shorten()
            arrival, position = way, way.position
            rounds += way.rounds
            if way.spent:
                self._spent += way.spent
        return position.ending or Ending.of(position.world), rounds

    def _is_worth_remembering(self) -> bool:
        known = len(self._positions)
        if known >= self._most_positions or self._recorder.totals_judged >= _MOST_TOTALS:
            return False
        return known < _POSITIONS_ALWAYS_KEPT or self._reused > _LEAST_REUSE * (known + self._reused)

    def _explored(self, position: _Position, step: Step, drawn: list[float]) -> _Arrival:
        """Run the step that has drawn these numbers so far, and remember where it leads."""
        recorder, before = self._recorder, position.world
        recorder.random = chain(drawn, self._fresh_numbers).__next__
        recorder.ways, recorder.place = position.ways, 0
        after = self._run_in_time(recorder, step)
        essence = essence_of(after, self._horizon)
        if (reached := self._positions.get(_key_of(essence))) is None:
            essence = self._of_known_parts(essence)
            reached = self._positions[_key_of(essence)] = _Position(essence, self._opening)
        else:
            self._reused += 1
        arrival = _Arrival(reached, _round(after) - _round(before), spent_between(before, after) or ())
        recorder.ways[recorder.place] = arrival
        return arrival

    def _of_known_parts(self, world: AnyWorld) -> AnyWorld:
        """Positions that share their equal sheets take less memory, and compare at a glance."""
        known = self._parts.setdefault
        cast = tuple(map(known, world.cast, world.cast))
        return world.but(cast=cast, fight=known(world.fight, world.fight))

    def _played_out(self, world: AnyWorld, drawn: list[float], rounds: int, steps: int) -> tuple[Ending, int]:
        """The rest of a fight, whose next step has drawn these numbers so far."""
        earlier = rounds - _round(world)
        ctx = Sampling(world, chain(drawn, self._fresh_numbers).__next__)
        for _ in range(steps):
            order = intention(world, self._opening)
            if order is None or earlier + _round(world) > MOST_ROUNDS:
                break
            before, world = world, self._run_in_time(ctx, Step(world, order))
            self._spent += spent_between(before, world)
        return Ending.of(world), earlier + _round(world)

    def _run_in_time(self, ctx: Sampling, step: Step) -> AnyWorld:
        if monotonic() > self._deadline:
            raise TimeoutError
        return step.run(ctx)


def _key_of(world: AnyWorld) -> object:
    """All of it that a fight can change."""
    return world.cast, world.fight, world.scene, world.clock


def _round(world: AnyWorld) -> int:
    return world.fight.round if world.fight else 0
