"""What a browser sends with a form."""

import hashlib
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Annotated, BinaryIO, Self
from urllib.parse import unquote

from fastapi import Depends, Request
from starlette.datastructures import UploadFile

from brosok.errors import BrosokError
from brosok.language.tokens import clean
from brosok.web.words import say

MOST_FIELDS = 4000
"""Of an editor's form."""

_SEEN = "seen"
_NUMBER = re.compile("[0-9]{1,9}")


@dataclass(frozen=True)
class Fields:
    """Blank values are as good as none."""

    pairs: tuple[tuple[str, str], ...] = ()
    upload: UploadFile | None = None
    attempt: str | None = None
    """The page's `Idempotency-Key`, which stays the same until a request is answered."""
    seen: int | None = None
    """The last entry of the log when the button was drawn. A retry may have a later one, and is still a retry."""
    place: str | None = None
    """The name of the place that the page was showing."""

    def all(self, name: str) -> list[str]:
        return [clean(value).strip() for key, value in self.pairs if key == name and value.strip()]

    def one(self, name: str) -> str:
        return next(iter(self.all(name)), "")

    def under(self, prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): self.one(key) for key, _ in self.pairs if key.startswith(prefix)}

    def plus(self, name: str, value: str) -> Self:
        return type(self)((*self.pairs, (name, value)))

    def only(self, *names: str) -> Self:
        return type(self)(tuple(pair for pair in self.pairs if pair[0] in names))

    def without(self, *names: str) -> Self:
        """Nor the fields under them, such as `NAME.part`."""
        under = tuple(f"{name}." for name in names)
        return type(self)(tuple(x for x in self.pairs if x[0] not in names and not x[0].startswith(under)))

    def key(self, asker: str) -> str | None:
        """The same for a retry, and different if the form was changed in between."""
        sent = (asker, self.attempt, self.pairs, self.upload and (self.upload.filename, self.upload.size))
        return f"web:{hashlib.sha256(ascii(sent).encode()).hexdigest()[:32]}" if self.attempt else None

    def file(self) -> tuple[str, bytes]:
        name, source = self.open_file()
        return name, source.read()

    def open_file(self) -> tuple[str, BinaryIO]:
        if self.upload is None or not self.upload.filename:
            raise BrosokError(say("files.choose"))
        return self.upload.filename, self.upload.file


async def _fields(request: Request) -> AsyncIterator[Fields]:
    async with read_fields(request) as fields:
        yield fields


async def _long_form(request: Request) -> AsyncIterator[Fields]:
    async with read_fields(request, MOST_FIELDS) as fields:
        yield fields


@asynccontextmanager
async def read_fields(request: Request, most: int = 1000) -> AsyncIterator[Fields]:
    if request.method == "GET":
        yield Fields(tuple(request.query_params.multi_items()))
        return
    async with request.form(max_files=1, max_fields=most) as form:
        items = form.multi_items()
        texts = [(key, value.replace("\r\n", "\n")) for key, value in items if isinstance(value, str)]
        pairs = tuple(pair for pair in texts if pair[0] != _SEEN)
        seen = next((int(text) for key, text in texts if key == _SEEN and _NUMBER.fullmatch(text)), None)
        upload = next((value for _, value in items if isinstance(value, UploadFile)), None)
        place = request.headers.get("brosok-place")
        yield Fields(pairs, upload, request.headers.get("idempotency-key"), seen, place and unquote(place))


Posted = Annotated[Fields, Depends(_fields)]
"""Declare it after the seat, so that no body is read for a stranger."""
LongForm = Annotated[Fields, Depends(_long_form)]
