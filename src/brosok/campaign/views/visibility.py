"""The one view. Whatever leaves a campaign is first seen through its reader's `View`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar, cast

from brosok.campaign.views.differences import sheet_differences
from brosok.campaign.views.secrets import without_secret_entries, without_secrets
from brosok.campaign.words import pieces_of
from brosok.engine import AnyWorld, Audience, Character, Entry, FrozenMap, Note, Private, Record, Side
from brosok.engine.marks import Secret, fields_of
from brosok.records.paths import fight_state, sheet_state
from brosok.records.plain import dump
from brosok.wording import Joined, Message, Wording

C = TypeVar("C", bound=Character)
R = TypeVar("R", bound=Record)

_HIDDEN = object()
_ON_A_CLOSED_SHEET = ("name", "side", "conditions", "at")
_VOCABULARY = ("verb.", "option.", "value.", "example.")


class Wounds(StrEnum):
    """What anyone can tell by looking."""

    UNHURT = "unhurt"
    WOUNDED = "wounded"
    BADLY_WOUNDED = "badly_wounded"
    OUT = "out"


def wounds_of(character: Character) -> Wounds:
    if character.is_out:
        return Wounds.OUT
    if character.hp >= character.max_hp:
        return Wounds.UNHURT
    return Wounds.WOUNDED if 2 * character.hp > character.max_hp else Wounds.BADLY_WOUNDED


@dataclass(frozen=True)
class View:
    """With no arguments, a spectator's."""

    is_master: bool = False
    is_player: bool = False
    characters: tuple[str, ...] = ()
    other_names: tuple[str, ...] = ()
    """Under which the log may know this player's characters, though nobody here has them."""

    def admits(self, audience: Audience, owner: str | None = None) -> bool:
        if audience is Audience.PLAYERS:
            return self.is_master or self.is_player
        return self.is_master or (
            audience is Audience.OWNER and owner in (*self.characters, *self.other_names)
        )

    def notes(self, notes: Iterable[Note]) -> tuple[Note, ...]:
        """A note with nothing left of its text goes whole, label and all. So does one that opens to None."""
        opened = ((note, self._opened(note.text)) for note in notes)
        left = ((note, text) for note, text in opened if text is not _HIDDEN and text is not None)
        return tuple(replace(note, text=text, label=self.said(note.label)) for note, text in left)

    def said(self, said: object) -> Any:
        """Anything sayable, with each private part opened, replaced or left out."""
        return _or_nothing(self._opened(said))

    def facts(self, facts: Mapping[str, object]) -> dict[str, Any]:
        plain: dict[str, Any] = dump(self._opened(facts))
        return plain

    def reads(self, character: Character) -> bool:
        """Whether this character's sheet is open, bar its secret fields."""
        return character.side == Side.PARTY or self.admits(Audience.OWNER, character.name)

    def world(self, world: AnyWorld) -> AnyWorld:
        """The one to work out in whatever this reader is shown of a sheet."""
        return world if self.is_master else without_secret_entries(world)

    def sheet(self, world: AnyWorld, character: C) -> C:
        """The sheet as it would be if it had no secret fields, values or conditions."""
        if self.is_master:
            return character
        sheet: C = self._masked(without_secrets(world, character), character.name)
        knows = self.is_player and self.reads(character)
        return sheet if knows else sheet.losing(*world.system.secret_conditions)

    def masked(self, record: R) -> R:
        """A record that is nobody's own, such as the scene, as it would be if it had no secret fields."""
        return cast(R, self._masked(record, ""))

    def fields(self, world: AnyWorld, character: Character) -> dict[str, Any]:
        """The sheet as JSON data. A closed one has words for its wounds in place of numbers."""
        sheet = self.sheet(world, character)
        if not self.reads(character):
            plain = {name: dump(getattr(sheet, name)) for name in _ON_A_CLOSED_SHEET}
            return plain | {"conditions": dump(tuple(sheet.conditions)), "health": wounds_of(character).value}
        hidden = self._hidden(character, character.name)
        state = sheet_state(self.world(world), sheet)
        return {name: value for name, value in state.items() if name not in hidden}

    def glance(self, world: AnyWorld) -> object:
        """All that this reader can see of a world, to compare with another."""
        sheets = [self.fields(world, character) for character in world.cast]
        return sheets, fight_state(world), world.clock, self.said(tuple(world.system.surroundings(world)))

    def changes(self, world: AnyWorld, before: C, after: C) -> dict[tuple[str, ...], tuple[object, object]]:
        """What this reader can see of an edit to a sheet: for each path, the value before and after."""
        found = sheet_differences(self.world(world), self.sheet(world, before), self.sheet(world, after))
        is_open = self.reads(before) and self.reads(after)
        return {path: (was, now) for path, was, now in found if is_open or path[0] in _ON_A_CLOSED_SHEET}

    def entry(self, entry: Entry) -> Entry:
        """An entry of the catalogue as it would be if it had no secret fields."""
        figures = entry.figures.without(*self._hidden(entry.value, ""))
        return entry.but(value=self.masked(entry.value), figures=figures)

    def hidden_fields(self, kind: Any, owner: str) -> list[str]:
        """Of a kind of record, on the sheet of this `owner`."""
        return [name for name, mark in _secret_fields(kind) if not self.admits(mark.audience, owner)]

    def _hidden(self, record: Record, owner: str) -> list[str]:
        return self.hidden_fields(type(record), owner)

    def _masked(self, value: Any, owner: str) -> Any:
        if isinstance(value, str | int | None):
            return value
        if isinstance(value, Record):
            kept = {name: self._masked(field, owner) for name, field in vars(value).items()}
            blank = {name: getattr(type(value), name) for name in self._hidden(value, owner)}
            return value.but(**kept | blank)
        if isinstance(value, FrozenMap):
            return type(value)((key, self._masked(item, owner)) for key, item in value.items())
        return tuple(self._masked(item, owner) for item in value) if type(value) is tuple else value

    def _opened(self, said: object) -> object:
        match said:
            case Private(value, audience, owner, instead):
                if self.admits(audience, owner):
                    return self._opened(value)
                return _HIDDEN if instead is None else self._opened(instead)
            case Message(namespace, key, arguments):
                opened = [(name, self._opened(value)) for name, value in arguments]
                if opened and all(value is _HIDDEN for _, value in opened):
                    return _HIDDEN
                return Message(namespace, key, tuple((name, _or_nothing(value)) for name, value in opened))
            case Joined(parts, separator):
                left = self._remaining(parts)
                return Joined(left, separator) if left or not parts else _HIDDEN
            case tuple() | list():
                return self._remaining(said)
            case Mapping():
                parts_by_key = {key: self._opened(item) for key, item in said.items()}
                return {key: part for key, part in parts_by_key.items() if part is not _HIDDEN}
        return said

    def _remaining(self, parts: Iterable[object]) -> tuple[object, ...]:
        return tuple(part for part in map(self._opened, parts) if part is not _HIDDEN)


