"""The chance of each outcome, of dice or of anything else that can be counted."""

from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from math import sqrt
from operator import mul
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, TypeVar

K = TypeVar("K")
Method = Literal["exact", "estimated"]


class Contest(NamedTuple):
    """The chances that one independent result is above, level with or below another."""

    greater: Fraction
    equal: Fraction
    less: Fraction


class Summary(NamedTuple):
    """A distribution in four numbers."""

    lowest: int
    highest: int
    mean: Fraction
    variance: Fraction

    @staticmethod
    def of(weights: Mapping[int, int]) -> "Summary":
        whole = sum(weights.values())
        mean = Fraction(sum(map(mul, weights, weights.values())), whole)
        squares = sum(outcome * outcome * weight for outcome, weight in weights.items())
        return Summary(min(weights), max(weights), mean, Fraction(squares, whole) - mean**2)


class Weighted(Mapping[K, Fraction]):
    """Outcomes with their chances, from whole `weights` in proportion to them, or an estimate's counts of samples.

    A fraction is reduced only when it is asked for, since that costs more than finding it.
    """

    def __init__(self, weights: dict[K, int], method: Method) -> None:
        self._weights, self._whole, self.method = weights, sum(weights.values()), method

    def __getitem__(self, outcome: K) -> Fraction:
        return Fraction(self._weights[outcome], self._whole)

    def __iter__(self) -> Iterator[K]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)


class Distribution(Weighted[int]):
    """Whole numbers in rising order. An impossible outcome is absent. False and true become 0 and 1.

    An estimate is given what is `known` exactly of it, if anything is.
    """

    def __init__(
        self, weights: Mapping[int, int], method: Method = "exact", known: Summary | None = None
    ) -> None:
        self._known = known
        # The plus makes an integer of a boolean.
        super().__init__({+each: weight for each in sorted(weights) if (weight := weights[each])}, method)
        if not self._whole or min(weights.values()) < 0:
            raise ValueError("weights must not be negative, and at least one must be positive")

    @property
    def weights(self) -> Mapping[int, int]:
        return MappingProxyType(self._weights)

    def __repr__(self) -> str:
        lowest, highest, mean, _ = self.summary
        return f"<Distribution from {lowest} to {highest}, mean {float(mean):g}, {self.method}>"

    @property
    def samples(self) -> int | None:
        """How many trials an estimate rests on."""
        return self._whole if self.method == "estimated" else None

    @cached_property
    def summary(self) -> Summary:
        return self._known or Summary.of(self._weights)

    @property
    def summary_is_exact(self) -> bool:
        """If not, the summary is that of the trials."""
        return self.method == "exact" or self._known is not None

    @property
    def mean(self) -> Fraction:
        return self.summary.mean

    @property
    def deviation(self) -> float:
        """The standard deviation."""
        return sqrt(self.summary.variance)

    def at_least(self, bound: int) -> Fraction:
        return Fraction(sum(w for outcome, w in self.weights.items() if outcome >= bound), self._whole)

    def at_most(self, bound: int) -> Fraction:
        return 1 - self.at_least(bound + 1)

    def versus(self, other: "Distribution") -> Contest:
        whole = self._whole * other._whole
        return Contest(*(Fraction(ways, whole) for ways in contest_weights(self.weights, other.weights)))

    def to_json(self) -> dict[str, Any]:
        fields: dict[str, Any] = {
            "method": self.method,
            "distribution": {str(outcome): fraction_text(chance) for outcome, chance in self.items()},
            "mean": float(self.mean),
            "mean_fraction": fraction_text(self.mean),
            "deviation": self.deviation,
        }
        if self._known:
            fields["range"] = [self._known.lowest, self._known.highest]
        if self.samples:
            fields["samples"] = self.samples
        return fields


def contest_weights(left: Mapping[Any, int], right: Mapping[Any, int]) -> tuple[int, int, int]:
    """The weights of left above, level with and below right, in one pass over their outcomes."""
    greater = equal = beaten = 0
    for outcome in sorted(left.keys() | right.keys()):
        mine, theirs = left.get(outcome, 0), right.get(outcome, 0)
        greater += mine * beaten
        equal += mine * theirs
        beaten += theirs
    return greater, equal, sum(left.values()) * beaten - greater - equal


def fraction_text(number: Fraction) -> str:
    """`str(number)`, by way of `Decimal` because `str` refuses an integer of over 4,300 digits."""
    numerator = str(Decimal(number.numerator))
    return numerator if number.denominator == 1 else f"{numerator}/{Decimal(number.denominator)}"
