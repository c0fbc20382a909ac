"""The steps that homebrew is written in. Each kind is told from the others by its first field."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from itertools import pairwise
from typing import Annotated, Self

from brosok.engine.durations import Duration
from brosok.engine.formulas import Formula, formulas_in
from brosok.engine.marks import Shelf
from brosok.engine.records import FrozenMap, Record, remembered
from brosok.engine.totals import Band
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Text

_MINUS = "-−–—"


class Who(StrEnum):
    SELF = "self"
    TARGET = "target"


class Crowd(StrEnum):
    TARGETS = "targets"
    FOES = "foes"
    ALLIES = "allies"
    EVERYONE = "everyone"


class Step(Record):
    worded_under = "step"
    sparse = True

    def formulas(self) -> Iterator[Formula]:
        """Its own, not those of its branches."""
        return formulas_in(tuple(field for field in self._fields() if not isinstance(field, tuple)))

    def branches(self) -> Iterator["Steps"]:
        lists = (field for field in self._fields() if isinstance(field, tuple))
        return (each for each in lists if all(isinstance(item, Step) for item in each))

    def _fields(self) -> Iterator[object]:
        for field in vars(self).values():
            yield from field.values() if isinstance(field, Mapping) else (field,)


class RollStep(Step):
    roll: Formula
    as_: str | None = None
    roller: Who = Who.SELF
    """Whose dice and modifiers they are."""


class IfStep(Step):
    if_: Formula
    then: "Steps" = ()
    else_: "Steps" = ()


class ByStep(Step):
    by: Formula
    as_: str | None = None
    roller: Who = Who.SELF
    bands: FrozenMap[Band, "Steps"]

    def completed(self, stated: frozenset[str]) -> Self:
        bands = sorted(self.bands, key=lambda band: band.low)
        for lower, higher in pairwise(bands):
            if higher.low <= lower.high:
                raise BrosokError(say("effect.bands_overlap", first=lower, second=higher))
        return self


class DamageStep(Step):
    damage: Formula
    who: Who | None = None
    armour: bool = False
    from_: tuple[str, ...] = ()
    """The numbers that take it in place of HP. What one cannot take goes on to the next."""

    def completed(self, stated: frozenset[str]) -> Self:
        if self.armour and self.from_:
            raise BrosokError(say("effect.keys_clash", first=say("step.from_"), second=say("step.armour")))
        return self


class HealStep(Step):
    heal: Formula
    who: Who | None = None


class ChangeStep(Step):
    change: FrozenMap[str, Formula]
    who: Who | None = None


class SetStep(Step):
    set_: FrozenMap[str, Formula]
    who: Who | None = None


class ConditionStep(Step):
    condition: str
    """`+poisoned` or `-poisoned`."""
    who: Who | None = None
    for_: Duration | None = None

    @property
    def name(self) -> str:
        return self.condition.lstrip(f"+ {_MINUS}")

    @property
    def is_gained(self) -> bool:
        return not self.condition.startswith(tuple(_MINUS))


class CheckStep(Step):
    check: str
    who: Who | None = None
    difficulty: Formula | None = None
    success: "Steps" = ()
    failure: "Steps" = ()


class DoStep(Step):
    do: Annotated[str, Shelf("abilities")]
    hit: "Steps" = ()
    miss: "Steps" = ()


class EachStep(Step):
    each: Crowd
    within: Formula | None = None
    steps: "Steps"


class RepeatStep(Step):
    repeat: Formula
    until: Formula | None = None
    steps: "Steps"


class AskStep(Step):
    ask: Text
    who: Who | None = None
    options: FrozenMap[str, "Steps"]

    def completed(self, stated: frozenset[str]) -> Self:
        if len(self.options) < 2:
            raise BrosokError(say("effect.too_few_options"))
        return self


class TableStep(Step):
    table: Annotated[str, Shelf("tables")]


class GiveStep(Step):
    give: str
    who: Who | None = None


class SayStep(Step):
    say: Text


AnyStep = (
    RollStep | IfStep | ByStep | DamageStep | HealStep | ChangeStep | SetStep | ConditionStep | CheckStep
    | DoStep | EachStep | RepeatStep | AskStep | TableStep | GiveStep | SayStep
)  # fmt: skip
Steps = tuple[AnyStep, ...]


def all_steps(steps: Steps) -> Iterator[AnyStep]:
    """However deep."""
    for step in steps:
        yield step
        for branch in step.branches():
            yield from all_steps(branch)


@remembered
def rolls_named_in(steps: Steps) -> frozenset[str]:
    return frozenset(name for step in all_steps(steps) if (name := getattr(step, "as_", None)))
