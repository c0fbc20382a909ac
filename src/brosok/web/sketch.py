"""The sketch map, laid out from the positions on the cards. North is up, and a square is some whole metres."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from brosok.campaign import Card, Viewer
from brosok.engine import Action, AnyWorld, Character, Marker, Order
from brosok.language.edits import Edit, SheetEdits
from brosok.systems import AnySystem
from brosok.web.folds import folded

Point = tuple[float, float]

WIDTH, HEIGHT = 600, 360
_MARGIN = 46
_SMALLEST_SPAN = 10
_SMALLEST_SQUARE = 22
_LETTER = 10
_APART = 4
"""Metres between those who are first put on the map."""


@dataclass(frozen=True)
class Sketch:
    placed: list[Card]
    centre: Point
    scale: float
    """Units of the drawing in a metre."""
    square: int
    markers: Sequence[Marker] = ()
    size: Point = (WIDTH, HEIGHT)

    @cached_property
    def numbered(self) -> set[str]:
        """Those of a crowd. Their names would cover one another, and their tokens have their numbers."""
        return {name for fold in folded(self.placed) if fold.cards[1:] for name in fold.names}

    @cached_property
    def named_above(self) -> set[str]:
        """Those whose names would run into a neighbour's under their tokens."""
        below: list[Card] = []
        named = [card for card in self.placed if card.name not in self.numbered]
        for card in sorted(named, key=lambda card: tuple(card.fields["at"])):
            if not any(self._names_meet(card, other) for other in below):
                below.append(card)
        return {card.name for card in named} - {card.name for card in below}

    def _names_meet(self, one: Card, other: Card) -> bool:
        (x, y), (other_x, other_y) = self.spot(one.fields["at"]), self.spot(other.fields["at"])
        width = len(one.short_name + other.short_name) * _LETTER
        return abs(x - other_x) < width / 2 and abs(y - other_y) < 2 * _LETTER

    def spot(self, at: Sequence[float]) -> Point:
        x, y = (self.scale * (at[axis] - self.centre[axis]) for axis in (0, 1))
        return round(WIDTH / 2 + x, 1), round(HEIGHT / 2 - y, 1)


def sketch(
    cards: Sequence[Card], around: Card | None = None, reach: float = 0, markers: Sequence[Marker] = ()
) -> Sketch | None:
    """It holds everyone who has a position, the markers, and everything within `reach` of `around`."""
    placed = [card for card in cards if card.fields["at"]]
    if not placed:
        return None
    points = [card.fields["at"] for card in placed] + [each.at for each in markers]
    if around:
        points += [[each + side * reach for each in around.fields["at"]] for side in (-1, 1)]
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    scale = min(
        (size - 2 * _MARGIN) / max(span, _SMALLEST_SPAN)
        for size, span in ((WIDTH, right - left), (HEIGHT, top - bottom))
    )
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    square = next(step for step in steps if step * scale >= _SMALLEST_SQUARE)
    return Sketch(placed, ((left + right) / 2, (bottom + top) / 2), scale, square, markers)


def walking_verb(system: AnySystem) -> Action | None:
    """The game's own way to go somewhere, if it has one."""
    return next((verb for verb in system.actions.values() if verb.moves), None)


def move(viewer: Viewer, world: AnyWorld, name: str, x: str, y: str) -> Order:
    """The game master puts a token where they like. A player's character walks there, by the rules."""
    if not viewer.is_master and (verb := walking_verb(world.system)) and verb.moves:
        return Order.of(verb.id, name, **dict(zip(verb.moves, (x, y), strict=True)))
    return placing({name: (x, y)})


def placing(points: Mapping[str, Sequence[object] | None]) -> Order:
    """Those with no point are taken off the map."""
    values = {name: ",".join(map(str, at)) if at else "none" for name, at in points.items()}
    edits = tuple(Edit(owner=name, path="at", value=value) for name, value in values.items())
    return (
        Order.of("set", change=SheetEdits(edits=edits, for_a_group=len(edits) > 1))
        if edits
        else Order.of("set")
    )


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
