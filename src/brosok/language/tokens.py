"""Cutting a typed line into words, quoted phrases and `key=value` pairs."""

import re
from typing import NamedTuple

from brosok.errors import BrosokError
from brosok.language.vocabulary import unquoted
from brosok.language.words import say

QUOTED = r"""(?:"[^"]*"|«[^»]*»|[“„][^”“]*[”“]|(?<![^\s=])'[^']*'(?![^\s:.,]))"""
_PIECE = rf"""(?:{QUOTED}|\[[^\]]*\]|\{{[^}}]*\}}|[^\s="«»“„”])"""
_KEY = rf"(?P<key>(?:(?![+-]=){_PIECE})++)\s*(?P<sign>[+-]?)=\s*"
_TOKEN = re.compile(rf"\s*(?:{_KEY})?(?P<text>{_PIECE}++)")


class Token(NamedTuple):
    text: str
    key: str | None = None
    sign: str = ""
    """The `+` or `-` of `+=` and `-=`."""
    quoted: bool = False


def tokens_of(line: str) -> list[Token]:
    tokens, position, line = [], 0, line.rstrip()
    while position < len(line):
        found = _TOKEN.match(line, position)
        if found is None:
            rest = line[position:].strip()
            raise BrosokError(
                say("command.stray_equals" if rest[0] == "=" else "command.stray_quote", text=line)
            )
        position = found.end()
        text = found["text"].rstrip(",;!?") or found["text"]
        if text not in (",", ";"):
            tokens.append(Token(unquoted(text), found["key"], found["sign"] or "", unquoted(text) != text))
    return tokens


def without_comment(line: str) -> tuple[str, str]:
    """The line up to a `#` that follows a space outside quotes, and the comment after it."""
    for found in re.finditer(rf"{QUOTED}|(?<!\S)#", line):
        if found[0] == "#":
            return line[: found.start()].rstrip(), line[found.end() :].strip()
    return line, ""
