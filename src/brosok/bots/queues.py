"""The inbox and the outbox. A message is answered, and its answers queued, in one transaction."""

import secrets
import time

from brosok.bots.messages import Address, Incoming, Outgoing
from brosok.bots.store import Store, packed, unpacked
from brosok.render.chat import length_of

MOST_UNANSWERED = 50
"""Of one sender. Any more are dropped."""
MOST_UNSENT = 8
"""Messages in answer to one sender. With more, that sender's next command waits."""
_REMEMBERED = 30 * 24 * 3600
"""Seconds for which the id of a message, and a button, are kept. No platform redelivers after so long."""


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

    def send(self, message: Outgoing, notice: Outgoing | None = None, asker: str | None = None) -> None:
        row = (message.to.key, asker, packed(message), notice and packed(notice))
        self._store.write("INSERT INTO outbox (address, sender, body, notice) VALUES (?, ?, ?, ?)", *row)

    def mark_answered(self, incoming: Incoming) -> None:
        """Only its id stays."""
        self._store.write("UPDATE inbox SET body = NULL WHERE id = ?", incoming.id)

    def addresses(self) -> list[str]:
        return [key for (key,) in self._store.rows("SELECT DISTINCT address FROM outbox WHERE parked = 0")]

    def queue(self, address: str, most: int = -1, *, parked: bool = False) -> list[tuple[int, Outgoing]]:
        query = "SELECT id, body FROM outbox WHERE parked = ? AND address = ? ORDER BY id LIMIT ?"
        return [(n, unpacked(Outgoing, body)) for n, body in self._store.rows(query, parked, address, most)]

    def remove(self, number: int) -> None:
        self._store.write("DELETE FROM outbox WHERE id = ?", number)

    def park(self, number: int, message: Outgoing) -> None:
        """Keep a private message until its reader writes. The group is told of the first, and not what it says."""
        store = self._store
        with store.transaction(writing=True):
            told = store.one("SELECT 1 FROM outbox WHERE parked = 1 AND address = ?", message.to.key)
            notice = store.one("SELECT notice FROM outbox WHERE id = ?", number)
            store.run("UPDATE outbox SET parked = 1, notice = NULL WHERE id = ?", number)
            if notice and not told:
                self.send(unpacked(Outgoing, notice))

    def parked(self, user: str) -> list[tuple[int, Outgoing]]:
        return self.queue(Address.of_user(user).key, parked=True)

    def release(self, user: str, answers: str | None = None) -> int:
        """Try again what waits for this user, as the answer to their message. Returns how many messages wait."""
        parked = self.parked(user)
        with self._store.transaction(writing=bool(parked)):
            for number, message in parked:
                body = packed(message.but(answers=answers))
                self._store.run("UPDATE outbox SET parked = 0, body = ? WHERE id = ?", body, number)
        return len(parked)

    def folded(self, address: str, limit: int) -> list[tuple[int, Outgoing]]:
        """The head of a queue, once as many messages as fit have been joined to it."""
        with self._store.transaction(writing=True):
            while len(pair := self.queue(address, 2)) == 2:
                (first, head), (second, message) = pair
                text = f"{head.text}\n\n{message.text}"
                if length_of(text) > limit or message.to != head.to or (head.buttons and head.keeps_buttons):
                    break
                joined = message.but(text=text, pings=(*head.pings, *message.pings), nonce=new_nonce())
                self._store.run("UPDATE outbox SET body = ? WHERE id = ?", packed(joined), first)
                self.remove(second)
            return pair[:1]

    def readdress(self, old: Address, new: Address) -> None:
        for number, body in self._store.rows("SELECT id, body FROM outbox WHERE address = ?", old.key):
            moved = packed(unpacked(Outgoing, body).but(to=new))
            self._store.write("UPDATE outbox SET address = ?, body = ? WHERE id = ?", new.key, moved, number)
        for each in self._store.records(Incoming, "SELECT body FROM inbox WHERE body IS NOT NULL"):
            if each.chat.key == old.key:
                body = packed(each.but(chat=new))
                self._store.write("UPDATE inbox SET body = ? WHERE id = ?", body, each.id)

    def forget_the_old(self) -> None:
        with self._store.transaction(writing=True):
            self._store.run("DELETE FROM inbox WHERE body IS NULL AND time < ?", time.time() - _REMEMBERED)
            self._store.run("DELETE FROM offers WHERE time < ?", time.time() - _REMEMBERED)


def new_nonce() -> int:
    """Positive, and within VK's 32 signed bits."""
    return 1 + secrets.randbelow(2**31 - 1)
