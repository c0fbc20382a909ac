"""Cutting a typed line into words, quoted phrases and `key=value` pairs, and putting text in quotes."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from brosok.errors import BrosokError
from brosok.language.words import say

QUOTED = r"""(?:"[^"]*"|«[^»]*»|[“„][^”“]*[”“]|(?<![^\s=])'[^']*'(?![^\s:.,]))"""
_PIECE = rf"""(?:{QUOTED}|\[[^\]]*\]|\{{[^}}]*\}}|[^\s="«»“„”])"""
_KEY = rf"(?P<key>(?:(?![+-]=){_PIECE})++)\s*(?P<sign>[+-]?)=\s*"
_TOKEN = re.compile(rf"\s*(?:{_KEY})?(?P<text>{_PIECE}++)")
_PLAIN = re.compile(r"\w+(?:[.,+-]+\w+)*|-[0-9.,-]+")
_QUOTES = (("«", "»"), ('"', '"'), ("“", "”"))


class Token(NamedTuple):
    text: str
    key: str | None = None
    sign: str = ""
    """The `+` or `-` of `+=` and `-=`."""
    quoted: bool = False
    start: int = 0


def tokens_of(line: str) -> list[Token]:
    tokens, position, line = [], 0, line.rstrip()
    while position < len(line):
        found = _TOKEN.match(line, position)
        if found is None:
            key = "command.stray_equals" if line[position:].lstrip()[0] == "=" else "command.stray_quote"
            raise BrosokError(say(key, text=line))
        position = found.end()
        # A comma between a function's arguments is a part of the formula.
        is_in_brackets = line.count("(", 0, position) > line.count(")", 0, position)
        text = found["text"].rstrip(";!?" if is_in_brackets else ",;!?") or found["text"]
        if text not in (",", ";"):
            bare = unquoted(text)
            tokens.append(Token(bare, found["key"], found["sign"] or "", bare != text, found.start()))
    return tokens


def text_of(tokens: Iterable[Token]) -> str:
    return " ".join(token.text for token in tokens)


def outside_quotes(pattern: str, line: str) -> Iterator[re.Match[str]]:
    """The matches of a pattern that has a group, wherever the line is not in quotes."""
    return (found for found in re.finditer(f"{QUOTED}|{pattern}", line, re.IGNORECASE) if found.lastindex)


def split_at(joints: Iterable[re.Match[str]], line: str) -> list[str]:
    edges = [0, *(edge for joint in joints for edge in joint.span()), len(line)]
    return [line[start:end].strip(" ,\n") for start, end in zip(edges[::2], edges[1::2], strict=True)]


def without_comment(line: str) -> tuple[str, str]:
    """The line up to a `#` that follows a space outside quotes, and the comment after it."""
    for found in outside_quotes(r"(?<!\S)(#)", line):
        return line[: found.start()].rstrip(), line[found.end() :].strip()
    return line, ""


def any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words))})"


def quoted(text: str) -> str:
    opening, closing = next((pair for pair in _QUOTES if pair[1] not in text), _QUOTES[0])
    return opening + text + closing


def as_one_word(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else quoted(text)


def unquoted(text: str) -> str:
    text = text.strip()
    return text[1:-1] if len(text) > 1 and text[0] in "\"«“„'" and text[-1] in "\"»”“'" else text


def clean(text: str) -> str:
    """Posts are escaped with a space of no width, so it comes back in whatever is copied from a forum."""
    return text.encode(errors="replace").decode().replace("\u200b", "")


def word_ends(pattern: re.Pattern[str], text: str, start: int, most: int) -> Iterator[int]:
    """Where a name that begins at `start` may end. The first group is a word, and a quoted one is the last."""
    for _ in range(most):
        if not (word := pattern.match(text, start)):
            return
        yield (start := word.end())
        if unquoted(word[1]) != word[1]:
            return
