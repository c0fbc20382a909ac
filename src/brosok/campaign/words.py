from collections.abc import Iterator
from typing import Any

from brosok.engine import Note, Private
from brosok.files.words import say as files_wording
from brosok.wording import Joined, Message, Sayable, Wording

say = Wording("campaign", "brosok.campaign", files_wording)


def note_says(note: Note, key: str) -> bool:
    """Whether the note is this message, whichever wording it was said through."""
    said = note.text.instead if isinstance(note.text, Private) and note.text.instead else note.text
    return isinstance(said, Message) and said.key == key


def pieces_of(said: object) -> Iterator[object]:
    """Itself, and all that it is made of. Of a private part there is only what stands instead."""
    yield said
    match said:
        case Message(arguments=arguments):
            yield from (part for _, value in arguments for part in pieces_of(value))
        case Joined(parts) | [*parts]:
            yield from (part for each in parts for part in pieces_of(each))
        case Private(instead=instead) if instead is not None:
            yield from pieces_of(instead)


def to_a_player(refusal: Sayable) -> Sayable:
    """With advice that a player can follow, also where it is the `why` of another refusal."""
    if not isinstance(refusal, Message):
        return refusal
    arguments: dict[str, Any] = dict(refusal.arguments)
    if f"to_a_player.{refusal.key}" in say:
        return say(f"to_a_player.{refusal.key}", **arguments)
    if "why" in arguments and refusal.namespace == say.namespace:
        return say(refusal.key, **{**arguments, "why": to_a_player(arguments["why"])})
    return refusal
