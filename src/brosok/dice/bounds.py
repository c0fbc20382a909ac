"""What the text alone tells: the range of a result, and the refusals that need no dice."""

from collections.abc import Iterable
from fractions import Fraction
from math import floor
from typing import NamedTuple

from brosok.dice.limits import MAX_CHAIN, MAX_CHARACTERS, MAX_DICE, MAX_DIGITS, TOO_LARGE
from brosok.dice.operators import (
    COMPARISONS,
    AddOne,
    Clamp,
    Count,
    Drop,
    Explode,
    Keep,
    Operator,
    Piece,
    Reroll,
)
from brosok.dice.tree import PRODUCTS, Comparison, Group, Labelled, Negated, Node, Number, Product, Sum, Throw
from brosok.dice.typeset import Value
from brosok.dice.wording import say
from brosok.errors import BrosokError

# Stands for infinity, and stays an integer: no line has the characters to reach it.
_UNBOUNDED: int = 10 ** (2 * MAX_CHARACTERS)


class Span(NamedTuple):
    """No value lies outside `low` to `high`, though none need reach them. At least `dice` dice are drawn."""

    low: Value
    high: Value
    dice: int = 0


def check(trees: Iterable[Node]) -> None:
    """Refuse a line that cannot be rolled, whatever the dice show."""
    dice = 0
    for tree in trees:
        low, high, drawn = span(tree)
        dice += drawn
        if dice > MAX_DICE:
            raise BrosokError(say("limit.dice", limit=MAX_DICE))
        if low >= TOO_LARGE or high <= -TOO_LARGE:
            raise BrosokError(say("limit.digits", limit=MAX_DIGITS))


def span(node: Node) -> Span:
    match node:
        case Throw():
            return _throw(node)
        case Number():
            return Span(node.value, node.value)
        case Sum():
            return _sum([span(node.first), *(_signed(sign, span(term)) for sign, term in node.rest)])
        case Product():
            return _product(node)
        case Group():
            return _group(node)
        case Labelled():
            return span(node.inner)
        case Negated():
            return _signed("-", span(node.inner))
        case Comparison():
            left, right = span(node.left), span(node.right)
            if left.low == left.high and right.low == right.high:
                verdict = int(COMPARISONS[node.sign](left.low, right.low))
                return Span(verdict, verdict, left.dice + right.dice)
            return Span(0, 1, left.dice + right.dice)


def _signed(sign: str, term: Span) -> Span:
    return term if sign == "+" else Span(-term.high, -term.low, term.dice)


def _sum(terms: list[Span]) -> Span:
    lows, highs, dice = zip(*terms, strict=True)
    return Span(sum(lows), sum(highs), sum(dice))


def _product(product: Product) -> Span:
    left = span(product.first)
    for sign, factor in product.rest:
        right = span(factor)
        if sign != "*" and right.low == right.high == 0:
            raise BrosokError(say("impossible.division", divisor=str(factor)))
        if sign == "%" and (left.low < left.high or right.low < right.high):
            ends = [0, right.low, right.high]
        elif sign != "*" and right.low <= 0 <= right.high:
            ends = [-_UNBOUNDED, _UNBOUNDED]
        else:
            ends = [PRODUCTS[sign](a, b) for a in (left.low, left.high) for b in (right.low, right.high)]
        left = Span(max(min(ends), -_UNBOUNDED), min(max(ends), _UNBOUNDED), left.dice + right.dice)
    return left


def _group(group: Group) -> Span:
    members = [span(member) for member in group.members]
    whole = _sum(members)
    if not group.operators:
        return whole
    if whole.low == whole.high:
        total, _ = group.settle([Piece(member.low, "") for member in members])
        return Span(total, total, whole.dice)
    low, high = min(member.low for member in members), max(member.high for member in members)
    pool = _PoolSpan(len(members), len(members), low, high)
    for operator in group.operators:
        pool = pool.narrowed(operator)
    return pool.total(whole.dice)


def _throw(throw: Throw) -> Span:
    faces = throw.faces
    if isinstance(throw.count, Group):
        count = span(throw.count)
        fewest, most, dice = max(floor(count.low), 0), throw.checked(count.high), count.dice
    else:
        fewest = most = 1 if throw.count is None else throw.count
        dice = 0
    pool = _PoolSpan(fewest, most, faces[0], faces[-1])
    for operator in throw.operators:
        if isinstance(operator, Reroll | AddOne | Explode):
            _refuse_endless(throw, operator, pool.fewest)
            pool = pool.widened(operator, faces)
        else:
            pool = pool.narrowed(operator)
    return pool.total(dice + fewest)


def _refuse_endless(throw: Throw, operator: Reroll | AddOne | Explode, dice: int) -> None:
    selector, sides = operator.selector, len(throw.faces)
    if isinstance(operator, Explode) and not selector.by_rank and selector.count_in(throw.faces) == sides:
        raise BrosokError(say("impossible.explosion", term=str(throw)))
    if isinstance(operator, Reroll) and operator.until_clear:
        clear = 0 if selector.by_rank else sides - selector.count_in(throw.faces)
        if not clear:
            raise BrosokError(say("impossible.reroll", term=str(throw)))
        if Fraction(dice * sides, clear) > MAX_DICE:
            raise BrosokError(say("limit.rerolls", term=str(throw), limit=MAX_DICE))


class _PoolSpan(NamedTuple):
    """How many pieces may still count, and what one of them may be worth."""

    fewest: int
    most: int
    low: Value
    high: Value

    def total(self, dice: int) -> Span:
        fewest, most, low, high = self
        return Span(min(fewest * low, most * low), max(fewest * high, most * high), dice)

    def narrowed(self, operator: Operator) -> "_PoolSpan":
        fewest, most, low, high = self
        match operator:
            case Clamp():
                return _PoolSpan(fewest, most, operator.clamped(low), operator.clamped(high))
            case Count():
                return _PoolSpan(fewest, most, 0, 1)
            case Keep(selector) if selector.by_rank:
                return _PoolSpan(min(fewest, selector.number), min(most, selector.number), low, high)
            case Drop(selector) if selector.by_rank:
                return _PoolSpan(max(fewest - selector.number, 0), max(most - selector.number, 0), low, high)
        return _PoolSpan(0, most, low, high)

    def widened(self, operator: Reroll | AddOne | Explode, faces: range) -> "_PoolSpan":
        fewest, most = self.fewest, self.most
        low, high = min(self.low, faces[0]), max(self.high, faces[-1])
        match operator:
            case AddOne():
                most += 1
            case Explode(compounds=True):
                low, high = low + MAX_CHAIN * min(faces[0], 0), high + MAX_CHAIN * faces[-1]
            case Explode():
                most *= MAX_CHAIN + 1
        return _PoolSpan(fewest, most, low, high)
