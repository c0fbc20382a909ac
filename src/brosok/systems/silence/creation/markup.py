"""A forum post as plain lines, whether it was written in BBCode, Markdown or neither."""

import html
import re
import unicodedata

EMPHASIS_END = "\x1f"
"""Left where bold or italic text ended, since `[b]Name[/b] Vera` has no other sign after its heading."""
DASHES = r"\-‐‑‒–—―−"
BULLET = re.compile(rf"(?:[{DASHES}]|[^\w\s(«\"“„'\[…\x1f.])+\s*")
NUMBERING = re.compile(r"(?:№\s*|\()?[0-9]{1,2}(?:[.)](?![0-9]))\s*")

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u2060\ufeff\u00ad\ufe0f\x1f"))
_QUOTATION = re.compile(r"\[quote\b[^\]\n]{0,200}\](?:(?!\[quote\b).)*?\[/quote\]", re.IGNORECASE | re.DOTALL)
_REPLACEMENTS = tuple(
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), replacement)
    for pattern, replacement in (
        (r"\x1b\[[0-9;]*m", ""),  # colours, in text copied from a terminal or from Discord
        (r"\[img\b[^\]\n]{0,300}\](?:[^\[\n]{0,500}\[/img\])?|!\[[^\]\n]{0,200}\]\([^)\n]{0,500}\)", ""),
        (r"\[([^\[\]\n]{1,200})\]\(https?://[^)\n]{0,500}\)", r"\1"),
        (r"\[(?:\*|li)\]|<li>", "\n• "),
        (r"\[spoiler=[\"']?([^\]\n\"']{1,60})[\"']?\]", rf"\n\n{EMPHASIS_END}\1{EMPHASIS_END}\n"),
        (r"\[/?(?:spoiler|quote|private|hide|cut)\b[^\]\n]{0,200}\]|\|\||</?p>", "\n\n"),
        (r"\[/?(?:list|ul|ol|code|pre|table|tr|hr|br)\b[^\]\n]{0,200}\]|<br ?/?>|^```\w*$", "\n"),
        (r"\[/(?:b|i|u|color|size|font|h[1-6]?|td|th)\]|</(?:b|i|u|strong|em)>", EMPHASIS_END),
        (
            r"\[/?(?:b|i|u|s|color|size|font|center|left|right|align|url|link|h[1-6]?|td|th|li|\*)(?:=[^\]\n]{0,300})?\]",
            "",
        ),
        (r"</?(?:b|i|u|strong|em|ul|ol|li)>|`", ""),
        (r"(?<![\w*_])(\*{1,3}|_{1,3})(?=[^\s*_])([^\n]{0,300}?[^\s*_])\1(?![*_])", rf"\2{EMPHASIS_END}"),
        (r"^[ >]*(?:#{1,6} +|> *)", ""),
        (r"\\(?=[^\w\s])", ""),
    )
)


def plain_lines(post: str) -> list[str]:
    text = unicodedata.normalize("NFC", html.unescape(post)).translate(_INVISIBLE)
    text = "\n".join(" ".join(line.split()) for line in text.splitlines())
    for pattern, replacement in _REPLACEMENTS:
        text = pattern.sub(replacement, text)
    return [line.strip(" |") for line in text.split("\n")]


def without_quotations(post: str) -> str:
    return _QUOTATION.sub("\n", post)


def unmarked(line: str) -> str:
    """A line of a list without its bullet or its number."""
    line = line.lstrip(f" {EMPHASIS_END}")
    for marker in (BULLET, NUMBERING):
        if found := marker.match(line):
            line = line[found.end() :]
    return line


def bare(text: str) -> str:
    return " ".join(text.replace(EMPHASIS_END, "").split())
