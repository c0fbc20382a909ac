"""One message being answered: who wrote it, where, and the ways to reply."""

import re
from collections.abc import Iterable, Sequence

from brosok.bots.batch import Batch, BotState, ButtonAction
from brosok.bots.messages import Address, Incoming
from brosok.bots.reading import without_secret
from brosok.bots.settings import language_named
from brosok.bots.words import say
from brosok.campaign import SPECTATOR, Viewer
from brosok.engine import Note
from brosok.render.chat import ChatLine, Span, chat_lines, text_lines
from brosok.wording import Language, Sayable


class Request:
    def __init__(self, bot: BotState, incoming: Incoming) -> None:
        self.bot, self.incoming, self.chats = bot, incoming, bot.chats
        self.chat, self.user = incoming.chat, incoming.sender.id
        self.batch = Batch(bot, incoming)
        self.person = self.chats.met(incoming.sender)
        self.binding = self.chats.binding_in(self.chat)
        self.seats = self.chats.seats(self.binding)
        if self.chat.private and self.user not in self.seats:
            self.binding, self.seats = None, {}
        self.language = self._language()
        self.pressed: ButtonAction | None = None

    @property
    def viewer(self) -> Viewer:
        return self.seats[self.user].viewer if self.user in self.seats else SPECTATOR

    def lines(self, said: Sayable | Iterable[Note]) -> list[ChatLine]:
        if isinstance(said, Iterable):
            return chat_lines(said, self.language)
        return text_lines(said.say(self.language))

    def reply(self, said: Sayable | Iterable[Note], actions: Sequence[ButtonAction] = ()) -> None:
        """In the chat that the message came from, for all in it to read."""
        self.batch.send(self.chat, self.lines(said), actions)

    def reply_privately(self, said: Sayable | Iterable[Note], actions: Sequence[ButtonAction] = ()) -> None:
        """For the sender alone."""
        self.tell(self.user, self.lines(said), actions)

    def reply_as_asked(self, line: str, notes: Iterable[Note], actions: Sequence[ButtonAction] = ()) -> None:
        """In private if the line says `secret`."""
        if without_secret(line)[1]:
            self.reply_privately(notes, actions)
            self.point_to_private()
        else:
            self.reply(notes, actions)

    def tell(self, user: str, lines: Sequence[ChatLine], actions: Sequence[ButtonAction] = ()) -> None:
        notice = None if self.chat.private else self.batch.notice(self.chat, user, self.language)
        self.batch.send(Address.of_user(user), lines, actions, notice)

    def point_to_private(self) -> None:
        """A command in a group is never met with silence, even if all of its answer is secret."""
        if self.chat.private or self.incoming.discreet or self.pressed:
            return
        if self.bot.queues.parked(self.user):
            self.batch.add(self.batch.notice(self.chat, self.user, self.language))
        else:
            self.batch.send(
                self.chat, [(Span(say("private.sent", name=self.person.name).say(self.language)),)]
            )

    def again(self, line: str) -> list[ButtonAction]:
        return [ButtonAction(label=say("button.again").say(self.language), line=line)]

    def _language(self) -> Language:
        """Many who speak Russian keep their phone in English, so what they type counts for more than that."""
        typed = Language.RU if re.search("[а-яё]", self.incoming.text, re.IGNORECASE) else None
        return (
            self.chats.language_of(self.chat)
            or (self.binding.language if self.binding else None)
            or typed
            or self.bot.settings.language
            or language_named(self.incoming.sender.locale)
            or Language.RU
        )
