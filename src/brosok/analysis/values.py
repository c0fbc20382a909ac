"""The chances of any value of the state: a number, a yes or no, a word, or nothing."""

import json
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

from brosok.dice import Distribution, fraction_text
from brosok.dice.distribution import Method, Weighted
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files.worlds import reader_for
from brosok.language.matching import Fit
from brosok.language.vocabulary import find_character, find_member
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


def canonical_path(path: str, world: AnyWorld) -> str:
    """«альфа.хп» as `Альфа.hp`. What it does not recognise stays, for `look_up` to accept or refuse."""
    root, *keys = path.split(".")
    if not keys or root in ("result", "fight", "scene", "rulings"):
        return path
    with suppress(BrosokError):
        root = find_character(root, world)
        keys[0] = reader_for(world).field((world.system.sheet,), keys[0])
        if keys[0] == "conditions" and keys[1:]:
            keys[1] = find_member(keys[1], world.system.condition, world.system.say, Fit.INFLECTED)
    return ".".join((root, *keys))
