"""Limits on how fast anyone may ask or be answered."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

MOST_KEYS = 10_000
"""Beyond that, the key that has spent nothing for the longest is forgotten."""


class Rate(NamedTuple):
    """So much at once, and then as much again over so many seconds."""

    amount: float
    seconds: float


class RateLimiter:
    """A token bucket for each key. Threads may share one."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets = OrderedDict[Hashable, tuple[float, float]]()
        self._lock = threading.RLock()

    def spend(self, key: Hashable, amount: float = 1) -> float:
        """Spend, into debt if need be. Returns the seconds until the debt is paid."""
        with self._lock:
            self._buckets[key] = self._left(key) - amount, self._clock()
            self._buckets.move_to_end(key)
            if len(self._buckets) > MOST_KEYS:
                self._buckets.popitem(last=False)
            return self.debt(key)

    def try_to_spend(self, key: Hashable, amount: float = 1) -> bool:
        """Spend nothing unless there is enough."""
        with self._lock:
            is_enough = self._left(key) >= amount
            self.spend(key, amount if is_enough else 0)
            return is_enough

    def debt(self, key: Hashable) -> float:
        return max(0, -self._left(key)) * self._rate.seconds / self._rate.amount

    def _left(self, key: Hashable) -> float:
        (most, seconds), now = self._rate, self._clock()
        left, then = self._buckets.get(key, (most, now))
        return min(most, left + (now - then) * most / seconds)
