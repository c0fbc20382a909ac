"""YAML as plain data that remembers its lines.

Every scalar stays the text that was typed, so `no`, `on` and `1e3` survive as names. The field that receives
a value decides what it means.
"""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from brosok.errors import BrosokError
from brosok.records.words import say
from brosok.wording import Sayable

LARGEST_FILE = 2_000_000
DEEPEST = 30
MOST_VALUES = 200_000
CHARACTERS_A_VALUE = 100
"""Text counts by its length and its commas, as aliases may repeat it and a field may take it for a list."""
MOST_DOCUMENTS = 500

_FENCE = re.compile(r"^(```\w*|\[/?code\]) *$", re.MULTILINE)
_TIGHT_KEY = re.compile(r"^ *+[^\W\d]\w*+(?: \w++){0,3}:(?=[^\s/\\:])", re.MULTILINE)  # hp:5
_INVISIBLE = str.maketrans("\xa0\u202f\u2009\u2028\u2029\x85", " " * 6, "\ufeff\u200b\u2060\xad")


class Scalar(str):
    line: int


class Items(list[Any]):
    line: int


class Pairs(dict[str, Any]):
    line: int


class FileError(BrosokError):
    """A fault at a known line of a file or, if that has no name, of a pasted text."""

    def __init__(self, file: str, line: int, problem: Sayable) -> None:
        super().__init__(say("file.at" if file else "file.at_line", file=file, line=line, problem=problem))
        self.problem = problem


def check_size(size: int, name: str, largest: int = LARGEST_FILE) -> None:
    if size > largest:
        raise BrosokError(say("file.too_large", file=name or "YAML", most=largest // 1_000_000))


def read_documents(text: str, file: str) -> list[Any]:
    import yaml

    check_size(len(text), file)
    # Editors, chats and forums bring no-break spaces, tabs and code fences, none of which YAML takes.
    text = _TIGHT_KEY.sub(r"\g<0> ", _FENCE.sub("", text.translate(_INVISIBLE).expandtabs(4)))
    try:
        loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
        return _Builder(yaml.parse(text, loader), file).documents()
    except yaml.MarkedYAMLError as error:
        began_earlier = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if began_earlier else error.problem_mark
        line = mark.line if mark else 0
        if "nesting" in (error.problem or ""):  # the parser looks ahead, and may meet its own limit first
            raise FileError(file, line + 1, say("file.too_deep", most=DEEPEST)) from None
        lines = text.rstrip().split("\n")
        line = min(line, len(lines) - 1)  # a bracket left open is noticed only past the end
        near = lines[line].strip()[:80]
        raise FileError(file, line + 1, say("file.bad_yaml", near=near)) from None
    except (yaml.YAMLError, ValueError, OverflowError):
        raise BrosokError(say("file.not_text", file=file or "YAML")) from None


class _Builder:
    """Builds values from the parser's events as they come, so a file is refused where it passes a limit."""

    def __init__(self, events: Iterator[Any], file: str) -> None:
        self.events, self.file = events, file
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        """Each value with its size and its height."""
        self.size = self.deepest = 0

    def documents(self) -> list[Any]:
        documents = []
        for event in self.events:
            if _kind(event) == "DocumentStart":
                documents.append(self._value(next(self.events), 0))
            if len(documents) > MOST_DOCUMENTS:
                raise FileError(
                    self.file, event.start_mark.line + 1, say("file.too_many_documents", most=MOST_DOCUMENTS)
                )
        return [document for document in documents if document != ""]

    def _value(self, event: Any, depth: int) -> Any:
        line, kind = event.start_mark.line + 1, _kind(event)
        if kind == "Alias":
            if event.anchor not in self.anchors:
                raise FileError(self.file, line, say("file.no_anchor", name=event.anchor))
            anchored, size, height = self.anchors[event.anchor]
            self._count(size, depth + height, line)
            return anchored

        size, deepest, self.deepest = self.size, self.deepest, depth
        if event.anchor:
            self.anchors[event.anchor] = None, 0, DEEPEST  # too deep, should it hold itself
        value: Scalar | Items | Pairs
        if kind == "Scalar":
            self._count(1 + event.value.count(",") + len(event.value) // CHARACTERS_A_VALUE, depth, line)
            value = Scalar(event.value.strip())
        else:
            self._count(1, depth, line)
            inner = takewhile(lambda each: not _kind(each).endswith("End"), self.events)
            parts = [self._value(each, depth + 1) for each in inner]
            value = Items(parts) if kind == "SequenceStart" else _pairs(parts, self.file)
        value.line = line
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size, self.deepest - depth
        self.deepest = max(self.deepest, deepest)
        return value

    def _count(self, size: int, depth: int, line: int) -> None:
        self.size, self.deepest = self.size + size, max(self.deepest, depth)
        if depth > DEEPEST:
            raise FileError(self.file, line, say("file.too_deep", most=DEEPEST))
        if self.size > MOST_VALUES:
            raise FileError(self.file, line, say("file.too_many_values", most=MOST_VALUES))


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")


def _pairs(parts: list[Any], file: str) -> Pairs:
    own, merged = Pairs(), Pairs()
    for key, value in zip(parts[::2], parts[1::2], strict=True):
        if not isinstance(key, str):
            raise FileError(file, key.line, say("file.bad_key"))
        if value == "" and (tight := _TIGHT_KEY.match(key)):
            key, value = placed(tight[0][:-1], key), placed(key[tight.end() :], key)
        if key in own:
            raise FileError(file, line_of(key), say("file.key_twice", key=key))
        bases = value if isinstance(value, list) else [value]
        if key == "<<" and all(isinstance(base, Mapping) for base in bases):
            for base in reversed(bases):
                merged |= base
        else:
            own[key] = value
    return Pairs(merged | own)


def placed(text: str, like: object) -> str:
    """Text that stands on the line of `like`, if that has one."""
    if not hasattr(like, "line"):
        return text
    scalar = Scalar(text)
    scalar.line = like.line
    return scalar


def line_of(raw: object, otherwise: int = 1) -> int:
    return getattr(raw, "line", otherwise)
