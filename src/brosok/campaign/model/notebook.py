"""What people note down for themselves."""

from brosok.engine import Record

LONGEST_NOTE = 1000
MOST_NOTES = 200
"""Of one person."""


class PrivateNote(Record):
    names_nobody = ("text", "known_as")

    text: str
    number: int = 0
    about: tuple[str, ...] = ()
    """The characters of a game master's note, which follows them under any new name."""
    known_as: tuple[str, ...] = ()
    """Those of a player's, as the player knew them then. To follow them would give a mask away."""

    @property
    def names(self) -> tuple[str, ...]:
        """On whose sheets its author sees it."""
        return self.about or self.known_as

    @property
    def heading(self) -> str:
        return f"{', '.join(self.names)}:" if self.names else ""
