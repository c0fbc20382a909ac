"""Reports with short names in the place of long ones. The journal, results and exports keep names whole."""

from collections.abc import Mapping
from dataclasses import replace

from brosok.campaign.views.snapshot import Snapshot
from brosok.engine import NARRATION, Note
from brosok.language.short_names import short_names
from brosok.wording import Joined, Message

_IN_FULL = ("table.added", "table.joins_fight", "rename.done", "table.full_name")
"""Messages that introduce someone."""


def with_short_names(seen: Snapshot, notes: tuple[Note, ...]) -> tuple[Note, ...]:
    """For notes that have been through the view. Nobody whom the viewer does not know of affects them."""
    if not notes or not (short := short_names(seen.known_world)):
        return notes
    return tuple(
        x if x.rule == NARRATION else replace(x, text=_said(x.text, short), label=_said(x.label, short))
        for x in notes
    )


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
