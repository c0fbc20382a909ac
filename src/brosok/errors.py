"""The one kind of error that users are meant to read."""

from brosok.wording import Language, Sayable


class BrosokError(Exception):
    """Bad input or a refused command. `say` names the cause in either language; `str` does so in English."""

    private = False
    """Whether it says something that only whoever gave the command may read."""

    def __init__(self, message: Sayable) -> None:
        super().__init__(message)
        self.message = message

    def say(self, language: Language) -> str:
        return self.message.say(language)

    def __str__(self) -> str:
        return self.say(Language.EN)
