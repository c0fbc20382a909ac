"""What may follow dice or a set: keep, drop, reroll, explode, clamp, count. Also the signs of arithmetic."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from operator import add, attrgetter, eq, floordiv, ge, gt, le, lt, mod, mul, ne, sub

from brosok.dice.limits import MAX_CHAIN
from brosok.dice.typeset import Value, figure

COMPARISONS: dict[str, Callable[[Value, Value], bool]]
COMPARISONS = {"==": eq, "!=": ne, "<": lt, ">": gt, "<=": le, ">=": ge}
ARITHMETIC: dict[str, Callable[[Value, Value], Value]]
ARITHMETIC = {"+": add, "-": sub, "*": mul, "/": Fraction, "//": floordiv, "%": mod}

_BY_VALUE = attrgetter("value")


@dataclass(slots=True, eq=False)
class Piece:
    """A rolled die or a member of a set, with its story so far: `1→4`, `6!`, `~2~`."""

    value: Value
    shown: str


class Pool:
    """The pieces of one term: all that are to be shown, and those of them that still count."""

    __slots__ = ("draw", "kept", "pieces")

    def __init__(self, pieces: list[Piece], draw: Callable[[int], list[Piece]]) -> None:
        self.pieces = pieces
        self.kept = pieces.copy()
        self.draw = draw

    def add(self, pieces: list[Piece]) -> None:
        self.pieces += pieces
        self.kept += pieces


@dataclass(slots=True)
class Selector:
    """Which pieces an operator touches: those that compare so with a number, or the `h`ighest or `l`owest."""

    kind: str
    number: int

    def __str__(self) -> str:
        return str(self.number) if self.kind == "==" else f"{self.kind}{self.number}"

    @property
    def by_rank(self) -> bool:
        return self.kind in ("h", "l")

    def matches(self, value: Value) -> bool:
        return COMPARISONS[self.kind](value, self.number)

    def count_in(self, faces: range) -> int:
        """How many of a die's faces match, without looking at each."""
        below = min(max(self.number - faces.start, 0), len(faces))
        equal = int(self.number in faces)
        above = len(faces) - below - equal
        return sum(n for n, step in ((below, -1), (equal, 0), (above, 1)) if self.matches(self.number + step))

    def pick(self, pieces: list[Piece]) -> list[Piece]:
        """The chosen pieces, in the order that they lie."""
        chosen = self.choose(pieces)
        return [piece for piece in pieces if piece in chosen]

    def choose(self, pieces: list[Piece]) -> set[Piece]:
        """Among equals in rank, the earlier piece is chosen."""
        if self.by_rank:
            return set(sorted(pieces, key=_BY_VALUE, reverse=self.kind == "h")[: self.number])
        compare, number = COMPARISONS[self.kind], self.number
        return {piece for piece in pieces if compare(piece.value, number)}


@dataclass(slots=True)
class Filter:
    """The chosen pieces are kept, or else they are dropped."""

    selector: Selector
    keeps: bool

    def __str__(self) -> str:
        if self.keeps:
            return f"k={self.selector}" if self.selector.kind == "==" else f"k{self.selector}"
        return f"d{self.selector}" if self.selector.by_rank else f"p{self.selector}"

    def apply(self, pool: Pool) -> None:
        chosen = self.selector.choose(pool.kept)
        dropped = set(pool.kept) - chosen if self.keeps else chosen
        for piece in dropped:
            piece.shown = f"~{piece.shown}~"
        pool.kept = [piece for piece in pool.kept if piece not in dropped]


@dataclass(slots=True)
class Reroll:
    selector: Selector
    until_clear: bool

    def __str__(self) -> str:
        return f"{'rr' if self.until_clear else 'ro'}{self.selector}"

    def apply(self, pool: Pool) -> None:
        chosen = self.selector.pick(pool.kept)
        while chosen:
            for piece, fresh in zip(chosen, pool.draw(len(chosen)), strict=True):
                piece.value = fresh.value
                piece.shown += f"→{fresh.shown}"
            chosen = self.selector.pick(chosen) if self.until_clear else []


@dataclass(slots=True)
class AddOne:
    """One more die, if any die matches."""

    selector: Selector

    def __str__(self) -> str:
        return f"ra{self.selector}"

    def apply(self, pool: Pool) -> None:
        if chosen := self.selector.pick(pool.kept):
            chosen[0].shown += "!"
            pool.add(pool.draw(1))


@dataclass(slots=True)
class Explode:
    """One more die for each that matches, wave after wave. Compounding adds a chain into its first die."""

    selector: Selector
    compounds: bool

    def __str__(self) -> str:
        return f"{self.mark}{self.selector}"

    @property
    def mark(self) -> str:
        return "!!" if self.compounds else "!"

    def apply(self, pool: Pool) -> None:
        first_of = {piece: piece for piece in pool.kept}
        wave = pool.kept
        for _ in range(MAX_CHAIN):
            if not (exploding := self._exploding(wave, first_of)):
                break
            wave = pool.draw(len(exploding))
            for piece, fresh in zip(exploding, wave, strict=True):
                piece.shown += "!"
                first_of[fresh] = first_of[piece]
        extra = [piece for piece, first in first_of.items() if piece is not first]
        if not self.compounds:
            pool.add(extra)
            return
        for piece in extra:
            first_of[piece].value += piece.value
            first_of[piece].shown += f"+{piece.shown}"

    def _exploding(self, wave: list[Piece], drawn: dict[Piece, Piece]) -> list[Piece]:
        if not self.selector.by_rank:
            return self.selector.pick(wave)
        ranked = self.selector.choose(list(drawn))
        return [piece for piece in wave if piece in ranked]


@dataclass(slots=True)
class Clamp:
    bound: int
    raises: bool

    def __str__(self) -> str:
        return f"{'mi' if self.raises else 'ma'}{self.bound}"

    def clamped(self, value: Value) -> Value:
        return max(value, self.bound) if self.raises else min(value, self.bound)

    def apply(self, pool: Pool) -> None:
        mark = f"{'↑' if self.raises else '↓'}{figure(self.bound)}"
        for piece in Selector("<" if self.raises else ">", self.bound).choose(pool.kept):
            piece.value = self.bound
            piece.shown += mark


@dataclass(slots=True)
class CountHits:
    """Each piece that matches is worth 1 and the others nothing. No operator may follow."""

    selector: Selector

    def __str__(self) -> str:
        return f"cs{self.selector}"

    def apply(self, pool: Pool) -> None:
        pool.kept = self.selector.pick(pool.kept)
        for piece in pool.kept:
            piece.value = 1
            piece.shown += "*"


Operator = Filter | Reroll | AddOne | Explode | Clamp | CountHits
