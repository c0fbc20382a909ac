"""Discord's slash commands. Each takes one line of text, so that it is typed just as anywhere else."""

import re
from functools import cache
from typing import Any

from brosok.bots import conversation, personal_dice
from brosok.bots.batch import shortened
from brosok.bots.menu import Item, full_menu
from brosok.bots.words import say
from brosok.wording import Language, Message

MOST_COMMANDS = 100
MOST_CHOICES = 25
_LONGEST_TEXT = 100
"""Of a description, and of a choice."""
_NAME = re.compile(r"[-\w]{1,32}")
_STRING = 3


@cache
def slash_commands() -> list[dict[str, Any]]:
    """`/roll` keeps that name in Russian too, as the books type it. `/do` reaches whatever does not fit."""
    roll, *rest = (item for item in full_menu() if _NAME.fullmatch(item.id))
    aliases = [roll._replace(id=name) for name in ("r", roll.name.say(Language.RU))]
    items = [roll, *aliases, *rest][:MOST_COMMANDS]
    commands, taken = [], {item.id for item in items}
    for item in items:
        russian = item.name.say(Language.RU).lower().replace(" ", "-")
        is_free = russian not in taken and _NAME.fullmatch(russian)
        taken.add(russian)
        names = {"name": item.id, "name_localizations": {"ru": russian} if is_free else {}}
        commands.append({"type": 1, **names, **_described(item.help), "options": [_text_option(item)]})
    return commands


def _text_option(item: Item) -> dict[str, Any]:
    is_the_tables = item.id == "do" or item.id not in (*conversation.VERBS, *personal_dice.VERBS)
    return {
        "type": _STRING,
        "name": "text",
        "name_localizations": {"ru": say("slash.option").say(Language.RU)},
        **_described(say("slash.text")),
        "required": item.name.key == "verb.roll" or item.id in ("odds", "do"),
        "autocomplete": is_the_tables and item.name.key != "verb.roll",
    }


def _described(text: Message) -> dict[str, Any]:
    english, russian = (shortened(text.say(each), _LONGEST_TEXT) for each in (Language.EN, Language.RU))
    return {"description": english, "description_localizations": {"ru": russian}}


def typed_line(data: Any) -> str:
    return " ".join([data["name"], *(str(option["value"]) for option in data.get("options", ()))])


def completed(data: Any, words: list[str]) -> list[str]:
    """A choice replaces the whole option, so each has all that was typed before the last word."""
    start, space, _ = typed_line(data).partition(" ")[2].rpartition(" ")
    return [line for word in words if len(line := start + space + word) <= _LONGEST_TEXT]
