"""What people note down for themselves."""

from brosok.engine import Record

LONGEST_NOTE = 1000
MOST_NOTES = 200
"""Of one person."""


class PrivateNote(Record):
    names_nobody = ("text", "heading")

    text: str
    number: int = 0
    about: tuple[str, ...] = ()
    """The characters on whose sheets its author sees it."""
    heading: str = ""
    """Their names as the author knew them then, so that the note tells nothing of what became of them."""
