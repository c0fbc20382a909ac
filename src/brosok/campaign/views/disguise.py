"""Reports without the hidden characters, and with masks for names.

It is done as an entry is written, so the log keeps what each reader knew at the time.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Note, Private
from brosok.engine.notes import NARRATION, SPEECH
from brosok.wording import Joined, Message

_QUOTING = ("text", "words", "command", "order", "what", "item")
"""Arguments that hold `OwnWords` in any message. Read back from a sheet or the journal, these have no mark."""


class OwnWords(str):
    """Typed where no character is due. To hide such a word would tell its author that it is a name."""


class _NamesTheHidden(Exception):
    """What is being said cannot be said without this hidden character."""


@dataclass(frozen=True)
class Disguise:
    hidden: Collection[str]
    masks: Mapping[str, object]

    @classmethod
    def of(cls, world: AnyWorld, before: AnyWorld | None = None) -> Self:
        """Whoever has left since `before` stays as concealed as they were."""
        hidden, masks = [*world.hidden], dict[str, object](world.masks)
        if before:
            hidden += [name for name in before.hidden if name not in world]
            masks |= {name: mask for name, mask in before.masks.items() if name not in world}
        return cls(hidden, masks)

    @classmethod
    def as_someone(cls, world: AnyWorld, *names: str | None) -> Self:
        """For those who get to see what a hidden character does, but not who does it."""
        return cls((), {name: say("hiding.someone") for name in world.hidden if name in names})

    def __bool__(self) -> bool:
        return bool(self.hidden or self.masks)

    def only(self, names: Collection[str | None]) -> Self:
        masks = {name: mask for name, mask in self.masks.items() if name in names}
        return replace(self, hidden=[name for name in self.hidden if name in names], masks=masks)

    def notes(self, notes: Iterable[Note]) -> tuple[Note, ...]:
        return tuple(note if _is_speech(note) or not self else self._note(note) for note in notes)

    def said(self, said: object, instead: object = None) -> Any:
        try:
            return self._part(said)
        except _NamesTheHidden as names:
            return Private(said, Audience.OWNER, str(names), instead)

    def fact(self, fact: object) -> object:
        """Unlike one in a sentence, a list in a result may be left empty."""
        return tuple(map(self.said, fact)) if isinstance(fact, tuple | list) else self.said(fact)

    def _note(self, note: Note) -> Note:
        try:
            return replace(note, text=self._part(note.text), label=self._part(note.label))
        except _NamesTheHidden as names:
            masked = replace(self, hidden=())._note(note)
            return replace(masked, text=Private(masked.text, Audience.OWNER, str(names)))

    def _part(self, said: object) -> object:
        match said:
            case OwnWords():
                return said
            case str() if said in self.hidden:
                raise _NamesTheHidden(said)
            case str() if said in self.masks:
                return Private(said, Audience.OWNER, said, self.masks[said])
            case Private():
                return self._private(said)
            case Message(arguments=arguments):
                return replace(
                    said, arguments=tuple((key, self._part(_marked(key, x))) for key, x in arguments)
                )
            case Joined(parts):
                return replace(said, parts=tuple(map(self._part, parts)))
            case tuple() | list():
                return self._list(said)
            case Mapping():
                return self._by_name(said)
        return said

    def _private(self, said: Private) -> Private:
        if said.audience is Audience.OWNER and said.value == said.owner and said.owner in self.hidden:
            return said
        if said.owner in self.hidden and said.instead is not None:
            raise _NamesTheHidden(said.owner)
        is_unseen = said.audience is Audience.NOBODY or said.owner in (*self.hidden, said.value)
        value = said.value if is_unseen else self._part(said.value)
        return replace(said, value=value, instead=self._part(said.instead))

    def _list(self, items: Iterable[object]) -> tuple[object, ...]:
        """It goes on without the hidden, unless there are no others."""
        parts, unseen = list[object](), list[str]()
        for item in items:
            try:
                parts.append(self._part(item))
            except _NamesTheHidden as names:
                unseen.append(str(names))
                parts.append(Private(item, Audience.OWNER, str(names)))
        if parts and len(unseen) == len(parts):
            raise _NamesTheHidden(unseen[0])
        return tuple(parts)

    def _by_name(self, facts: Mapping[Any, object]) -> object:
        """A key cannot be private, so each reader gets the map that is theirs."""
        values = {key: self.fact(fact) for key, fact in facts.items()}
        seen = {self.masks.get(key, key): x for key, x in values.items() if key not in self.hidden}
        return values if [*seen] == [*values] else Private(values, instead=seen)


def _marked(key: str, argument: object) -> object:
    return OwnWords(argument) if key in _QUOTING and type(argument) is str else argument


def _is_speech(note: Note) -> bool:
    return note.rule in (NARRATION, SPEECH) and type(note.text) is str
