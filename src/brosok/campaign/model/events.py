"""Commands that wait for the clock or the round."""

from brosok.campaign.model.commands import StoredCommand
from brosok.engine import Record


class Event(Record):
    command: StoredCommand
