"""Chances as whole numbers."""

from collections.abc import Iterable, Iterator
from math import gcd
from typing import TypeVar

T = TypeVar("T")


def added_up(weighted: Iterable[tuple[T, int]]) -> Iterator[tuple[T, int]]:
    """Each value once, with the sum of its weights, in lowest terms."""
    shares: dict[T, list[int]] = {}  # `+=` on a number would hash each value twice
    for value, weight in weighted:
        shares.setdefault(value, []).append(weight)
    weights = list(map(sum, shares.values()))
    divisor = gcd(*weights)
    return zip(shares, [weight // divisor for weight in weights], strict=True)
