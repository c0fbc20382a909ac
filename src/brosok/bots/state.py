"""What one platform's bot knows: which chat plays which campaign, and who in it is who."""

from typing import Self

from brosok.bots.downloads import Downloads
from brosok.bots.messages import Address
from brosok.bots.queues import Queues
from brosok.bots.settings import BotSettings
from brosok.bots.store import Store, packed
from brosok.bots.words import say
from brosok.campaign import Campaign, Viewer
from brosok.campaign.journal.home import campaign_path, is_a_campaign
from brosok.campaign.journal.titles import title_of
from brosok.engine import FrozenMap, Record
from brosok.errors import BrosokError
from brosok.hosting.seats import ChatSeat, Seats, open_with_seats
from brosok.render.chat import ChatMarkup
from brosok.wording import Language, Sayable, capitalised


class Prompted(Record):
    """The latest buttons of one place."""

    prompt: int = 0
    """Their number. Earlier ones no longer work."""
    stamp: str = ""
    """Stands for the moment of play that they were made for. Empty if nobody was waited for."""
    secret_prompt: int = 0
    secret_stamp: str = ""
    """The same two for secret questions and turns."""
    turn: str = ""
    """The last turn whose player was called."""


class Binding(Prompted):
    """A campaign as this bot knows it. With no `chat`, it is played in private messages.

    The fields that it inherits are those of the first place.
    """

    campaign: str
    identity: str
    """Tells it from a later campaign of the same name."""
    system: str
    language: Language
    chat: Address | None = None
    cursor: int = 0
    """The last revision that has been told."""
    restoration: str = ""
    """The mark of the latest restored backup that has been told of."""
    other_places: FrozenMap[str, Prompted] = FrozenMap()
    out_of_reach: tuple[str, ...] = ()
    """Users who play away from the group and get no private messages, once that has been said."""

    @property
    def title(self) -> str:
        return title_of(campaign_path(self.campaign))

    def prompted_in(self, place: str) -> Prompted:
        return self.other_places.get(place, Prompted()) if place else self

    def prompting(self, place: str, **changes: object) -> Self:
        if not place:
            return self.but(**changes)
        return self.but(other_places=self.other_places.put(place, self.prompted_in(place).but(**changes)))


class Person(Record):
    id: str
    name: str = ""
    handle: str = ""
    campaign: str | None = None
    """The one that their private messages are about."""
    rolls: FrozenMap[str, str] = FrozenMap()


class BotState:
    private_link = ""
    """Opens the private chat with the bot."""
    advice: Sayable | None = None
    """What a group must change for the bot to hear everything."""

    def __init__(self, settings: BotSettings, markup: ChatMarkup, downloads: Downloads | None = None) -> None:
        self.settings, self.markup = settings, markup
        self.store, self.seating = Store(settings.platform), Seats()
        self.queues, self.downloads = Queues(self.store), downloads or Downloads()

    def close(self) -> None:
        self.seating.close()
        self.store.close()

    def bindings(self) -> list[Binding]:
        return self.store.records(Binding, "SELECT body FROM tables")

    def binding(self, campaign: str | None) -> Binding | None:
        return self.store.record(Binding, "SELECT body FROM tables WHERE campaign = ?", campaign)

    def binding_in(self, chat: Address) -> Binding | None:
        if chat.private:
            return self.binding(self.person(chat.id).campaign)
        return self.store.record(Binding, "SELECT body FROM tables WHERE chat = ?", chat.key)

    def keep(self, binding: Binding) -> None:
        self.store.put("tables", binding.campaign, binding.chat and binding.chat.key, packed(binding))

    def open(self, binding: Binding) -> Campaign:
        """A campaign whose file is gone frees its chat. Its seats stay, since a backup may bring it back."""
        if is_replaced := campaign_path(binding.campaign).exists():
            campaign = open_with_seats(binding.campaign)
            if campaign.backups:
                campaign.backups.is_awaited = False
            if campaign.identity == binding.identity:
                return campaign
            campaign.close()
            self.forget(binding)
        else:
            self._unbind(binding)
        raise BrosokError(
            say("chat.campaign_gone", name=capitalised(binding.campaign) if is_replaced else binding.title)
        )

    def forget(self, binding: Binding) -> None:
        for seat in self.seats(binding).values():
            self.seating.take_away(seat)
        self._unbind(binding)

    def _unbind(self, binding: Binding) -> None:
        self.store.write("DELETE FROM tables WHERE campaign = ?", binding.campaign)

    def move(self, old: Address, new: Address) -> None:
        """A chat has got a new id."""
        with self.store.transaction(writing=True):
            self.queues.readdress(old, new)
            if language := self.language_of(old):
                self.choose_language(new, language)
            if binding := self.binding_in(old):
                self.keep(binding.but(chat=new))

    def seats(self, binding: Binding | None) -> dict[str, ChatSeat]:
        """Those on this platform, by user."""
        seats = self.seating.at(binding.campaign, binding.identity) if binding else []
        return {seat.user: seat for seat in seats if seat.door == self.settings.platform}

    def seats_of(self, user: str) -> dict[str, ChatSeat]:
        """By campaign, of those that exist."""
        seats = sorted(self.seating.of(self.settings.platform, user))
        return {seat.campaign: seat for seat in seats if is_a_campaign(seat.campaign)}

    def seat(
        self, at: Binding, user: str, viewer: Viewer, invitation: str | None = None, *, if_free: bool = False
    ) -> bool:
        """See `Seats.give`. The user's private messages turn to this campaign."""
        seat = ChatSeat(at.campaign, at.identity, self.settings.platform, user, viewer.role, viewer.name)
        if given := self.seating.give(seat._replace(invitation=invitation), if_free=if_free):
            self.remember(user, campaign=at.campaign)
        return given

    def look_away(self, seat: ChatSeat) -> None:
        if self.person(seat.user).campaign == seat.campaign:
            self.remember(seat.user, campaign=None)

    def person(self, user: str) -> Person:
        return self.store.record(Person, "SELECT body FROM people WHERE id = ?", user) or Person(id=user)

    def remember(self, user: str, **facts: object) -> Person:
        known = self.person(user)
        if (person := known.but(**facts)) != known:
            self.store.put("people", user, packed(person))
        return person

    def language_of(self, chat: Address) -> Language | None:
        chosen = self.store.mark(f"language:{chat.key}")
        return Language(chosen) if chosen else None

    def choose_language(self, chat: Address, language: Language) -> None:
        self.store.set_mark(f"language:{chat.key}", language)
