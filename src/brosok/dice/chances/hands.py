"""The slow, general way: follow every hand, which is the sorted values that still count."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial, reduce
from itertools import takewhile

from brosok.dice.chances.abacus import Abacus, TooMuchWork, Weights, whole
from brosok.dice.chances.fates import Fate, Operators, as_total, treats_each_alone
from brosok.dice.chances.ranks import kept_places
from brosok.dice.operators import AddOne, Count, Drop, Keep, Operator, Reroll, Selector
from brosok.dice.typeset import Value

Hand = tuple[Value, ...]
Hands = Mapping[Hand, int]

_NO_DICE: Hands = {(): 1}


@dataclass(frozen=True)
class Table:
    """Every hand that may lie on the table, taken through operators one at a time."""

    abacus: Abacus
    fresh: Weights

    def of_dice(self, count: int, operators: Operators) -> Weights:
        alone = tuple(takewhile(treats_each_alone, operators))
        coming = operators[len(alone) :]
        merge = self._merger(_abridger(coming, positive=min(self.fresh) > 0))
        one = self._fate(merge).of(self.fresh, alone)
        return self._totals(reduce(merge, [one] * count, _NO_DICE), coming)

    def of_members(self, members: Sequence[Weights], operators: Operators) -> Weights:
        merge = self._merger(_abridger(operators, positive=False))
        return self._totals(reduce(merge, map(_singles, members), _NO_DICE), operators)

    def _fate(self, merge: Callable[[Hands, Hands], Hands]) -> Fate[Hand]:
        return Fate[Hand](self.abacus, self.fresh, _singles, (), merge)

    def _merger(self, abridged: Callable[[list[Value]], Hand] = tuple) -> Callable[[Hands, Hands], Hands]:
        def merge(left: Hands, right: Hands) -> Hands:
            each = 5 + _steps_to_sort(left) + _steps_to_sort(right)
            return self.abacus.paired(left, right, lambda one, other: abridged(sorted(one + other)), each)

        return merge

    def _totals(self, hands: Hands, operators: Operators) -> Weights:
        while not all(map(treats_each_alone, operators)):
            self.abacus.spend(len(hands) * (20 + _steps_to_sort(hands)))
            after = self._step(operators[0])
            hands = self.abacus.mixed([(weight, after(hand)) for hand, weight in hands.items()])
            operators = operators[1:]
        if not operators:
            return self.abacus.mapped(hands, sum, each=2 + _steps_to_sort(hands))
        totals = as_total(self.abacus, self.fresh)
        worth = cache(lambda value: totals.of({value: 1}, operators))
        return self.abacus.mixed(
            [(weight, reduce(self.abacus.added, map(worth, hand), {0: 1})) for hand, weight in hands.items()]
        )

    def _step(self, operator: Operator) -> Callable[[Hand], Hands]:
        if not treats_each_alone(operator):
            return partial(self._whole_hand, operator)
        merge = self._merger()
        fate = cache(lambda value: self._fate(merge).of({value: 1}, (operator,)))
        return lambda hand: reduce(merge, map(fate, hand), _NO_DICE)

    def _whole_hand(self, operator: Operator, hand: Hand) -> Hands:
        match operator:
            case Keep() | Drop():
                return {_left_by(operator, hand): 1}
            case Count(selector):
                return {(1,) * min(selector.number, len(hand)): 1}
            case Reroll(selector):
                rest = _left_by(Drop(selector), hand)
                return self._with_fresh(rest, len(hand) - len(rest))
            case AddOne(selector):
                chosen = (
                    hand[: selector.number] if selector.by_rank else tuple(filter(selector.matches, hand))
                )
                return self._with_fresh(hand, min(len(chosen), 1))
        # Exploding by rank depends on the order of the waves, which a hand does not remember.
        raise TooMuchWork

    def _with_fresh(self, hand: Hand, count: int) -> Hands:
        return reduce(self._merger(), (_singles(self.fresh) for _ in range(count)), {hand: 1})


def _abridger(coming: Operators, positive: bool) -> Callable[[list[Value]], Hand]:
    """A way to forget what the coming operators will never ask of a hand, so that more hands are alike."""
    match coming:
        case (Keep(Selector("h", number)), *_) if number:
            return lambda values: tuple(values[-number:])
        case (Keep(Selector("l", number)), *_):
            return lambda values: tuple(values[:number])
        case (Drop(Selector("l", number)),) if positive:
            # Dice that are safe from the drop matter only as their sum, which sorts after them all.
            return lambda values: (
                (*values[:number], sum(values[number:])) if values[number:] else tuple(values)
            )
    return tuple


def _singles(die: Weights) -> Hands:
    return {(value,): weight for value, weight in die.items()}


def _left_by(operator: Keep | Drop, hand: Hand) -> Hand:
    places = kept_places(len(hand), [operator])
    return hand[places.start : places.stop]


def _steps_to_sort(hands: Hands) -> int:
    """The cost of sorting and hashing the longest of these hands. Fractions are far slower at both."""
    longest = max(hands, key=len)
    return len(longest) // 2 if whole(longest) else 20 * len(longest)
