"""Seats: which user of a chat platform sits at which campaign, and under which name."""

from functools import partial
from typing import NamedTuple

from brosok.campaign import Campaign, Role, Viewer
from brosok.campaign.journal.home import campaign_path
from brosok.hosting.access import AccessFile

_COLUMNS = "campaign, identity, door, user, role, name, invitation"
_NOT_REVOKED = "(invitation IS NULL OR invitation IN (SELECT id FROM invitations))"


class ChatSeat(NamedTuple):
    campaign: str
    identity: str
    """Tells the campaign from a later one of the same name, in which this would be a stranger's seat."""
    door: str
    """The platform that knows the `user`."""
    user: str
    role: Role
    name: str = ""
    invitation: str | None = None
    """The id of the invitation that gave it, with which it is revoked."""

    @property
    def viewer(self) -> Viewer:
        return Viewer(self.role, self.name)


class Seats(AccessFile):
    def at(self, campaign: str, identity: str) -> list[ChatSeat]:
        """At every door, oldest first."""
        return self._find("campaign = ? AND identity = ?", campaign, identity)

    def of(self, door: str, user: str) -> list[ChatSeat]:
        return self._find("door = ? AND user = ?", door, user)

    def viewers(self, campaign: str, identity: str) -> list[Viewer]:
        """Everyone who has a link or a seat."""
        invited = self.rows("SELECT role, name FROM invitations WHERE campaign = ? ORDER BY rowid", campaign)
        seated = [seat.viewer for seat in self.at(campaign, identity)]
        return [Viewer(Role(role), name) for role, name in invited] + seated

    def give(self, seat: ChatSeat, *, if_free: bool = False) -> bool:
        """False if it was to be given only `if_free`, and someone at some door has that name."""
        with self.transaction(writing=True):
            if if_free and seat.viewer in self.viewers(seat.campaign, seat.identity):
                return False
            self.run(f"INSERT OR REPLACE INTO seats ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)", *seat)
            return True

    def take_away(self, seat: ChatSeat) -> None:
        where = "campaign = ? AND door = ? AND user = ?"
        self.write(f"DELETE FROM seats WHERE {where}", seat.campaign, seat.door, seat.user)

    def _find(self, condition: str, *values: str) -> list[ChatSeat]:
        query = f"SELECT {_COLUMNS} FROM seats WHERE {condition} AND {_NOT_REVOKED} ORDER BY rowid"
        seats = map(ChatSeat._make, self.rows(query, *values))
        return [seat._replace(role=Role(seat.role)) for seat in seats]


def open_with_seats(name: str) -> Campaign:
    """A campaign that knows everyone who has a link or a seat at any door."""
    campaign = Campaign.open(name)
    campaign.invited = partial(_let_in, campaign_path(name).stem, campaign.identity)
    return campaign


def _let_in(campaign: str, identity: str) -> list[Viewer]:
    with Seats() as seats:
        return seats.viewers(campaign, identity)
