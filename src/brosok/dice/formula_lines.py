"""A line of rolls as people type it, with its repeats and comments, in which each roll is a formula."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from brosok.dice import tree
from brosok.dice.formulas import FormulaParser, Name


@dataclass(frozen=True)
class FormulaLine:
    """Each roll's text with its own trailing words. A repeated one is there as many times as it is rolled."""

    parts: tuple[tuple[str, str], ...]
    comment: str


def read_formula_line(text: str, name_in: Callable[[str], str] = str) -> FormulaLine:
    """A name may have spaces, and so run on into a comment. `name_in` says how much of such words it is."""
    line = _LineParser(text, name_in).line()
    return FormulaLine(tuple((str(roll), words) for roll, words in line.parts), line.comment)


class _LineParser(FormulaParser):
    """In place of each whole roll it leaves that roll's text."""

    __slots__ = ("name_in",)

    def __init__(self, text: str, name_in: Callable[[str], str]) -> None:
        super().__init__(text)
        self.name_in = name_in

    def expression(self) -> tree.Node:
        if self.depth:
            return super().expression()
        start = self.position
        # Only tests are joined by `and` and `or`. After a sum, these are the words of a comment.
        if isinstance(self.negation(), tree.Comparison):
            self.move_to(start)
            super().expression()
        return cast(tree.Node, self.typed[start : self.position].strip())

    def name(self, found: re.Match[str]) -> Name:
        name = super().name(found)
        may_end_the_roll = self.ahead.isalpha() or self.ahead in ("", "#", ";", ",", "!", "?", ".")
        if self.depth or not may_end_the_roll:
            return name
        text = self.name_in(name.text)
        self.move_to(found.start("name") + len(text))
        return Name(text)
