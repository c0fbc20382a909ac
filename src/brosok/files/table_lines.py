"""A random table as plain lines, such as «1–2 гильза»."""

import re
from collections.abc import Sequence

from brosok.engine import Totals

_BULLET = re.compile(r"[•*·]\s*|[-–—]\s+")
_SPACED_DASH = re.compile(r"\s[-–—]\s+")
_WORD_END = re.compile(r"[.:)]?\s+|[:)]|(?<=[0-9])\.(?=[^\W\d])")
_LONGEST_KEY = 24


def keyed_lines(lines: Sequence[str]) -> list[tuple[str | None, str]]:
    """Each line's totals, if it starts with any, and its other words."""
    bare = [
        line[bullet.end() :] if (bullet := _BULLET.match(line)) else line for line in map(str.strip, lines)
    ]
    by_dash = list(map(_cut_at_a_dash, bare))
    # Beside «2 — нож», the line «3 — 5 патронов» is no span.
    dash_separates = any(cut and not cut[1][:1].isdigit() for cut in by_dash)
    by_totals = list(map(_cut_after_totals, bare))
    keyed: list[tuple[str | None, str]] = []
    for line, at_dash, after_totals, below in zip(bare, by_dash, by_totals, [*bare[1:], ""], strict=False):
        if at_dash and (dash_separates or _comes_next(at_dash[0], below)):
            keyed.append(at_dash)
        else:
            keyed.append(after_totals or (None, line))
    return keyed


def _comes_next(key: str, line: str) -> bool:
    number = re.match(r"[0-9]{1,7}", line)
    return number is not None and key == str(int(number[0]) - 1)


def _cut_at_a_dash(line: str) -> tuple[str, str] | None:
    dash = _SPACED_DASH.search(line, 0, _LONGEST_KEY)
    return (line[: dash.start()], line[dash.end() :]) if dash and _is_a_key(line[: dash.start()]) else None


def _cut_after_totals(line: str) -> tuple[str, str] | None:
    for end in reversed(list(_WORD_END.finditer(line, 0, _LONGEST_KEY))):
        key, rest = line[: end.start()], line[end.end() :].strip()
        if rest and _is_a_key(key):
            return key, re.sub(r"^[-–—]\s+", "", rest)
    return None


def _is_a_key(text: str) -> bool:
    totals = Totals.parse(text)
    if totals is None or re.search(r"\s[-–—+]$", text):
        return False
    return totals.low is None or totals.high is None or totals.low <= totals.high
