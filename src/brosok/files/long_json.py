"""Reading a JSON object in which some lists may be too long for memory."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from brosok.files.spool import Spool

_DECODER = json.JSONDecoder()
_SPACE = re.compile(r"[ \t\r\n\x1a]*")  # DOS ends a file with Ctrl+Z
_MARGIN = 16
"""So near the end of what has been read, a number, a word or an escape may yet go on."""


class NotJson(ValueError):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


def read_long_json(pieces: Iterable[str], spools: Mapping[str, Spool]) -> Any:
    """As `json.loads`, but a list under one of these keys of the outermost object is put into its spool."""
    reader = _Reader(iter(pieces))
    if reader.takes("{"):
        found = {}
        for _ in reader.until("}"):
            if not (isinstance(name := reader.value(), str) and reader.takes(":")):
                raise reader.fault()
            is_long = name in spools and name not in found and reader.takes("[")
            found[name] = (
                spools[name].extend(reader.value() for _ in reader.until("]")) if is_long else reader.value()
            )
    else:
        found = reader.value()
    if reader.next_sign():
        raise reader.fault()
    return found


class _Reader:
    """It holds little more of the text than the value that it is at."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = self._lines_dropped = 0

    def next_sign(self) -> str:
        """Empty at the end."""
        while space := _SPACE.match(self._text, self._at):
            self._at = space.end()
            if self._at < len(self._text) or not self._read_on():
                break
        return self._text[self._at : self._at + 1]

    def takes(self, sign: str) -> bool:
        is_next = self.next_sign() == sign
        self._at += is_next
        return is_next

    def until(self, bracket: str) -> Iterator[None]:
        """Stops before each item, for the caller to read it."""
        if self.takes(bracket):
            return
        yield
        while self.takes(","):
            yield
        if not self.takes(bracket):
            raise self.fault()

    def value(self) -> Any:
        self.next_sign()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                may_go_on = error.msg.startswith("Unterminated") or self._is_near_the_end(error.pos)
                if not (may_go_on and self._read_on()):
                    raise NotJson(self._lines_dropped + error.lineno) from None
            except (ValueError, RecursionError):
                raise self.fault() from None
            else:
                if not (self._is_near_the_end(end) and self._read_on()):
                    self._at = end
                    return value

    def fault(self) -> NotJson:
        return NotJson(self._lines_dropped + self._text.count("\n", 0, self._at) + 1)

    def _is_near_the_end(self, position: int) -> bool:
        return position > len(self._text) - _MARGIN

    def _read_on(self) -> bool:
        """What is held is at least doubled, so a long value is parsed only a few times. False if all is read."""
        more, wanted = [], len(self._text) - self._at
        while wanted >= 0 and (chunk := next(self._chunks, "")):
            more.append(chunk)
            wanted -= len(chunk)
        if more:
            self._lines_dropped += self._text.count("\n", 0, self._at)
            self._text, self._at = "".join((self._text[self._at :], *more)), 0
        return bool(more)
