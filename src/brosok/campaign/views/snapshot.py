"""A campaign at one moment, and who is looking at it."""

from dataclasses import dataclass, field, replace
from typing import Self

from brosok.campaign.journal.journal import Journal
from brosok.campaign.model.encoding import State, parts_of, state_of, table_of, world_of
from brosok.campaign.model.entries import JournalEntry
from brosok.campaign.model.places import FIRST, Places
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
    place: str = field(default=FIRST, kw_only=True)
    """The one that `world` and `table` are of."""
    places: Places = field(kw_only=True)
    """As of the last entry. They may lack what has changed in this place since."""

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
        away = self.places.characters_of(viewer).keys() - own if self.is_split else set()
        former = (old for old, now in self.table.former_names.items() if now in own or now in away)
        return View(viewer.is_master, viewer in self.players, own, (*sorted(away), *former))

    @property
    def is_split(self) -> bool:
        return self.place != FIRST or len(self.places.casts) > 1 or self.table.shown != FIRST

    def state(self) -> State:
        """Of the whole campaign, as it would be stored now."""
        world = self.world
        is_empty = not world.cast and world.scene == world.system.scene()
        return self.places.with_parts(self.place, state_of(world) | parts_of(self.table), is_empty=is_empty)

    def restore(self, state: State, place: str | None = None) -> None:
        self.places, self.place = Places(state), self.place if place is None else place
        parts = self.places.parts_in(self.place)
        self.world, self.table = world_of(parts), table_of(parts)

    def go_to(self, place: str) -> None:
        if place != self.place:
            self.restore(self.state(), place)

    def at(self, place: str) -> Self:
        """For a look at it. What is done to the copy stays with the copy."""
        there = replace(self)
        there.go_to(place)
        return there

    def awaits_an_answer_to(self, entry: JournalEntry) -> bool:
        return entry.stops_at_a_question and self.at(entry.place).table.waits_on(entry.attempt)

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
