"""Sheets that exact odds leave open: one value that stands for all that may have become of a character.

Twelve victims with 700 outcomes each are then twelve values, and not 700 to the twelfth worlds. An open sheet
answers whatever is the same in all its outcomes. Any other question raises `SheetIsRead`, so a rule that does
depend on the outcome can never be given wrong odds.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from types import FunctionType, MethodType
from typing import Any, TypeVar, cast
from weakref import WeakValueDictionary

from brosok.engine.character import Character, S
from brosok.engine.open_conditions import has_open, spelt_out
from brosok.engine.records import FrozenMap, Record
from brosok.engine.weights import added_up

T = TypeVar("T")


class SheetIsRead(Exception):
    def __init__(self, name: str) -> None:
        self.name = name


class _Varying(Record):
    """The fields in which the outcomes differ, and the weight of each set of their values."""

    fields: tuple[str, ...]
    weights: FrozenMap[tuple[object, ...], int]
    final: bool = False
    kind: type[Character] = Character
    """Two games' conditions may be equal as text, and must not stand for each other in a cache."""


_in_use = WeakValueDictionary[int, _Varying]()


def _shared(varying: _Varying) -> _Varying:
    """An equal one that is in use, if any is. Caches then find it without comparing a thousand rows each time."""
    known = _in_use.setdefault(hash(varying), varying)
    return known if known == varying else varying


class OpenSheet:
    """In `_common`, the fields that vary are None."""

    __slots__ = ("_common", "_hash", "_varying", "name")

    def __init__(self, common: Character, varying: _Varying) -> None:
        self._common, self._varying, self._hash = common, varying, hash((common, varying))
        self.name = common.name  # a world finds its sheets by it, and `__getattr__` is slow

    def __getattr__(self, name: str) -> Any:
        common = self._common
        if name in self._varying.fields or name == "__dict__":
            raise SheetIsRead(common.name)
        if name in common.__dict__:
            return common.__dict__[name]
        member = getattr(type(common), name)
        if isinstance(member, FunctionType):
            return MethodType(member, self)
        if not isinstance(member, property):
            return member
        try:
            return member.__get__(self)
        except SheetIsRead:
            return _agreed(self, name)

    @property  # type: ignore[misc]
    def __class__(self) -> type[Character]:  # type: ignore[override]
        """For `isinstance` and `super`."""
        return type(self._common)

    def but(self, **changes: object) -> "OpenSheet":
        if not changes.keys().isdisjoint(self._varying.fields):
            raise SheetIsRead(self._common.name)
        return OpenSheet(self._common.but(**changes), self._varying)

    def __eq__(self, other: object) -> bool:
        if type(other) is OpenSheet:
            return (self._common, self._varying) == (other._common, other._varying)
        return other == self if isinstance(other, Record) else False

    def __hash__(self) -> int:
        return self._hash


@lru_cache(maxsize=256)
def _agreed(sheet: Character, name: str) -> object:
    return in_every_outcome(attrgetter(name), sheet)


def in_every_outcome(read: Callable[[S], T], sheet: S) -> T:
    """`read(sheet)`, if the answer is the same however it ends."""
    answers = [read(each) for each, _ in possible(sheet)]
    if not answers or answers.count(answers[0]) < len(answers):
        raise SheetIsRead(sheet.name)
    return answers[0]


def is_open(sheet: object) -> bool:
    return type(sheet) is OpenSheet


def varies(sheet: object, field: str) -> bool:
    return type(sheet) is OpenSheet and field in sheet._varying.fields


def is_final(sheet: object) -> bool:
    return type(sheet) is OpenSheet and sheet._varying.final


def one_of(outcomes: Iterable[tuple[S, int]], *, final: bool = False) -> S:
    """The sheet that stands for these sheets of one character, each with its weight."""
    listed = list(outcomes)
    sheets, weights = zip(*listed, strict=True)
    first: S = sheets[0]
    columns = zip(*(vars(each).values() for each in sheets), strict=True)
    varying = {name: x for name, x in zip(vars(first), columns, strict=True) if x.count(x[0]) < len(x)}
    if "conditions" not in varying and has_open(first):  # chances must not be taken for what is common
        return one_of(spelt_out(listed), final=final)
    if not varying:
        return first
    rows = FrozenMap(added_up(zip(zip(*varying.values(), strict=True), weights, strict=True)))
    rest = _shared(_Varying(fields=(*varying,), weights=rows, final=final, kind=type(first)))
    return cast(S, OpenSheet(first.but(**dict.fromkeys(varying)), rest))


def possible(sheet: S, only: Collection[str] | None = None) -> Iterator[tuple[S, int]]:
    """Each outcome with its weight. One may come more than once.

    Given `only`, they are told apart by those fields and good for no others.
    """
    if not is_open(sheet):
        yield sheet, 1
        return
    common, varying = cast(OpenSheet, sheet)._common, cast(OpenSheet, sheet)._varying
    if only is not None:
        varying = _narrowed(varying, tuple(only))
    rows = ((dict(zip(varying.fields, row, strict=True)), weight) for row, weight in varying.weights.items())
    outcomes = [(cast(S, common.but(**row)), weight) for row, weight in rows]
    yield from spelt_out(outcomes) if "conditions" in varying.fields else outcomes


def however_it_ends(change: Callable[[S], S], sheet: S) -> S:
    """`change(sheet)`, for a change that draws no die and must not stop the sheet from staying open."""
    if not is_open(sheet):
        return change(sheet)
    return one_of(((change(each), weight) for each, weight in possible(sheet)), final=is_final(sheet))


def unread(sheet: S) -> S:
    """With nothing to be read but its name. It is equal for all the sheets of one character."""
    common = cast(OpenSheet, sheet)._common if is_open(sheet) else sheet
    fields = tuple(name for name in vars(common) if name != "name")
    return cast(
        S, OpenSheet(common.but(**dict.fromkeys(fields)), _Varying(fields=fields, weights=FrozenMap()))
    )


@lru_cache(maxsize=256)
def _narrowed(varying: _Varying, only: tuple[str, ...]) -> _Varying:
    places = [place for place, name in enumerate(varying.fields) if name in only]
    rows = ((tuple([row[place] for place in places]), weight) for row, weight in varying.weights.items())
    return _Varying(
        fields=tuple(varying.fields[place] for place in places), weights=FrozenMap(added_up(rows))
    )
