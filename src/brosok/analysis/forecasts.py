"""The forecast of a fight: who wins it, and at what cost."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import sqrt
from typing import Any, NamedTuple, Self

from brosok.analysis.fights import FIGHT, Tally
from brosok.analysis.words import say
from brosok.analysis.workers import MOST_CORES, Job, tallies, usable_cores
from brosok.dice import Distribution
from brosok.engine import AnyWorld, Order, is_decided
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language import Scope
from brosok.language.edits import RulingEdits
from brosok.records.edits import applied
from brosok.records.plain import dump

USUAL_FIGHTS = 10_000
MOST_FIGHTS = 10_000_000
_Z = 1.959964
"""A normal value lies within so many deviations of its mean 95 times in 100."""


class Estimate(NamedTuple):
    """A chance found by trials, with its 95% interval."""

    p: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, trials: int) -> Self:
        """Wilson's interval, which stays honest near 0 and 1."""
        middle = (count + _Z**2 / 2) / (trials + _Z**2)
        reach = _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4) / (trials + _Z**2)
        low, high = middle - reach if count else 0.0, middle + reach if count < trials else 1.0
        return cls(count / trials, low, high)


@dataclass(frozen=True)
class Forecast:
    """`falls` and `ammunition` cover those who stood at the start; `ammunition` is the mean spent in a fight."""

    world: AnyWorld
    fights: int
    seed: int
    wins: Mapping[str, Estimate]
    undecided: Estimate
    """Nobody is left standing, or nobody can win."""
    falls: Mapping[str, Estimate]
    rounds: Distribution
    """For a fight under way, the present round is the first."""
    ammunition: Mapping[str, float]

    def to_json(self) -> dict[str, Any]:
        return {
            "method": "estimated",
            "fights": self.fights,
            "seed": self.seed,
            "rulings": dump(self.world.rulings),
            "wins": {str(side): chance._asdict() for side, chance in self.wins.items()},
            "undecided": self.undecided._asdict(),
            "falls": {name: chance._asdict() for name, chance in self.falls.items()},
            "rounds": self.rounds.to_json(),
            "ammunition": dict(self.ammunition),
        }


def forecast(
    world: AnyWorld,
    fights: int = USUAL_FIGHTS,
    *,
    seed: int = 0,
    cores: int | None = 1,
    seconds: float | None = None,
    opening: Order = FIGHT,
    progress: Callable[[int], object] | None = None,
) -> Forecast:
    """Play the fight out so many times, from where it stands or else from the `opening` command.

    The figures depend on the seed and not on `cores`, where None means all. With `seconds` the work stays in
    this process and stops on time, with fewer fights if need be. `progress` is told of each so many fights done.
    """
    if not 1 <= fights <= MOST_FIGHTS:
        raise BrosokError(say("forecast.bad_count", most=MOST_FIGHTS))
    if cores is not None and cores < 1:
        raise BrosokError(say("forecast.bad_cores"))
    if is_decided(world):
        raise BrosokError(say("forecast.one_side"))
    tally = Tally()
    for piece in tallies(
        Job(world, opening, fights, seed), min(cores or MOST_CORES, usable_cores()), seconds
    ):
        tally.add(piece)
        if progress:
            progress(piece.fights)
    if not tally.fights:
        raise BrosokError(say("forecast.out_of_time"))
    return _summed_up(world, seed, tally)


def with_rulings(world: AnyWorld, changes: RulingEdits | str) -> AnyWorld:
    """As text, `changes` is one or more `KEY=VALUE`, in either language."""
    change = RulingEdits.read(changes, Scope(world, {})) if isinstance(changes, str) else changes
    if change is None:
        raise BrosokError(say("forecast.bad_ruling", text=changes))
    reader, kind = reader_for(world), world.system.rulings
    return world.but(rulings=reader.read(kind, applied(reader, kind, dump(world.rulings), change.edits)))


def _summed_up(world: AnyWorld, seed: int, tally: Tally) -> Forecast:
    fights, standing = tally.fights, list(world.standing())
    wins, falls = Counter[str | None](), Counter[str]()
    for (winner, fallen), count in tally.endings.items():
        wins[winner] += count
        falls.update(dict.fromkeys(fallen, count))
    return Forecast(
        world=world,
        fights=fights,
        seed=seed,
        wins={each.side: Estimate.of(wins[each.side], fights) for each in standing},
        undecided=Estimate.of(wins[None], fights),
        falls={each.name: Estimate.of(falls[each.name], fights) for each in standing},
        rounds=Distribution(tally.rounds, "estimated"),
        ammunition={each.name: tally.spent[each.name] / fights for each in standing},
    )
