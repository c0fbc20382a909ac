"""Keys and paths as their reader would write them: by their ids in English, by their names in Russian."""

from collections.abc import Iterable, Sequence
from typing import Self

from brosok.wording import Language, Text, spell


class TitledKey(str):
    """A key as it was given, which also knows its name in Russian."""

    russian: str

    @classmethod
    def of(cls, key: str, title: object) -> Self:
        titled = cls(key)
        titled.russian = spell(title, Language.RU) if key.isascii() else key
        return titled


def key_title(key: str, spellings: Sequence[str]) -> Text:
    """Spellings run: the id, the Russian name, and any others."""
    return Text(spellings[1] if spellings[1:] else key, key.removesuffix("_"))


def path_title(path: Iterable[str]) -> Text:
    keys = list(path)
    return Text(".".join(key.russian if isinstance(key, TitledKey) else key for key in keys), ".".join(keys))
