"""Marks for `Annotated` fields and parameters. Files, commands, help and forms are all read off them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from enum import Enum, StrEnum, auto
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from brosok.engine.notes import Audience
from brosok.engine.records import remembered

M = TypeVar("M")


@dataclass(frozen=True)
class Range:
    """The bounds of a number, both included."""

    low: int = -1_000_000
    high: int = 1_000_000


@dataclass(frozen=True)
class Shelf:
    """The name of an entry on this shelf of the catalogue may stand here.

    A record gets the entry's figures. A string gets the entry's id, or stays as typed if there is none;
    it may bear several such marks. One that is kept `as_typed` refers to the entry all the same.
    """

    name: str
    as_typed: bool = False


@dataclass(frozen=True)
class Among:
    """A parameter whose choices depend on the world. `choices` gives the spellings of each.

    `understands` tells of any other text whether the rule can make it out. Such a text may have a count.
    A choice of one that `needs_its_name` is read only after the option's name, and never as a bare word.
    Among the names of people «Иванова» need not be a form of «Иванов», so one that is `uninflected` asks.
    """

    choices: Callable[[Any], Mapping[str, Iterable[str]]]
    or_any_text: bool = False
    understands: Callable[[Any, str], bool] = lambda world, text: False
    needs_its_name: bool = False
    uninflected: bool = False


@dataclass(frozen=True)
class Carried:
    """A parameter that names one of the actor's things or, if it is `the_targets`, one of the target's.

    `things(world, sheet)` gives them as the rule takes them, for forms to offer.
    """

    things: Callable[[Any, Any], Iterable[str]]
    the_targets: bool = False


@dataclass(frozen=True)
class RestOfLine:
    """A parameter that takes whatever follows. A `verbatim` one may be long, and has no flags or comment."""

    verbatim: bool = False
    longest: int | None = None
    """Of a verbatim one, if it has a limit of its own."""


@dataclass(frozen=True)
class Lengthy:
    """A text that may run to a paragraph, for which an editor has a larger field."""


@dataclass(frozen=True)
class Default:
    """The default of an option that verbs share through a `TypedDict`, which has no place for one."""

    value: object = None


@dataclass(frozen=True)
class Secret:
    """A field that, even on an open sheet, only the game master and this audience may see."""

    audience: Audience = Audience.NOBODY


@dataclass(frozen=True)
class Unlisted:
    """An option that only buttons give. Help, completions, forms and the log leave it out."""


@dataclass(frozen=True)
class Internal:
    """A field that Brosok keeps for itself. No hint, schema, column or form offers it."""


class StatedBy(Enum):
    """Who may state a parameter, besides the game master."""

    ANYONE = auto()
    ANYONE_NOTED = auto()
    """Any player, and the report says that they did."""
    MASTER = auto()
    """Players only where the table has `allow mod`, and the report says that they did."""
    TARGET = auto()
    """The player of the action's target."""


class Numeral(Enum):
    """How a number shows which parameter it is for, when it is typed with no option's name."""

    SIGNED = auto()
    """`+2`."""
    TIMES = auto()
    """`x3`, or a number before the name of what it counts."""
    REPEATS = auto()
    """`x3` or «3 раза», but never a bare number."""
    ENTRY = auto()
    """`#5` or «№5»."""
    PERCENT = auto()
    """`80%`."""


class Origin(StrEnum):
    BOOK = "book"
    INFERRED = "inferred"
    SUPPLIED = "supplied"


@dataclass(frozen=True)
class Ruling:
    """A field of a game's rulings: the rule that it settles, and where its default comes from."""

    rule: str
    origin: Origin
    in_forecasts: bool = True
    """False if no fight that the game's tactics play can meet it, so that it is not offered for comparison."""


@dataclass(frozen=True)
class Shape:
    """An annotation taken apart: its alternatives other than None, and its marks."""

    types: tuple[Any, ...]
    optional: bool
    marks: tuple[object, ...]

    def mark(self, kind: type[M]) -> M | None:
        return next((mark for mark in self.marks if isinstance(mark, kind)), None)


def shape_of(annotation: object) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        inner = shape_of(arguments[0])
        return Shape(inner.types, inner.optional, arguments[1:] + inner.marks)
    if origin in (Union, UnionType):
        parts = [shape_of(argument) for argument in arguments if argument is not NoneType]
        types = tuple(each for part in parts for each in part.types)
        return Shape(types, NoneType in arguments, tuple(mark for part in parts for mark in part.marks))
    return Shape((annotation,), False, ())


@remembered
def fields_of(record: Any) -> dict[str, Shape]:
    """The shape of each field of a record class, in the order declared."""
    hints = get_type_hints(record, include_extras=True)
    return {name: shape_of(hints[name]) for name in (field.name for field in fields(record))}


Count = Annotated[int, Range(0)]
Positive = Annotated[int, Range(1)]
Metres = Annotated[float, Range(0)]
Mod = Annotated[int, StatedBy.MASTER, Numeral.SIGNED]
"""The game master's modifier."""
Noted = Annotated[M, StatedBy.ANYONE_NOTED]
"""`Noted[bool]`: a player's claim that is the game master's to judge."""
