"""The slow, general way: follow every combination, which is the sorted values that still count."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from itertools import takewhile

from brosok.dice.chances.one_die import OneDie, Operators, as_total, treats_each_alone
from brosok.dice.chances.ranks import kept_places
from brosok.dice.chances.weights import Calculator, TooMuchWork, Weights, whole
from brosok.dice.operators import AddOne, CountHits, Filter, Operator, Reroll, Selector
from brosok.dice.typeset import Value

Combo = tuple[Value, ...]
ComboWeights = Mapping[Combo, int]
Merge = Callable[[ComboWeights, ComboWeights], ComboWeights]

_NO_DICE: ComboWeights = {(): 1}


@dataclass(frozen=True)
class Combinations:
    """Every combination that the dice may show, taken through operators one at a time."""

    calc: Calculator
    fresh: Weights

    def of_dice(self, count: int, operators: Operators) -> Weights:
        alone = tuple(takewhile(treats_each_alone, operators))
        coming = operators[len(alone) :]
        merge = self._merger(_abridger(coming, positive=min(self.fresh) > 0))
        one = self._one_die(merge).of(self.fresh, alone)
        return self._totals(reduce(merge, [one] * count, _NO_DICE), coming)

    def of_members(self, members: Sequence[Weights], operators: Operators) -> Weights:
        merge = self._merger(_abridger(operators, positive=False))
        return self._totals(reduce(merge, map(_singles, members), _NO_DICE), operators)

    def _one_die(self, merge: Merge) -> OneDie[Combo]:
        return OneDie[Combo](self.calc, self.fresh, _singles, (), merge)

    def _merger(self, abridged: Callable[[list[Value]], Combo] = tuple) -> Merge:
        def merge(left: ComboWeights, right: ComboWeights) -> ComboWeights:
            each = 5 + _steps_to_sort(left) + _steps_to_sort(right)
            return self.calc.paired(left, right, lambda one, other: abridged(sorted(one + other)), each)

        return merge

    def _totals(self, combos: ComboWeights, operators: Operators) -> Weights:
        while not all(map(treats_each_alone, operators)):
            self.calc.spend(len(combos) * (20 + _steps_to_sort(combos)))
            after = self._step(operators[0])
            combos = self.calc.mixed([(weight, after(combo)) for combo, weight in combos.items()])
            operators = operators[1:]
        if not operators:
            return self.calc.mapped(combos, sum, each=2 + _steps_to_sort(combos))
        totals = as_total(self.calc, self.fresh)
        worth = cache(lambda value: totals.of({value: 1}, operators))
        return self.calc.mixed(
            [(weight, reduce(self.calc.added, map(worth, combo), {0: 1})) for combo, weight in combos.items()]
        )

    def _step(self, operator: Operator) -> Callable[[Combo], ComboWeights]:
        if not treats_each_alone(operator):
            return partial(self._whole_combo, operator)
        merge = self._merger()
        outcomes = cache(lambda value: self._one_die(merge).of({value: 1}, (operator,)))
        return lambda combo: reduce(merge, map(outcomes, combo), _NO_DICE)

    def _whole_combo(self, operator: Operator, combo: Combo) -> ComboWeights:
        match operator:
            case Filter():
                return {_left_by(operator, combo): 1}
            case CountHits(selector):
                return {(1,) * min(selector.number, len(combo)): 1}
            case Reroll(selector):
                rest = _left_by(Filter(selector, keeps=False), combo)
                return self._with_fresh(rest, len(combo) - len(rest))
            case AddOne(selector):
                chosen = (
                    combo[: selector.number] if selector.by_rank else tuple(filter(selector.matches, combo))
                )
                return self._with_fresh(combo, min(len(chosen), 1))
        # Exploding by rank depends on the order of the waves, which a combination does not remember.
        raise TooMuchWork

    def _with_fresh(self, combo: Combo, count: int) -> ComboWeights:
        return reduce(self._merger(), (_singles(self.fresh) for _ in range(count)), {combo: 1})


def _abridger(coming: Operators, positive: bool) -> Callable[[list[Value]], Combo]:
    """A way to forget what the coming operators will never ask, so that more combinations are alike."""
    match coming:
        case (Filter(Selector("h", number), keeps=True), *_) if number:
            return lambda values: tuple(values[-number:])
        case (Filter(Selector("l", number), keeps=True), *_):
            return lambda values: tuple(values[:number])
        case (Filter(Selector("l", number), keeps=False),) if positive:
            # Dice that are safe from the drop matter only as their sum, which sorts after them all.
            return lambda values: (
                (*values[:number], sum(values[number:])) if values[number:] else tuple(values)
            )
    return tuple


def _singles(die: Weights) -> ComboWeights:
    return {(value,): weight for value, weight in die.items()}


def _left_by(operator: Filter, combo: Combo) -> Combo:
    places = kept_places(len(combo), [operator])
    return combo[places.start : places.stop]


def _steps_to_sort(combos: ComboWeights) -> int:
    """The cost of sorting and hashing the longest of these combinations. Fractions are far slower at both."""
    longest = max(combos, key=len)
    return len(longest) // 2 if whole(longest) else 20 * len(longest)
