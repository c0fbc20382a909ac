"""The commands that wait for the clock or the round, which only the game master is shown."""

from typing import NamedTuple

from brosok.campaign.model.events import Event
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.words import say
from brosok.engine import AnyWorld
from brosok.engine.clock import time_in_words
from brosok.engine.durations import Unit
from brosok.engine.spans import span_in_words
from brosok.wording import Joined, Sayable


class EventView(NamedTuple):
    """`unschedule` takes the `number`."""

    number: int
    when: Sayable
    command: Sayable | str


def seen_events(seen: Snapshot) -> tuple[EventView, ...]:
    """In the order in which they would run."""
    waiting = seen.table.events_in_order if seen.viewer.is_master else []
    return tuple(event_view(seen.world, each) for each in waiting)


def event_view(world: AnyWorld, event: Event) -> EventView:
    line = event.command.line
    command: Sayable | str = say("event.rest", command=line) if event.is_the_rest_of_a_wait else line
    changes = [say("table.change", before=old, after=new) for old, new in event.new_names.items()]
    command = Joined((command, *changes), " · ") if changes else command
    return EventView(event.number, _when(world, event), command)


def _when(world: AnyWorld, event: Event) -> Sayable:
    if event.is_due(world):
        return say("event.overdue")
    if event.unit is Unit.MINUTE:
        return say("event.minute", span=span_in_words(event.at - world.clock), time=time_in_words(event.at))
    return say(f"event.{event.unit}", n=event.at)
