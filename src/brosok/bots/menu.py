"""The commands that a platform lists for its users, and what to suggest while one is typed."""

from contextlib import suppress
from typing import NamedTuple

from brosok.bots import conversation, personal_dice
from brosok.bots.batch import BotState
from brosok.bots.messages import Address
from brosok.bots.words import say
from brosok.campaign import SPECTATOR
from brosok.campaign.verbs import table_verbs
from brosok.errors import BrosokError
from brosok.files import empty_world
from brosok.systems import load_system, system_ids
from brosok.wording import Language, Message

_AT_EVERY_TABLE = (
    "status",
    "sheet",
    "add",
    "enrol",
    "assign",
    "fight",
    "next",
    "end",
    "why",
    "undo",
    "rules",
)


class Item(NamedTuple):
    id: str
    name: Message
    help: Message


def short_menu() -> list[Item]:
    verbs = (*personal_dice.VERBS, *conversation.VERBS, *_AT_EVERY_TABLE)
    return [Item(verb, say(f"verb.{verb}"), say(f"help.{verb}")) for verb in verbs if verb != "admit"]


def full_menu() -> list[Item]:
    """The short one, and then each game's first actions in turn, so that a menu cut short slights none."""
    ranked = [
        (place, Item(verb.id, wording(f"verb.{verb.id}"), wording(f"help.{verb.id}")))
        for system in map(load_system, system_ids())
        for own in (True, False)
        for place, (verb, wording) in enumerate(
            pair
            for pair in table_verbs(empty_world(system)).items()
            if any(pair[0].id == each.id for each in system.own_actions) == own
        )
    ]
    items: dict[str, Item] = {}
    for item in (*short_menu(), *(item for _, item in sorted(ranked, key=lambda pair: pair[0]))):
        items.setdefault(item.id, item)
    return list(items.values())


def suggestions(bot: BotState, chat: Address, user: str, line: str, language: Language) -> list[str]:
    """Replacements for the last word of a table command."""
    binding = bot.chats.binding_in(chat)
    seat = bot.chats.seats(binding).get(user)
    if binding and (seat or not chat.private):
        with suppress(BrosokError), bot.chats.open(binding) as campaign:
            language = language if line.isascii() and line else binding.language
            return campaign.completions(line, seat.viewer if seat else SPECTATOR, language)
    return []
