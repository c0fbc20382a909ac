"""The places that a viewer may turn to."""

from typing import NamedTuple

from brosok.campaign.model.places import FIRST, title_of
from brosok.campaign.model.roles import SPECTATOR, author
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.words import say
from brosok.wording import Joined, Sayable


class PlaceTab(NamedTuple):
    name: str
    """The first place has none. `title` in either language names any place in a command."""
    is_present: bool
    """Whether the viewer is turned to it."""
    is_shown: bool
    """Whether spectators see it."""
    has_fight: bool
    characters: tuple[str, ...]
    calls: bool = False
    """Whether play there waits for the viewer: for an answer, or in the turn of a character whom they play."""

    @property
    def title(self) -> Sayable:
        return title_of(self.name)

    def in_words(self) -> Joined:
        marks = (
            say("place.has_fight") if self.has_fight else "",
            say("place.is_shown") if self.is_shown else "",
        )
        return Joined((self.characters or say("place.empty"), *marks), " · ")


def place_tabs(seen: Snapshot) -> tuple[PlaceTab, ...]:
    """None for whoever knows only the first place, so that they cannot tell whether there are others."""
    places = [seen.place] if seen.viewer == SPECTATOR else seen.places.open_to(seen.viewer)
    return () if places == [FIRST] else tuple(tab_of(seen, place) for place in places)


def tab_of(seen: Snapshot, place: str) -> PlaceTab:
    there = seen.at(place).in_sight()
    world, owners = there.world, there.table.owners
    names = tuple(each.name for each in world.cast)
    awaited = [*there.table.pauses] or [(world.fight and world.fight.turn) or ""]
    calls = any(name in names and author(owners.get(name)) == seen.viewer for name in awaited)
    is_shown = place == seen.table.shown
    return PlaceTab(place, place == seen.place, is_shown, world.fight is not None, names, calls)
