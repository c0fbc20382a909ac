"""Mind control: the Crown's wielder gives the victim's order for one turn."""

from brosok.engine import Order, actions_of
from brosok.systems.ruins.sheet import Condition, Sheet
from brosok.systems.ruins.state import Context, World
from brosok.systems.ruins.words import say


def commander(character: Sheet) -> str | None:
    return character.controller if character.has(Condition.CONTROLLED) else None


def announce(ctx: Context, sheet: Sheet) -> None:
    """Control that the game master has imposed by hand may have nobody's name on it."""
    by = sheet.controller
    ctx.note(say("crystals.controlled_by", name=by) if by else say("crystals.controlled"), label=sheet.name)


def close_turn(ctx: Context, world: World, character: Sheet) -> World:
    """The condition ends with the turn, and the controller's name goes with it."""
    return world.put(character.but(controller=None)) if character.controller else world


def after_action(ctx: Context, world: World, order: Order) -> World:
    """Outside a fight there are no turns, so control ends with the one action that a turn would hold."""
    if world.fight or order.actor is None or not commander(victim := world[order.actor]):
        return world
    if not actions_of(world)[order.verb].cost_of(order.arguments):
        return world
    ctx.headline(say("crystals.control_ends", name=victim.name))
    return world.put(victim.losing(Condition.CONTROLLED).but(controller=None))


def as_known(imagined: World, actual: World) -> World:
    """Everyone has seen who struck with the Crown."""
    return imagined.put(*[each.but(controller=actual[each.name].controller) for each in imagined.cast])
