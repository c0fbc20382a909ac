"""Places. The stored state holds them all, and a command works on the parts of one and those that all share.

The first place has no name, and its parts are stored as those of a campaign that has no other.
"""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from brosok.campaign.model.autoplay import Wish
from brosok.campaign.model.encoding import TABLE, State, part_key, place_and_part
from brosok.campaign.model.events import Event
from brosok.campaign.model.roles import GAME_MASTER, Viewer
from brosok.campaign.words import say
from brosok.engine import Character
from brosok.engine.world import Concealment
from brosok.wording import Sayable, Text

FIRST = ""
MOST_PLACES = 30
MOVE = "place"
"""The verb that leads from one to another. It alone takes characters from several at once."""

_OF_THE_WHOLE_TABLE = ("allowed", "deadline", "shared_rolls", "automation")
COMMON = frozenset(("system", "homebrew", "rulings", *(TABLE + part for part in _OF_THE_WHOLE_TABLE)))
"""Parts that are no place's, and whose changes concern everyone."""
_OWNERS, _SHOWN, VISITING = TABLE + "owners", TABLE + "shown", TABLE + "visiting"
_OF_PEOPLE = ("own_rolls", "applications", "handed_back", "notebook", "former_names")
_SHARED = COMMON | {_OWNERS, _SHOWN, VISITING, *(TABLE + part for part in _OF_PEOPLE)}


def title_of(place: str) -> Sayable:
    """As `Text`, it is never taken for the name of a character."""
    return Text(place, place) if place else say("place.first")


def place_of(key: str) -> str | None:
    """None for a part that all places share."""
    return None if key in _SHARED else place_and_part(key)[0]


class Places:
    """The stored state, read by places."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.shown: str = state.get(_SHOWN, FIRST)
        """The place that spectators see."""
        self._owners: Mapping[str, str] = state.get(_OWNERS, {})
        parts = ((*place_and_part(key), value) for key, value in state.items() if key.endswith("cast"))
        self.casts: dict[str, list[str]] = {place: x for place, part, x in sorted(parts) if part == "cast"}
        """Of each place that holds anything."""

    @property
    def names(self) -> list[str]:
        """An empty place lasts only while the game master or the spectators are turned to it."""
        return sorted({*self.casts, self.shown, self._visited_by(GAME_MASTER)})

    @property
    def clock(self) -> int:
        latest: int = max(self.state[part_key(place, "clock")] for place in self.casts)
        return latest

    def has(self, place: str, part: str) -> bool:
        return part_key(place, part) in self.state

    def waits_for_somebody(self, place: str) -> bool:
        """Whether it has a fight or a question."""
        return any(self.state.get(part_key(place, part)) for part in ("fight", f"{TABLE}pauses"))

    def characters_of(self, viewer: Viewer) -> dict[str, str]:
        """With the place of each."""
        own = [name for name, player in self._owners.items() if Viewer.player(player) == viewer]
        return {name: place for name in own for place, cast in self.casts.items() if name in cast}

    def open_to(self, viewer: Viewer) -> list[str]:
        if viewer.is_master:
            return self.names
        return [*dict.fromkeys(self.characters_of(viewer).values())] or [self.shown]

    def of(self, viewer: Viewer) -> str:
        """The place that this viewer is turned to."""
        places, visited = self.open_to(viewer), self._visited_by(viewer)
        return visited if visited in places else places[0]

    def _visited_by(self, viewer: Viewer) -> str:
        visited: str = self.state.get(VISITING, {}).get(viewer.tag, FIRST)
        return visited

    def players_in(self, place: str) -> list[str]:
        return [player for name, player in self._owners.items() if name in self.casts.get(place, ())]

    def players_away_from(self, place: str) -> list[str]:
        return [*self._owners_away_from(place).values()]

    def _owners_away_from(self, place: str) -> dict[str, str]:
        away = {name for other, cast in self.casts.items() if other != place for name in cast}
        return {name: player for name, player in self._owners.items() if name in away}

    def parts_in(self, place: str) -> State:
        """As the state of a campaign that had this place alone."""
        if place == FIRST and len(self.casts) == 1:
            return self.state
        own = {place_and_part(key)[1]: x for key, x in self.state.items() if place_of(key) in (place, None)}
        away = self._owners_away_from(place)
        owners = {name: player for name, player in self._owners.items() if name not in away}
        return {"cast": [], "scene": {}, "clock": self.clock} | own | {_OWNERS: owners}

    def with_parts(self, place: str, parts: State, *, is_empty: bool) -> State:
        """The whole state, with these in place of what `parts_in` gave. An empty place is not stored."""
        if place == FIRST and len(self.casts) == 1:
            return parts
        is_dropped = is_empty and place != FIRST and not any(map(_is_of_a_places_table, parts))
        kept = {key: x for key, x in self.state.items() if place_of(key) not in (place, None)}
        kept |= {key: x for key, x in parts.items() if key in _SHARED}
        kept |= {part_key(place, key): x for key, x in parts.items() if not (key in _SHARED or is_dropped)}
        owners = self._owners_away_from(place) | parts.get(_OWNERS, {})
        in_order = {name: owners[name] for name in (*self._owners, *owners) if name in owners}
        return kept | ({_OWNERS: in_order} if in_order else {})

    def namesakes(self) -> Iterable[str]:
        """Players' characters whose name somebody in another place has too. A seat is known by the name alone."""
        return (name for name in self._owners if sum(name in cast for cast in self.casts.values()) > 1)


def _is_of_a_places_table(part: str) -> bool:
    return part.startswith(TABLE) and part not in _SHARED


class Travellers(NamedTuple):
    """Those who have left one place for another, between the entries of the two."""

    to: str
    cast: tuple[Character, ...]
    concealment: Concealment
    scene: Any
    """What the game has them take along."""
    wishes: Mapping[str, Wish] = {}
    events: tuple[Event, ...] = ()
    portraits: Mapping[str, str] = {}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.cast)
