"""The order of a round, and the actions of a turn."""

from math import floor

from brosok.engine import FrozenMap
from brosok.engine.homebrew.evaluation import evaluated
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Situation, bound, number, plus_modifiers
from brosok.engine.homebrew.run import equation
from brosok.engine.turns import current_fight
from brosok.systems.own.sheet import Sheet
from brosok.systems.own.state import Context, World
from brosok.systems.own.words import say

INITIATIVE = "initiative"
MOST_ACTIONS = 10


def roll_initiative(ctx: Context, world: World) -> World:
    """For everyone standing who has not rolled, in cast order."""
    fight = current_fight(world)
    rolled = {x.name: _initiative(ctx, world, x) for x in world.standing() if x.name not in fight.initiative}
    return world.but(fight=fight.but(initiative=FrozenMap(fight.initiative | rolled))) if rolled else world


def _initiative(ctx: Context, world: World, sheet: Sheet) -> int:
    """Modifiers may be for the roll by its name, unless the game has a value of that name for them."""
    at, formula = Situation(world, sheet), world.rulings.initiative
    operand = bound(formula, at)
    if INITIATIVE not in index_of(world).values:
        operand = plus_modifiers(operand, INITIATIVE, at)
    worked = evaluated(ctx, operand, sheet)
    total = floor(worked.value)
    if ctx.keeps_notes and (formula.names or formula.has_dice or operand.modifiers):
        line = say("initiative.line", text=equation(worked, total))
        ctx.note(line, label=say("initiative.label", name=sheet.name), about=sheet)
    return total


def join_fight(ctx: Context, world: World) -> World:
    return world if world.rulings.initiative_each_round else roll_initiative(ctx, world)


def orders_anew(world: World) -> bool:
    return world.rulings.initiative_each_round


def open_round(ctx: Context, world: World) -> tuple[World, tuple[str, ...]]:
    rolled = roll_initiative(ctx, world)
    initiative = current_fight(rolled).initiative
    order = world.ranked(lambda sheet: initiative[sheet.name])
    return world if world.rulings.initiative_each_round else rolled, order


def actions_in_a_turn(world: World, character: Sheet) -> int:
    return max(0, min(MOST_ACTIONS, number(world.rulings.actions, Situation(world, character))))
