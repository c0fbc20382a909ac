"""The roller of one line: it draws the faces, remembers them and holds the limit."""

from typing import NamedTuple

from brosok.dice.limits import MAX_DICE
from brosok.dice.sources import Source
from brosok.dice.wording import say
from brosok.errors import BrosokError


class Die(NamedTuple):
    sides: int
    face: int


Handful = tuple[int, list[int]]
"""A number of sides, and the faces that such dice showed."""


class Roller:
    __slots__ = ("drawn", "handfuls", "source")

    def __init__(self, source: Source) -> None:
        self.source = source
        self.handfuls: list[Handful] = []
        self.drawn = 0

    def draw(self, sides: int, count: int) -> list[int]:
        self.drawn += count
        if self.drawn > MAX_DICE:
            raise BrosokError(say("limit.dice", limit=MAX_DICE))
        if count == 1:
            faces = [self.source.face(sides)]
        elif handful := getattr(self.source, "handful", None):
            faces = handful(sides, count)
        else:
            faces = [self.source.face(sides) for _ in range(count)]
        self.handfuls.append((sides, faces))
        return faces
