"""Messages, and the TOML files that word them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, EnumType
from functools import cached_property, lru_cache
from typing import Any, ClassVar

from brosok.wording.templates import Language, fill, spell


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one takes four times as long to make
class Message:
    """A key and its arguments. Journals store messages, so a released key and its arguments stay for good."""

    namespace: str
    key: str
    arguments: tuple[tuple[str, object], ...] = ()

    def say(self, language: Language) -> str:
        entry = Wording.by_namespace[self.namespace].entry(self.key)
        return fill(entry[language], dict(self.arguments), language)


@dataclass(frozen=True, slots=True)
class Text:
    """Content that brings its own translation, such as the name of a weapon."""

    ru: str
    en: str

    def say(self, language: Language) -> str:
        return self.ru if language == Language.RU else self.en


@dataclass(frozen=True, slots=True)
class Joined:
    """Several things said in a row. Those that come out empty are left out."""

    parts: tuple[object, ...]
    separator: str = " "

    def say(self, language: Language) -> str:
        return self.separator.join(filter(None, (spell(part, language) for part in self.parts)))


class Wording:
    """A package's `wording/*.toml` files, read on first use. Calling it makes a message.

    An entry is a table with `ru`, `en` and, for words that people type, `also`: a list of further spellings.
    A key that the package lacks is looked up in `fallback`.
    """

    by_namespace: ClassVar[dict[str, "Wording"]] = {}

    def __init__(self, namespace: str, package: str, fallback: "Wording | None" = None) -> None:
        self.namespace = namespace
        self.package = package
        self.fallback = fallback
        self.by_namespace[namespace] = self

    def __call__(self, key: str, /, **arguments: object) -> Message:
        """The message under `key`. An argument that is an enum member is said by its name."""
        if not arguments:
            return _bare(self.namespace, key)
        for name, value in arguments.items():
            if isinstance(type(value), EnumType):  # `isinstance(value, Enum)` is far slower to say no
                arguments[name] = _name_of(self.namespace, value)
        return Message(self.namespace, key, tuple(arguments.items()))

    def of(self, member: Enum) -> Message:
        """The name of an enum member: `CrystalRisk.MISS` is under `value.crystal_risk.miss`."""
        return _name_of(self.namespace, member)

    def __contains__(self, key: str) -> bool:
        return key in self.entries or (self.fallback is not None and key in self.fallback)

    def entry(self, key: str) -> dict[str, Any]:
        if key not in self.entries and self.fallback is not None:
            return self.fallback.entry(key)
        return self.entries[key]

    def spellings(self, key: str) -> tuple[str, ...]:
        """Every way to type the word under `key`: the last part of the key, both languages, and `also`."""
        entry = self.entry(key)
        return (key.rpartition(".")[2], entry["ru"], entry["en"], *entry.get("also", ()))

    @cached_property
    def entries(self) -> dict[str, dict[str, Any]]:
        import tomllib
        from importlib.resources import files

        sources = (f for f in (files(self.package) / "wording").iterdir() if f.name.endswith(".toml"))
        return dict(pair for source in sources for pair in _flatten(tomllib.loads(source.read_text("utf-8"))))


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, dict[str, Any]]]:
    for name, entry in table.items():
        if isinstance(entry.get("ru"), str):
            yield prefix + name, entry
        else:
            yield from _flatten(entry, f"{prefix}{name}.")


_bare = lru_cache(maxsize=4096)(Message)
"""Rules label every roll, even in a forecast, and finding a message is quicker than making one."""


@lru_cache(maxsize=None, typed=True)  # members of two string enums may be equal
def _name_of(namespace: str, member: Enum) -> Message:
    return Message(namespace, f"value.{snake_case(type(member).__name__)}.{member.value}")


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).lower()
