"""Lines of names with numbers, as attributes and skills are written."""

import re
from collections.abc import Iterable

from brosok.systems.silence.creation.markup import DASHES, unmarked

_NAME = r"[^\W\d_](?:[^\d,;:=|()\[\]+]|\([^\d()]*\))*?"
_SUM = rf"[0-9]{{1,3}}(?: ?[+{DASHES}] ?[0-9]{{1,3}})*(?: ?= ?[0-9]{{1,3}})?(?![0-9]|[.,/][0-9])"
_UNIT = r"(?: ?(?:%|очк\w*|points?|pts)(?!\w))?"
_NAME_FIRST = re.compile(
    rf"(?P<name>{_NAME})(?P<sign>[ :=|.…_+{DASHES}]*)"
    rf"(?:[(\[](?P<plus>\+?)(?P<inner>{_SUM}){_UNIT}[)\]]|(?P<sum>{_SUM}){_UNIT})"
    rf"(?: ?\([^()]*\))?(?:(?: [{DASHES}]|:) [^\d]*$)?[ ,;./|]*"
)
_NUMBER_FIRST = re.compile(rf"\+?(?P<sum>{_SUM})[ :=.{DASHES}]+(?P<name>{_NAME}) ?(?:[,;.] ?|$)")
_TERM = re.compile(rf"([{DASHES}]?) ?([0-9]+)")
_MINUS = re.compile(rf"[:={DASHES}] [{DASHES}]$|[:=][{DASHES}]$")
_ON_ITS_OWN_LINE = re.compile(r"(?<![0-9)])\n(?=[0-9]+$)", re.MULTILINE)  # as in a pasted table
_LONGEST_LINE = 1000


def scores_in(lines: Iterable[str], *, plus: bool) -> tuple[list[tuple[str, int]], list[str]]:
    """The scores, and what could not be read. They may be written as
    `Сила: 6`, `сила 6 (5+1), разум 4`, `Стрельба (40)`, `40 — стрельба` and the like.

    `Метание +30` is read only with `plus`, for `Сила +1` may mean 6. `Сила: -1` is never read.
    """
    read, unread = [], []
    text = _ON_ITS_OWN_LINE.sub(" ", "\n".join(filter(None, lines)))
    for line in filter(None, map(unmarked, text.split("\n"))):
        rest, pattern = line, _NUMBER_FIRST if line[0].isdigit() else _NAME_FIRST
        while rest and len(rest) <= _LONGEST_LINE and (found := pattern.match(rest)):
            value = number(found["sum"] or found["inner"])
            sign = "".join(found.groupdict().get(group) or "" for group in ("sign", "plus"))
            if value is None or _MINUS.search(sign) or ("+" in sign and not plus):
                break
            read.append((found["name"].strip(), value))
            rest = unmarked(rest[found.end() :])
        if rest:
            unread.append(line if len(rest) < 3 else rest)
    return read, unread


def number(text: str) -> int | None:
    """`6`, `5+1` or `5+1=6`. A sum that does not come out, or falls below 0, is not read."""
    if not re.fullmatch(_SUM, text):
        return None
    sides = {
        sum(-int(n) if minus else int(n) for minus, n in _TERM.findall(side)) for side in text.split("=")
    }
    return sides.pop() if len(sides) == 1 and 0 <= min(sides) < 1000 else None
