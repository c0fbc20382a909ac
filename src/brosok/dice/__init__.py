"""Dice notation: reading it, rolling it, and working out its odds.

Text passes through `lexer` and `parser` into a `tree`, which `bounds` checks. The tree rolls itself from one
of the `sources` into a `Roll`.
"""

from brosok.dice.expression import Dice, roll
from brosok.dice.rolls import Roll
from brosok.dice.sources import SeededSource, Source, SystemSource, TypedSource, read_faces
from brosok.dice.tray import Die

__all__ = [
    "Dice",
    "Die",
    "Roll",
    "SeededSource",
    "Source",
    "SystemSource",
    "TypedSource",
    "read_faces",
    "roll",
]
