"""The state knows a picture by its digest alone. The bytes are kept apart, in `journal.pictures`."""

import hashlib

from brosok.engine import Record

PICTURES = ("table/portraits", "table/map_image")
"""The parts of the state that name any."""


def digest_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()


class MapImage(Record):
    """What lies under the map of a place."""

    picture: str
    pixels: tuple[int, int]
    width: float
    """In metres, as the map's positions are."""
    centre: tuple[float, float]

    @property
    def height(self) -> float:
        return self.width * self.pixels[1] / self.pixels[0]

    @property
    def corners(self) -> tuple[tuple[float, float], tuple[float, float]]:
        """The north-western one, and the south-eastern."""
        (x, y), east, north = self.centre, self.width / 2, self.height / 2
        return (x - east, y + north), (x + east, y - north)
