"""Filling in a template: `str.format` with plurals, as in `{n} {n:ход|хода|ходов}`, and `{item:acc}`."""

from enum import StrEnum
from functools import cache
from string import Formatter
from typing import Protocol

from brosok.wording.cases import accusative


class Language(StrEnum):
    RU = "ru"
    EN = "en"

    @classmethod
    def of(cls, typed: str, usual: "Language | None" = None) -> "Language":
        """That of a typed text. Latin letters and digits alone say little, and leave the `usual` one."""
        return (usual or cls.EN) if typed.isascii() else cls.RU


class Sayable(Protocol):
    def say(self, language: Language) -> str: ...


# The order in which a template lists its plural forms. Russian fractions («0,5 метра») take the second.
_FORMS = {
    Language.RU: {"one": 0, "few": 1, "many": 2, "other": 1},
    Language.EN: {"one": 0, "other": 1},
}


def spell(value: object, language: Language) -> str:
    """Any argument of a message as text. Strings are users' text and come back untouched."""
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        digits = str(value) if isinstance(value, int) else f"{value:.2f}".rstrip("0").rstrip(".")
        return digits.replace("-", "−").replace(".", "," if language == Language.RU else ".")
    if isinstance(value, tuple | list):
        return ", ".join(spell(part, language) for part in value)
    say = getattr(value, "say", None)
    return str(say(language) if say else value)


def fill(template: str, arguments: dict[str, object], language: Language) -> str:
    return _Filler(language).vformat(template, (), arguments)


class _Filler(Formatter):
    def __init__(self, language: Language) -> None:
        self.language = language

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" in format_spec:
            # What is not a number, such as the mark that stands for a secret, reads as "many".
            form = _plural_form(abs(value), self.language) if isinstance(value, int | float) else -1
            return format_spec.split("|")[form]
        if format_spec == "acc":
            things = value if isinstance(value, tuple | list) else (value,)
            return ", ".join(accusative(spell(each, self.language)) for each in things)
        plus = format_spec == "+" and isinstance(value, int | float) and value >= 0
        return "+" * plus + spell(value, self.language)


@cache
def _plural_form(number: float, language: Language) -> int:
    from babel import Locale  # slow to load, and a plain roll has no plurals

    return _FORMS[language][Locale(language).plural_form(number)]


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
