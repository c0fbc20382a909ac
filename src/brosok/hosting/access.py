"""The file that says who is let in to which campaign. This is a stored format: see docs/storage.md."""

from contextlib import suppress

from brosok.campaign import Campaign
from brosok.campaign.journal.database import SideFile
from brosok.campaign.journal.home import home
from brosok.campaign.words import say
from brosok.errors import BrosokError

UNKNOWN = ""
"""The identity of a campaign that could not be read when its links were noted down."""


class AccessFile(SideFile):
    """One serves every campaign under BROSOK_HOME. Threads may share it; processes each open their own."""

    def __init__(self) -> None:
        path = home() / "invitations.sqlite"
        formats = (self._format_1, self._format_2, self._format_3)
        super().__init__(path, formats, say("journal.newer", file=str(path)))

    def _format_1(self) -> None:
        self.run(
            "CREATE TABLE invitations (id TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, campaign TEXT,"
            " role TEXT NOT NULL, name TEXT NOT NULL, issued REAL NOT NULL, expires REAL, used REAL)"
        )
        self.run("CREATE TABLE sessions (hash TEXT NOT NULL UNIQUE, invitation TEXT NOT NULL)")
        self.run("CREATE INDEX by_invitation ON sessions (invitation)")

    def _format_2(self) -> None:
        self.run(
            "CREATE TABLE seats (campaign TEXT, identity TEXT NOT NULL, door TEXT, user TEXT,"
            " role TEXT NOT NULL, name TEXT NOT NULL, invitation TEXT, PRIMARY KEY (campaign, door, user))"
        )
        self.run("ALTER TABLE invitations ADD COLUMN identity TEXT NOT NULL DEFAULT ''")
        for (name,) in self.run("SELECT DISTINCT campaign FROM invitations").fetchall():
            self.run("UPDATE invitations SET identity = ? WHERE campaign = ?", identity_of(name), name)

    def _format_3(self) -> None:
        self.run("ALTER TABLE invitations ADD COLUMN address TEXT NOT NULL DEFAULT ''")

    def shut_out(self, campaign: str, *keeping: str) -> None:
        """Revoke the links and seats under this name, but for those of the campaigns with these identities."""
        others = f"campaign = ? AND identity NOT IN ({', '.join('?' * len(keeping))})"
        with self.transaction(writing=True):
            self.run(f"DELETE FROM seats WHERE {others}", campaign, *keeping)
            self.run(f"DELETE FROM invitations WHERE {others}", campaign, *keeping)
            self.run("DELETE FROM sessions WHERE invitation NOT IN (SELECT id FROM invitations)")


def identity_of(name: str | None) -> str:
    with suppress(BrosokError), Campaign.open(name or "") as campaign:
        return campaign.identity
    return UNKNOWN
