"""Everything that a command can change."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from brosok.engine.catalogue import Catalogue
from brosok.engine.character import Character, Side
from brosok.engine.records import FrozenMap, Record

if TYPE_CHECKING:
    from brosok.engine.system import System

S = TypeVar("S", bound=Character)
X = TypeVar("X", bound=Record)
R = TypeVar("R", bound=Record)


class Fight(Record):
    round: int = 0
    order: tuple[str, ...] = ()
    """Fixed as the round starts."""
    turn: str | None = None
    """None if whoever had the turn has left the scene, or if nobody is standing."""
    waiting: tuple[str, ...] = ()
    """Those of `order` whose turn is still to come."""
    actions: FrozenMap[str, int] = FrozenMap()
    """Actions in hand. A debt is paid out of the next turn."""
    reacted: tuple[str, ...] = ()
    """Who has used a reaction this round, in games that count them."""
    initiative: FrozenMap[str, int] = FrozenMap()
    """In games that roll it once a fight."""

    @property
    def ranks(self) -> FrozenMap[str, int]:
        """Initiative that would give the same order, and tells nothing else."""
        return FrozenMap({name: -place for place, name in enumerate(self.order)})

    def actions_of(self, name: str) -> int:
        return self.actions.get(name, 0)

    def spending(self, name: str, actions: int) -> Self:
        left = self.actions_of(name) - actions
        return self.but(actions=self.actions.put(name, left) if left else self.actions.without(name))


class World(Record, Generic[S, X, R]):
    """Sheets of type `S`, the game's own state of the scene `X`, and its rulings `R`."""

    system: "System[S, X, R]"
    catalogue: Catalogue
    rulings: R
    scene: X
    cast: tuple[S, ...] = ()
    fight: Fight | None = None
    clock: int = 0
    """Game minutes since the campaign began."""

    def __getitem__(self, name: str) -> S:
        for character in self.cast:
            if character.name == name:
                return character
        raise KeyError(name)

    def __contains__(self, name: object) -> bool:
        return any(character.name == name for character in self.cast)

    def standing(self) -> Iterator[S]:
        """Those who can fight."""
        aside = Side.BYSTANDERS
        return (each for each in self.cast if not each.is_out and each.side != aside)

    def put(self, *changed: S) -> Self:
        """With these sheets in place of those of the same names."""
        cast = list(self.cast)
        for new in changed:
            for place, old in enumerate(cast):
                if old.name == new.name:
                    if old is new and len(changed) == 1:
                        return self
                    cast[place] = new
                    break
        return self.but(cast=tuple(cast))


AnyWorld = World[Any, Any, Any]
