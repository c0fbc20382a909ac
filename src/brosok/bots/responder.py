"""The blocking half of a bot: one piece of work at a time, on a thread of its own."""

import time

from brosok.bots.batch import Batch, BotState
from brosok.bots.chats import Binding
from brosok.bots.conversation import answer, apologise
from brosok.bots.messages import Incoming
from brosok.bots.relay import Relay
from brosok.bots.words import say
from brosok.campaign.journal.home import campaign_path
from brosok.errors import BrosokError
from brosok.hosting.limits import Rate, RateLimiter

FAIR_SHARE = Rate(3, 30)
"""Seconds of work for one sender. Whoever has had more waits behind all who have not."""
_LOOK_EVERY = 0.5
_EXPIRE_EVERY = 20.0
_TIDY_EVERY = 24 * 3600.0


class Responder:
    def __init__(self, bot: BotState) -> None:
        self._bot = bot
        self._shares = RateLimiter(FAIR_SHARE)
        self._due = dict.fromkeys((_LOOK_EVERY, _EXPIRE_EVERY, _TIDY_EVERY), 0.0)
        self._seen: dict[str, object] = {}
        self._troubled: set[str] = set()

    def answer_one(self) -> tuple[Incoming, str] | None:
        """The message that was answered, and what to show if it was a press. None if none waits."""
        waiting = self._bot.queues.unanswered()
        if not waiting:
            return None
        incoming = min(waiting, key=lambda each: self._shares.debt(each.sender.id) > 0)
        started, toast = time.thread_time(), ""
        try:
            toast = answer(self._bot, incoming)
        except Exception as error:
            self._bot.settings.report(say("host.fault"), error)
            apologise(self._bot, incoming)
        self._shares.spend(incoming.sender.id, time.thread_time() - started)
        return incoming, toast

    def relay_news(self) -> bool:
        """Tell what has happened at other doors, or by a deadline. False if nothing can have."""
        if not self._is_time(_LOOK_EVERY):
            return False
        if self._is_time(_TIDY_EVERY):
            self._bot.queues.forget_the_old()
        all_of_them = self._is_time(_EXPIRE_EVERY)
        bindings = [
            binding for binding in self._bot.chats.bindings() if self._has_changed(binding) or all_of_them
        ]
        for binding in bindings:
            self._relay(binding)
        return bool(bindings)

    def _is_time(self, every: float) -> bool:
        if time.monotonic() < self._due[every]:
            return False
        self._due[every] = time.monotonic() + every
        return True

    def _has_changed(self, binding: Binding) -> bool:
        """A look at the file is much cheaper than opening the campaign."""
        try:
            found = campaign_path(binding.campaign).stat()
        except OSError:
            return False
        seen, self._seen[binding.campaign] = (
            self._seen.get(binding.campaign),
            (found.st_mtime_ns, found.st_size),
        )
        return seen != self._seen[binding.campaign]

    def _relay(self, binding: Binding) -> None:
        """A campaign that cannot be read is reported once, and stops no other."""
        batch, report = Batch(self._bot), self._bot.settings.report
        try:
            with self._bot.chats.open(binding) as campaign:
                campaign.expire()
                if campaign.revision != binding.cursor:
                    Relay(batch, binding, campaign).tell()
                    batch.commit()
        except Exception as error:
            if binding.campaign not in self._troubled:
                report(*((error.message,) if isinstance(error, BrosokError) else (say("host.fault"), error)))
            self._troubled.add(binding.campaign)
        else:
            self._troubled.discard(binding.campaign)
