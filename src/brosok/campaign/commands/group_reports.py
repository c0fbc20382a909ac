"""The report of what several characters did or had done to them: a row for each, and the rest under `why`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from brosok.campaign.views.visibility import View, for_each_reader
from brosok.campaign.words import note_says, say
from brosok.engine import Character, Level, Note, Play, Private
from brosok.wording import Joined, Message


class GroupReport:
    """Each character's headlines become their rows, as secret as they were. Their facts go to `result.each`."""

    def __init__(self, ctx: Play[Any], *, of_edits: bool = False) -> None:
        """An edit's headline says only that there was one, so its steps are the rows."""
        self._ctx = ctx
        self._levels = (Level.STEP, Level.OUTCOME) if of_edits else (Level.OUTCOME, Level.STEP)
        self._rows: dict[str, list[Note]] = {}
        self._facts: dict[str, object] = {}
        self._closing: list[Note] = []

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self._rows)

    @contextmanager
    def row(self, character: Character) -> Iterator[None]:
        """Whatever is noted inside is this character's. After an error it is left in `ctx` as it was noted."""
        ctx, start, shared = self._ctx, len(self._ctx.notes), self._ctx.facts
        name, ctx.facts = character.name, {}
        try:
            yield
        finally:
            facts, ctx.facts = ctx.facts, shared
        self._closing += [note for note in ctx.notes[start:] if note_says(note, "turn.decided")]
        notes = [note for note in ctx.notes[start:] if note not in self._closing]
        brief = self._levels[all(note.level is not self._levels[0] for note in notes)]
        ctx.notes[start:] = [_row(x, character) if x.level is brief else _detail(x) for x in notes]
        self._rows.setdefault(name, []).extend(note for note in notes if note.level is brief)
        self._facts[name] = facts

    def close(self, what: object) -> None:
        self._ctx.notes += [*self.headline(what), *self._closing[:1]]
        self._ctx.facts["each"] = self._facts

    def headline(self, what: object) -> list[Note]:
        """A reader is told of those whose rows they see, and `what` it was unless a row hides that."""

        def worded(view: View) -> Message | None:
            names = tuple(name for name, rows in self._rows.items() if view.notes(rows))
            is_plain = all(_is_open(self._rows[name], view) for name in names)
            title = what if is_plain else say("together.unnamed")
            return say("together.done", names=names, what=title) if names else None

        said = for_each_reader(None, worded)
        return [Note("table", Level.OUTCOME, said)] if said else []


def _row(note: Note, character: Character) -> Note:
    """Its own label joins its text, for those who may read that, and leaves the place to the name."""

    def labelled(view: View) -> object:
        seen = view.notes([note])
        return say("together.done", names=seen[0].label, what=seen[0].text) if seen else None

    name = character.name
    text = note.text if note.label in (None, name) else for_each_reader(character, labelled)
    is_named = note.level is Level.OUTCOME and _mentions(note.text, name)
    return Note("table", Level.STEP, text, None if is_named else name)


def _detail(note: Note) -> Note:
    return replace(note, level=Level.DETAIL)


def _is_open(rows: Sequence[Note], view: View) -> bool:
    hidden = (x.text for x in rows if isinstance(x.text, Private) and x.text.instead is not None)
    return all(view.admits(each.audience, each.owner) for each in hidden)


def _mentions(said: object, name: str) -> bool:
    match said:
        case Message(_, _, arguments):
            return any(_mentions(value, name) for _, value in arguments)
        case Private(value, _, _, instead):
            return _mentions(value, name) and (instead is None or _mentions(instead, name))
        case Joined(parts) | [*parts]:
            return any(_mentions(part, name) for part in parts)
    return said == name
