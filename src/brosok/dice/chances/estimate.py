"""Odds by rolling: the real roller and a fixed seed, for as many rolls as a budget of steps allows."""

from collections import Counter
from collections.abc import Sequence

from brosok.dice.bounds import span
from brosok.dice.chances.weights import HASH_BITS, TooMuchWork
from brosok.dice.roller import Roller
from brosok.dice.rolls import roll_tree
from brosok.dice.sources import SeededSource
from brosok.dice.tree import Chain, Comparison, DiceTerm, Group, Labelled, Negated, Node

_BUDGET = 15_000_000
_MOST_SAMPLES = 20_000
_FEWEST_SAMPLES = 200
_STEPS_PER_CHARACTER = 10


def sampled_weights(trees: Sequence[Node]) -> dict[int, int]:
    """How often the sum of these rolls came to each total. Raises `TooMuchWork` if few would fit."""
    per_roll = _STEPS_PER_CHARACTER * sum(len(str(tree)) for tree in trees)
    operators = max(map(_most_operators, trees))
    per_die = 4 + 3 * operators if operators else 2
    spans = [span(tree) for tree in trees]
    if (per_roll + per_die * sum(dice for _, _, dice in spans)) * _FEWEST_SAMPLES > _BUDGET:
        raise TooMuchWork
    may_collide = any(high - low > 1 << HASH_BITS for low, high, _ in spans)
    wanted = _MOST_SAMPLES // 10 if may_collide else _MOST_SAMPLES
    source = SeededSource(0)
    totals: list[int] = []
    steps = 0
    while steps < _BUDGET and len(totals) < wanted:
        roller = Roller(source)
        totals.append(sum([roll_tree(tree, roller).total for tree in trees]))
        steps += per_roll + per_die * roller.drawn
    if len(totals) < _FEWEST_SAMPLES:
        raise TooMuchWork
    return Counter(totals)


def _most_operators(node: Node | int | None) -> int:
    """The most operators that any one die passes through."""
    match node:
        case DiceTerm():
            return max(len(node.operators), node.faces.start != 1, _most_operators(node.count))
        case Group():
            return max(map(_most_operators, node.members))
        case Labelled() | Negated():
            return _most_operators(node.inner)
        case Chain():
            return max(map(_most_operators, [node.first, *(operand for _, operand in node.rest)]))
        case Comparison():
            return max(_most_operators(node.left), _most_operators(node.right))
    return 0
