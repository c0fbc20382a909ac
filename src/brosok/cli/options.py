"""argparse, with help and errors in the user's language."""

import re
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from typing import Any, NamedTuple, NoReturn

from brosok.cli.console import Console
from brosok.cli.words import say
from brosok.errors import BrosokError
from brosok.wording import Joined, Language

_FLAG = re.compile(r"--[a-z][a-z-]+(=.*)?|-h", re.DOTALL)
_SHIELD = "\0"


Subcommand = Callable[[str, list[str], Console], bool | None]
"""It is given its own name and the words after that. One that checks something says whether that is sound."""


class Argument(NamedTuple):
    name: str
    key: str
    settings: dict[str, Any]


def argument(name: str, read: Callable[[str], Any] = str, key: str = "", **settings: Any) -> Argument:
    """`read` turns the text into a value, or raises `BrosokError`. The help is the wording `argument.KEY`."""
    if settings.get("action") != "store_true":
        settings["type"] = lambda text: read(text.removeprefix(_SHIELD))
        settings.setdefault("metavar", name.lstrip("-").upper())
    return Argument(name, key or name.lstrip("-"), settings)


def flag(name: str, key: str = "") -> Argument:
    return argument(name, key=key, action="store_true")


def repeated(name: str, metavar: str, read: Callable[[str], Any] = str, key: str = "") -> Argument:
    return argument(name, read, key, action="append", default=[], metavar=metavar)


def command(*arguments: Argument) -> Callable[[Callable[[Namespace, Console], bool | None]], Subcommand]:
    """Declare `def run(given, console)`."""
    return lambda run: (
        lambda name, words, console: run(_Parser(name, console.language, arguments).read(words), console)
    )


def group(**tasks: Subcommand) -> Subcommand:
    """It runs the task that the first word names, as in `brosok pack add`."""

    def run(name: str, words: list[str], console: Console) -> bool | None:
        task = next((word for word in words if not word.startswith("-")), None)
        if task is None:
            console.say(say(f"command.{name}"))
            for each in tasks:
                console.say(Joined((f"  brosok {name} {each:<7}", say(f"command.{name} {each}"))))
            return None
        if task not in tasks:
            hint = suggestion(task, list(tasks), f"brosok {name}")
            raise BrosokError(say("usage.no_such_command", word=task, hint=hint))
        words.remove(task)
        return tasks[task](f"{name} {task}", words, console)

    return run


class _Parser(ArgumentParser):
    def __init__(self, command: str, language: Language, arguments: Sequence[Argument]) -> None:
        self.language, self.flags = language, ["--lang", *(each.name for each in arguments)]
        description = say(f"command.{command}").say(language)
        super().__init__(f"brosok {command}", description=description, add_help=False, allow_abbrev=False)
        group = self.add_argument_group(say("usage.arguments").say(language))
        group.add_argument("-h", "--help", action="help", help=SUPPRESS)
        for name, key, settings in (argument("--lang", metavar="ru|en"), *arguments):
            shown: dict[str, Any] = (
                {"metavar": self._in_words(settings["metavar"])} if "metavar" in settings else {}
            )
            group.add_argument(name, help=say(f"argument.{key}").say(language), **settings | shown)

    def _in_words(self, metavar: str) -> str:
        """`KEY=VALUE` as `КЛЮЧ=ЗНАЧЕНИЕ`."""

        def placeholder(found: re.Match[str]) -> str:
            key = f"placeholder.{found[0].lower()}"
            return say(key).say(self.language) if key in say else found[0]

        return re.sub("[A-Z]+", placeholder, metavar)

    def read(self, words: Sequence[str]) -> Namespace:
        """A word such as `-1d8` or `-prone` is a value here, not a flag."""
        words = [word for word in words if word != "--"]
        shielded = [_SHIELD * (word.startswith("-") and not _FLAG.fullmatch(word)) + word for word in words]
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


def _campaign(typed: str) -> str:
    from brosok.campaign.journal.titles import existing_name  # nor any campaign

    return existing_name(typed)


NAME, JSON, PACKS = argument("name", _campaign), flag("--json"), repeated("--pack", "FILE", _pack)
