"""A formula as a record holds it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Self

from brosok.dice.formulas import Computed, Name, Term, Thrown, read_formula
from brosok.engine.names import folded
from brosok.engine.records import Record
from brosok.engine.words import say
from brosok.errors import BrosokError
from brosok.wording import Text

Path = tuple[str, ...]
"""The keys of a name: `target.max_hp` is `("target", "max hp")`."""

_DECIMAL_COMMA = re.compile(r"^(-?[0-9]+),([0-9]+)$")
_BRACES = re.compile(r"\{([^{}]*)\}")


class Formula(str):
    """The text as it was typed, which knows its tree and the names that it reads."""

    tree: Term
    names: dict[str, Path]
    has_dice: bool

    def __new__(cls, text: str) -> Self:
        formula = super().__new__(cls, text)
        formula.tree = read_formula(str(text))
        terms = list(formula.tree.walk())
        formula.names = {each.text: path_of(each.text) for each in terms if isinstance(each, Name)}
        formula.has_dice = any(isinstance(each, Thrown | Computed) for each in terms)
        return formula

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


@lru_cache(maxsize=1024)
def formula_of(text: str) -> Formula:
    return Formula(text)


@lru_cache(maxsize=8192)
def key_of(name: str) -> str:
    """A formula cannot hold a dash, so `psi_shield`, `Psi shield` and `psi-shield` are one name."""
    return folded(name.replace("_", " ").replace("-", " "))


@lru_cache(maxsize=4096)
def path_of(name: str) -> Path:
    return tuple(map(key_of, name.split(".")))


@lru_cache(maxsize=1024)
def with_formulas(text: str) -> tuple[str, ...]:
    """The pieces of a text such as `You lose {2d6} coins`. Those that stood in braces are `Formula`s."""
    return tuple(Formula(piece) if place % 2 else piece for place, piece in enumerate(_BRACES.split(text)))


class Figure(str):
    """What a game master wrote for a figure that they made up. Only a formula that names it needs it to be one."""

    @cached_property
    def formula(self) -> Formula | None:
        for truth, key in (("1", "effect.yes"), ("0", "effect.no")):
            if folded(self) in say.spellings(key):
                return formula_of(truth)
        with suppress(BrosokError):
            return formula_of(_DECIMAL_COMMA.sub(r"\1.\2", self))
        return None

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


def formulas_in(value: object) -> Iterator[Formula]:
    """Every formula that a record holds, however deep."""
    if isinstance(value, Formula):
        yield value
    elif isinstance(value, Text):
        pieces = (piece for text in (value.ru, value.en) for piece in with_formulas(text))
        yield from dict.fromkeys(piece for piece in pieces if isinstance(piece, Formula))
    elif isinstance(value, str):
        yield from formulas_in(getattr(value, "formula", None))
    elif isinstance(value, Record | Mapping | tuple):
        parts = value if isinstance(value, tuple) else _values(value)
        yield from (formula for part in parts for formula in formulas_in(part))


def _values(value: Record | Mapping[object, object]) -> Iterable[object]:
    """Braces in an entry's description are only braces."""
    if isinstance(value, Record):
        return [field for name, field in vars(value).items() if name != "text"]
    return value.values()
