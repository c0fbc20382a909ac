"""Which chat plays which campaign, and who in it is who."""

from brosok.bots.messages import Address, Sender
from brosok.bots.store import Store, packed
from brosok.bots.words import say
from brosok.campaign import Campaign, Viewer
from brosok.campaign.journal.home import campaign_path
from brosok.engine import FrozenMap, Record
from brosok.errors import BrosokError
from brosok.hosting.seats import ChatSeat, Seats
from brosok.wording import Language


class Binding(Record):
    """A campaign as this bot knows it. With no `chat`, it is played in private messages."""

    campaign: str
    identity: str
    """Tells it from a later campaign of the same name, in which these seats would be strangers'."""
    system: str
    language: Language
    chat: Address | None = None
    cursor: int = 0
    """The last revision that has been told."""
    prompt: int = 0
    """The number of the latest buttons. Earlier ones no longer work."""
    stamp: str = ""
    """Stands for the moment of play that those buttons were made for."""
    turn: str = ""
    """The last turn whose player was called."""


class Person(Record):
    id: str
    name: str = ""
    handle: str = ""
    campaign: str | None = None
    """The one that their private messages are about."""
    rolls: FrozenMap[str, str] = FrozenMap()


class Chats:
    def __init__(self, store: Store) -> None:
        self._store, self.seating = store, Seats()

    def bindings(self) -> list[Binding]:
        return self._store.records(Binding, "SELECT body FROM tables")

    def binding(self, campaign: str | None) -> Binding | None:
        found = self._store.records(Binding, "SELECT body FROM tables WHERE campaign = ?", campaign)
        return found[0] if found else None

    def binding_in(self, chat: Address) -> Binding | None:
        if chat.private:
            return self.binding(self.person(chat.id).campaign)
        found = self._store.records(Binding, "SELECT body FROM tables WHERE chat = ?", chat.key)
        return found[0] if found else None

    def keep(self, binding: Binding) -> None:
        chat = binding.chat and binding.chat.key
        self._store.write(
            "INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", binding.campaign, chat, packed(binding)
        )

    def open(self, binding: Binding) -> Campaign:
        """A campaign that has been deleted takes its seats with it."""
        if campaign_path(binding.campaign).exists():
            campaign = Campaign.open(binding.campaign)
            if campaign.identity == binding.identity:
                return campaign
            campaign.close()
        self.forget(binding)
        raise BrosokError(say("chat.campaign_gone", name=binding.campaign))

    def forget(self, binding: Binding) -> None:
        for seat in self.seats(binding).values():
            self.seating.take_away(seat)
        self._store.write("DELETE FROM tables WHERE campaign = ?", binding.campaign)

    def seats(self, binding: Binding | None) -> dict[str, ChatSeat]:
        """Those on this platform, by user."""
        seats = self.seating.at(binding.campaign, binding.identity) if binding else []
        return {seat.user: seat for seat in seats if seat.door == self._store.platform}

    def seats_of(self, user: str) -> dict[str, ChatSeat]:
        """By campaign."""
        return {seat.campaign: seat for seat in sorted(self.seating.of(self._store.platform, user))}

    def seat(
        self,
        binding: Binding,
        user: str,
        viewer: Viewer,
        invitation: str | None = None,
        *,
        if_free: bool = False,
    ) -> bool:
        """False if it was to be given only `if_free`, and someone at some door has that name."""
        place = binding.campaign, binding.identity, self._store.platform, user
        if given := self.seating.give(
            ChatSeat(*place, viewer.role, viewer.name, invitation), if_free=if_free
        ):
            self.remember(self.person(user).but(campaign=binding.campaign))
        return given

    def unseat(self, seat: ChatSeat) -> None:
        self.seating.take_away(seat)
        self.look_away(seat.campaign, seat.user)

    def look_away(self, campaign: str, user: str) -> None:
        if (person := self.person(user)).campaign == campaign:
            self.remember(person.but(campaign=None))

    def person(self, user: str) -> Person:
        found = self._store.records(Person, "SELECT body FROM people WHERE id = ?", user)
        return found[0] if found else Person(id=user)

    def met(self, sender: Sender) -> Person:
        known = self.person(sender.id)
        person = known.but(name=sender.name, handle=sender.handle)
        if person != known:
            self.remember(person)
        return person

    def remember(self, person: Person) -> None:
        self._store.write("INSERT OR REPLACE INTO people VALUES (?, ?)", person.id, packed(person))

    def language_of(self, chat: Address) -> Language | None:
        chosen = self._store.mark(f"language:{chat.key}")
        return Language(chosen) if chosen else None

    def choose_language(self, chat: Address, language: Language) -> None:
        self._store.set_mark(f"language:{chat.key}", language)
