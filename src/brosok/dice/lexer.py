"""The words of the notation.

A letter's meaning depends on its place: `к` is a die in `к6`, "keep" in `4d6кh3` and a mere letter
in «удар кинжалом». So the text is not cut into tokens beforehand; the parser asks for what may stand next.
"""

import re

from brosok.dice.wording import say
from brosok.errors import BrosokError

_CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
# One character for one, so that a position in the folded text is a position in what was typed.
_FOLD = str.maketrans(_CAPITALS + "−–—‐‑‒×÷\u200b\u2060\ufeff", _CAPITALS.lower() + "------*/   ")

_END_OF_WORD = r"(?![^\W_])"
_DIE = r"[dkкдв](?:[0-9]+|%|f)"
_OPERAND = rf"[-+\s]*(?:[0-9({{]|\.[0-9]|{_DIE})"
_BETTER = r"adv(?:antage)?|преим(?:ущество)?|с\s+преимуществом"
_WORSE = r"dis(?:adv(?:antage)?)?|помеха|с\s+помехой"
_NAME = r"r[ora]?|min?|max?|cs|!!(?!=[^=])|!(?!=[^=])|[kdpкдet]"
_RANK = "[hlхл]"
_RELATION = "[<>]=?|[=≤≥]"

PREFIX = re.compile(r"\s*/(?:roll|r|бросок)(?![^\W\d_])")
REPEAT = re.compile(rf"\s*([0-9]+)(?:\s*[xх]|#)(?={_OPERAND})")
SPACE = re.compile(r"\s")
DICE_OR_NUMBER = re.compile(rf"\s*(?:([0-9]*)({_DIE})|([0-9]+(?:\.[0-9]+)?|\.[0-9]+))")
DIE = re.compile(_DIE)
LABEL = re.compile(r"\s*(\[[^\]]*\])")
MULTIPLY = re.compile(r"\s*(\*|//?|%)")
# «против 2 гоблинов» is a comment, so no word but an edge may follow the target of «против».
_AGAINST = rf"(?:против|against)(?={_OPERAND})(?!\s*[0-9]+(?:\s+|-)(?!{_BETTER}|{_WORSE})[^\W\d])"
COMPARE = re.compile(rf"\s*([<>=!]=|[<>=≤≥≠]|vs\.?(?={_OPERAND})|{_AGAINST})")
EDGE = re.compile(rf"\s*(?:({_BETTER})|{_WORSE}){_END_OF_WORD}")
OPERATOR = re.compile(rf"({_NAME})(?:({_RANK})([0-9]*)|({_RELATION})?([0-9]+))?")
SEMICOLON = re.compile(r"\s*;[\s;]*")

# `4d6 kh3` has an operator; `2d6 d4`, `d20 к стене` and `d20 max damage` have none.
SPACE_BEFORE_OPERATOR = re.compile(rf"\s+(?!{_DIE})(?=(?:{_NAME})(?:{_RANK}|{_RELATION})?[0-9]|[kdp][hl]\b)")

WORDS = re.compile(rf"\s+(?:(?!;{_OPERAND})[^#])*")
"""Trailing words: up to a `#`, or to a `;` that another roll follows."""

NOTATION_IN_WORDS = re.compile(
    rf"""
      \A\s* (?: [-+*/%<>=≤≥≠!^,.)\]\[{{}}] | [\W_]*\d | (?:{_NAME}|[xхв])\s*(?:{_RELATION})?\s*[0-9] )
    | (?<![^\W_]) (?: [0-9]*[dкд](?:[0-9]+|%|f) | [0-9]+[kв][0-9]+ | [kd][hl][0-9]+ | {_BETTER} | {_WORSE} )
      {_END_OF_WORD}
    | (?: [+*<>=≤≥≠] | \s[-/] | \bvs\.? | \b(?:лучши|худши)[ехй] ) \s*\d
    """,
    re.VERBOSE,
)

TARGET_IN_WORDS = re.compile(
    r"\b(?:против|against|сложност[ьи]|сл|кс|кд|зц|порог|dc|ac|tn|difficulty)[\s.:]*([0-9]{2,}|[0-9](?=\W*$))",
    re.IGNORECASE,
)

LOOSE_SIDES = re.compile(r"\s*[0-9]*\s*[dkкдв](?:\s*\(|\s+[0-9])")
"""A die whose sides stand apart from its letter: `d(6)`, `2 d 6`."""

TIMES = re.compile(r"\s*[xх]\s*([0-9]+)")
NEXT_OPERAND = re.compile(rf"\s*([0-9]*{_DIE}|[0-9]+)")
DECIMAL_COMMA = re.compile(r"(?<=[0-9]),[0-9]+(?![^\W_])")


class Lexer:
    """A place in the text. Patterns see it folded to lower case and plain signs; quotes are as typed.

    `ahead` is the next character that is not a space, or nothing at the end. A look at it spares most patterns.
    """

    __slots__ = ("ahead", "folded", "position", "typed")

    def __init__(self, text: str) -> None:
        self.typed = text
        self.folded = text.lower() if text.isascii() else text.translate(_FOLD)
        self.position = 0
        self.ahead = self.folded.lstrip()[:1]

    def move_to(self, position: int) -> None:
        self.position = position
        self.ahead = self.folded[position:].lstrip()[:1]

    def step(self) -> str:
        """Take the character ahead."""
        taken = self.ahead
        self.move_to(self.folded.index(taken, self.position) + 1)
        return taken

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.folded, self.position)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.folded, self.position)
        if found:
            self.position = end = found.end()
            self.ahead = self.folded[end:].lstrip()[:1]
        return found

    def quote(self, found: re.Match[str], group: int = 0) -> str:
        return self.typed[found.start(group) : found.end(group)]

    def take_rest(self) -> str:
        rest = self.typed[self.position :]
        self.move_to(len(self.typed))
        return rest.strip()

    def refusal(self, key: str, at: int | None = None, **arguments: object) -> BrosokError:
        """An error that can say where it is: `{place}` counts from 1, and `{near}` is the text from there."""
        rest = self.typed[self.position if at is None else at :].lstrip()
        near = rest.rstrip() if len(rest) <= 24 else f"{rest[:24]}…"
        return BrosokError(say(key, place=len(self.typed) - len(rest) + 1, near=near, **arguments))
