"""Which chat plays which campaign, and who in it is who."""

from collections.abc import Iterator
from contextlib import closing, suppress

from brosok.bots.messages import Address, Sender
from brosok.bots.store import Store, packed, stored_platforms
from brosok.bots.words import say
from brosok.campaign import Campaign, JournalError, Role, Viewer
from brosok.campaign.journal.home import campaign_path
from brosok.engine import FrozenMap, Record
from brosok.errors import BrosokError
from brosok.hosting.invitations import Invitations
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


class Seat(Record):
    user: str
    role: Role
    name: str = ""
    invitation: str | None = None
    """The id of the invitation that gave it, with which it is revoked."""

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.role, self.name)


class Person(Record):
    id: str
    name: str = ""
    handle: str = ""
    campaign: str | None = None
    """The one that their private messages are about."""
    rolls: FrozenMap[str, str] = FrozenMap()


class Chats:
    def __init__(self, store: Store) -> None:
        self._store = store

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
        with self._store.transaction(writing=True):
            self.put(binding)

    def put(self, binding: Binding) -> None:
        """`keep`, for use inside a transaction."""
        chat = binding.chat and binding.chat.key
        self._store.run(
            "INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", binding.campaign, chat, packed(binding)
        )

    def open(self, binding: Binding) -> Campaign:
        """A campaign that has been deleted takes its seats with it."""
        if campaign_path(binding.campaign).exists():
            campaign = Campaign.open(binding.campaign)
            if campaign.identity == binding.identity:
                return campaign
            campaign.close()
        self.forget(binding.campaign)
        raise BrosokError(say("chat.campaign_gone", name=binding.campaign))

    def forget(self, campaign: str) -> None:
        with self._store.transaction(writing=True):
            self._store.run("DELETE FROM tables WHERE campaign = ?", campaign)
            self._store.run("DELETE FROM seats WHERE campaign = ?", campaign)

    def seats(self, campaign: str) -> dict[str, Seat]:
        """By user, without those whose invitation has been revoked."""
        seats = self._store.records(
            Seat, "SELECT body FROM seats WHERE campaign = ? ORDER BY rowid", campaign
        )
        standing: set[str | None] = {None}
        if any(seat.invitation for seat in seats):
            with Invitations() as invitations:
                standing |= {each.id for name in (campaign, None) for each in invitations.issued(name)}
        return {seat.user: seat for seat in seats if seat.invitation in standing}

    def seat(self, campaign: str, seat: Seat) -> None:
        self._store.write("INSERT OR REPLACE INTO seats VALUES (?, ?, ?)", campaign, seat.user, packed(seat))
        self.remember(self.person(seat.user).but(campaign=campaign))

    def unseat(self, campaign: str, user: str) -> None:
        self._store.write("DELETE FROM seats WHERE campaign = ? AND user = ?", campaign, user)
        self.look_away(campaign, user)

    def look_away(self, campaign: str, user: str) -> None:
        if (person := self.person(user)).campaign == campaign:
            self.remember(person.but(campaign=None))

    def seats_of(self, user: str) -> dict[str, Seat]:
        """By campaign."""
        names = self._store.rows("SELECT campaign FROM seats WHERE user = ? ORDER BY campaign", user)
        return {name: seat for (name,) in names if (seat := self.seats(name).get(user))}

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


def seated_elsewhere(binding: Binding, platform: str) -> Iterator[Viewer]:
    """Those who sit at this table through the bots of other platforms. A damaged store seats nobody."""
    for other in set(stored_platforms()) - {platform}:
        with suppress(JournalError), closing(Store(other)) as store:
            chats = Chats(store)
            if (theirs := chats.binding(binding.campaign)) and theirs.identity == binding.identity:
                yield from (seat.viewer for seat in chats.seats(binding.campaign).values())