@cache
def _secret_fields(kind: Any) -> list[tuple[str, Secret]]:
    return [(name, mark) for name, shape in fields_of(kind).items() if (mark := shape.mark(Secret))]


def _or_nothing(opened: object) -> object:
    return Joined(()) if opened is _HIDDEN else opened


MASTER_VIEW = View(is_master=True)


def for_each_reader(character: Character | None, word: Callable[[View], object]) -> object:
    """Something, about a character or not, worded for every kind of reader and kept until one reads it.

    A reader for whom `word` gives None sees nothing.
    """
    owner = character.name if character else None
    readers = (
        (Audience.PLAYERS, View(is_player=True)),
        (Audience.OWNER, View(is_player=True, characters=(owner,) if owner else ())),
        (Audience.NOBODY, MASTER_VIEW),
    )
    said = wider = word(View())
    for audience, view in readers:
        if (narrower := word(view)) != wider:
            said, wider = Private(narrower, audience, owner, said), narrower
    return said


def is_from_the_rules(said: object, game: Wording) -> bool:
    """What a game's own rules tell its master may come from a foe's sheet or a hidden clue."""
    messages = (each for each in pieces_of(said) if isinstance(each, Message))
    return any(x.namespace == game.namespace and not x.key.startswith(_VOCABULARY) for x in messages)
