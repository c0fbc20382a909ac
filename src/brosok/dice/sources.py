"""Where faces come from: the system, a seed, or a list typed in from real dice."""

import re
from collections.abc import Iterable
from functools import cache
from os import urandom
from random import Random
from typing import Protocol

from brosok.dice.wording import say
from brosok.errors import BrosokError


class Source(Protocol):
    """Anything that gives faces. It may also have `handful(sides, count)`, to give a list of them at once."""

    def face(self, sides: int) -> int:
        """One face, from 1 to `sides`."""
        ...


class SystemSource:
    """The operating system's randomness. It keeps no state, so threads and forked processes may share one."""

    def face(self, sides: int) -> int:
        size = sides.bit_length() // 8 + 2
        spread = 1 << 8 * size
        fair = spread - spread % sides
        while (number := int.from_bytes(urandom(size))) >= fair:
            pass
        return number % sides + 1

    def handful(self, sides: int, count: int) -> list[int]:
        if sides > 255:
            return [self.face(sides) for _ in range(count)]
        face_of_byte, unfair = _byte_tables(sides)
        faces = b""
        while len(faces) < count:
            faces += urandom(count + 8).translate(face_of_byte, unfair)
        return list(faces[:count])


@cache
def _byte_tables(sides: int) -> tuple[bytes, bytes]:
    """The face that each byte stands for, and the bytes to throw away because they would favour low faces."""
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256))


class SeededSource:
    """The same faces for the same seed: `random()` is the one sequence that Python promises to keep."""

    def __init__(self, seed: int) -> None:
        self._generator = Random(seed)

    def face(self, sides: int) -> int:
        return int(self._generator.random() * sides) + 1

    def handful(self, sides: int, count: int) -> list[int]:
        random = self._generator.random
        return [int(random() * sides) + 1 for _ in range(count)]


class WrongFaces(BrosokError):
    """The typed faces do not fit the dice. Unlike a refusal, this is never what a scene expects."""


class TypedSource:
    """Faces given beforehand, in the order that they will be drawn."""

    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = tuple(faces)
        self._used = 0

    def face(self, sides: int) -> int:
        if self._used == len(self._faces):
            raise WrongFaces(say("faces.too_few", given=self._used, sides=sides))
        face = self._faces[self._used]
        if not (isinstance(face, int) and 1 <= face <= sides):
            raise WrongFaces(say("faces.impossible", face=face, place=self._used + 1, sides=sides))
        self._used += 1
        return face

    def finish(self) -> None:
        """Refuse if some faces were never drawn."""
        if spare := self._faces[self._used :]:
            raise WrongFaces(say("faces.too_many", used=self._used, given=len(self._faces), spare=spare))


def read_faces(text: str) -> list[int]:
    """The faces in `4,3`, `4 3`, `4; 3` or `[4, 3]`."""
    words = re.findall(r"[^\s,;()\[\]]+", text)
    for word in words:
        if not re.fullmatch("[0-9]{1,9}", word):
            raise BrosokError(say("faces.unreadable", word=word[:20]))
    return [int(word) for word in words]
