"""The blocking half of a bot: one piece of work at a time, on a thread of its own."""

import time

from brosok.bots.conversation import answer, apologise
from brosok.bots.downloads import StillDownloading
from brosok.bots.messages import Incoming
from brosok.bots.relay import catch_up
from brosok.bots.state import Binding, BotState
from brosok.campaign.journal.home import Mark, campaign_path
from brosok.hosting.limits import Rate, RateLimiter

FAIR_SHARE = Rate(3, 30)
"""Seconds of work for one sender. Whoever has had more waits behind all who have not."""
_LOOK, _EXPIRE, _TIDY = Rate(1, 0.5), Rate(1, 20), Rate(1, 24 * 3600)


class Responder:
    def __init__(self, bot: BotState) -> None:
        self._bot = bot
        self._shares = RateLimiter(FAIR_SHARE)
        self._timers = {chore: RateLimiter(chore) for chore in (_LOOK, _EXPIRE, _TIDY)}
        self._seen: dict[str, object] = {}
        self._troubled: set[str] = set()

    def answer_one(self) -> tuple[Incoming, str] | None:
        """The message that was answered, and what to show if it was a press. None if none waits."""
        downloads = self._bot.downloads
        waiting = [each for each in self._bot.queues.unanswered() if not downloads.is_awaited_by(each)]
        if not waiting:
            return None
        incoming = min(waiting, key=lambda each: self._shares.debt(each.sender.id) > 0)
        started, toast = time.thread_time(), ""
        try:
            toast = answer(self._bot, incoming)
        except StillDownloading:
            return self.answer_one()
        except Exception as error:
            self._bot.settings.report_failure(error)
            apologise(self._bot, incoming)
        downloads.forget(incoming)
        self._shares.spend(incoming.sender.id, time.thread_time() - started)
        return incoming, toast

    def relay_news(self) -> bool:
        """Catch up with every campaign that may have changed. False if none can have."""
        if not self._is_time(_LOOK):
            return False
        if self._is_time(_TIDY):
            self._bot.queues.forget_the_old()
        all_of_them = self._is_time(_EXPIRE)
        bindings = [each for each in self._bot.bindings() if self._has_changed(each) or all_of_them]
        for binding in bindings:
            if not Mark.DELETED.is_on(campaign_path(binding.campaign)):
                self._relay(binding)
        return bool(bindings)

    def _is_time(self, chore: Rate) -> bool:
        return self._timers[chore].try_to_spend(None)

    def _has_changed(self, binding: Binding) -> bool:
        """A look at the file is much cheaper than opening the campaign."""
        try:
            found = campaign_path(binding.campaign).stat()
        except OSError:
            return False
        before = self._seen.get(binding.campaign)
        self._seen[binding.campaign] = now = found.st_mtime_ns, found.st_size
        return now != before

    def _relay(self, binding: Binding) -> None:
        """A campaign that cannot be read is reported once, and stops no other."""
        try:
            catch_up(self._bot, binding)
            self._troubled.discard(binding.campaign)
        except Exception as error:
            if binding.campaign not in self._troubled:
                self._bot.settings.report_failure(error)
            self._troubled.add(binding.campaign)
