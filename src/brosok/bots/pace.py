"""Waiting: for a rate limit, and between attempts."""

import random
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 60.0


class Rate(NamedTuple):
    """So much at once, and then as much again over so many seconds."""

    amount: float
    seconds: float


class Allowances:
    """A token bucket for each key. One that is full again takes no memory."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._full_at: dict[str, float] = {}

    def spend(self, key: str, amount: float = 1) -> float:
        """Returns the seconds until what has been spent is within the rate."""
        now = self._clock()
        self._full_at = {each: time for each, time in self._full_at.items() if time > now}
        self._full_at[key] = self._full_at.get(key, now) + amount * self._rate.seconds / self._rate.amount
        return self.debt(key)

    def debt(self, key: str) -> float:
        return max(0, self._full_at.get(key, -self._rate.seconds) - self._clock() - self._rate.seconds)


def backoff() -> Iterator[float]:
    """Ever longer pauses, uneven so that those who failed together do not come back together."""
    pause = _FIRST_PAUSE
    while True:
        yield pause * random.uniform(0.75, 1.25)
        pause = min(2 * pause, _LONGEST_PAUSE)
