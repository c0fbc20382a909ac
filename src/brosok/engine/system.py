"""What a game hands to the engine."""

from functools import cached_property
from typing import Any

from brosok.engine import clock, turns
from brosok.engine.actions import Action
from brosok.engine.character import S
from brosok.engine.roles import with_roles
from brosok.engine.shelves import SHARED_SHELVES
from brosok.engine.world import Game, R, X

SHARED_ACTIONS = {each.id: each for each in (turns.fight, turns.next_, turns.end, clock.wait)}


class System(Game[S, X, R]):
    """The class that a game subclasses. `Game` lists what it declares, and the hooks that it may fill."""

    def __init_subclass__(cls, **options: Any) -> None:
        """Every game has homebrew's shelves. They stand before its creatures, which may refer to them."""
        super().__init_subclass__(**options)
        if own := vars(cls).get("shelves"):
            shared = {name: kind for name, kind in SHARED_SHELVES.items() if name not in own}
            place = list(own).index("creatures") if "creatures" in own else len(own)
            cls.shelves = dict([*list(own.items())[:place], *shared.items(), *list(own.items())[place:]])

    @cached_property
    def actions(self) -> dict[str, Action]:
        """The game's own actions and the shared ones, which it may replace."""
        own = {each.id: each for each in with_roles(self.own_actions)}
        return own | {verb: each for verb, each in SHARED_ACTIONS.items() if verb not in own}
