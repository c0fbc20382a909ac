"""Letters in the making. Nothing of a `Post` is stored or sent until it is committed, and then all of it is."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from brosok.bots.mail import Mail, Posted, new_nonce
from brosok.bots.messages import Address, Button, Incoming, Letter
from brosok.bots.seating import Seating, Table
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


class Offer(Record):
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


def for_master(table: Table, label: str, line: str) -> Offer:
    return Offer(label=label, line=line, campaign=table.campaign, viewer=GAME_MASTER.tag)


@dataclass
class Office:
    """One platform's bot, as the core sees it."""

    settings: Settings
    store: Store
    markup: ChatMarkup
    private_link: str = ""
    """Opens the private chat with the bot."""
    advice: Sayable | None = None
    """What a group must change for the bot to hear everything."""

    def __post_init__(self) -> None:
        self.mail, self.seating = Mail(self.store), Seating(self.store)

    def offer(self, data: str) -> Offer | None:
        return next(iter(self.store.records(Offer, "SELECT body FROM offers WHERE id = ?", data)), None)

    def move(self, old: Address, new: Address) -> None:
        """A chat has got a new id."""
        table, language = self.seating.table_in(old), self.seating.language_of(old)
        if language:
            self.seating.choose_language(new, language)
        with self.store.transaction(writing=True):
            self.mail.readdress(old, new)
            if table:
                self.seating.put(table.but(chat=new))


class Post:
    def __init__(self, office: Office, answering: Incoming | None = None) -> None:
        self.office, self.answering = office, answering
        self.told: Table | None = None
        """The table as it stands once these letters are out."""
        self._letters: list[Posted] = []
        self._offers: dict[str, Offer] = {}

    def send(
        self,
        to: Address,
        lines: Sequence[ChatLine],
        offers: Sequence[Offer] = (),
        notice: Letter | None = None,
    ) -> None:
        pings = tuple(dict.fromkeys(span.user for line in lines for span in line if span.user))
        letters = [self._letter(to, page).but(pings=pings) for page in self.office.markup.pages(lines)]
        if letters and offers:
            buttons = tuple(map(self._button, offers[:MOST_BUTTONS]))
            letters[-1] = letters[-1].but(buttons=buttons, keeps_buttons=any(each.viewer for each in offers))
        self._letters += [Posted(letter, notice) for letter in letters]

    def knock(self, group: Address, user: str, language: Language) -> Letter:
        """Asks someone in a group to open their private chat with the bot."""
        office = self.office
        how = say(f"private.{office.settings.platform}", link=office.private_link).say(language)
        (text,) = office.markup.pages([(self.mention(user), Span(f", {how}"))])
        link = (Button(label=say("button.open").say(language), url=office.private_link),)
        return Letter(
            to=group, text=text, nonce=new_nonce(), pings=(user,), buttons=link if office.private_link else ()
        )

    def add(self, letter: Letter) -> None:
        self._letters.append(Posted(letter))

    def mention(self, user: str) -> Span:
        return Span(self.office.seating.person(user).name or user, user=user)

    def commit(self) -> None:
        store = self.office.store
        with store.transaction(writing=True):
            for data, offer in self._offers.items():
                store.run("INSERT INTO offers VALUES (?, ?, ?)", data, time.time(), packed(offer))
            if self.told:
                self.office.seating.put(self.told)
            self.office.mail.post(self._letters, self.answering)

    def _letter(self, to: Address, text: str) -> Letter:
        answers = self.answering.id if self.answering else None
        return Letter(to=to, text=text, nonce=new_nonce(), answers=answers)

    def _button(self, offer: Offer) -> Button:
        data, label = secrets.token_hex(8), printable(offer.label)
        self._offers[data] = offer
        return Button(label=shortened(label, LONGEST_LABEL), data=data)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
