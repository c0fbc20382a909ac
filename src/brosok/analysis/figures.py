"""Chances and distributions in the shape that people read."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate

from brosok.dice import Distribution
from brosok.wording import Language, spell

_THIN_TAIL = 2000
"""Outcomes at either end that together come up less than once in so many share one band."""


@dataclass(frozen=True, slots=True)
class Percent:
    """A chance to a tenth of a percent. Only the impossible reads as 0%, and only the certain as 100%."""

    chance: Fraction | float

    def say(self, language: Language) -> str:
        tenths = round(self.chance * 1000)
        sign = "<" if tenths == 0 < self.chance else ">" if tenths == 1000 and self.chance < 1 else ""
        return f"{sign}{spell((min(max(tenths, 1), 999) if sign else tenths) / 10, language)}%"


@dataclass(frozen=True, slots=True)
class Band:
    """Neighbouring outcomes taken together. `at_least` is the chance of `low` or more."""

    low: int
    high: int
    chance: Fraction
    at_least: Fraction
    length: Fraction
    """Of its bar, as a share of the longest."""

    def say(self, language: Language) -> str:
        ends = dict.fromkeys((self.low, self.high))
        return ("…" if self.low < 0 else "–").join(spell(end, language) for end in ends)


def bands(distribution: Distribution, most: int) -> list[Band]:
    """At most so many: one for each outcome if they fit, and else of equal width between two thin tails."""
    weights = distribution.weights
    groups: dict[int, list[int]] = {}
    if len(weights) <= most:
        groups = {outcome: [outcome] for outcome in weights}
    else:
        low, high = usual_range(distribution, Fraction(1, _THIN_TAIL))
        width = -((low - high - 1) // (most - 2))
        last = (high - low) // width
        for outcome in weights:
            groups.setdefault(min(max((outcome - low) // width, -1), last + 1), []).append(outcome)
    shares = [sum(weights[outcome] for outcome in group) for group in groups.values()]
    whole, tallest = Fraction(sum(shares)), Fraction(max(shares))
    return [
        Band(group[0], group[-1], share / whole, 1 - below / whole, share / tallest)
        for group, share, below in zip(groups.values(), shares, accumulate(shares, initial=0), strict=False)
    ]


def usual_range(distribution: Distribution, tail: Fraction = Fraction(1, 20)) -> tuple[int, int]:
    """The outcomes that are left when at most `tail` of the chance is cut off each end."""
    weights = distribution.weights
    cut = int(sum(weights.values()) * tail)

    def first_kept(outcomes: list[int]) -> int:
        passed = accumulate(weights[outcome] for outcome in outcomes)
        return next(outcome for outcome, weight in zip(outcomes, passed, strict=True) if weight > cut)

    return first_kept(list(weights)), first_kept(list(weights)[::-1])
