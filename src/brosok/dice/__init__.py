"""Dice notation: reading it, rolling it, and working out its odds.

Text passes through `lexer` and `parser` into a `tree`, which `bounds` checks. The tree rolls itself from one
of the `sources` into a `Roll`, and `chances` turns the same tree into a `Distribution`.
"""

from brosok.dice.distribution import Contest, Distribution, fraction_text
from brosok.dice.expression import Dice, hint, odds, roll
from brosok.dice.roller import Die
from brosok.dice.rolls import Roll
from brosok.dice.sources import SeededSource, Source, SystemSource, TypedSource, read_faces

__all__ = [
    "Contest", "Dice", "Die", "Distribution", "Roll", "SeededSource", "Source", "SystemSource", "TypedSource",
    "fraction_text", "hint", "odds", "read_faces", "roll",
]  # fmt: skip
