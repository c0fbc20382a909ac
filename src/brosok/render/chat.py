"""Reports as chat messages: each platform's markup, and pages that fit its limit.

Text is cut before it is marked up, so no page ends inside a tag or an escape.
"""

import html
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import ClassVar, NamedTuple

from brosok.engine import Note
from brosok.render.blocks import blocks_of, printable
from brosok.render.markup import ZERO_WIDTH_SPACE
from brosok.wording import Language

"""A space of no width: inside a mention it leaves the look and takes the ping."""


class TextRun(NamedTuple):
    """Text as it should be read. With a `user`, it mentions whoever has that id on the platform."""

    text: str
    bold: bool = False
    user: str | None = None


ChatLine = tuple[TextRun, ...]


def chat_lines(notes: Iterable[Note], language: Language) -> list[ChatLine]:
    """A phone wraps long lines and has no fixed-width font, so a label leads its row instead of a column."""
    lines: list[ChatLine] = []
    for block in blocks_of(notes, language):
        if lines and block.rows:
            lines.append(())
        lines += [(TextRun(text, bold=True),) for text in block.headline.splitlines()]
        for row in block.rows:
            lines += text_lines(row.line)
    return lines


def text_lines(text: str) -> list[ChatLine]:
    return [(TextRun(line),) for line in text.splitlines()]


def length_of(text: str) -> int:
    """In UTF-16 units, as Telegram counts. No platform counts more."""
    return len(text.encode("utf-16-le")) // 2


class ChatMarkup:
    limit: ClassVar[int]
    """Of one message. The markup is counted in, which errs on the safe side."""

    def escaped(self, text: str) -> str:
        raise NotImplementedError

    def bold(self, escaped: str) -> str:
        raise NotImplementedError

    def mention(self, user: str, escaped: str) -> str:
        raise NotImplementedError

    def pages(self, lines: Iterable[ChatLine]) -> list[str]:
        pages = [""]
        for text in chain.from_iterable(map(self._fitting, lines)):
            longer = f"{pages[-1]}\n{text}" if pages[-1] else text
            if length_of(longer) <= self.limit:
                pages[-1] = longer
            else:
                pages.append(text)
        return [page.rstrip() for page in pages if page.strip()]

    def _fitting(self, line: ChatLine) -> Iterator[str]:
        marked = "".join(map(self._marked, line))
        if length_of(marked) <= self.limit:
            yield marked
            return
        for half in _halves(line):
            yield from self._fitting(half)

    def _marked(self, span: TextRun) -> str:
        text = printable(span.text).encode(errors="replace").decode()
        if span.user:
            return self.mention(span.user, self.escaped(text))
        return self.bold(self.escaped(text.strip())) if span.bold and text.strip() else self.escaped(text)


def _halves(line: ChatLine) -> tuple[ChatLine, ChatLine]:
    if len(line) > 1:
        return line[: len(line) // 2], line[len(line) // 2 :]
    span, middle = line[0], len(line[0].text) // 2
    cut = span.text.rfind(" ", middle // 2, middle) + 1 or middle
    return (span._replace(text=span.text[:cut]),), (span._replace(text=span.text[cut:]),)


class TelegramMarkup(ChatMarkup):
    limit = 4096

    def escaped(self, text: str) -> str:
        return re.sub(r"(?<![A-Za-z0-9])@(?=\w)", f"@{ZERO_WIDTH_SPACE}", html.escape(text, quote=False))

    def bold(self, escaped: str) -> str:
        return f"<b>{escaped}</b>"

    def mention(self, user: str, escaped: str) -> str:
        return f'<a href="tg://user?id={user}">{escaped}</a>'


class DiscordMarkup(ChatMarkup):
    limit = 2000

    def escaped(self, text: str) -> str:
        text = re.sub(r"[\\*_~`|\[<]", r"\\\g<0>", text).replace("@", f"@{ZERO_WIDTH_SPACE}")
        return re.sub(r"^(\s*)([#>-])", r"\1\\\2", text)

    def bold(self, escaped: str) -> str:
        return f"**{escaped}**"

    def mention(self, user: str, escaped: str) -> str:
        return f"<@{user}>"


class VkMarkup(ChatMarkup):
    """Plain text, in which `@name`, `*name` and `[name|text]` are mentions and links."""

    limit = 4096

    def escaped(self, text: str) -> str:
        return re.sub(r"[@*](?=[^\W\d])|\[(?=[^\]]*\|)", rf"\g<0>{ZERO_WIDTH_SPACE}", text)

    def bold(self, escaped: str) -> str:
        return escaped

    def mention(self, user: str, escaped: str) -> str:
        name = re.sub(r"[\[\]|]", "", escaped).strip()
        return f"[id{user}|{name or user}]"
