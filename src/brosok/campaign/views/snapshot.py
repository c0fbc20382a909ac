"""A campaign at one moment, and who is looking at it."""

from dataclasses import dataclass, replace
from typing import Self

from brosok.campaign.journal.journal import Journal
from brosok.campaign.model.roles import Viewer
from brosok.campaign.model.table import TableState
from brosok.campaign.views.assumptions import imagined
from brosok.campaign.views.sight import table_in_sight, world_in_sight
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
        own = self.table.characters_of(viewer)
        former = tuple(old for old, now in self.table.former_names.items() if now in own)
        return View(viewer.is_master, viewer in self.players, own, former)

    def in_sight(self) -> Self:
        """With only those characters whom the viewer sees, under the names that the viewer knows."""
        if self.viewer.is_master or not self.world.concealment:
            return self
        world, view = self.world, self.view
        return replace(self, world=world_in_sight(world, view), table=table_in_sight(self.table, world, view))

    @property
    def turn(self) -> str | None:
        """Whose turn it is as far as the viewer can see, by their true name."""
        world = self.world if self.viewer.is_master else self.world.without_hidden(keep=self.view.characters)
        return world.fight.turn if world.fight else None
