"""Metres between characters and points. A stated distance comes before positions."""

import math

from brosok.errors import BrosokError
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.state import Context, Point
from brosok.systems.silence.words import say

ARMS_LENGTH = 2
_DIGITS = 6  # so that the last bit of a square root cannot carry a distance over one of the rules' limits


def between(one: Point, other: Point) -> float:
    return round(math.dist(one, other), _DIGITS)


def known_distance(actor: Sheet, target: Sheet, stated: float | None = None) -> float | None:
    if stated is None and actor.at and target.at:
        return between(actor.at, target.at)
    return stated


def needed_distance(actor: Sheet, target: Sheet, stated: float | None) -> float:
    distance = known_distance(actor, target, stated)
    if distance is None:
        raise BrosokError(say("throw.no_distance", name=target.name))
    return distance


def towards(start: Point, goal: Point, metres: float) -> Point:
    """The point so many metres along the line, or back from it if negative. With no line it runs along x."""
    length = math.dist(start, goal)
    dx, dy = ((goal[0] - start[0]) / length, (goal[1] - start[1]) / length) if length else (1, 0)
    return start[0] + metres * dx, start[1] + metres * dy


def by_the_clock(start: Point, hour: int, metres: float) -> Point:
    """12 o'clock lies along y, and 3 o'clock along x."""
    angle = math.tau * hour / 12
    return start[0] + metres * math.sin(angle), start[1] + metres * math.cos(angle)


def remark_if_far(ctx: Context, actor: Sheet, target: Sheet, stated: float | None = None) -> None:
    """The book gives no reach for a blow or for point blank, so the game master is told and decides."""
    distance = known_distance(actor, target, stated)
    if distance is not None and distance > ARMS_LENGTH:
        ctx.note(say("strike.far_apart", distance=distance), label=say("option.distance"))
