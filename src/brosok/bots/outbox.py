"""Emptying the outbox. Each chat has a queue of its own, so one that is slow or closed holds up no other."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from brosok.bots.messages import Address, Later, Moved, Outgoing, Refused
from brosok.bots.pace import backoff
from brosok.bots.words import say
from brosok.hosting.limits import RateLimiter

if TYPE_CHECKING:
    from brosok.bots.adapter import BaseAdapter

_MOST_SURPRISES = 5
"""Attempts at a letter that fails in a way that the adapter does not know."""


class Outbox:
    def __init__(self, adapter: "BaseAdapter", after_sending: Callable[[], None]) -> None:
        self._adapter, self._after_sending = adapter, after_sending
        self._queues = adapter.bot.queues
        self._news = asyncio.Event()
        self._busy: set[str] = set()
        self._limiters = {kind: RateLimiter(rate) for kind, rate in adapter.rates.items()}

    def wake(self) -> None:
        self._news.set()

    async def run(self) -> None:
        self._busy.clear()
        async with asyncio.TaskGroup() as rounds:
            while True:
                self._news.clear()
                for address in set(await self._adapter.stored(self._queues.addresses)) - self._busy:
                    self._busy.add(address)
                    rounds.create_task(self._serve(address))
                await self._news.wait()

    async def _serve(self, address: str) -> None:
        stored = self._adapter.stored
        while queue := await stored(self._queues.queue, address, 1):
            if pause := self._turn_of(queue[0][1].to):
                await asyncio.sleep(pause)
                await stored(self._queues.fold, address, self._adapter.markup.limit)
                queue = await stored(self._queues.queue, address, 1)
            for number, message in queue:
                await self._deliver(number, message)
            self._after_sending()
            self.wake()
        self._busy.discard(address)
        self.wake()

    def _turn_of(self, address: Address) -> float:
        keys = {"all": "", "private" if address.private else "group": address.key}
        return max(
            (self._limiters[k].spend(key) for k, key in keys.items() if k in self._limiters), default=0
        )

    async def _deliver(self, number: int, message: Outgoing) -> None:
        adapter = self._adapter
        try:
            await self._send(message)
        except Moved as moved:
            await adapter.move(message.to, Address(id=moved.to))
            return
        except Refused as refusal:
            if message.to.private:
                await adapter.stored(self._queues.park, number, message)
                return
            adapter.settings.report(say("host.undelivered", chat=message.to.id, cause=str(refusal)))
        await adapter.stored(self._queues.remove, number)

    async def _send(self, message: Outgoing) -> None:
        surprises, settings = 0, self._adapter.settings
        for pause in backoff():
            try:
                return await self._adapter.send(message)
            except (Moved, Refused):
                raise
            except Later as later:
                if later.seconds is None:
                    settings.report(say("host.unreachable", cause=str(later)))
                await asyncio.sleep(pause if later.seconds is None else later.seconds)
            except Exception as error:
                settings.report(say("host.fault"), error)
                if (surprises := surprises + 1) == _MOST_SURPRISES:
                    raise Refused(type(error).__name__) from error
                await asyncio.sleep(pause)
        return None
