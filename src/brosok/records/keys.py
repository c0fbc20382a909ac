"""The keys of a file's pairs, in either language, and the place of a fault among them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from brosok.language.matching import words_of
from brosok.records.documents import FileError, Pairs, line_of
from brosok.records.reading import Misread, known_key, pairs
from brosok.records.words import say

KeySpellings = Mapping[str, tuple[str, ...]]


def keyed(raw: object, choices: KeySpellings) -> dict[str, Any]:
    """The values by the ids of their keys. Any other key is refused."""
    parts, others = split(raw, choices)
    for key in others:
        known_key(key, choices)
    return parts


def split(raw: object, choices: KeySpellings) -> tuple[dict[str, Any], Pairs]:
    """The values of these keys by their ids, and the other pairs as they were typed."""
    ids = {words_of(spelling): name for name, spellings in choices.items() for spelling in spellings}
    parts: dict[str, Any] = {}
    others = Pairs()
    others.line = line_of(raw)
    for key, item in pairs(raw).items():
        name = ids.get(words_of(key))
        if name is None:
            others[key] = item
        elif name in parts:
            raise Misread(say("file.key_twice", key=key), line=line_of(key))
        else:
            parts[name] = item
    return parts, others


@contextmanager
def in_file(file: str) -> Iterator[None]:
    """Name the file and the line in the errors raised inside."""
    try:
        yield
    except Misread as error:
        raise FileError(file, error.line or 1, error.message) from None
