"""One message being answered: who wrote it, where, and the ways to reply."""

import re
from collections.abc import Iterable, Sequence

from brosok.bots.messages import Address, Incoming
from brosok.bots.post import Offer, Office, Post
from brosok.bots.reading import without_secret
from brosok.bots.settings import language_named
from brosok.bots.words import say
from brosok.campaign import SPECTATOR, Viewer
from brosok.engine import Note
from brosok.render.chat import ChatLine, Span, chat_lines, text_lines
from brosok.wording import Language, Sayable


class Visit:
    def __init__(self, office: Office, incoming: Incoming) -> None:
        self.office, self.incoming, self.seating = office, incoming, office.seating
        self.chat, self.user = incoming.chat, incoming.sender.id
        self.post = Post(office, incoming)
        self.person = self.seating.met(incoming.sender)
        self.table = self.seating.table_in(self.chat)
        self.seats = self.seating.seats(self.table.campaign) if self.table else {}
        if self.chat.private and self.user not in self.seats:
            self.table, self.seats = None, {}
        self.language = self._language()
        self.pressed: Offer | None = None

    @property
    def viewer(self) -> Viewer:
        return self.seats[self.user].viewer if self.user in self.seats else SPECTATOR

    def lines(self, said: Sayable | Iterable[Note]) -> list[ChatLine]:
        if isinstance(said, Iterable):
            return chat_lines(said, self.language)
        return text_lines(said.say(self.language))

    def reply(self, said: Sayable | Iterable[Note], offers: Sequence[Offer] = ()) -> None:
        """In the chat that the message came from, for all in it to read."""
        self.post.send(self.chat, self.lines(said), offers)

    def confide(self, said: Sayable | Iterable[Note], offers: Sequence[Offer] = ()) -> None:
        """For the sender alone."""
        self.tell(self.user, self.lines(said), offers)

    def reply_as_asked(self, line: str, notes: Iterable[Note], offers: Sequence[Offer] = ()) -> None:
        """In private if the line says `secret`."""
        if without_secret(line)[1]:
            self.confide(notes, offers)
            self.point_to_private()
        else:
            self.reply(notes, offers)

    def tell(self, user: str, lines: Sequence[ChatLine], offers: Sequence[Offer] = ()) -> None:
        notice = None if self.chat.private else self.post.knock(self.chat, user, self.language)
        self.post.send(Address.of_user(user), lines, offers, notice)

    def point_to_private(self) -> None:
        """A command in a group is never met with silence, even if all of its answer is secret."""
        if self.chat.private or self.incoming.discreet or self.pressed:
            return
        if self.office.mail.parked(self.user):
            self.post.add(self.post.knock(self.chat, self.user, self.language))
        else:
            self.post.send(
                self.chat, [(Span(say("private.sent", name=self.person.name).say(self.language)),)]
            )

    def again(self, line: str) -> list[Offer]:
        return [Offer(label=say("button.again").say(self.language), line=line)]

    def _language(self) -> Language:
        """Many who speak Russian keep their phone in English, so what they type counts for more than that."""
        typed = Language.RU if re.search("[а-яё]", self.incoming.text, re.IGNORECASE) else None
        return (
            self.seating.language_of(self.chat)
            or (self.table.language if self.table else None)
            or typed
            or self.office.settings.language
            or language_named(self.incoming.sender.locale)
            or Language.RU
        )
