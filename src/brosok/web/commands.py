"""Giving a table command from a seat."""

from collections.abc import Sequence
from contextlib import suppress

from starlette.concurrency import run_in_threadpool

from brosok.campaign import Campaign, Reply, Viewer
from brosok.errors import BrosokError
from brosok.language import parse
from brosok.web.access import Seat
from brosok.web.workers import Worker


async def give(seat: Seat, line: str, dice: Sequence[int] | None = None, key: str | None = None) -> Reply:
    """Odds and forecasts go to a worker process, and all else to a thread."""

    def here_or_elsewhere() -> Reply | Worker:
        return _worker_for(seat, line) or seat.campaign.do(line, dice, by=seat.viewer, key=key)

    done = await run_in_threadpool(here_or_elsewhere)
    if isinstance(done, Worker):
        return await done.run(_ask, seat.name, seat.viewer, line)
    if done.recorded:
        seat.site.live.ring(seat.name)
    return done


def _worker_for(seat: Seat, line: str) -> Worker | None:
    with suppress(BrosokError):  # the campaign will say what is wrong, in words that are safe for this viewer
        verb = parse(line, seat.campaign.world, seat.campaign.verbs(seat.viewer)).verb
        return {"odds": seat.site.odds, "forecast": seat.site.forecasts}.get(verb.id)
    return None


def _ask(name: str, viewer: Viewer, line: str) -> Reply:
    with Campaign.open(name) as campaign:
        return campaign.do(line, by=viewer)
