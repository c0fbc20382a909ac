"""The inbox and the outbox. A message is answered, and its letters posted, in one transaction."""

import secrets
import time
from collections.abc import Iterable
from typing import NamedTuple

from brosok.bots.messages import Address, Incoming, Outgoing
from brosok.bots.store import Store, packed, unpacked
from brosok.render.chat import length_of

MOST_UNANSWERED = 50
"""Of one sender. Any more are dropped."""
MOST_UNSENT = 8
"""Letters in answer to one sender. With more, that sender's next command waits."""
_REMEMBERED = 30 * 24 * 3600
"""Seconds for which the id of a message, and a button, are kept. No platform redelivers after so long."""


class Queued(NamedTuple):
    """A letter, and the `notice` that tells a group if it cannot be delivered in private."""

    message: Outgoing
    notice: Outgoing | None = None


class Queues:
    def __init__(self, store: Store) -> None:
        self._store = store

    def accept(self, incoming: Incoming) -> bool:
        """False if it has been seen before, or its sender is flooding."""
        store, sender = self._store, incoming.sender.id
        with store.transaction(writing=True):
            waiting = store.one("SELECT count(*) FROM inbox WHERE sender = ? AND body IS NOT NULL", sender)
            body = packed(incoming) if waiting < MOST_UNANSWERED else None
            row = (incoming.id, sender, time.time(), body)
            return bool(store.run("INSERT OR IGNORE INTO inbox VALUES (?, ?, ?, ?)", *row).rowcount and body)

    def unanswered(self) -> list[Incoming]:
        """The first message of each sender whose earlier answers are not piling up, oldest first."""
        return self._store.records(
            Incoming,
            "SELECT body FROM inbox WHERE rowid IN"
            " (SELECT min(rowid) FROM inbox WHERE body IS NOT NULL GROUP BY sender)"
            " AND (SELECT count(*) FROM outbox WHERE parked = 0 AND sender = inbox.sender) < ? ORDER BY rowid",
            MOST_UNSENT,
        )

    def send(self, messages: Iterable[Queued], answered: Incoming | None) -> None:
        """For use inside a transaction. Of the message that was answered, only the id stays."""
        for message, notice in messages:
            row = (
                message.to.key,
                answered and answered.sender.id,
                packed(message),
                notice and packed(notice),
            )
            self._store.run("INSERT INTO outbox (address, sender, body, notice) VALUES (?, ?, ?, ?)", *row)
        if answered:
            self._store.run("UPDATE inbox SET body = NULL WHERE id = ?", answered.id)

    def addresses(self) -> list[str]:
        return [key for (key,) in self._store.rows("SELECT DISTINCT address FROM outbox WHERE parked = 0")]

    def queue(self, address: str, most: int) -> list[tuple[int, Outgoing]]:
        rows = self._store.rows(
            "SELECT id, body FROM outbox WHERE parked = 0 AND address = ? ORDER BY id LIMIT ?", address, most
        )
        return [(number, unpacked(Outgoing, body)) for number, body in rows]

    def remove(self, number: int) -> None:
        self._store.write("DELETE FROM outbox WHERE id = ?", number)

    def park(self, number: int, message: Outgoing) -> None:
        """Keep a private letter until its reader writes. The group is told of the first, and not what it says."""
        store = self._store
        with store.transaction(writing=True):
            told = store.one("SELECT 1 FROM outbox WHERE parked = 1 AND address = ?", message.to.key)
            notice = store.one("SELECT notice FROM outbox WHERE id = ?", number)
            store.run("UPDATE outbox SET parked = 1, notice = NULL WHERE id = ?", number)
            if notice and not told:
                self.send([Queued(unpacked(Outgoing, notice))], None)

    def parked(self, user: str) -> list[tuple[int, Outgoing]]:
        rows = self._store.rows(
            "SELECT id, body FROM outbox WHERE parked = 1 AND address = ?", Address.of_user(user).key
        )
        return [(number, unpacked(Outgoing, body)) for number, body in rows]

    def release(self, user: str, answers: str | None = None) -> int:
        """Try again what waits for this user, as the answer to their message. Returns how many letters wait."""
        parked = self.parked(user)
        with self._store.transaction(writing=bool(parked)):
            for number, message in parked:
                body = packed(message.but(answers=answers))
                self._store.run("UPDATE outbox SET parked = 0, body = ? WHERE id = ?", body, number)
        return len(parked)

    def fold(self, address: str, limit: int) -> None:
        """Make the first letters of a queue into one, as far as they fit."""
        (first, folded), *rest = self.queue(address, MOST_UNANSWERED)
        with self._store.transaction(writing=True):
            for number, message in rest:
                text = f"{folded.text}\n\n{message.text}"
                if (
                    length_of(text) > limit
                    or message.to != folded.to
                    or (folded.buttons and folded.keeps_buttons)
                ):
                    break
                folded = message.but(text=text, pings=(*folded.pings, *message.pings), nonce=new_nonce())
                self._store.run("DELETE FROM outbox WHERE id = ?", number)
            self._store.run("UPDATE outbox SET body = ? WHERE id = ?", packed(folded), first)

    def readdress(self, old: Address, new: Address) -> None:
        """For use inside a transaction."""
        rows = self._store.run("SELECT id, body FROM outbox WHERE address = ?", old.key).fetchall()
        for number, body in rows:
            moved = packed(unpacked(Outgoing, body).but(to=new))
            self._store.run("UPDATE outbox SET address = ?, body = ? WHERE id = ?", new.key, moved, number)
        for (body,) in self._store.run("SELECT body FROM inbox WHERE body IS NOT NULL").fetchall():
            if (incoming := unpacked(Incoming, body)).chat.key == old.key:
                self._store.run(
                    "UPDATE inbox SET body = ? WHERE id = ?", packed(incoming.but(chat=new)), incoming.id
                )

    def forget_the_old(self) -> None:
        with self._store.transaction(writing=True):
            self._store.run("DELETE FROM inbox WHERE body IS NULL AND time < ?", time.time() - _REMEMBERED)
            self._store.run("DELETE FROM offers WHERE time < ?", time.time() - _REMEMBERED)


def new_nonce() -> int:
    """Positive, and within VK's 32 signed bits."""
    return 1 + secrets.randbelow(2**31 - 1)
