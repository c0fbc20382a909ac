"""Reading users' text files, however they were saved."""

import codecs
from pathlib import Path

from brosok.errors import BrosokError
from brosok.files.words import say

LARGEST_FILE = 2_000_000


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except FileNotFoundError:
        raise BrosokError(say("file.missing", file=str(path))) from None
    except (OSError, ValueError):
        raise BrosokError(
            say("file.folder" if path.is_dir() else "file.unreadable", file=str(path))
        ) from None
    if len(data) > largest:
        raise BrosokError(say("file.too_large", file=str(path), most=largest // 1_000_000))
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    """UTF-8, UTF-16 or Windows-1251, with any line ends."""
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    raise BrosokError(say("file.not_text", file=name))


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data:  # UTF-16 with no mark: the zero bytes of spaces and Latin letters show the byte order
        return ("utf-16-le",) if data[1::2].count(0) > data[::2].count(0) else ("utf-16-be",)
    return ("utf-8", "cp1251")
