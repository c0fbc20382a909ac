"""The few rules of a game of one's own that are no entries of its catalogue."""

from typing import Annotated

from brosok.engine import Formula, Origin, Record, Ruling
from brosok.systems.own.sheet import USUAL_HP
from brosok.wording import Text


class Rulings(Record):
    title: Text | None = None
    """The `name` of the pack that holds the game."""
    text: Text | None = None
    hp: Annotated[Formula, Ruling("sheet", Origin.SUPPLIED)] = Formula(str(USUAL_HP))
    initiative: Annotated[Formula, Ruling("initiative", Origin.SUPPLIED)] = Formula("0")
    initiative_each_round: Annotated[bool, Ruling("initiative", Origin.SUPPLIED)] = False
    actions: Annotated[Formula, Ruling("initiative", Origin.SUPPLIED)] = Formula("1")
