"""Limits on how often one visitor may ask, and on doing the same thing twice."""

import threading
from collections.abc import Callable, Hashable
from http import HTTPStatus
from time import monotonic
from typing import Any, TypeVar

from brosok.web.refusals import Refusal

T = TypeVar("T")

_MOST_REMEMBERED = 10_000


class Allowance:
    """A token bucket for each visitor: `burst` requests at once, and `rate` a second after that."""

    def __init__(self, rate: float, burst: int) -> None:
        self.rate, self.burst = rate, burst
        self._buckets: dict[Hashable, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def spend(self, visitor: Hashable, cost: int = 1) -> None:
        with self._lock:
            now = monotonic()
            left, then = self._buckets.pop(visitor, (self.burst, now))
            left = min(self.burst, left + (now - then) * self.rate)
            _remember(self._buckets, visitor, (left - cost if left >= cost else left, now))
        if left < cost:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS)


class Once:
    """What the journal's keys do for commands, for the few changes that are not commands."""

    def __init__(self) -> None:
        self._results: dict[Hashable, Any] = {}
        self._lock = threading.Lock()

    def do(self, key: Hashable | None, work: Callable[[], T]) -> T:
        if key is None:
            return work()
        with self._lock:
            if key not in self._results:
                _remember(self._results, key, work())
            result: T = self._results[key]
            return result


def _remember(memory: dict[Hashable, T], key: Hashable, value: T) -> None:
    memory[key] = value
    if len(memory) > _MOST_REMEMBERED:
        del memory[next(iter(memory))]
