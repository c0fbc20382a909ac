"""Waiting between attempts."""

import random
from collections.abc import Iterator

_FIRST_PAUSE = 0.5
_LONGEST_PAUSE = 60.0


def backoff() -> Iterator[float]:
    """Ever longer pauses, uneven so that those who failed together do not come back together."""
    pause = _FIRST_PAUSE
    while True:
        yield pause * random.uniform(0.75, 1.25)
        pause = min(2 * pause, _LONGEST_PAUSE)
