"""The exact weights of a tree's totals, from the leaves up."""

from collections.abc import Sequence
from functools import reduce
from math import floor
from typing import cast

from brosok.dice.chances.pools import set_weights, term_weights
from brosok.dice.chances.weights import Calculator, TooMuchWork, Weights, bits_of, product_steps, whole
from brosok.dice.distribution import contest_weights
from brosok.dice.limits import MAX_CHAIN, MAX_DICE, MAX_DIGITS, TOO_LARGE
from brosok.dice.operators import ARITHMETIC, COMPARISONS, AddOne, Explode, Reroll
from brosok.dice.tree import Chain, Comparison, DiceTerm, Group, Labelled, Negated, Node, Number
from brosok.dice.wording import say
from brosok.errors import BrosokError

# What it may cost to reduce and print every fraction of an answer, in the steps of the calculator.
_READABLE = 20_000_000


def exact_weights(trees: Sequence[Node]) -> dict[int, int]:
    """The weights of the sum of these rolls, each floored by itself. Raises `TooMuchWork`."""
    weigher = _Weigher()
    weights = cast("dict[int, int]", reduce(weigher.calc.added, map(weigher.totals, trees)))
    bits = bits_of(weights)
    if len(weights) * (10 + 4 * product_steps(bits, bits)) > _READABLE:
        raise TooMuchWork
    return weights


class _Weigher:
    def __init__(self) -> None:
        self.calc = Calculator()
        self.dice = 0

    def totals(self, tree: Node) -> Weights:
        weights = self.weights(tree)
        if not whole(weights):
            weights = self.calc.mapped(weights, floor, each=6)
        if max(weights) >= TOO_LARGE or min(weights) <= -TOO_LARGE:
            raise BrosokError(say("limit.digits", limit=MAX_DIGITS))
        return weights

    def weights(self, node: Node) -> Weights:
        match node:
            case DiceTerm():
                return self.dice_term(node)
            case Number():
                return {node.value: 1}
            case Labelled():
                return self.weights(node.inner)
            case Negated():
                return self.calc.mapped(self.weights(node.inner), lambda value: -value)
            case Chain(is_sum=True):
                terms = [node.first, *(term if sign == "+" else Negated(term) for sign, term in node.rest)]
                return reduce(self.calc.added, sorted(map(self.weights, terms), key=len))
            case Chain():
                return self.product(node)
            case Group():
                return set_weights(self.calc, list(map(self.weights, node.members)), node.operators)
            case Comparison():
                return self.comparison(node)

    def dice_term(self, term: DiceTerm) -> Weights:
        if not isinstance(term.count, Group):
            count = 1 if term.count is None else term.count
            self.reserve(_most_draws(term, count))
            return term_weights(self.calc, term.faces, count, term.operators)
        counts = self.calc.mapped(self.weights(term.count), term.checked, each=6)
        self.reserve(_most_draws(term, int(max(counts))))
        # Paying for the outcomes first turns a hopeless case away before it fills the memory.
        self.calc.spend(int(sum(counts)) * (len(term.faces) - 1))
        cases = [
            (share, term_weights(self.calc, term.faces, int(count), term.operators))
            for count, share in counts.items()
        ]
        return self.calc.mixed(cases)

    def reserve(self, dice: int) -> None:
        """If play might be refused for its number of dice, only playing shows how often."""
        self.dice += dice
        if self.dice > MAX_DICE:
            raise TooMuchWork

    def product(self, product: Chain) -> Weights:
        left = self.weights(product.first)
        for sign, factor in product.rest:
            right = self.weights(factor)
            if sign == "*":
                left = self.calc.multiplied(left, right)
            elif 0 in right:
                raise BrosokError(say("odds.division", divisor=str(factor)))
            else:
                left = self.calc.combined(left, right, ARITHMETIC[sign], divides=sign == "/")
        return left

    def comparison(self, test: Comparison) -> Weights:
        left, right = self.weights(test.left), self.weights(test.right)
        self.calc.spend((len(left) + len(right)) * (4 + 2 * product_steps(bits_of(left), bits_of(right))))
        ways = zip((1, 0, -1), contest_weights(left, right), strict=True)
        leads = {lead: weight for lead, weight in ways if weight}
        return self.calc.mapped(leads, lambda lead: int(COMPARISONS[test.sign](lead, 0)))


def _most_draws(term: DiceTerm, count: int) -> int:
    """The most dice that a term can draw. Rerolling until clear has none, and counts as twice its mean."""
    in_pool = draws = count
    for operator in term.operators:
        match operator:
            case AddOne():
                in_pool, draws = in_pool + 1, draws + 1
            case Explode():
                draws += MAX_CHAIN * in_pool
                in_pool *= 1 if operator.compounds else MAX_CHAIN + 1
            case Reroll(selector, until_clear=True):
                matching = selector.count_in(term.faces)
                draws += 2 * in_pool * matching // (len(term.faces) - matching)
            case Reroll():
                draws += in_pool
    return draws
