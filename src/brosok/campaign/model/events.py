"""Commands that wait for the clock or the round."""

from brosok.campaign.model.commands import StoredCommand
from brosok.engine import AnyWorld, Record
from brosok.engine.durations import Unit

MOST_EVENTS = 100
"""That wait at once in one place."""


class Event(Record):
    """By its `unit`, `at` is a minute of the clock, the number of a round, or how many turns are left."""

    command: StoredCommand
    number: int = 0
    unit: Unit = Unit.MINUTE
    at: int = 0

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
