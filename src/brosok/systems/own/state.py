"""The scene of a game of one's own. Whatever such a game counts, it counts on its sheets."""

from brosok import engine
from brosok.systems.own.rulings import Rulings
from brosok.systems.own.sheet import Sheet


class Scene(engine.Record):
    pass


Context = engine.Context[Rulings]
World = engine.World[Sheet, Scene, Rulings]
