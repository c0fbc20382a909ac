"""The types that every rule of this game works with."""

from brosok import engine
from brosok.systems.ruins.rulings import Rulings
from brosok.systems.ruins.sheet import Sheet


class Scene(engine.Record):
    dark: bool = False


World = engine.World[Sheet, Scene, Rulings]
Context = engine.Context[Rulings]
