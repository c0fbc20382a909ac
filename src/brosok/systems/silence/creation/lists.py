"""Telling apart the memories, the traits and the things that a section lists."""

import re
from collections.abc import Iterator, Sequence

from brosok.systems.silence.creation.markup import BULLET, DASHES, NUMBERING, unmarked

_DESCRIPTION = re.compile(rf" [{DASHES}] |: ")
_COMMA = re.compile(r",(?![^()]{0,300}\))(?![0-9])")
_SEMICOLON = re.compile(r";(?![^()]{0,300}\))")
_TIMES = re.compile(r"(.+?) ?\(?(?:(?<!\w)[xх×*] ?([1-9][0-9]?)|([1-9][0-9]?) ?шт\.?)\)?", re.IGNORECASE)


def memories_in(lines: Sequence[str]) -> list[str]:
    """Numbered or bulleted items; failing those, paragraphs; and failing those, lines."""
    lines = [part for line in lines for part in _renumbered(line)]
    filled = [line for line in lines if line]
    if filled and filled[0].endswith(":"):  # an introduction
        lines, filled = lines[lines.index(filled[0]) + 1 :], filled[1:]
    if not filled:
        return []
    marker = NUMBERING if any(map(NUMBERING.match, filled)) else BULLET if BULLET.match(filled[0]) else None
    paragraphs = [each.split("\n") for each in re.split(r"\n{2,}", "\n".join(lines).strip("\n"))]
    if marker:
        paragraphs = []
        for line in filled:
            if marker.match(line) or not paragraphs:
                paragraphs.append([])
            paragraphs[-1].append(line)
    elif len(paragraphs) == 1:
        paragraphs = [[line] for line in filled]
    joined = (" ".join((unmarked(first) if marker else first, *rest)).strip() for first, *rest in paragraphs)
    return list(filter(None, joined))


def traits_in(lines: Sequence[str]) -> list[str]:
    """Commas part traits, except within a description: «Курение — дымит, когда нервничает» is one."""
    traits: list[str] = []
    for entry in _entries(lines):
        described = False
        for part in map(str.strip, _COMMA.split(entry)):
            if described and not _DESCRIPTION.search(part):
                traits[-1] += f", {part}"
            elif part:
                traits.append(part)
                described = bool(_DESCRIPTION.search(part))
    return [(each[0].upper() + each[1:]).rstrip(".") for each in traits]


def things_in(lines: Sequence[str]) -> Iterator[str]:
    for entry in _entries(lines):
        for thing in filter(None, (part.strip(" .") for part in _COMMA.split(entry))):
            counted = _TIMES.fullmatch(thing)
            yield from [counted[1].strip()] * int(counted[2] or counted[3]) if counted else [thing]


def _entries(lines: Sequence[str]) -> Iterator[str]:
    parts = (part for line in lines for item in _renumbered(line) for part in _SEMICOLON.split(item))
    return filter(None, map(unmarked, parts))


def _renumbered(line: str) -> list[str]:
    """`1. this 2. that`, typed on one line, as lines of their own."""
    parts, number = [line], 2
    while line.startswith(("1.", "1)")) and (found := re.search(rf" (?={number}[.)] )", parts[-1])):
        parts[-1:] = parts[-1][: found.start()], parts[-1][found.end() :]
        number += 1
    return parts
