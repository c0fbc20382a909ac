"""The chances of any value of the state: a number, a yes or no, a word, or nothing."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from brosok.dice import Distribution, fraction_text
from brosok.dice.distribution import Method, Weighted
from brosok.records.plain import dump


class Chances(Weighted[Any]):
    """Each value with its chance: numbers in rising order, then the rest, likeliest first."""

    def __init__(self, weights: Mapping[Any, int], method: Method) -> None:
        numbers = sorted(value for value in weights if isinstance(value, int | float))
        others = sorted(weights.keys() - numbers, key=lambda value: (-weights[value], _key(value)))
        super().__init__({value: weights[value] for value in (*numbers, *others)}, method)

    @property
    def numbers(self) -> Distribution | None:
        """The same chances, if all the values are whole numbers. Yes and no count as 1 and 0."""
        whole = all(isinstance(value, int) for value in self)
        return Distribution(self._weights, self.method) if whole else None

    @property
    def mean(self) -> Fraction | None:
        if not all(isinstance(value, int | float) for value in self):
            return None
        return sum((Fraction(value) * chance for value, chance in self.items()), Fraction())

    def to_json(self) -> dict[str, Any]:
        if numbers := self.numbers:
            return numbers.to_json()
        return {
            "method": self.method,
            "distribution": {_key(value): fraction_text(chance) for value, chance in self.items()},
            "mean": None if self.mean is None else float(self.mean),
        }


def _key(value: object) -> str:
    """Text as it is, and anything else as JSON: `null`, `2.5`, `["a", "b"]`."""
    if isinstance(value, str):
        return value
    whole = isinstance(value, int | float) and value == int(value)
    return json.dumps(int(value) if whole else dump(value), ensure_ascii=False)  # type: ignore[call-overload]
