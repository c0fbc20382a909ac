"""A verb's parameters, read off the signature of its function."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Annotated, Any, get_args, get_type_hints

from brosok.dice import Dice
from brosok.engine.character import Character
from brosok.engine.marks import (
    Among,
    Default,
    Numeral,
    Range,
    RestOfLine,
    Shape,
    StatedBy,
    Unlisted,
    shape_of,
)
from brosok.engine.records import FrozenMap, Record
from brosok.engine.spans import Span

Line = Annotated[str, RestOfLine()]
Document = Annotated[str, RestOfLine(verbatim=True)]


class Distances(FrozenMap[str, float]):
    """Characters by name, each with a number of metres. It is typed as `Name:3,Other:10`."""

    __slots__ = ()


class Kind(Enum):
    CHARACTER = auto()
    FLAG = auto()
    NUMBER = auto()
    METRES = auto()
    CHOICE = auto()
    DICE = auto()
    DISTANCES = auto()
    TEXT = auto()
    LINE = auto()
    SPAN = auto()
    PHRASE = auto()
    """A value of several words, of a type that `brosok.language` reads and writes."""


_KINDS: tuple[tuple[type, Kind], ...] = (
    (Character, Kind.CHARACTER),
    (Enum, Kind.CHOICE),
    (bool, Kind.FLAG),
    (int, Kind.NUMBER),
    (float, Kind.METRES),
    (Dice, Kind.DICE),
    (Distances, Kind.DISTANCES),
    (Span, Kind.SPAN),
    (str, Kind.TEXT),
    (Record, Kind.PHRASE),
)
_MARKS_BY_NAME: dict[str, tuple[object, ...]] = {
    "mod": (StatedBy.MASTER, Numeral.SIGNED),
    "react": (StatedBy.TARGET,),
    "difficulty": (StatedBy.ANYONE_NOTED,),
    "count": (Numeral.TIMES,),
}
"""What a parameter gets by its name alone. A mark of its own comes first."""


@dataclass(frozen=True, eq=False)
class Parameter:
    """Positional parameters are typed as bare words; keyword-only ones are options and flags."""

    name: str
    kind: Kind
    shape: Shape
    positional: bool
    many: bool
    required: bool
    default: object

    @property
    def members(self) -> tuple[Enum, ...]:
        """The values of a choice."""
        return tuple(self.shape.types[0]) if self.kind is Kind.CHOICE else ()

    @property
    def range(self) -> Range:
        return self.shape.mark(Range) or Range()

    @property
    def verbatim(self) -> bool:
        return (self.shape.mark(RestOfLine) or RestOfLine()).verbatim

    @property
    def among(self) -> Among | None:
        return self.shape.mark(Among)

    @property
    def stated_by(self) -> StatedBy:
        return self.shape.mark(StatedBy) or StatedBy.ANYONE

    @property
    def is_listed(self) -> bool:
        return self.shape.mark(Unlisted) is None

    @property
    def numeral(self) -> Numeral | None:
        return self.shape.mark(Numeral)


def parameters_of(function: Callable[..., Any], skip: int) -> tuple[Parameter, ...]:
    """All but the first `skip`, which the engine fills in."""
    declared = list(inspect.signature(function).parameters.values())[skip:]
    return tuple(parameter_of(each) for parameter in declared for each in _unpacked(parameter))


def _unpacked(declared: inspect.Parameter) -> Iterator[inspect.Parameter]:
    """`**options: Unpack[SomeTypedDict]` declares options that many verbs share. With no `Default`, None."""
    if declared.kind is not declared.VAR_KEYWORD:
        yield declared
        return
    for name, hint in get_type_hints(get_args(declared.annotation)[0], include_extras=True).items():
        default = shape_of(hint).mark(Default) or Default()
        yield inspect.Parameter(name, declared.KEYWORD_ONLY, default=default.value, annotation=hint)


def parameter_of(declared: inspect.Parameter) -> Parameter:
    shape = shape_of(declared.annotation)
    kind = next(kind for base, kind in _KINDS if issubclass(shape.types[0], base))
    many = declared.kind is declared.VAR_POSITIONAL
    return Parameter(
        name=declared.name,
        kind=Kind.LINE if shape.mark(RestOfLine) else kind,
        shape=replace(shape, marks=shape.marks + _MARKS_BY_NAME.get(declared.name, ())),
        positional=declared.kind is not declared.KEYWORD_ONLY,
        many=many,
        required=declared.default is declared.empty and not many,
        default=() if many else declared.default,
    )
