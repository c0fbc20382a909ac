"""What a game lays out for a door that has buttons: its editor, and the buttons of its boards."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from brosok.engine.records import FrozenMap


class Purpose(StrEnum):
    """It settles how a button looks and where it stands."""

    ADD = "add"
    CHANGE = "change"
    UP = "up"
    DOWN = "down"
    DELETE = "delete"
    OTHER = "other"


class Button(NamedTuple):
    """It gives a verb with the arguments `given`. One that `asks` for more opens a form first."""

    title: object
    verb: str
    given: Mapping[str, object] = FrozenMap()
    asks: Mapping[str, object] = FrozenMap()
    """Parameters, each with the value that its field starts with."""
    purpose: Purpose = Purpose.OTHER
    warning: object = None
    """What to confirm before it acts at once. Above a form, what to bear in mind."""


class Tone(StrEnum):
    PLAIN = "plain"
    SECRET = "secret"
    DONE = "done"
    TROUBLE = "trouble"


class Tag(NamedTuple):
    text: object
    tone: Tone = Tone.PLAIN
    leads_to: str | None = None
    """The key of another item."""


class Item(NamedTuple):
    """A section, an item of one, or a part of an item. Its `key` stays with it when it is moved."""

    key: str
    title: object
    text: object = None
    tags: Sequence[Tag] = ()
    """In a list, an item shows only these and its title."""
    links: Sequence[Tag] = ()
    buttons: Sequence[Button] = ()
    items: Sequence["Item"] = ()
