"""The syntax tree. A node's `str` is its canonical notation; its `roll` gives a value and the working.

Trees are cached and shared, and never change. They are not frozen only because that slows the parser down.
"""

from dataclasses import dataclass, field
from functools import partial
from math import floor

from brosok.dice.operators import ARITHMETIC, COMPARISONS, Clamp, Explode, Operator, Piece, Pool, Selector
from brosok.dice.roller import Roller
from brosok.dice.typeset import SIGNS, Value, figure, listed
from brosok.dice.wording import say
from brosok.errors import BrosokError

Rolled = tuple[Value, str]

FUDGE = range(-1, 2)
DIVISIONS = ("/", "//", "%")


@dataclass(slots=True)
class Number:
    value: Value
    digits: str

    def __str__(self) -> str:
        return self.digits

    def roll(self, roller: Roller) -> Rolled:
        return self.value, self.digits.replace("-", "−")


@dataclass(slots=True)
class DiceTerm:
    """Dice of one kind with their operators. The count is `None` in `d20` and a group in `(1d4)d6`."""

    count: "int | Group | None"
    faces: range
    operators: tuple[Operator, ...] = ()
    after_count: str = field(init=False, compare=False)

    def __post_init__(self) -> None:
        kind = "F" if self.faces.start != 1 else len(self.faces)
        self.after_count = f"d{kind}{self._written_operators()}" if self.operators else f"d{kind}"

    def _written_operators(self) -> str:
        written = "".join(map(str, self.operators))
        # Two explosions keep their numbers, or `!` and `!` would read as `!!`.
        if "!" in written:
            explosions = [operator for operator in self.operators if isinstance(operator, Explode)]
            if len(explosions) == 1 and explosions[0].selector == Selector("==", self.faces[-1]):
                return written.replace(str(explosions[0]), explosions[0].mark)
        return written

    def __str__(self) -> str:
        return f"{'' if self.count is None else self.count}{self.after_count}"

    def roll(self, roller: Roller) -> Rolled:
        count = self.count
        if count is None:
            count, before = 1, ""
        elif isinstance(count, int):
            before = f"{count}"
        else:
            rolled, before = count.roll(roller)
            count = self.checked(rolled)
        if self.operators or self.faces.start != 1:
            pool = Pool(self._draw(roller, count), partial(self._draw, roller))
            total, faces = _settle(pool, self.operators)
            return total, f"{before}{self.after_count} ({faces})"
        drawn = roller.draw(len(self.faces), count)
        return sum(drawn), f"{before}{self.after_count} ({drawn[0] if count == 1 else listed(drawn)})"

    def checked(self, count: Value) -> int:
        """A rolled count as a whole number of dice."""
        if count < 0:
            raise BrosokError(say("impossible.count", term=str(self)))
        return floor(count)

    def _draw(self, roller: Roller, count: int) -> list[Piece]:
        drawn = roller.draw(len(self.faces), count)
        if self.faces.start == 1:
            return [Piece(face, f"{face}") for face in drawn]
        return [Piece(value, figure(value)) for value in (self.faces[face - 1] for face in drawn)]


@dataclass(slots=True)
class Group:
    """Brackets: around one expression, or around a set of several."""

    members: tuple["Node", ...]
    operators: tuple[Operator, ...] = ()

    def __str__(self) -> str:
        # The comma of `(3d6,)kh1` keeps the operator from reaching the dice.
        lone = len(self.members) == 1 and self.operators and not isinstance(self.operators[0], Clamp)
        return f"({','.join(map(str, self.members))}{',' if lone else ''}){''.join(map(str, self.operators))}"

    def roll(self, roller: Roller) -> Rolled:
        total, members = self.settle([member.roll(roller) for member in self.members])
        return total, f"({members}){''.join(map(str, self.operators))}"

    def settle(self, members: list[Rolled]) -> Rolled:
        return _settle(Pool([Piece(*member) for member in members], draw=lambda count: []), self.operators)


def _settle(pool: Pool, operators: tuple[Operator, ...]) -> Rolled:
    for operator in operators:
        operator.apply(pool)
    return sum([piece.value for piece in pool.kept]), listed([piece.shown for piece in pool.pieces])


@dataclass(slots=True)
class Labelled:
    inner: "Node"
    labels: str

    def __str__(self) -> str:
        return f"{self.inner}{self.labels}"

    def roll(self, roller: Roller) -> Rolled:
        value, shown = self.inner.roll(roller)
        return value, f"{shown} {self.labels}"


@dataclass(slots=True)
class Negated:
    inner: "Node"

    def __str__(self) -> str:
        return f"-{self.inner}"

    def roll(self, roller: Roller) -> Rolled:
        value, shown = self.inner.roll(roller)
        return -value, f"−{shown}"


@dataclass(slots=True)
class Chain:
    """The terms of a sum or the factors of a product: in a row, so that only brackets make a tree deep."""

    first: "Node"
    rest: tuple[tuple[str, "Node"], ...]
    is_sum: bool

    def __str__(self) -> str:
        return f"{self.first}{''.join(f'{sign}{operand}' for sign, operand in self.rest)}"

    def roll(self, roller: Roller) -> Rolled:
        total, working = self.first.roll(roller)
        for sign, operand in self.rest:
            value, shown = operand.roll(roller)
            if sign == "+":  # by far the commonest, so spared the tables
                total, working = total + value, f"{working} + {shown}"
                continue
            if not value and sign in DIVISIONS:
                raise BrosokError(say("impossible.division", divisor=str(operand)))
            total, working = ARITHMETIC[sign](total, value), f"{working} {SIGNS.get(sign, sign)} {shown}"
        return total, working


@dataclass(slots=True)
class Comparison:
    """A test of the total, worth 1 or 0."""

    left: "Node"
    sign: str
    right: "Node"

    def __str__(self) -> str:
        left = str(self.left)
        # With no space, `d6!>=5` would explode on 5 and 6.
        return f"{left}{' ' * left.endswith('!')}{self.sign}{self.right}"

    def roll(self, roller: Roller) -> Rolled:
        return self.judge(self.left.roll(roller), self.right.roll(roller))

    def judge(self, left: Rolled, right: Rolled) -> Rolled:
        passed = COMPARISONS[self.sign](left[0], right[0])
        return int(passed), f"{left[1]} {SIGNS.get(self.sign, self.sign)} {right[1]}"


Node = Number | DiceTerm | Group | Labelled | Negated | Chain | Comparison
