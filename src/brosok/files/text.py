"""Reading users' text files, however they were saved."""

import codecs
import re
from pathlib import Path

from brosok.errors import BrosokError
from brosok.files.words import say
from brosok.records.documents import LARGEST_FILE, check_size

_CHUNK = 1 << 20
_SAMPLE = 50_000
_COMMONEST_LETTERS = re.compile("[оеаинтсрвл]", re.IGNORECASE)
_NOT_RUSSIAN = re.compile(r"[^\x00-\x7fа-яА-ЯёЁ«»“”„’–—…№]")
_CLEAR_LEAD = 5


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decode(read_bytes(path, largest), str(path), largest)


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            check_size(
                path.stat().st_size, str(path), largest
            )  # a pipe has none, and is measured as it is read
            data = bytearray()
            while len(data) <= largest and (chunk := file.read(_CHUNK)):
                data += chunk
    except FileNotFoundError:
        raise BrosokError(say("file.missing", file=str(path))) from None
    except (OSError, ValueError):
        raise BrosokError(
            say("file.folder" if path.is_dir() else "file.unreadable", file=str(path))
        ) from None
    check_size(len(data), str(path), largest)
    return bytes(data)


def decode(data: bytes, name: str, largest: int = LARGEST_FILE) -> str:
    """Unicode or a code page, with any line ends."""
    check_size(len(data), name, largest)
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    raise BrosokError(say("file.not_text", file=name))


def _encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return ("utf-32",)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data:  # UTF-16 with no mark: the zero bytes of spaces and Latin letters show the byte order
        return ("utf-16-le",) if data[1::2].count(0) > data[::2].count(0) else ("utf-16-be",)
    beyond_ascii = [each for each in data[:_SAMPLE].decode(errors="replace") if not each.isascii()]
    if 2 * beyond_ascii.count("\ufffd") <= len(beyond_ascii):
        # Mostly UTF-8: if it is damaged, a code page would turn every word into nonsense.
        return ("utf-8",) if beyond_ascii else ("utf-8", "cp1251")
    return (_code_page(data[:_SAMPLE]),)


def _code_page(sample: bytes) -> str:
    """Windows-1251, unless the text clearly reads better in another."""
    letters = sum(map(len, re.findall(rb"[\xc0-\xff]+", sample)))
    in_latin_words = len(re.findall(rb"(?<=[a-zA-Z])[\xc0-\xff]|[\xc0-\xff](?=[a-zA-Z])", sample))
    if 2 * in_latin_words > letters and not re.search(rb"[\x80-\xff]{3}", sample):
        return "cp1252"

    def likeness(page: str) -> int:
        text = sample.replace(b"\xa0", b"").decode(page, "replace")  # a no-break space, but a letter in CP866
        lead = _CLEAR_LEAD * (page == "cp1251")
        return lead + len(_COMMONEST_LETTERS.findall(text)) - 2 * len(_NOT_RUSSIAN.findall(text))

    return max(("cp1251", "cp866", "koi8-r", "mac-cyrillic"), key=likeness)
