"""The sketch map, laid out from the positions on the cards. North is up, and a square is some whole metres."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

from brosok.campaign import Card, Overview, Permission, Viewer
from brosok.engine import AnyWorld, Character, Verb
from brosok.systems import AnySystem
from brosok.web.forms import may
from brosok.web.lines import ARGUMENT, WORD
from brosok.web.posted import Fields

Point = tuple[float, float]

WIDTH, HEIGHT = 600, 360
_MARGIN = 46
_SMALLEST_SPAN = 10
_SMALLEST_SQUARE = 22
_APART = 4
"""Metres between those who are first put on the map."""


@dataclass(frozen=True)
class Sketch:
    placed: list[Card]
    centre: Point
    scale: float
    """Units of the drawing in a metre."""
    square: int
    size: Point = (WIDTH, HEIGHT)

    def spot(self, at: Sequence[float]) -> Point:
        x, y = (self.scale * (at[axis] - self.centre[axis]) for axis in (0, 1))
        return round(WIDTH / 2 + x, 1), round(HEIGHT / 2 - y, 1)


def sketch(cards: Sequence[Card], around: Card | None = None, reach: float = 0) -> Sketch | None:
    """It holds everyone who has a position, and everything within `reach` of `around`."""
    placed = [card for card in cards if card.fields["at"]]
    if not placed:
        return None
    points = [card.fields["at"] for card in placed]
    if around:
        points += [[each + side * reach for each in around.fields["at"]] for side in (-1, 1)]
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    scale = min(
        (size - 2 * _MARGIN) / max(span, _SMALLEST_SPAN)
        for size, span in ((WIDTH, right - left), (HEIGHT, top - bottom))
    )
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    square = next(step for step in steps if step * scale >= _SMALLEST_SQUARE)
    return Sketch(placed, ((left + right) / 2, (bottom + top) / 2), scale, square)


def walking_verb(system: AnySystem) -> Verb | None:
    """The game's own way to go somewhere, if it has one: an action with the options `x` and `y`."""
    verbs = (verb for verb in system.actions.values() if verb.has_actor)
    return next((verb for verb in verbs if {"x", "y"} <= {each.name for each in verb.parameters}), None)


def can_drag(state: Overview) -> bool:
    return may(state, Permission.SET) or walking_verb(state.system) is not None


def move(viewer: Viewer, world: AnyWorld, name: str, x: str, y: str) -> Fields:
    """The game master puts a token where they like. A player's character walks there, by the rules."""
    if not viewer.is_master and (verb := walking_verb(world.system)):
        return Fields((("verb", verb.id), ("actor", name), (f"{ARGUMENT}x", x), (f"{ARGUMENT}y", y)))
    return Fields((("verb", "set"), (WORD, name), (f"{ARGUMENT}change", f"at=[{x},{y}]")))


def first_positions(cast: Sequence[Character]) -> dict[str, Point]:
    """Free places for those who have none: each side in a row of its own."""
    taken = [each.at for each in cast if each.at]
    sides = list(dict.fromkeys(each.side for each in cast))
    positions: dict[str, Point] = {}
    for character in (each for each in cast if not each.at):
        row = ((_APART * column, 2 * _APART * sides.index(character.side)) for column in count())
        positions[character.name] = next(at for at in row if all(math.dist(at, to) >= _APART for to in taken))
        taken.append(positions[character.name])
    return positions
