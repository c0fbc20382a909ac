"""The one kind of error that users are meant to read."""

from collections.abc import Iterable
from typing import NamedTuple

from brosok.wording import Language, Sayable


class Answer(NamedTuple):
    """A way to put a refused command right, which a door offers as a button or as a ready line.

    `text` is the whole command, unless it only `replaces` some words of the refused one. A campaign
    makes such an answer whole before the refusal leaves it.
    """

    label: object
    text: str
    replaces: str = ""


class BrosokError(Exception):
    """Bad input or a refused command. `say` names the cause in either language; `str` does so in English.

    One with `answers` is a question.
    """

    private = False
    """Whether it says something that only whoever gave the command may read."""
    answers: tuple[Answer, ...] = ()

    def __init__(self, message: Sayable, answers: Iterable[Answer] = ()) -> None:
        super().__init__(message)
        self.message = message
        self.answers = tuple(answers)

    @property
    def whole_answers(self) -> list[Answer]:
        return [each for each in self.answers if not each.replaces]

    def say(self, language: Language) -> str:
        return self.message.say(language)

    def __str__(self) -> str:
        return self.say(Language.EN)
