"""Conditions that exact odds leave open while they settle one victim.

A test against such a condition does not branch. The sheet carries the chance of being spared it, so three tests
make one state and not eight. The outcomes are spelt out only when somebody asks about the conditions.
"""

from collections.abc import Iterable, Iterator, Sequence
from math import lcm, prod
from typing import Any, cast

from brosok.engine.character import Character, S
from brosok.engine.records import FrozenMap

_Chances = FrozenMap[str, tuple[int, int]]
"""For each open condition, how many throws of how many spare the character."""

_NONE: _Chances = FrozenMap()
_CHANCES: Any = object()
"""The key under which they stand among the sheet's conditions. No game master can type it."""


def with_open(conditions: Iterable[str], sheet: S) -> S:
    """One that would change another field of the sheet as well is not left open."""
    alone = [each for each in conditions if sheet.gaining(each).but(conditions=sheet.conditions) == sheet]
    return _with(sheet, FrozenMap(dict.fromkeys(alone, (1, 1)))) if alone else sheet


def has_open(sheet: Character) -> bool:
    return _CHANCES in sheet.conditions


def is_open_to(sheet: Character, condition: str) -> bool:
    return condition in _chances_of(sheet)


def risking(sheet: S, condition: str, spared: int, total: int) -> S:
    """After a test against an open condition, which `spared` throws of `total` pass."""
    chances = _chances_of(sheet)
    so_far, of = chances[condition]
    return _with(sheet, chances.put(condition, (so_far * spared, of * total)))


def spelt_out(outcomes: Sequence[tuple[S, int]]) -> Iterator[tuple[S, int]]:
    """The ordinary sheets that these stand for, with weights in the same proportions."""
    chances = [_chances_of(sheet) for sheet, _ in outcomes]
    common = lcm(*{prod([total for _, total in each.values()]) for each in chances})
    for (sheet, weight), of_sheet in zip(outcomes, chances, strict=True):
        ends = [(sheet.losing(_CHANCES), weight * common)]
        for condition, (spared, total) in of_sheet.items():
            if spared < total:
                failed = [(each.gaining(condition), x // total * (total - spared)) for each, x in ends]
                ends = [(each, x // total * spared) for each, x in ends if spared] + failed
        yield from ends


def _chances_of(sheet: Character) -> _Chances:
    return cast(_Chances, sheet.conditions.get(_CHANCES, _NONE))


def _with(sheet: S, chances: Any) -> S:
    return sheet.but(conditions=sheet.conditions.put(_CHANCES, chances))
