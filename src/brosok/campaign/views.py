"""What leaves a campaign: a reply, with everything private opened for its reader."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from brosok.engine import AnyWorld, Note, Private
from brosok.files.paths import fight_state, sheet_state
from brosok.files.plain import dump
from brosok.wording import Joined, Message


@dataclass(frozen=True)
class Reply:
    """The report of one command, and the state after it."""

    notes: tuple[Note, ...]
    result: dict[str, Any]
    cast: dict[str, dict[str, Any]]
    fight: dict[str, Any] | None
    refused: bool = False


def view(world: AnyWorld, notes: Iterable[Note], result: Mapping[str, object]) -> Reply:
    return Reply(
        notes=tuple(replace(note, text=_opened(note.text), label=_opened(note.label)) for note in notes),
        result={name: dump(_opened(fact)) for name, fact in result.items()},
        cast={sheet.name: sheet_state(world, sheet) for sheet in world.cast},
        fight=fight_state(world),
    )


def _opened(said: object) -> object:
    match said:
        case Private(value):
            return _opened(value)
        case Message(namespace, key, arguments):
            return Message(namespace, key, tuple((name, _opened(value)) for name, value in arguments))
        case Joined(parts, separator):
            return Joined(tuple(map(_opened, parts)), separator)
        case tuple():
            return tuple(map(_opened, said))
    return said
