"""The one description of a record's type. Loading, reading, edits, schemas, columns and forms all follow it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from typing import Any, Self, get_args, get_origin

from brosok.dice import Dice
from brosok.engine import (
    Conditions,
    Count,
    FrozenMap,
    Internal,
    Range,
    Record,
    Shape,
    Shelf,
    fields_of,
    shape_of,
)
from brosok.engine.shelves import CONDITIONS
from brosok.wording import Text


class ValueKind(Enum):
    """A class is of the first kind whose base it has."""

    ANY = Any
    RECORD = Record
    """Of several variants, their field `kind` tells which, or else their first fields do."""
    CONDITIONS = Conditions
    """A map of conditions to their ages, which may be written as a list."""
    MAP = FrozenMap
    CHOICE = Enum
    FLAG = bool
    NUMBER = (int, float)
    DICE = Dice
    TEXT = Text
    """Words in both languages."""
    TUPLE = tuple
    """A fixed number of values."""
    LIST = list
    """Annotated as `tuple[X, ...]`."""
    STRING = str


@dataclass(frozen=True, eq=False)
class Description:
    kind: ValueKind
    cls: Any
    alternatives: tuple[Any, ...]
    """`cls` and the other classes that may stand here: a record's variants, or `str` beside an enum."""
    parts: tuple["Description", ...]
    """A map's keys and values, a list's items, or each place of a tuple."""
    optional: bool
    range: Range
    shelves: tuple[str, ...]
    """Those that a name is looked up on as it is read."""
    refers_to: tuple[str, ...] = ()
    """Those, and any that it may name as it stands."""
    internal: bool = False

    @property
    def fields(self) -> dict[str, "Description"]:
        """Those that people write."""
        return _public_fields(*self.alternatives) if self.kind is ValueKind.RECORD else {}

    def led_by(self, keys: Iterable[str]) -> Any:
        """Of variants that have no `kind`, the first whose first field is among these keys."""
        leads = {lead_of(each): each for each in self.alternatives}
        return next((leads[key] for key in keys if key in leads), None)

    @property
    def is_list(self) -> bool:
        """Whether it is written as values with commas between them."""
        return self.kind in (ValueKind.LIST, ValueKind.TUPLE, ValueKind.CONDITIONS)

    @property
    def choices(self) -> list[Enum]:
        return [member for each in self.alternatives if _is_a(each, Enum) for member in each]

    def members(self, above: tuple[Any, ...] = ()) -> Iterator[Enum]:
        """Every enum member that a value can hold, however deep. A record may hold one of its own kind."""
        yield from self.choices
        for inner in () if self.cls in above else (*self.parts, *self.fields.values()):
            yield from inner.members((*above, self.cls) if self.fields else above)

    def places(self, length: int) -> tuple["Description", ...]:
        """What stands at each place of a tuple, or of a list that is this long."""
        return self.parts * length if self.kind is ValueKind.LIST else self.parts

    def on_shelf(self, shelf: str | None) -> Self:
        return replace(self, shelves=(shelf,)) if shelf else self


def describe(annotation: object) -> Description:
    shape = annotation if isinstance(annotation, Shape) else shape_of(annotation)
    classes, inner = tuple(get_origin(each) or each for each in shape.types), get_args(shape.types[0])
    kind = next((kind for kind in ValueKind if _is_a(classes[0], kind.value)), ValueKind.STRING)
    if kind is ValueKind.CONDITIONS:
        inner = (*inner, Count)
    elif inner[1:] == (...,):
        kind, inner = ValueKind.LIST, inner[:1]
    bounds = shape.mark(Range) or Range()
    marks = [mark for mark in shape.marks if isinstance(mark, Shelf)]
    shelves, refers_to = tuple(x.name for x in marks if not x.as_typed), tuple(x.name for x in marks)
    parts = tuple(map(describe, inner))
    if kind is ValueKind.CONDITIONS:  # the catalogue's too
        parts = (replace(parts[0], alternatives=(parts[0].cls, str), refers_to=(CONDITIONS,)), *parts[1:])
    internal = shape.mark(Internal) is not None
    return Description(kind, classes[0], classes, parts, shape.optional, bounds, shelves, refers_to, internal)


@cache
def fields_in(*variants: Any) -> dict[str, Description]:
    """The fields of these record classes in the order declared, each as the first class to have it says."""
    found: dict[str, Description] = {}
    for variant in variants:
        found |= {name: describe(shape) for name, shape in fields_of(variant).items() if name not in found}
    return found


@cache
def _public_fields(*variants: Any) -> dict[str, Description]:
    return {name: field for name, field in fields_in(*variants).items() if not field.internal}


def lead_of(variant: Any) -> str:
    return next(iter(fields_of(variant)))


def _is_a(cls: object, base: Any) -> bool:
    return isinstance(cls, type) and issubclass(cls, base)
