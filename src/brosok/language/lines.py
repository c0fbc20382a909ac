"""Parting a message into commands, a line each. One command may still take several lines."""

import re
from contextlib import suppress

from brosok.engine import Verb
from brosok.errors import BrosokError
from brosok.language.commands import first_word, is_a_command, opening, read_command
from brosok.language.scope import ROLL, Scope
from brosok.language.sequences import takes_prose
from brosok.language.values import LONGEST_COMMAND
from brosok.language.words import say

MOST_LINES = 30

_LINE = re.compile(r"\S[^\n]*")
_NAMES = re.compile(r"^[^:=#]{1,100}:(?!\d)\s*")
_SHORTEST_VERB = 3
_OF_ONE_LINE = ("after", "mask")
"""Their text is a command or a name, and so ends with its line."""


def commands_in(message: str, scope: Scope) -> list[str]:
    """A verb that takes a text of many lines takes the rest of the message."""
    if "\n" not in message.strip():
        return [message]
    lines = _lines(message, scope)
    if not lines[1:] or _is_one_command(message, lines, scope):
        return [message]
    if len(lines) > MOST_LINES:
        raise BrosokError(say("lines.too_many", most=MOST_LINES))
    return lines


def _lines(message: str, scope: Scope) -> list[str]:
    """No more than it takes to see that there are too many. A comment or an open quote joins two."""
    lines: list[str] = []
    for found in _LINE.finditer(message):
        line = found[0].rstrip()
        if lines and len(lines[-1]) <= LONGEST_COMMAND and (line[0] == "#" or _has_an_open_quote(lines[-1])):
            lines[-1] += f"\n{line}"
        elif len(lines) == MOST_LINES or _takes_many_lines(_verb_of(line, scope)):
            return [*lines, message[found.start() :]]
        else:
            lines.append(line)
    return lines


def _has_an_open_quote(line: str) -> bool:
    return "#" not in line and (line.count('"') % 2 == 1 or line.count("«") > line.count("»"))


def _takes_many_lines(verb: Verb | None) -> bool:
    return verb is not None and takes_prose(verb) and verb.id not in _OF_ONE_LINE


def _verb_of(line: str, scope: Scope) -> Verb | None:
    """Whoever is named before it may be yet to join the scene."""
    line = line[:LONGEST_COMMAND].partition("\n")[0]
    for text in dict.fromkeys((line, _NAMES.sub("", line))):
        with suppress(BrosokError):
            return opening(text, scope).verb
    return None


def _is_one_command(message: str, lines: list[str], scope: Scope) -> bool:
    first, *later = lines
    if (whole := _verb_if_it_reads(message, scope)) is None:
        return False
    if (own := _verb_if_it_reads(first, scope)) is None:
        return True
    if takes_prose(whole) and whole is not own:
        # After `add Name`, the lines of an application are mostly `Key: value`.
        is_a_form = ":" in later[0] or not _looks_like_a_command(later[0], scope)
        return is_a_form and not all(_verb_of(line, scope) for line in later)
    if all(line.endswith((";", "|")) for line in lines[:-1]) and own.id in ("declare", "odds"):
        return True
    return not any(_looks_like_a_command(line, scope, or_nearly=own.id != ROLL) for line in later)


def _verb_if_it_reads(text: str, scope: Scope) -> Verb | None:
    with suppress(BrosokError):
        return read_command(text, scope).verb
    return None


def _looks_like_a_command(line: str, scope: Scope, *, or_nearly: bool = True) -> bool:
    word = first_word(line)[0]
    if "=" in word:
        return False
    if is_a_command(line, scope) or (len(word) >= _SHORTEST_VERB and _verb_of(line, scope)):
        return True
    try:
        opening(line, scope)
    except BrosokError as unknown:
        return bool(unknown.answers) and (or_nearly or ":" in line) and len(word) >= _SHORTEST_VERB
    return False
