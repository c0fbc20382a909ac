"""What becomes of one die under operators that pay no heed to the others."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic

from brosok.dice.chances.weights import Calculator, K, Weights
from brosok.dice.limits import MAX_CHAIN
from brosok.dice.operators import AddOne, Clamp, CountHits, Explode, Filter, Operator, Reroll, Selector
from brosok.dice.typeset import Value

Operators = tuple[Operator, ...]


def treats_each_alone(operator: Operator) -> bool:
    return isinstance(operator, Clamp) or not (isinstance(operator, AddOne) or operator.selector.by_rank)


@dataclass(frozen=True)
class OneDie(Generic[K]):
    """Follows a die that may vanish or multiply. The outcome is the values that are left, or their total."""

    calc: Calculator
    fresh: Weights
    as_outcome: Callable[[Weights], Mapping[K, int]]
    nothing: K
    join: Callable[[Mapping[K, int], Mapping[K, int]], Mapping[K, int]]

    def of(self, die: Weights, operators: Operators) -> Mapping[K, int]:
        if not die:
            return {}
        for done, operator in enumerate(operators, 1):
            match operator:
                case Explode(selector, compounds=False):
                    return self._exploded(die, selector, operators[done:])
                case Filter(selector, keeps):
                    hit, miss = self._split(die, selector)
                    kept, lost = (hit, miss) if keeps else (miss, hit)
                    rest = self.of(kept, operators[done:])
                    return self.calc.mixed([(_share(kept), rest), (_share(lost), {self.nothing: 1})])
                case _:
                    die = self._changed(die, operator)
        return self.as_outcome(die)

    def _changed(self, die: Weights, operator: Operator) -> Weights:
        """One die after an operator that leaves it one die."""
        match operator:
            case Clamp():
                return self.calc.mapped(die, operator.clamped, each=4)
            case Reroll(selector, until_clear):
                hit, miss = self._split(die, selector)
                again = self._split(self.fresh, selector)[1] if until_clear else self.fresh
                return self.calc.mixed([(_share(miss), miss), (_share(hit), again)])
            case CountHits(selector):
                return self.calc.mapped(die, lambda value: int(selector.matches(value)), each=4)
        totals = as_total(self.calc, self.fresh)
        return totals._exploded(die, operator.selector, ())

    def _exploded(self, die: Weights, selector: Selector, after: Operators) -> Mapping[K, int]:
        """Build the chain from its far end, where the last die may match but explodes no further."""
        chain = self.of(self.fresh, after)
        lengthen = self._link(self.fresh, selector, after)
        for _ in range(MAX_CHAIN - 1):
            chain = lengthen(chain)
        return self._link(die, selector, after)(chain)

    def _link(
        self, die: Weights, selector: Selector, after: Operators
    ) -> Callable[[Mapping[K, int]], Mapping[K, int]]:
        """A function that puts this die before a chain, which follows only if the die matches."""
        hit, miss = self._split(die, selector)
        going, stopping = self.of(hit, after), self.of(miss, after)
        return lambda chain: self.calc.mixed(
            [(_share(miss), stopping), (_share(hit), going and self.join(going, chain))]
        )

    def _split(self, die: Weights, selector: Selector) -> tuple[Weights, Weights]:
        self.calc.spend(4 * len(die))
        hit = {value: weight for value, weight in die.items() if selector.matches(value)}
        return hit, {value: weight for value, weight in die.items() if value not in hit}


def as_total(calc: Calculator, fresh: Weights) -> OneDie[Value]:
    return OneDie[Value](calc, fresh, lambda die: die, 0, calc.added)


def _share(part: Weights) -> int:
    return sum(part.values())
