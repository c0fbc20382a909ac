"""How many of a foe make a fight that the party wins about as often as the game master wishes."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import count, islice
from time import monotonic
from typing import Any

from brosok.analysis.fights import FIGHT
from brosok.analysis.forecasts import Estimate, Forecast, forecast
from brosok.analysis.words import say
from brosok.engine import AnyWorld, Character, Order, Side
from brosok.errors import BrosokError
from brosok.files.worlds import is_taken, read_character
from brosok.language.matching import Fit, candidates, pick

USUAL_TARGET = 0.8
TRIAL_FIGHTS = 1_000
MOST_FOES = 32
_USUAL_TRIES = 6
"""A time limit is shared among this many forecasts; a search seldom needs more."""


@dataclass(frozen=True)
class Balance:
    """`tried` has a forecast for each number of the foe that the search came by, in rising order."""

    foe: object
    target: float
    tried: Mapping[int, Forecast]

    @property
    def wins(self) -> dict[int, Estimate]:
        return {number: each.wins[Side.PARTY] for number, each in self.tried.items()}

    @property
    def count(self) -> int:
        """Of the two numbers between which the target lies, the one that comes closer to it."""
        wins = self.wins
        easy = max((number for number in wins if wins[number].p >= self.target), default=1)
        either = sorted(wins.keys() & {easy, easy + 1})
        return min(either, key=lambda number: abs(wins[number].p - self.target))

    def to_json(self) -> dict[str, Any]:
        tried = {str(number): chance._asdict() for number, chance in self.wins.items()}
        return self.tried[self.count].to_json() | {"target": self.target, "count": self.count, "tried": tried}


def balance(
    world: AnyWorld,
    foe: str,
    target: float = USUAL_TARGET,
    fights: int = TRIAL_FIGHTS,
    *,
    seed: int = 0,
    cores: int | None = 1,
    seconds: float | None = None,
    opening: Order = FIGHT,
    progress: Callable[[int], object] | None = None,
) -> Balance:
    """`foe` is one of the cast or a creature of the catalogue. The fight starts afresh for each number tried.

    The number includes those of the cast who have the same sheet. Other foes stay as they are.
    """
    if not 0 < target < 1:
        raise BrosokError(say("balance.bad_target"))
    if not any(each.side == Side.PARTY for each in world.standing()):
        raise BrosokError(say("balance.no_party"))
    title, model = _model(world, foe)
    began, share = monotonic(), None if seconds is None else seconds / _USUAL_TRIES
    tried: dict[int, Forecast] = {}

    def chance(number: int, within: float | None) -> float:
        crowded = _with_copies(world, model, number)
        tried[number] = forecast(
            crowded, fights, seed=seed, cores=cores, seconds=within, opening=opening, progress=progress
        )
        return tried[number].wins[Side.PARTY].p

    easy, hard = 0, MOST_FOES + 1
    while hard - easy > 1:
        number = (easy + hard) // 2 if hard <= MOST_FOES else min(max(1, 2 * easy), MOST_FOES)
        easy, hard = (number, hard) if chance(number, share) >= target else (easy, number)
    if seconds and share and (spare := (began + seconds - monotonic()) / 2) > share:
        for number in sorted(tried.keys() & {easy, hard}):  # what time is left goes to the two that matter
            if tried[number].fights < fights:
                chance(number, spare)
    return Balance(title, target, dict(sorted(tried.items())))


def _model(world: AnyWorld, typed: str) -> tuple[object, Character]:
    """What the foe is called, and its sheet. Among several of the cast that fit, the first will do."""
    foes = {each.name: each for each in world.standing() if each.side != Side.PARTY}
    creatures = world.catalogue.spellings("creatures")
    fit = Fit.INFLECTED if candidates(typed, creatures, Fit.INFLECTED) else Fit.PARTIAL
    if found := candidates(typed, {name: (name,) for name in foes}, fit):
        return found[0], foes[found[0]]
    titles = {key: entry.name for key, entry in world.catalogue.shelf("creatures").items()}
    key = pick(typed, creatures, titles, say("balance.no_such_foe", name=typed))
    sheet = read_character(world.but(cast=()), key, {"base": key, "side": Side.FOES.value})
    return titles[key], sheet.but(at=next((each.at for each in foes.values()), None))


def _with_copies(world: AnyWorld, model: Character, number: int) -> AnyWorld:
    alike = [each for each in world.cast if each.but(name=model.name, at=model.at) == model]
    cast = [each for each in world.cast if each not in alike[number:]]
    names = (name for n in count(2) if not is_taken(world, name := f"{model.name} {n}"))
    copies = [model.but(name=name) for name in islice(names, max(0, number - len(alike)))]
    return world.but(cast=(*cast, *copies), fight=None)
