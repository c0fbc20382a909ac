"""Faces typed in from real dice."""

from collections.abc import Iterator
from contextlib import contextmanager

from brosok.dice import TypedSource
from brosok.errors import BrosokError


class WrongFaces(BrosokError):
    """The typed faces do not fit the command. Unlike a refusal, this is never what a scene expects."""


class TypedFaces(TypedSource):
    def face(self, sides: int) -> int:
        with _as_wrong_faces():
            return super().face(sides)

    def finish(self) -> None:
        with _as_wrong_faces():
            super().finish()


@contextmanager
def _as_wrong_faces() -> Iterator[None]:
    try:
        yield
    except BrosokError as error:
        raise WrongFaces(error.message) from None
