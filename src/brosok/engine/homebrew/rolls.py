"""A formula that somebody rolls at the table, outside any ability."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from math import floor
from typing import Any, NamedTuple

from brosok.dice.formulas import Operation
from brosok.dice.operators import COMPARISONS
from brosok.dice.rolls import verdict_of
from brosok.dice.typeset import SIGNS, figure
from brosok.dice.wording import say as notation_says
from brosok.engine.context import Context
from brosok.engine.formulas import Formula
from brosok.engine.homebrew.evaluation import Bound, Guards, Operand, Worked, evaluated, part_of
from brosok.engine.homebrew.operands import Situation, bound, guards_of
from brosok.engine.notes import Audience
from brosok.wording import Joined


class Told(NamedTuple):
    total: int
    working: object


def total_of(ctx: Context[Any], formula: Formula, at: Situation) -> int:
    return floor(evaluated(ctx, bound(formula, at)).value)


def told(ctx: Context[Any], formula: Formula, at: Situation) -> Told:
    """In the words of a plain roll: `d20 (15) + 2 strength = 17`, and for a test by how much it is passed."""
    operand, tree = bound(formula, at), formula.tree
    if not (isinstance(tree, Operation) and tree.rest[0][0] in COMPARISONS):
        worked = evaluated(ctx, operand)
        return Told(floor(worked.value), Joined((worked.working, "=", floor(worked.value))))
    ((sign, _),) = tree.rest
    left, right = (part_of(ctx, operand, side) for side in tree.parts())
    passed = COMPARISONS[sign](left.value, right.value)
    verdict = verdict_of(passed, left.value - right.value)
    sides = {"roll": _side(left), "target": _side(right)}
    return Told(int(passed), notation_says("test.line", **sides, sign=SIGNS.get(sign, sign), verdict=verdict))


def _side(worked: Worked) -> object:
    value = figure(worked.value)
    return value if worked.working == value else Joined((worked.working, "=", value))


def secrecy_of(formula: Formula, at: Situation) -> Guards:
    """Who may see it rolled. That is known before any die is drawn."""
    own = guards_of(at.actor) if at.actor and formula.names else frozenset()
    return own | _guards_within(bound(formula, at))


def _guards_within(operand: Operand) -> Guards:
    named = operand.value.operands.values() if isinstance(operand.value, Bound) else ()
    return operand.guards.union(*map(_guards_within, (*named, *operand.modifiers)))


@contextmanager
def only_for(ctx: Context[Any], guards: Guards) -> Iterator[None]:
    """Keep the dice and the notes inside for those whom the guards admit. Of several, that is the game master."""
    audience, owner = next(iter(guards)) if len(guards) == 1 else (Audience.NOBODY, None)
    with ctx.in_confidence(audience, owner) if guards else nullcontext():
        yield
