"""YAML as plain data that remembers its lines.

Every scalar stays the text that was typed, so `no`, `on` and `1e3` survive as names. The field that receives
a value decides what it means.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.wording import Sayable

DEEPEST = 30
MOST_VALUES = 200_000

_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_FENCE = re.compile(r"^(```\w*|\[/?code\]) *$", re.MULTILINE)
_DEEP_BRACKETS = re.compile(rf"(?:[\[{{][^\[\]{{}}]*+){{{DEEPEST + 1}}}")


class Scalar(str):
    line: int


class Items(list[Any]):
    line: int


class Pairs(dict[str, Any]):
    line: int


class FileError(BrosokError):
    """A fault at a known line of a file."""

    def __init__(self, file: str, line: int, problem: Sayable) -> None:
        super().__init__(say("file.at", file=file, line=line, problem=problem))
        self.problem = problem


def read_documents(text: str, file: str) -> list[Any]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import MarkedYAMLError, YAMLError

    # Editors, chats and forums bring no-break spaces, tabs and code fences, none of which YAML takes.
    text = _INDENT.sub(lambda indent: indent[0].expandtabs(4), _FENCE.sub("", text.replace("\xa0", " ")))
    if deep := _DEEP_BRACKETS.search(text):  # the scanner would take seconds to find that out
        raise FileError(file, text.count("\n", 0, deep.start()) + 1, say("file.too_deep", most=DEEPEST))
    try:
        nodes = list(YAML(typ="base", pure=True).compose_all(text))
    except MarkedYAMLError as error:
        mark = error.context_mark if "flow" in (error.context or "") else error.problem_mark
        line = mark.line if mark else 0
        near = "".join(text.split("\n")[line : line + 1]).strip()[:80]
        raise FileError(file, line + 1, say("file.bad_yaml", near=near)) from None
    except RecursionError:
        raise FileError(file, 1, say("file.too_deep", most=DEEPEST)) from None
    except (YAMLError, ValueError, AssertionError, OverflowError):
        raise BrosokError(say("file.not_text", file=file)) from None
    budget = iter(range(MOST_VALUES))
    return [document for node in nodes if (document := _plain(node, file, budget, 0)) != ""]


def _plain(node: Any, file: str, budget: Iterator[int], depth: int) -> Any:
    line = node.start_mark.line + 1
    if depth > DEEPEST:
        raise FileError(file, line, say("file.too_deep", most=DEEPEST))
    if next(budget, None) is None:
        raise FileError(file, line, say("file.too_many_values", most=MOST_VALUES))
    value: Scalar | Items | Pairs
    if node.id == "scalar":
        value = Scalar(node.value.strip())
    elif node.id == "sequence":
        value = Items(_plain(item, file, budget, depth + 1) for item in node.value)
    else:
        value = _pairs(
            [[_plain(half, file, budget, depth + 1) for half in pair] for pair in node.value], file
        )
    value.line = line
    return value


def _pairs(pairs: list[list[Any]], file: str) -> Pairs:
    own, merged = Pairs(), Pairs()
    for key, value in pairs:
        if not isinstance(key, str):
            raise FileError(file, key.line, say("file.bad_key"))
        if key in own:
            raise FileError(file, line_of(key), say("file.key_twice", key=key))
        if key == "<<" and isinstance(value, Mapping):
            merged |= value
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
