"""Emptying the outbox. Each chat has a queue of its own, so one that is slow or closed holds up no other."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from brosok.bots.messages import Address, Moved, Outgoing, Refused
from brosok.bots.retrying import persist
from brosok.bots.state import BotState
from brosok.bots.words import say
from brosok.hosting.limits import RateLimiter


@dataclass
class Outbox:
    bot: BotState
    limiters: Mapping[str, RateLimiter]
    send: Callable[[Outgoing], Awaitable[None]]
    move: Callable[[Address, Address], Awaitable[None]]
    after_sending: Callable[[], None]

    def __post_init__(self) -> None:
        self._news = asyncio.Event()
        self._busy: set[str] = set()

    def wake(self) -> None:
        self._news.set()

    async def run(self) -> None:
        self._busy.clear()
        async with asyncio.TaskGroup() as rounds:
            while True:
                self._news.clear()
                for address in set(await asyncio.to_thread(self.bot.queues.addresses)) - self._busy:
                    self._busy.add(address)
                    rounds.create_task(self._serve(address))
                await self._news.wait()

    async def _serve(self, address: str) -> None:
        while queue := await asyncio.to_thread(self.bot.queues.queue, address, 1):
            if pause := self._turn_of(queue[0][1].to):
                await asyncio.sleep(pause)
                queue = await asyncio.to_thread(self.bot.queues.folded, address, self.bot.markup.limit)
            for number, message in queue:
                await self._deliver(number, message)
            self.after_sending()
            self.wake()
        self._busy.discard(address)
        self.wake()

    def _turn_of(self, address: Address) -> float:
        keys = {"all": "", "private" if address.private else "group": address.key}
        waits = (each.spend(keys[kind]) for kind, each in self.limiters.items() if kind in keys)
        return max(waits, default=0)

    async def _deliver(self, number: int, message: Outgoing) -> None:
        try:
            await persist(lambda: self.send(message), self.bot.settings, sending=True)
        except Moved as moved:
            await self.move(message.to, Address(id=moved.to))
            return
        except Refused as refusal:
            if message.to.private:
                await asyncio.to_thread(self.bot.queues.park, number, message)
                return
            self.bot.settings.report(say("host.undelivered", chat=message.to.id, cause=str(refusal)))
        await asyncio.to_thread(self.bot.queues.remove, number)
