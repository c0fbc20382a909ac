"""Limits on how often one visitor may ask, and on doing the same thing twice."""

import threading
from collections.abc import Callable, Hashable
from http import HTTPStatus
from typing import Any, TypeVar

from brosok.hosting.limits import MOST_KEYS, RateLimiter
from brosok.web.refusals import Refusal

T = TypeVar("T")


def charge(limiter: RateLimiter, visitor: Hashable, cost: int = 1) -> None:
    if not limiter.try_to_spend(visitor, cost):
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
                self._results[key] = work()
                if len(self._results) > MOST_KEYS:
                    del self._results[next(iter(self._results))]
            result: T = self._results[key]
            return result
