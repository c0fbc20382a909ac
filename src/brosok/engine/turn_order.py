"""Changing who acts when. Nobody gains or loses a turn by it, and no turn is opened twice."""

from collections.abc import Callable, Sequence
from typing import Any

from brosok.engine.context import Context
from brosok.engine.turns import current_fight, pass_the_turn, rearranged, turn_in_sight
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.errors import BrosokError


def moved(world: AnyWorld, names: Sequence[str], after: str | None) -> AnyWorld:
    """With these next after another, or first. One whose new place has been passed is the next to act."""
    fight = current_fight(world)
    if after in names:
        raise BrosokError(say("turn.after_oneself", name=after))
    for name in (*names, after):
        if name is not None and name not in fight.order:
            raise BrosokError(say("turn.not_in_order", name=name))
    moves = tuple(zip(names, (after, *names), strict=False))
    order = rearranged(fight.order, moves)
    settled = fight.waiting[: _opened_ahead(world)]
    waiting = (*settled, *sorted(fight.waiting[len(settled) :], key=order.index))
    kept = () if world.system.orders_anew(world) else (*fight.moves, *moves)
    return world.but(fight=fight.but(order=order, waiting=waiting, moves=kept))


def delayed(ctx: Context[Any], world: AnyWorld, after: str | None) -> AnyWorld:
    """The rest of the present turn comes after another's, by default the last in the round."""
    fight = current_fight(world)
    if (name := fight.turn) is None:
        raise BrosokError(say("turn.nobodys_turn"))
    if not world.can_act(world[name]):
        raise BrosokError(say("turn.nothing_to_delay", name=name))
    unseen = () if name in world.hidden else world.hidden
    to_come = [
        x for x in fight.waiting if x != name and not world[x].is_out and (x == after or x not in unseen)
    ]
    if not to_come:
        raise BrosokError(say("turn.last_already", name=name))
    if after is not None and after not in to_come:
        raise BrosokError(say("turn.has_acted", name=after))
    after, shown = after or to_come[-1], turn_in_sight(world) if name in world.hidden else None
    world = moved(world, [name], after)
    fight = current_fight(world)
    ctx.headline(say("turn.delays", name=name, after=after))
    return pass_the_turn(ctx, world.but(fight=fight.suspended(fight.waiting.index(after) + 1)), shown)


def in_the_turn_in_sight(world: AnyWorld, do: Callable[[AnyWorld], AnyWorld]) -> AnyWorld:
    """While a hidden character has the turn, the one who seems to have it may go ahead. The hidden turn stays."""
    fight, shown = current_fight(world), turn_in_sight(world)
    assert shown, "somebody seems to have the turn"
    world = do(world.but(fight=fight.resuming(shown)))
    if (after := world.fight) is None or fight.turn not in world:
        return world
    place = fight.waiting.index(shown) if (after.turn, after.round) == (shown, fight.round) else 0
    return world.but(fight=after.suspended(place).but(turn=fight.turn))


def _opened_ahead(world: AnyWorld) -> int:
    """How many of those who wait have, as the players see it, had their turn come already."""
    fight, shown = current_fight(world), turn_in_sight(world)
    return fight.waiting.index(shown) + 1 if shown and shown != fight.turn else 0
