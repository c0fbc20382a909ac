"""Letters in the making. Nothing of a `Post` is stored or sent until it is committed, and then all of it is."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from brosok.bots.chats import Binding, Chats
from brosok.bots.messages import Address, Button, Incoming, Outgoing
from brosok.bots.queues import Queued, Queues, new_nonce
from brosok.bots.settings import Settings
from brosok.bots.store import Store, packed
from brosok.bots.words import say
from brosok.campaign import GAME_MASTER
from brosok.engine import Record
from brosok.render.blocks import printable
from brosok.render.chat import ChatLine, ChatMarkup, Span
from brosok.wording import Language, Sayable

MOST_BUTTONS = 10
LONGEST_LABEL = 40
"""Both are VK's limits, which are the narrowest."""


class ButtonAction(Record):
    """What a button stands for. Only its id travels, so a press cannot be made to say anything else."""

    label: str
    line: str
    campaign: str | None = None
    viewer: str | None = None
    """The tag of the only one who may press it."""
    prompt: int | None = None
    """It works while this is the number of the table's latest buttons."""
    applicant: str | None = None
    """The player who gets the characters that it brings in."""


def for_master(binding: Binding, label: str, line: str) -> ButtonAction:
    return ButtonAction(label=label, line=line, campaign=binding.campaign, viewer=GAME_MASTER.tag)


@dataclass
class BotState:
    """One platform's bot, as the core sees it."""

    settings: Settings
    store: Store
    markup: ChatMarkup
    private_link: str = ""
    """Opens the private chat with the bot."""
    advice: Sayable | None = None
    """What a group must change for the bot to hear everything."""

    def __post_init__(self) -> None:
        self.queues, self.chats = Queues(self.store), Chats(self.store)

    def close(self) -> None:
        self.chats.seating.close()
        self.store.close()

    def action(self, data: str) -> ButtonAction | None:
        return next(
            iter(self.store.records(ButtonAction, "SELECT body FROM offers WHERE id = ?", data)), None
        )

    def move(self, old: Address, new: Address) -> None:
        """A chat has got a new id."""
        binding, language = self.chats.binding_in(old), self.chats.language_of(old)
        if language:
            self.chats.choose_language(new, language)
        with self.store.transaction(writing=True):
            self.queues.readdress(old, new)
            if binding:
                self.chats.keep(binding.but(chat=new))


class Batch:
    def __init__(self, bot: BotState, answering: Incoming | None = None) -> None:
        self.bot, self.answering = bot, answering
        self.told: Binding | None = None
        """The table as it stands once these letters are out."""
        self._messages: list[Queued] = []
        self._actions: dict[str, ButtonAction] = {}

    def send(
        self,
        to: Address,
        lines: Sequence[ChatLine],
        actions: Sequence[ButtonAction] = (),
        notice: Outgoing | None = None,
    ) -> None:
        pings = tuple(dict.fromkeys(span.user for line in lines for span in line if span.user))
        messages = [self._message(to, page).but(pings=pings) for page in self.bot.markup.pages(lines)]
        if messages and actions:
            buttons = tuple(map(self._button, actions[:MOST_BUTTONS]))
            messages[-1] = messages[-1].but(
                buttons=buttons, keeps_buttons=any(each.viewer for each in actions)
            )
        self._messages += [Queued(message, notice) for message in messages]

    def notice(self, group: Address, user: str, language: Language) -> Outgoing:
        """Asks someone in a group to open their private chat with the bot."""
        bot = self.bot
        how = say(f"private.{bot.settings.platform}", link=bot.private_link).say(language)
        (text,) = bot.markup.pages([(self.mention(user), Span(f", {how}"))])
        link = (Button(label=say("button.open").say(language), url=bot.private_link),)
        return Outgoing(
            to=group, text=text, nonce=new_nonce(), pings=(user,), buttons=link if bot.private_link else ()
        )

    def add(self, message: Outgoing) -> None:
        self._messages.append(Queued(message))

    def mention(self, user: str) -> Span:
        return Span(self.bot.chats.person(user).name or user, user=user)

    def commit(self) -> None:
        store = self.bot.store
        with store.transaction(writing=True):
            for data, action in self._actions.items():
                store.run("INSERT INTO offers VALUES (?, ?, ?)", data, time.time(), packed(action))
            if self.told:
                self.bot.chats.keep(self.told)
            self.bot.queues.send(self._messages, self.answering)

    def _message(self, to: Address, text: str) -> Outgoing:
        answers = self.answering.id if self.answering else None
        return Outgoing(to=to, text=text, nonce=new_nonce(), answers=answers)

    def _button(self, action: ButtonAction) -> Button:
        data, label = secrets.token_hex(8), printable(action.label)
        self._actions[data] = action
        return Button(label=shortened(label, LONGEST_LABEL), data=data)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
