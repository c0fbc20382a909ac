"""argparse, with help and errors in the user's language."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, NoReturn

from brosok.cli.console import Console
from brosok.cli.words import say
from brosok.errors import BrosokError
from brosok.wording import Joined, Language

_FLAG = re.compile(r"--[a-z][a-z-]+(=.*)?|-h", re.DOTALL)
_SHIELD = "\0"


class Options(ArgumentParser):
    """The arguments of one command. The help for `name` is the wording `argument.NAME`."""

    def __init__(self, command: str, language: Language) -> None:
        self.command, self.language = command, language
        self.flags: list[str] = []
        super().__init__(
            prog=f"brosok {command}",
            description=say(f"command.{command}").say(language),
            add_help=False,
            allow_abbrev=False,
        )
        self._group = self.add_argument_group(say("usage.arguments").say(language))
        self._group.add_argument("-h", "--help", action="help", help=SUPPRESS)
        self.add("--lang", metavar="ru|en")

    def add(
        self, name: str, *, read: Callable[[str], Any] = str, key: str | None = None, **settings: Any
    ) -> None:
        """`read` turns the text into a value, and raises `BrosokError` if it cannot."""
        if "action" not in settings or settings["action"] == "append":
            settings["type"] = lambda text: read(text.removeprefix(_SHIELD))
        if not name.startswith("-"):
            settings.setdefault("metavar", name.upper())
        self.flags.append(name)
        self._group.add_argument(
            name, help=say(f"argument.{key or name.lstrip('-')}").say(self.language), **settings
        )

    def add_json(self) -> None:
        self.add("--json", action="store_true")

    def add_packs(self) -> None:
        self.add("--pack", read=_pack, action="append", default=[], metavar="FILE")

    def delegate(self, tasks: Mapping[str, "Command"], words: list[str], console: Console) -> int:
        """Run the one of a command's tasks that the first word names, as in `brosok pack add`."""
        name = next((word for word in words if not word.startswith("-")), None)
        if name is None:
            console.say(self.description)
            for each in tasks:
                console.say(Joined((f"  {self.prog} {each:<7}", say(f"command.{self.command} {each}"))))
            return 0
        if name not in tasks:
            hint = suggestion(name, list(tasks), self.prog)
            raise BrosokError(say("usage.no_such_command", word=name, hint=hint))
        words.remove(name)
        return tasks[name](Options(f"{self.command} {name}", self.language), words, console)

    def read(self, words: Sequence[str]) -> Namespace:
        """A word such as `-1d8` or `-prone` is a value here, not a flag."""
        shielded = [
            _SHIELD * (word.startswith("-") and not _FLAG.fullmatch(word)) + word
            for word in words
            if word != "--"
        ]
        arguments, spare = self.parse_known_intermixed_args(shielded)
        if spare:
            word = spare[0].removeprefix(_SHIELD)
            raise BrosokError(say("usage.spare", word=word, hint=suggestion(word, self.flags, self.prog)))
        return arguments

    def format_help(self) -> str:
        return super().format_help().replace("usage:", say("usage.usage").say(self.language), 1)

    def error(self, message: str) -> NoReturn:
        if missing := re.search(r"required: (.+)", message):
            raise BrosokError(say("usage.missing", names=missing[1], program=self.prog))
        flag = re.search(r"--[a-z-]+", message)
        raise BrosokError(say("usage.bad_value", name=flag[0] if flag else message, program=self.prog))


Command = Callable[[Options, list[str], Console], int]
"""It declares its options, reads the words with them, and returns the exit status."""


def suggestion(word: str, known: Sequence[str], program: str) -> object:
    close = get_close_matches(word, known, n=1)
    return say("usage.meant", word=close[0]) if close else say("usage.see_help", program=program)


def whole_number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,30}", text):
        raise BrosokError(say("usage.not_a_number", text=text))
    return int(text)


def _pack(file: str) -> object:
    from brosok.files import Pack  # the odds of plain dice need no game

    return Pack.load(file)
