"""The blocking half of a bot: one piece of work at a time, on a thread of its own."""

import time

from brosok.bots.conversation import answer, apologise
from brosok.bots.messages import Incoming
from brosok.bots.pace import Allowances, Rate
from brosok.bots.post import Office, Post
from brosok.bots.relay import Relay
from brosok.bots.seating import Table
from brosok.bots.words import say
from brosok.campaign.home import campaign_path
from brosok.errors import BrosokError

FAIR_SHARE = Rate(3, 30)
"""Seconds of work for one sender. Whoever has had more waits behind all who have not."""
_LOOK_EVERY = 0.5
_EXPIRE_EVERY = 20.0
_TIDY_EVERY = 24 * 3600.0


class Clerk:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._shares = Allowances(FAIR_SHARE)
        self._due = dict.fromkeys((_LOOK_EVERY, _EXPIRE_EVERY, _TIDY_EVERY), 0.0)
        self._seen: dict[str, object] = {}
        self._troubled: set[str] = set()

    def answer_one(self) -> tuple[Incoming, str] | None:
        """The message that was answered, and what to show if it was a press. None if none waits."""
        waiting = self._office.mail.unanswered()
        if not waiting:
            return None
        incoming = min(waiting, key=lambda each: self._shares.debt(each.sender.id) > 0)
        started, toast = time.thread_time(), ""
        try:
            toast = answer(self._office, incoming)
        except Exception as error:
            self._office.settings.report(say("host.fault"), error)
            apologise(self._office, incoming)
        self._shares.spend(incoming.sender.id, time.thread_time() - started)
        return incoming, toast

    def look_around(self) -> bool:
        """Tell what has happened at other doors, or by a deadline. False if nothing can have."""
        if not self._is_time(_LOOK_EVERY):
            return False
        if self._is_time(_TIDY_EVERY):
            self._office.mail.forget_the_old()
        all_of_them = self._is_time(_EXPIRE_EVERY)
        tables = [table for table in self._office.seating.tables() if self._has_changed(table) or all_of_them]
        for table in tables:
            self._relay(table)
        return bool(tables)

    def _is_time(self, every: float) -> bool:
        if time.monotonic() < self._due[every]:
            return False
        self._due[every] = time.monotonic() + every
        return True

    def _has_changed(self, table: Table) -> bool:
        """A look at the file is much cheaper than opening the campaign."""
        try:
            found = campaign_path(table.campaign).stat()
        except OSError:
            return False
        seen, self._seen[table.campaign] = self._seen.get(table.campaign), (found.st_mtime_ns, found.st_size)
        return seen != self._seen[table.campaign]

    def _relay(self, table: Table) -> None:
        """A campaign that cannot be read is reported once, and stops no other."""
        post, report = Post(self._office), self._office.settings.report
        try:
            with self._office.seating.open(table) as campaign:
                campaign.expire()
                if campaign.revision != table.cursor:
                    Relay(post, table, campaign).tell()
                    post.commit()
        except Exception as error:
            if table.campaign not in self._troubled:
                report(*((error.message,) if isinstance(error, BrosokError) else (say("host.fault"), error)))
            self._troubled.add(table.campaign)
        else:
            self._troubled.discard(table.campaign)
