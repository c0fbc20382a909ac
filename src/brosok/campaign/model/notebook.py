"""What people note down for themselves."""

from brosok.engine import Record


class PrivateNote(Record):
    text: str
