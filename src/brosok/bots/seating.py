"""Which chat plays which campaign, and who in it is who."""

from collections.abc import Iterator
from contextlib import closing, suppress

from brosok.bots.messages import Address, Sender
from brosok.bots.store import Store, packed, stored_platforms
from brosok.bots.words import say
from brosok.campaign import Campaign, JournalError, Role, Viewer
from brosok.campaign.home import campaign_path
from brosok.campaign.invitations import Invitations
from brosok.engine import FrozenMap, Record
from brosok.errors import BrosokError
from brosok.wording import Language


class Table(Record):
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


class Seating:
    def __init__(self, store: Store) -> None:
        self._store = store

    def tables(self) -> list[Table]:
        return self._store.records(Table, "SELECT body FROM tables")

    def table(self, campaign: str | None) -> Table | None:
        found = self._store.records(Table, "SELECT body FROM tables WHERE campaign = ?", campaign)
        return found[0] if found else None

    def table_in(self, chat: Address) -> Table | None:
        if chat.private:
            return self.table(self.person(chat.id).campaign)
        found = self._store.records(Table, "SELECT body FROM tables WHERE chat = ?", chat.key)
        return found[0] if found else None

    def keep(self, table: Table) -> None:
        with self._store.transaction(writing=True):
            self.put(table)

    def put(self, table: Table) -> None:
        """`keep`, for use inside a transaction."""
        chat = table.chat and table.chat.key
        self._store.run("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)", table.campaign, chat, packed(table))

    def open(self, table: Table) -> Campaign:
        """A campaign that has been deleted takes its seats with it."""
        if campaign_path(table.campaign).exists():
            campaign = Campaign.open(table.campaign)
            if campaign.identity == table.identity:
                return campaign
            campaign.close()
        self.forget(table.campaign)
        raise BrosokError(say("chat.campaign_gone", name=table.campaign))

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


def seated_elsewhere(table: Table, platform: str) -> Iterator[Viewer]:
    """Those who sit at this table through the bots of other platforms. A damaged store seats nobody."""
    for other in set(stored_platforms()) - {platform}:
        with suppress(JournalError), closing(Store(other)) as store:
            seating = Seating(store)
            if (theirs := seating.table(table.campaign)) and theirs.identity == table.identity:
                yield from (seat.viewer for seat in seating.seats(table.campaign).values())
