"""What the table plays by itself."""

from brosok.engine import Record


class Automation(Record):
    ends_turns: bool = False
    plays_foes: bool = False


class Wish(Record):
    """What the game master wants of a character whom the tactics play."""

    target: str | None = None
