"""The odds of a random table's rows."""

from collections import Counter
from math import lcm

from brosok import dice
from brosok.analysis.values import Chances
from brosok.engine import Table


def table_odds(table: Table, mod: int = 0) -> tuple[Chances, int | None]:
    """Of each row as it is written: the dice and the tables that it names are not rolled.

    With them comes the number of samples, if they are an estimate.
    """
    totals = dice.odds(str(table.rolled))
    whole = lcm(*(chance.denominator for chance in totals.values()))
    weights = Counter[str]()
    for total, chance in totals.items():
        weights[table.look_up(total + mod)] += int(chance * whole)
    return Chances(weights, totals.method), totals.samples
