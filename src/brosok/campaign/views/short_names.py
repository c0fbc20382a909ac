"""Reports with short names in the place of long ones. The journal, results and exports keep names whole."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from brosok.campaign.views.snapshot import Snapshot
from brosok.engine import NARRATION, Note
from brosok.language.short_names import short_names
from brosok.records.names import kind_and_digits
from brosok.wording import Joined, Message

_IN_FULL = ("table.added", "table.joins_fight", "rename.done", "table.full_name")
"""Messages that introduce someone."""
_OVER_ROWS = ("together.done", "harm.")
_SHORTEST_RANGE = 4


def with_short_names(seen: Snapshot, notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """For notes that have been through the view. Nobody whom the viewer does not know of affects them."""
    notes = tuple(map(_with_ranges, notes))
    if not notes or not (short := short_names(seen.known_world)):
        return notes
    return tuple(
        x if x.rule == NARRATION else replace(x, text=_said(x.text, short), label=_said(x.label, short))
        for x in notes
    )


def _with_ranges(note: Note) -> Note:
    """«Бандит 1–10» in a headline whose rows name each."""
    said = note.text
    if not isinstance(said, Message) or not said.key.startswith(_OVER_ROWS):
        return note
    arguments = ((key, tuple(_ranges(x)) if isinstance(x, tuple) else x) for key, x in said.arguments)
    return replace(note, text=replace(said, arguments=tuple(arguments)))


def _ranges(names: tuple[object, ...]) -> Iterator[object]:
    def run_of(placed: tuple[int, object]) -> object:
        kind, digits = kind_and_digits(str(placed[1]))
        return (kind, int(digits) - placed[0]) if digits else placed[0]

    for _, group in groupby(enumerate(names), run_of):
        run = [name for _, name in group]
        yield from run if len(run) < _SHORTEST_RANGE else [f"{run[0]}–{kind_and_digits(str(run[-1]))[1]}"]


def _said(said: object, short: Mapping[str, str]) -> object:
    match said:
        case str():
            return short.get(said, said)
        case Message(key=key, arguments=arguments) if key not in _IN_FULL:
            return replace(said, arguments=tuple((name, _said(x, short)) for name, x in arguments))
        case Joined(parts):
            return replace(said, parts=tuple(_said(each, short) for each in parts))
        case tuple():
            return tuple(_said(each, short) for each in said)
    return said
