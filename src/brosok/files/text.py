"""Reading users' text files, however they were saved."""

import codecs
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.records.documents import LARGEST_FILE, check_size

_CHUNK = 1 << 18
_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_CODE_PAGES = ("cp1251", "cp866", "koi8-r", "mac-cyrillic", "cp1252")
_HEAD_START = {"Windows-1251": 0.06, "IBM866": 0.025}
"""A few Russian names amid English keys are too little to judge by, and most files come from Windows."""


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decode(read_bytes(path, largest), str(path), largest)


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    return b"".join(read_chunks(path, largest))


def read_chunks(path: Path, largest: int) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            check_size(path.stat().st_size, str(path), largest)
            yield from chunks_of(file, str(path), largest)
    except FileNotFoundError:
        raise BrosokError(say("file.missing", file=str(path))) from None
    except (OSError, ValueError):
        cause = "file.folder" if path.is_dir() else "file.unreadable"
        raise BrosokError(say(cause, file=str(path))) from None


def chunks_of(file: BinaryIO, name: str, largest: int) -> Iterator[bytes]:
    """A pipe states no size, so it is measured as it is read."""
    size = 0
    while chunk := file.read(_CHUNK):
        check_size(size := size + len(chunk), name, largest)
        yield chunk


def decode(data: bytes, name: str, largest: int = LARGEST_FILE) -> str:
    """Unicode or a code page, with any line ends."""
    check_size(len(data), name, largest)
    if data.startswith(rb"{\rtf"):
        raise BrosokError(say("file.rich_text", file=name))
    data = data.removesuffix(b"\x1a")  # DOS ends a file with Ctrl+Z
    with suppress(UnicodeDecodeError):
        if (encoding := _encoding_of(data, _UNICODE + _CODE_PAGES)) and "\0" not in (
            text := data.decode(encoding)
        ):
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    raise BrosokError(say("file.not_text", file=name))


def _encoding_of(data: bytes, among: tuple[str, ...]) -> str | None:
    from chardet import detect_all

    # All of it is looked at, as the first letter beyond ASCII may come late.
    readings = detect_all(data, ignore_threshold=True, max_bytes=len(data) + 1, include_encodings=among)
    best = max(readings, key=lambda each: each["confidence"] + _HEAD_START.get(str(each["encoding"]), 0))
    return best["encoding"]


class JsonText:
    """A long file of JSON in Unicode or a code page, a piece at a time.

    A garbled letter is let through, so that whoever checks the values can say which one it has spoilt.
    """

    def __init__(self, chunks: Iterable[bytes]) -> None:
        self._chunks = iter(chunks)
        self.code_page: str | None = None
        """Known once it has been read."""

    def __iter__(self) -> Iterator[str]:
        chunk = next(self._chunks, b"")
        if (encoding := json.detect_encoding(chunk)) == "utf-8":
            while chunk and chunk.isascii():
                yield chunk.decode()
                chunk = next(self._chunks, b"")
            chunk += next(self._chunks, b"")  # it may have ended within its first letter
            if not _is_mostly_utf8(chunk):
                words = b" ".join(each for each in chunk.split() if not each.isascii())
                self.code_page = _encoding_of(words, _CODE_PAGES)
        yield from codecs.iterdecode(chain([chunk], self._chunks), self.code_page or encoding, "replace")


def _is_mostly_utf8(data: bytes) -> bool:
    text = data.decode(errors="replace")
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return 2 * text.count("\ufffd") <= beyond_ascii + 1
