"""All that one running server holds."""

import threading
from collections import Counter
from typing import Annotated

from fastapi import Depends, Request

from brosok.campaign import Campaign
from brosok.campaign.journal.titles import existing_path
from brosok.hosting.invitations import Invitations
from brosok.hosting.limits import Rate, RateLimiter
from brosok.hosting.saved_settings import SavedSettings
from brosok.hosting.seats import open_with_seats
from brosok.web.bot_controls import BotControls
from brosok.web.deltas import SentTexts
from brosok.web.limits import Once
from brosok.web.live import Live
from brosok.web.reach.choice import Reach
from brosok.web.settings import Settings
from brosok.web.workers import Worker
from brosok.wording import Language

LANGUAGE_COOKIE = "language"


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.saved = SavedSettings()
        self.reach = Reach(settings, self.saved)
        self.bots: BotControls | None = None
        self.invitations = Invitations()
        self.live = Live(self.campaign)
        self.once = Once()
        self.sent = SentTexts()
        self.streams = Counter[str]()

        self.strangers = RateLimiter(Rate(60, 12))
        self.tunnelled_strangers = RateLimiter(Rate(240, 12))
        self.readers = RateLimiter(Rate(300, 10))
        self.writers = RateLimiter(Rate(100, 20))

        # Apart, so that neither a forecast nor a stranger holds up the odds of a player's action.
        self.odds = Worker(seconds=15)
        self.forecasts = Worker(seconds=30)
        self.public_odds = Worker(seconds=15)
        self.pictures = Worker(seconds=30)

        self._open: dict[str, tuple[int, Campaign]] = {}
        self._lock = threading.Lock()

    def campaign(self, name: str) -> Campaign:
        """It stays open, unless its file has been replaced."""
        inode = existing_path(name).stat().st_ino
        with self._lock:
            if name not in self._open or self._open[name][0] != inode:
                self._open[name] = inode, open_with_seats(name)
            return self._open[name][1]

    def release(self, name: str) -> None:
        """Close a campaign that no seat can reach: Windows deletes no file that is open."""
        with self._lock:
            if name in self._open:
                self._open.pop(name)[1].close()

    def stop_serving(self) -> None:
        """End what would hold up a server that is stopping: the streams of open pages, and heavy work."""
        self.live.close()
        for worker in (self.odds, self.forecasts, self.public_odds, self.pictures):
            worker.close()

    def close(self) -> None:
        self.stop_serving()
        for _, campaign in self._open.values():
            campaign.close()
        self.invitations.close()


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


async def _site(request: Request) -> Site:
    return site_of(request)


TheSite = Annotated[Site, Depends(_site)]


def language_of(request: Request) -> Language:
    accepted = (each.strip()[:2].lower() for each in request.headers.get("accept-language", "").split(","))
    wishes = (request.query_params.get("lang"), request.cookies.get(LANGUAGE_COOKIE), *accepted)
    known = (Language(each) for each in wishes if each and each in tuple(Language))
    return next(known, site_of(request).settings.language)
