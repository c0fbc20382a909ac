"""The ways in: `roll` and `odds` for a line that a player typed, `Dice` for an expression in a rule."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from math import floor, gcd
from types import MappingProxyType

from brosok.dice.bounds import check, span
from brosok.dice.distribution import Distribution
from brosok.dice.hints import hint_for
from brosok.dice.limits import TOO_LARGE
from brosok.dice.parser import ParsedLine, check_length, parse
from brosok.dice.roller import Roller
from brosok.dice.rolls import Roll, roll_several, roll_tree
from brosok.dice.sources import SeededSource, Source, SystemSource, TypedSource
from brosok.dice.tree import Chain, Comparison, Group, Node, Number
from brosok.dice.wording import say
from brosok.errors import BrosokError
from brosok.wording import Message

_SYSTEM = SystemSource()


@lru_cache(maxsize=1024)
def read(text: str) -> ParsedLine:
    """A line, parsed and cleared of every refusal that needs no dice."""
    line = parse(text)
    check(line.trees)
    return line


@lru_cache(maxsize=1024)
def hint(text: str) -> Message | None:
    """A remark on a line that rolls, but probably not as it was meant."""
    return hint_for(read(text), text)


def roll(
    text: str, dice: Iterable[int] | None = None, *, seed: int | None = None, source: Source | None = None
) -> Roll:
    """Roll a line of notation: with the faces in `dice`, from a `seed`, from a `source`, or else for real."""
    line = read(text)
    if (dice is not None) + (seed is not None) + (source is not None) > 1:
        raise BrosokError(say("faces.two_sources"))
    typed = None if dice is None else TypedSource(dice)
    if source is None:
        source = typed or (_SYSTEM if seed is None else SeededSource(seed))
    if line.several:
        result = roll_several(line, Roller(source))
    else:
        result = roll_tree(line.parts[0][0], Roller(source), line.comment)
    if typed:
        typed.finish()
    result.hint = hint(text)
    return result


def odds(text: str) -> Distribution:
    """The chance of each total that `roll(text)` can give: exact if feasible, and otherwise estimated."""
    from brosok.dice import chances

    trees = read(text).trees
    with suppress(chances.TooMuchWork):
        return Distribution(chances.exact_weights(trees))
    with suppress(chances.TooMuchWork):
        return Distribution(chances.sampled_weights(trees), "estimated", chances.exact_summary(trees))
    raise BrosokError(say("odds.too_large"))


class Dice:
    """One expression, such as a weapon's damage. Immutable, and equal to any with the same canonical text."""

    __slots__ = ("_text", "_tree")

    def __init__(self, tree: Node) -> None:
        self._tree = tree
        self._text = str(tree)
        check_length(self._text)

    @staticmethod
    def parse(text: str) -> "Dice":
        """Read one expression. Repeats and comments are refused."""
        return _parse(text)

    def roll(self, source: Source) -> Roll:
        return roll_tree(self._tree, Roller(source))

    def weights(self) -> Mapping[int, int]:
        """Each total in rising order, with a whole number in exact proportion to its chance."""
        return _weights(self)

    @property
    def lowest(self) -> int:
        return _ends(self)[0]

    @property
    def highest(self) -> int:
        return _ends(self)[1]

    @property
    def constant(self) -> int:
        """The whole numbers that are simply added: 35 in `35+d10`, −1 in `2d6-1`, 0 in `2*d6`."""
        spans = ((sign, span(term)) for sign, term in self._terms())
        return sum(sign * int(low) for sign, (low, _, dice) in spans if not dice and low.denominator == 1)

    def plus(self, amount: int) -> "Dice":
        """These dice with `amount` added to their first plain number, or else after them."""
        if not amount:
            return self
        terms = self._terms()
        written = [f"{'+' if sign > 0 else '-'}{term}" for sign, term in terms]
        for place, (sign, term) in enumerate(terms):
            if isinstance(term, Number) and isinstance(term.value, int):
                number = sign * term.value + amount
                written[place] = f"{number:+}" if number else ""
                break
        else:
            written.append(f"{amount:+}")
        return _parse("".join(written) or "0")

    def _terms(self) -> list[tuple[int, Node]]:
        tree = self._tree
        if isinstance(tree, Chain) and tree.is_sum:
            return [(1, tree.first), *((1 if sign == "+" else -1, term) for sign, term in tree.rest)]
        return [(1, Group((tree,)) if isinstance(tree, Comparison) else tree)]

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Dice.parse({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return self._text == other._text if isinstance(other, Dice) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[Callable[[str], "Dice"], tuple[str]]:
        return Dice.parse, (self._text,)


@lru_cache(maxsize=1024)
def _parse(text: str) -> Dice:
    line = read(text)
    tree = line.trees[0]
    if line.several or line.comment:
        raise BrosokError(say("syntax.one_expression", text=text.strip(), first=str(tree)))
    return Dice(tree)


@lru_cache(maxsize=256)
def _weights(dice: Dice) -> Mapping[int, int]:
    from brosok.dice import chances

    try:
        weights = chances.exact_weights([dice._tree])
    except chances.TooMuchWork:
        raise BrosokError(say("odds.not_exact", text=str(dice))) from None
    common = gcd(*weights.values())
    return MappingProxyType({total: weights[total] // common for total in sorted(weights)})


@lru_cache(maxsize=1024)
def _ends(dice: Dice) -> tuple[int, int]:
    """The lowest and highest totals. Where there are no exact odds, bounds that no total passes."""
    with suppress(BrosokError):
        return min(dice.weights()), max(dice.weights())
    low, high, _ = span(dice._tree)
    return max(floor(low), -TOO_LARGE), min(floor(high), TOO_LARGE)
