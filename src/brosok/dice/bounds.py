"""What the text alone tells: the range of a result, and the refusals that need no dice."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import floor

from brosok.dice.limits import MAX_CHAIN, MAX_CHARACTERS, MAX_DICE, MAX_DIGITS, TOO_LARGE
from brosok.dice.operators import ARITHMETIC, AddOne, Clamp, CountHits, Explode, Filter, Operator, Reroll
from brosok.dice.tree import DIVISIONS, Chain, Comparison, DiceTerm, Group, Labelled, Negated, Node, Number
from brosok.dice.typeset import Value
from brosok.dice.wording import say
from brosok.errors import BrosokError

# These stand for the infinities, and stay integers: no line has the characters to reach them.
_TOP: int = 10 ** (2 * MAX_CHARACTERS)
_BOTTOM = -_TOP


Bounds = tuple[Value, Value, int]
"""A low and a high that no value passes, though none need reach them, and the fewest dice that are drawn."""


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


def span(node: Node) -> Bounds:
    match node:
        case DiceTerm():
            return _dice_term(node)
        case Number():
            return node.value, node.value, 0
        case Chain():
            return _chain(node)
        case Group():
            return _group(node)
        case Labelled():
            return span(node.inner)
        case Negated():
            low, high, dice = span(node.inner)
            return -high, -low, dice
        case Comparison():
            return _comparison(node)


def _chain(chain: Chain) -> Bounds:
    low, high, dice = span(chain.first)
    for sign, operand in chain.rest:
        least, most, drawn = span(operand)
        dice += drawn
        if chain.is_sum:
            low, high = (low + least, high + most) if sign == "+" else (low - most, high - least)
            continue
        if sign in DIVISIONS and least == most == 0:
            raise BrosokError(say("impossible.division", divisor=str(operand)))
        if sign == "*":
            ends = [low * least, low * most, high * least, high * most]
        elif sign == "%" and (low < high or least < most):
            ends = [0, least, most]
        elif least <= 0 <= most:
            ends = [_BOTTOM, _TOP]
        else:
            ends = [ARITHMETIC[sign](one, other) for one in (low, high) for other in (least, most)]
        low, high = max(min(ends), _BOTTOM), min(max(ends), _TOP)
    return low, high, dice


def _comparison(test: Comparison) -> Bounds:
    (low, high, dice), (least, most, drawn) = span(test.left), span(test.right)
    if low == high and least == most:
        verdict, _ = test.judge((low, ""), (least, ""))
        return verdict, verdict, dice + drawn
    return 0, 1, dice + drawn


def _group(group: Group) -> Bounds:
    lows, highs, dice = zip(*map(span, group.members), strict=True)
    if not group.operators:
        return sum(lows), sum(highs), sum(dice)
    if lows == highs:
        total, _ = group.settle([(value, "") for value in lows])
        return total, total, sum(dice)
    pool = _PoolBounds(len(lows), len(lows), min(lows), max(highs))
    for operator in group.operators:
        pool.narrow(operator)
    return pool.total(sum(dice))


def _dice_term(term: DiceTerm) -> Bounds:
    faces = term.faces
    if isinstance(term.count, Group):
        low, high, dice = span(term.count)
        fewest, most = max(floor(low), 0), term.checked(high)
    else:
        fewest = most = 1 if term.count is None else term.count
        dice = 0
    pool = _PoolBounds(fewest, most, faces[0], faces[-1])
    for operator in term.operators:
        if isinstance(operator, (Reroll, AddOne, Explode)):
            _refuse_endless(term, operator, pool.fewest)
            pool.widen(operator, faces)
        else:
            pool.narrow(operator)
    return pool.total(dice + fewest)


def _refuse_endless(term: DiceTerm, operator: Reroll | AddOne | Explode, dice: int) -> None:
    selector, sides = operator.selector, len(term.faces)
    if isinstance(operator, Explode) and not selector.by_rank and selector.count_in(term.faces) == sides:
        raise BrosokError(say("impossible.explosion", term=str(term)))
    if isinstance(operator, Reroll) and operator.until_clear:
        clear = 0 if selector.by_rank else sides - selector.count_in(term.faces)
        if not clear:
            raise BrosokError(say("impossible.reroll", term=str(term)))
        if dice * sides > MAX_DICE * clear:
            raise BrosokError(say("limit.rerolls", term=str(term), limit=MAX_DICE))


@dataclass(slots=True)
class _PoolBounds:
    """How many pieces may still count, and what one of them may be worth."""

    fewest: int
    most: int
    low: Value
    high: Value

    def total(self, dice: int) -> Bounds:
        low = self.low * (self.most if self.low < 0 else self.fewest)
        high = self.high * (self.most if self.high > 0 else self.fewest)
        return low, high, dice

    def narrow(self, operator: Operator) -> None:
        match operator:
            case Filter(selector, keeps) if selector.by_rank:
                fewest, most = min(self.fewest, selector.number), min(self.most, selector.number)
                self.fewest, self.most = (fewest, most) if keeps else (self.fewest - fewest, self.most - most)
            case Clamp():
                self.low, self.high = operator.clamped(self.low), operator.clamped(self.high)
            case CountHits():
                self.low, self.high = 0, 1
            case _:
                self.fewest = 0

    def widen(self, operator: Reroll | AddOne | Explode, faces: range) -> None:
        self.low, self.high = min(self.low, faces[0]), max(self.high, faces[-1])
        match operator:
            case AddOne():
                self.most += 1
            case Explode(compounds=True):
                self.low += MAX_CHAIN * min(faces[0], 0)
                self.high += MAX_CHAIN * faces[-1]
            case Explode():
                self.most *= MAX_CHAIN + 1
