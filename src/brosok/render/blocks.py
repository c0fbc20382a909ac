"""Notes as blocks of finished text: the outcome first, the arithmetic under it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from brosok.engine import Level, Note
from brosok.wording import Language, spell

_CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Detail(NamedTuple):
    label: str
    text: str
    rule: str

    @property
    def line(self) -> str:
        return f"{self.label}: {self.text}" if self.label else self.text


class Block(NamedTuple):
    """Rows that come after the last headline make a block with none."""

    headline: str
    rows: tuple[Detail, ...]
    rule: str = ""


def blocks_of(notes: Iterable[Note], language: Language) -> list[Block]:
    blocks: list[Block] = []
    rows: list[Detail] = []
    for note in notes:
        text = printable(spell(note.text, language))
        if note.level is Level.OUTCOME:
            blocks.append(Block(text, tuple(rows), note.rule))
            rows = []
        elif text:
            label = "" if note.label is None else printable(spell(note.label, language))
            rows.append(Detail(label, text, note.rule))
    return [*blocks, Block("", tuple(rows))] if rows else blocks


def printable(text: str) -> str:
    """Users' text cannot move the cursor, recolour a terminal or reverse the line."""
    return _CONTROLS.sub(" ", text)
