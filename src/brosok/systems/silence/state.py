"""The types that every rule of this game works with."""

from brosok import engine
from brosok.systems.silence.rulings import Rulings
from brosok.systems.silence.sheet import Sheet

Point = tuple[float, float]


class Fire(engine.Record):
    """The ground that an incendiary has set alight."""

    at: Point
    radius: engine.Count


class Scene(engine.Record):
    prologue: bool = False
    fires: tuple[Fire, ...] = ()


World = engine.World[Sheet, Scene, Rulings]
Context = engine.Context[Rulings]
