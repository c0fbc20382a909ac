"""Commands that wait for the clock or the round."""

from collections.abc import Mapping
from typing import Self

from brosok.campaign.model.commands import StoredCommand
from brosok.engine import AnyWorld, FrozenMap, Record
from brosok.engine.durations import Unit

MOST_EVENTS = 100
"""That wait at once in one place."""


class Event(Record):
    """By its `unit`, `at` is a minute of the clock, the number of a round, or how many turns are left."""

    command: StoredCommand
    number: int = 0
    unit: Unit = Unit.MINUTE
    at: int = 0
    new_names: FrozenMap[str, str] = FrozenMap()
    """Of those whom its line calls by a former name."""

    names_nobody = ("new_names",)

    def noting(self, names: Mapping[str, str]) -> Self:
        """Before these characters are renamed."""
        named = {*self.command.performers, *self.command.names}
        typed = {now: old for old, now in self.new_names.items()}
        changes = {typed.get(old, old): new for old, new in names.items() if old in named}
        return self.but(new_names=FrozenMap(self.new_names | changes))

    @property
    def is_the_rest_of_a_wait(self) -> bool:
        return self.command.part is not None

    @property
    def rank(self) -> tuple[int, int, bool, int]:
        """Those of one moment run in the order in which they were set, and a wait goes on after them."""
        return list(Unit).index(self.unit), self.at, self.is_the_rest_of_a_wait, self.number

    def is_due(self, world: AnyWorld) -> bool:
        if self.unit is Unit.MINUTE:
            return world.clock >= self.at
        if world.fight is None:
            return self.unit is Unit.FIGHT
        return (
            world.fight.round >= self.at
            if self.unit is Unit.ROUND
            else self.unit is Unit.TURN and not self.at
        )

    def has_lost_its_fight(self, world: AnyWorld) -> bool:
        return world.fight is None and self.unit in (Unit.ROUND, Unit.TURN)


def with_event(events: tuple[Event, ...], new: Event) -> tuple[Event, ...]:
    """It comes last, under a number above those of the others."""
    return *events, new.but(number=1 + max((each.number for each in events), default=0))
