"""A seat's stream of server-sent events. It carries nothing but the length of that viewer's log."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import suppress
from http import HTTPStatus

from fastapi.responses import StreamingResponse
from starlette.concurrency import run_in_threadpool

from brosok.campaign import Overview
from brosok.errors import BrosokError
from brosok.web.access import Seat
from brosok.web.refusals import Refusal

MOST_STREAMS = 20
"""At one table for one browser or token."""
_HEARTBEAT_SECONDS = 20
"""Proxies drop a connection that says nothing for long."""


def stream(seat: Seat) -> StreamingResponse:
    if seat.site.streams[_holder(seat)] >= MOST_STREAMS:
        raise Refusal(HTTPStatus.TOO_MANY_REQUESTS)
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(_events(seat), media_type="text/event-stream", headers=unbuffered)


async def _events(seat: Seat) -> AsyncIterator[str]:
    """A change that the viewer cannot see makes no event, so not even its moment is given away."""
    site, seen, clock = seat.site, None, asyncio.get_running_loop().time
    heartbeat = clock() + _HEARTBEAT_SECONDS
    holding = Counter([_holder(seat)])
    site.streams += holding
    try:
        with site.live.bell(seat.name) as bell:
            while not site.live.is_closed:
                bell.clear()
                state = await run_in_threadpool(_state, seat)
                if state is None:
                    yield "event: closed\ndata: {}\n\n"
                    return
                if state != seen:
                    seen = state
                    yield f'event: change\ndata: {{"cursor": {state.cursor}}}\n\n'
                while not await _rung(bell, heartbeat):
                    heartbeat = clock() + _HEARTBEAT_SECONDS
                    yield "event: alive\ndata: {}\n\n"
    finally:
        site.streams -= holding


async def _rung(bell: asyncio.Event, by: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(by):
            await bell.wait()
    return bell.is_set()


def _state(seat: Seat) -> Overview | None:
    with suppress(BrosokError):
        return None if seat.is_revoked() else seat.state()
    return None


def _holder(seat: Seat) -> str:
    return f"{seat.credential.secret} {seat.name}"
