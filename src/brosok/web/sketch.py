"""The sketch map, laid out from the positions on the cards. North is up, and a square is some whole metres.

Tokens and names keep their size on any screen, so it is the browser that finds room for the names.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, product

from brosok.campaign import Card, Overview, Viewer, Wounds
from brosok.campaign.model.pictures import MapImage
from brosok.engine import Action, AnyWorld, Character, Marker, Order, Range
from brosok.language.edits import Edit, SheetEdits
from brosok.systems import AnySystem
from brosok.web.folds import folded

Point = tuple[float, float]

WIDTH, HEIGHT = 600, 360
IMAGE_WIDTHS = Range(3, 10_000)
_MARGIN = 46
_SMALLEST_SPAN = 10
_SMALLEST_SQUARE = 22
_APART = 4
"""Metres between those who are first put on a map that has no image."""
_ACROSS_AN_IMAGE = 9
"""On an image, so many of them go across its shorter side."""


@dataclass(frozen=True)
class Sketch:
    placed: list[Card]
    centre: Point
    scale: float
    """Units of the drawing in a metre."""
    size: Point
    markers: Sequence[Marker]
    image: MapImage | None

    @property
    def square(self) -> int:
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        return int(next(step for step in steps if step * self.scale >= _SMALLEST_SQUARE))

    @cached_property
    def numbered(self) -> set[str]:
        """Those of a crowd. Their tokens have their numbers, and need no names."""
        return {name for fold in folded(self.placed) if fold.cards[1:] for name in fold.names}

    def spot(self, at: Sequence[float]) -> Point:
        x, y = (self.scale * (at[axis] - self.centre[axis]) for axis in (0, 1))
        return round(self.size[0] / 2 + x, 1), round(self.size[1] / 2 - y, 1)


def sketch(state: Overview, around: Card | None = None, reach: float = 0) -> Sketch | None:
    """It holds everyone who has a position, and either all within `reach` of `around` or the markers and image."""
    placed, image = [card for card in state.cards if card.fields["at"]], state.map_image
    placed.sort(key=lambda card: card.wounds is not Wounds.OUT)  # the fallen lie under those who stand
    if not placed and not image:
        return None
    markers = () if around else state.markers
    points = [card.fields["at"] for card in placed] + [each.at for each in markers]
    if around:
        points += [[each + side * reach for each in around.fields["at"]] for side in (-1, 1)]
    elif image:
        margin = max(image.width, image.height) * _MARGIN / WIDTH
        edges = ((x + side * margin, y + side * margin) for x, y in points for side in (-1, 1))
        centre, (width, height) = _frame([*image.corners, *edges])
        scale = WIDTH / max(width, height)
        return Sketch(placed, centre, scale, (width * scale, height * scale), markers, image)
    centre, spans = _frame(points)
    fits = zip((WIDTH, HEIGHT), spans, strict=True)
    scale = min((size - 2 * _MARGIN) / max(span, _SMALLEST_SPAN) for size, span in fits)
    return Sketch(placed, centre, scale, (WIDTH, HEIGHT), markers, image)


def _frame(points: Sequence[Sequence[float]]) -> tuple[Point, Point]:
    """The centre and the size of the least rectangle that holds them."""
    (left, right), (bottom, top) = ((min(axis), max(axis)) for axis in zip(*points, strict=True))
    return ((left + right) / 2, (bottom + top) / 2), (right - left, top - bottom)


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


def first_positions(cast: Sequence[Character], image: MapImage | None = None) -> dict[str, Point]:
    """Free places for those who have none: each side in a row of its own, on the image while it has room."""
    taken = [each.at for each in cast if each.at]
    sides = list(dict.fromkeys(each.side for each in cast))
    apart = max(1, int(min(image.width, image.height) / _ACROSS_AN_IMAGE)) if image else _APART
    positions: dict[str, Point] = {}
    for character in (each for each in cast if not each.at):
        row = 2 * sides.index(character.side)
        spots = chain(
            _spots_on(image, apart, row) if image else (), ((apart * n, apart * row) for n in count())
        )
        positions[character.name] = next(
            at for at in spots if all(math.dist(at, to) >= apart for to in taken)
        )
        taken.append(positions[character.name])
    return positions


def _spots_on(image: MapImage, apart: int, row: int) -> list[Point]:
    """From the middle of this row outwards, and then in the rows beside it. Row 1 runs through the centre."""
    (x, y), halves = image.centre, (image.width / 2, image.height / 2)
    across, up = (min(int(half / apart - 0.5), _ACROSS_AN_IMAGE) for half in halves)
    steps = product(range(-up, up + 1), range(-across, across + 1))
    nearest = sorted(steps, key=lambda step: (abs(step[0] - row + 1), abs(step[1])))
    return [(round(x + apart * east), round(y + apart * north)) for north, east in nearest]
