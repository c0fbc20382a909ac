"""Frozen values. Odds merge equal states and cache rules by their arguments, so all state is made of these."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial, wraps
from typing import Any, ClassVar, Concatenate, NoReturn, ParamSpec, Self, TypeVar, cast, dataclass_transform

K = TypeVar("K")
V = TypeVar("V")
P = ParamSpec("P")

_MOST_REMEMBERED = 2048
_new = object.__new__


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record:
    """A frozen, keyword-only dataclass that is cheap to copy and to hash."""

    __slots__ = ("__dict__", "_hash")
    _hash: int | None

    shorthand: ClassVar[str | None] = None
    """The field that a bare number fills, so that a file may say `armour: 3`."""
    stored_as: ClassVar[Mapping[str, str]] = {}
    """For a field that is stored under another key, that key."""
    sparse: ClassVar[bool] = False
    """Whether fields that have their defaults go unstored."""
    inlined: ClassVar[tuple[str, ...]] = ()
    """Fields, each a record or a map, whose keys people write among this record's own."""
    names_nobody: ClassVar[tuple[str, ...]] = ()
    """Fields whose words are not characters' names, even where they are the same."""
    worded_under: ClassVar[str] = "field"
    """The start of the keys in the wording that hold its fields' names."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        dataclass(frozen=True, kw_only=True, eq=False)(cls)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        fields = self.__dict__ | changes
        if len(fields) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no field {changes.keys() - self.__dict__.keys()}")
        copy = _new(type(self))
        _set_fields(copy, fields)
        _set_hash(copy, None)  # finding the slot empty would cost an exception
        return copy

    def completed(self, stated: frozenset[str]) -> Self:
        """Called on what a user wrote: fill in defaults that depend on other fields, refuse contradictions."""
        return self

    def __eq__(self, other: object) -> bool:
        return other.__class__ is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        try:
            if (known := self._hash) is not None:
                return known
        except AttributeError:
            pass
        _set_hash(self, known := hash(tuple(self.__dict__.values())))
        return known

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__  # without the hash, which differs from process to process


_set_fields, _set_hash = vars(Record)["__dict__"].__set__, vars(Record)["_hash"].__set__


def remembered(function: Callable[P, V]) -> Callable[P, V]:
    """For a function of frozen values that draws no die: odds and forecasts call it again and again."""
    return cast(Callable[P, V], lru_cache(maxsize=_MOST_REMEMBERED, typed=True)(function))


def derived_once(function: Callable[Concatenate[K, P], V]) -> Callable[Concatenate[K, P], V]:
    """For work that goes through the whole of a large frozen value, such as a catalogue.

    The last few results stay in the value's slot `_derived`, and go when it does. With no such slot, none stay.
    """
    return _kept_in_the_first(function, 16)


def remembered_with(function: Callable[Concatenate[K, P], V]) -> Callable[Concatenate[K, P], V]:
    """`remembered`, for a function of a catalogue and more. It keeps no outdated catalogue in memory."""
    return _kept_in_the_first(function, _MOST_REMEMBERED)


def _kept_in_the_first(function: Callable[Concatenate[K, P], V], most: int) -> Callable[Concatenate[K, P], V]:
    @wraps(function)
    def recalled(whole: K, /, *arguments: P.args, **options: P.kwargs) -> V:
        if (derived := getattr(whole, "_derived", None)) is None:
            if not hasattr(type(whole), "_derived"):
                return function(whole, *arguments, **options)
            object.__setattr__(whole, "_derived", derived := {})
        if function not in derived:
            derived[function] = lru_cache(maxsize=most, typed=True)(partial(function, whole))
        result: V = derived[function](*arguments, **options)
        return result

    return recalled


def without(items: tuple[V, ...], item: V) -> tuple[V, ...]:
    """Less one such item, if there is one."""
    place = items.index(item) if item in items else len(items)
    return items[:place] + items[place + 1 :]


class FrozenMap(dict[K, V]):
    """A dict that cannot change, and so can be hashed."""

    __slots__ = ()

    def put(self, key: K, value: V) -> Self:
        return type(self)({**self, key: value})

    def without(self, *keys: object) -> Self:
        return type(self)([item for item in self.items() if item[0] not in keys])

    def only(self, keys: Container[K]) -> Self:
        return type(self)([item for item in self.items() if item[0] in keys])

    def _frozen(self, *_: object, **__: object) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _frozen

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items())) if self else 0

    def __reduce__(self) -> tuple[type[Self], tuple[dict[K, V]]]:
        return type(self), (dict(self),)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self)})"
