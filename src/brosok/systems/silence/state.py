"""The types that every rule of this game works with."""

from enum import StrEnum
from typing import Annotated

from brosok import engine
from brosok.systems.silence.equipment import Grenade
from brosok.systems.silence.rulings import Rulings
from brosok.systems.silence.sheet import Sheet
from brosok.systems.silence.terms import Plate

Point = tuple[float, float]


class Fire(engine.Record):
    """The ground that an incendiary has set alight."""

    at: Point
    radius: engine.Count


class Landing(StrEnum):
    """How a throw has left its target's shelter, for that one explosion."""

    OUTSIDE = "outside"
    """Whatever shelter they have is between them and it."""
    INSIDE = "inside"
    """It is in their trench, or behind their cover."""
    ESCAPED = "escaped"
    """They have dived for cover."""


class Charge(engine.Record):
    """A remote or timer charge that lies in the scene."""

    grenade: Annotated[Grenade, engine.Shelf("weapons")]
    owner: str | None = None
    timer: engine.Positive | None = None
    """The rounds left. With none, it waits for its owner's signal."""
    at: Point | None = None
    target: str | None = None
    near: engine.FrozenMap[str, engine.Metres] = engine.FrozenMap()
    """Metres to those whose distance does not come from positions."""
    landing: Landing = Landing.OUTSIDE
    luck: bool = False
    plate: Plate = Plate.FRONT

    def awaits(self, signaller: Sheet) -> bool:
        return self.owner == signaller.name and self.timer is None


class Scene(engine.Record):
    prologue: bool = False
    fires: tuple[Fire, ...] = ()
    charges: tuple[Charge, ...] = ()
    searches: Annotated[engine.Count | None, engine.Secret()] = None
    """How many more times the place can be searched, if the game master limits it."""


World = engine.World[Sheet, Scene, Rulings]
Context = engine.Context[Rulings]
