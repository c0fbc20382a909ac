"""The range, mean and variance of a total, which are often known when its whole distribution is out of reach.

Every die of a tree is drawn by itself, so the summaries of its parts combine exactly.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce

from brosok.dice.chances.one_die import treats_each_alone
from brosok.dice.chances.pools import term_weights
from brosok.dice.chances.weights import Calculator, TooMuchWork, Weights
from brosok.dice.distribution import Summary
from brosok.dice.tree import Chain, DiceTerm, Group, Labelled, Negated, Node, Number


class _Unknown(Exception):
    """The parts do not tell: the dice are ranked against each other, divided or compared."""


def exact_summary(trees: Sequence[Node]) -> Summary | None:
    calc = Calculator()
    try:
        return reduce(_added, (_summary(tree, calc) for tree in trees))
    except (_Unknown, TooMuchWork):
        return None


def _summary(node: Node | int, calc: Calculator) -> Summary:
    match node:
        case int(number) | Number(int(number)):
            return Summary(number, number, Fraction(number), Fraction())
        case Labelled():
            return _summary(node.inner, calc)
        case Negated():
            return _negated(_summary(node.inner, calc))
        case Group(members, ()):
            return reduce(_added, (_summary(member, calc) for member in members))
        case Chain(first, rest) if all(sign in "+-*" for sign, _ in rest):
            operands = [first, *(Negated(operand) if sign == "-" else operand for sign, operand in rest)]
            return reduce(_added if node.is_sum else _multiplied, (_summary(each, calc) for each in operands))
        case DiceTerm(count, faces, operators) if all(map(treats_each_alone, operators)):
            die = _of_weights(term_weights(calc, faces, 1, operators)) if operators else _of_faces(faces)
            return _repeated(die, _summary(1 if count is None else count, calc))
    raise _Unknown


def _of_faces(faces: range) -> Summary:
    return Summary(faces[0], faces[-1], Fraction(faces[0] + faces[-1], 2), Fraction(len(faces) ** 2 - 1, 12))


def _of_weights(weights: Weights) -> Summary:
    return Summary.of({int(total): weight for total, weight in weights.items()})


def _negated(one: Summary) -> Summary:
    return Summary(-one.highest, -one.lowest, -one.mean, one.variance)


def _added(one: Summary, other: Summary) -> Summary:
    lowest, highest = one.lowest + other.lowest, one.highest + other.highest
    return Summary(lowest, highest, one.mean + other.mean, one.variance + other.variance)


def _multiplied(one: Summary, other: Summary) -> Summary:
    ends = [mine * theirs for mine in (one.lowest, one.highest) for theirs in (other.lowest, other.highest)]
    mean = one.mean * other.mean
    mean_square = (one.variance + one.mean**2) * (other.variance + other.mean**2)
    return Summary(min(ends), max(ends), mean, mean_square - mean**2)


def _repeated(die: Summary, count: Summary) -> Summary:
    """The sum of so many such dice: the range and mean of a product, but less spread."""
    if count.lowest < 0:
        raise _Unknown
    variance = count.mean * die.variance + count.variance * die.mean**2
    return _multiplied(die, count)._replace(variance=variance)
