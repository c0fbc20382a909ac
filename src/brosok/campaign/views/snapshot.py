"""A campaign at one moment, and who is looking at it."""

from dataclasses import dataclass

from brosok.campaign.journal.journal import Journal
from brosok.campaign.model.roles import Viewer
from brosok.campaign.model.table import TableState
from brosok.campaign.views.assumptions import imagined
from brosok.campaign.views.visibility import View
from brosok.engine import AnyWorld


@dataclass
class Snapshot:
    """None of its fields has been through the `view`."""

    journal: Journal
    viewer: Viewer
    world: AnyWorld
    table: TableState
    players: list[Viewer]

    @property
    def view(self) -> View:
        return self.view_of(self.viewer)

    @property
    def known_world(self) -> AnyWorld:
        """The world and the catalogue as the viewer knows them."""
        return self.known_to(self.viewer)

    def known_to(self, viewer: Viewer) -> AnyWorld:
        return imagined(self.world, self.view_of(viewer))

    @property
    def commanded(self) -> tuple[str, ...]:
        """Those whose orders are this player's to give now. That opens no sheet to them."""
        own, world = self.view.characters, self.world
        return tuple(each.name for each in world.cast if world.commander_of(each.name).name in own)

    def player_commanding(self, name: str) -> str | None:
        """None if the character's orders are the game master's to give."""
        return self.table.owners.get(self.world.commander_of(name).name)

    def view_of(self, viewer: Viewer) -> View:
        return View(viewer.is_master, viewer in self.players, self.table.characters_of(viewer))
