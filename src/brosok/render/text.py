"""Reports as plain text."""

import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from brosok.campaign import Reply
from brosok.engine import Note
from brosok.errors import Answer
from brosok.render.blocks import Block, blocks_of, printable
from brosok.wording import Language, spell

INDENT = "  "


def plain_text(notes: Iterable[Note], language: Language, width: int | None = None) -> str:
    """With a `width`, long rows wrap under their own start."""
    return "\n".join(line for block in blocks_of(notes, language) for line in block_lines(block, width))


def step_json(reply: Reply, language: Language) -> dict[str, Any]:
    return {
        "text": plain_text(reply.notes, language),
        "refused": reply.refused,
        "result": reply.result,
        "cast": reply.cast,
        "fight": reply.fight,
    } | ({"answers": answers_json(reply.answers, language)} if reply.answers else {})


def answers_json(answers: Iterable[Answer], language: Language) -> list[dict[str, str]]:
    return [{"label": printable(spell(each.label, language)), "line": each.text} for each in answers]


def block_lines(block: Block, width: int | None = None) -> Iterator[str]:
    if block.headline:
        yield block.headline
    column = max((len(row.label) for row in block.rows), default=0)
    for row in block.rows:
        start = INDENT + (row.label.ljust(column) + INDENT if row.label else "")
        for paragraph in row.text.split("\n"):
            for line in textwrap.wrap(paragraph, max(20, width - len(start))) if width else [paragraph]:
                yield start + line
                start = " " * len(start)
