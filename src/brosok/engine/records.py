"""Frozen values. Odds merge equal states and cache rules by their arguments, so all state is made of these."""

from collections.abc import ItemsView, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Self, TypeVar, dataclass_transform

K = TypeVar("K")
V = TypeVar("V")


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Record:
    """A frozen, keyword-only dataclass that is cheap to copy and to hash."""

    __slots__ = ("__dict__", "_hash")
    _hash: int

    shorthand: ClassVar[str | None] = None
    """The field that a bare number fills, so that a file may say `armour: 3`."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        dataclass(frozen=True, kw_only=True, eq=False)(cls)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed."""
        fields = self.__dict__ | changes
        if len(fields) != len(self.__dict__):
            raise TypeError(f"{type(self).__name__} has no field {changes.keys() - self.__dict__.keys()}")
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", fields)
        return copy

    def completed(self, stated: frozenset[str]) -> Self:
        """Called on what a user wrote: fill in defaults that depend on other fields, refuse contradictions."""
        return self

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.__dict__ == self.__dict__

    def __hash__(self) -> int:
        try:
            return self._hash
        except AttributeError:
            object.__setattr__(self, "_hash", hash(tuple(self.__dict__.values())))
            return self._hash

    def __getstate__(self) -> dict[str, object]:
        return self.__dict__  # without the hash, which differs from process to process


class FrozenMap(Mapping[K, V]):
    """A hashable mapping. It keeps the order of its keys but, like a dict, ignores it in comparisons."""

    __slots__ = ("_items",)

    def __init__(self, items: Mapping[K, V] | Iterable[tuple[K, V]] = ()) -> None:
        self._items = dict(items)

    def put(self, key: K, value: V) -> Self:
        return type(self)({**self._items, key: value})

    def without(self, *keys: object) -> Self:
        return type(self)([item for item in self._items.items() if item[0] not in keys])

    def items(self) -> ItemsView[K, V]:
        return self._items.items()

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __contains__(self, key: object) -> bool:
        return key in self._items

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __eq__(self, other: object) -> bool:
        return self._items == (other._items if isinstance(other, FrozenMap) else other)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._items})"
