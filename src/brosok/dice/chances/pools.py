"""The odds of dice and sets with operators, by the quickest method that suits them.

Plain sums and counts have formulas. Where every operator treats each die alone, the total is a sum over
`one_die`. One run of keeps and drops among such operators goes to `ranks`, and any other mix to `combinations`.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile
from typing import cast

from brosok.dice.chances.combinations import Combinations
from brosok.dice.chances.one_die import Operators, as_total, treats_each_alone
from brosok.dice.chances.ranks import kept_places, ranked_sum
from brosok.dice.chances.weights import Calculator, TooMuchWork, Weights
from brosok.dice.operators import CountHits, Explode, Filter, Operator, Reroll

# Each explosion or filter takes the calculation one level of recursion deeper.
_MOST_FORKS = 12


def term_weights(calc: Calculator, faces: range, count: int, operators: Operators) -> Weights:
    match operators:
        case ():
            return calc.plain_sum(faces, count)
        case (CountHits(selector),) if not selector.by_rank:
            hits = selector.count_in(faces)
            return calc.coin_sum(hits, len(faces) - hits, count)
    _check_depth(operators)
    fresh = calc.die(faces)
    totals = as_total(calc, fresh)
    alone = tuple(takewhile(treats_each_alone, operators))
    if alone == operators:
        return calc.summed(totals.of(fresh, operators), count)

    ranking = cast(tuple[Filter, ...], tuple(takewhile(_ranks, operators[len(alone) :])))
    after = operators[len(alone) + len(ranking) :]
    if ranking and not any(map(_forks, alone)) and all(map(treats_each_alone, after)):
        die, places = totals.of(fresh, alone), kept_places(count, ranking)
        if len(places) == 1:
            return totals.of(ranked_sum(calc, die, count, places, int), after)
        if not any(isinstance(operator, Reroll | Explode) for operator in after):
            # What follows draws no dice, so each value has a single worth.
            return ranked_sum(calc, die, count, places, lambda value: int(min(totals.of({value: 1}, after))))
    return Combinations(calc, fresh).of_dice(count, operators)


def set_weights(calc: Calculator, members: Sequence[Weights], operators: Operators) -> Weights:
    _check_depth(operators)
    if all(map(treats_each_alone, operators)):
        return reduce(calc.added, [as_total(calc, {}).of(member, operators) for member in members])
    return Combinations(calc, {}).of_members(members, operators)


def _check_depth(operators: Operators) -> None:
    if sum(map(_forks, operators)) > _MOST_FORKS:
        raise TooMuchWork


def _ranks(operator: Operator) -> bool:
    return isinstance(operator, Filter) and operator.selector.by_rank


def _forks(operator: Operator) -> bool:
    """Whether one die may become none, or several."""
    if isinstance(operator, Explode):
        return not operator.compounds
    return isinstance(operator, Filter) and not operator.selector.by_rank
