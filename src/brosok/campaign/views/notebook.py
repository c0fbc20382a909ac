"""People's own notes, which only their authors are shown."""

from brosok.campaign.model.notebook import PrivateNote
from brosok.campaign.views.snapshot import Snapshot
from brosok.campaign.words import say

NOTEBOOK = "notebook"
"""In place of a rule's id on the rows of a card that are notes."""


def own_notes(seen: Snapshot) -> tuple[PrivateNote, ...]:
    return seen.table.notebook.get(seen.viewer.tag, ())


def note_rows(seen: Snapshot, name: str) -> list[tuple[object, object]]:
    """For the sheet of this character."""
    return [(say("notebook.on_a_sheet", number=x.number), x.text) for x in own_notes(seen) if name in x.names]
