"""An order's line for people to read. Unlike the line itself, it need not parse."""

import re

from brosok.language.tokens import QUOTED, quoted, unquoted

_PART = re.compile(
    rf"(?P<gap>\s?)(?<![^\s;,])(?P<key>\w++)=(?P<value>{QUOTED}|[^\s;]*[^\s;,])|{QUOTED}|(?P<joined>\b\w+_\w+)"
)
_NUMBER = re.compile(r"[-+]?[0-9][0-9.,]*")


def in_words(line: str) -> str:
    """`shoot «Bandit» zone=head mod=-2` reads `shoot «Bandit», zone «head», mod -2`.

    It goes by the text alone, and so names nobody otherwise than the line's author did.
    """
    last_pair_ends = -1

    def reworded(part: re.Match[str]) -> str:
        nonlocal last_pair_ends
        if not part["key"]:
            return part[0].replace("_", " ") if part["joined"] and part[0].islower() else part[0]
        start, value = part.start(), unquoted(part["value"])
        comma = "," if start == last_pair_ends or line.endswith("»", 0, start) else ""
        last_pair_ends = part.end()
        key = part["key"].replace("_", " ")
        return f"{comma}{part['gap']}{key} {value if _NUMBER.fullmatch(value) else quoted(value)}"

    return _PART.sub(reworded, line)
