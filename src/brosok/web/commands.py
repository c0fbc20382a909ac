"""Giving a table command from a seat."""

from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus

from starlette.concurrency import run_in_threadpool

from brosok.campaign import Campaign, Reply, Viewer
from brosok.campaign.proposals import Proposals, Unconfirmed, proposals_for
from brosok.engine import Order
from brosok.errors import BrosokError
from brosok.language import Command
from brosok.language.answers import answered_in
from brosok.web.access import Seat
from brosok.web.amending import amendment
from brosok.web.filling import AMENDING, filled_in
from brosok.web.places import present_name
from brosok.web.posted import Fields
from brosok.web.postponing import postponed
from brosok.web.refusals import Refusal
from brosok.web.words import say

Given = str | Fields | Order | Command
"""A line as it was typed, a filled-in form, or what a route has built."""


async def give(
    seat: Seat,
    given: Given,
    dice: Sequence[int] | None = None,
    key: str | None = None,
    seen: int | None = None,
    place: str | None = None,
) -> Reply:
    """Odds and forecasts go to a worker process, and all else to a thread.

    `place` is the one that it was meant for. The viewer may since have turned to another, on another device.
    """
    workers = {"odds": seat.site.odds, "forecast": seat.site.forecasts}

    def here_or_elsewhere() -> Reply | Order:
        if reply := seat.campaign.earlier(key, seat.viewer):
            return reply
        check_place(seat, place)
        command = given if isinstance(given, Order | Command) else _command(seat, given)
        order = command if isinstance(command, Order) else command.order
        if order.verb in workers:
            return order
        return seat.campaign.run(command, dice, by=seat.viewer, key=key, language=seat.language, seen=seen)

    try:
        done = await run_in_threadpool(here_or_elsewhere)
    except BrosokError as refusal:
        is_a_line = isinstance(given, str) and not isinstance(refusal, Refusal)
        if is_a_line and (proposals := await _proposals(seat, str(given), refusal)):
            raise Unconfirmed(proposals) from refusal
        raise
    if isinstance(done, Order):
        with answered_in(given if isinstance(given, str) else ""):
            return await workers[done.verb].run(_ask, seat.name, seat.viewer, done, asker=seat.asker)
    if done.recorded:
        seat.site.live.ring(seat.name)
    return done


def check_place(seat: Seat, place: str | None) -> None:
    if place is not None and place != present_name(seat.places):
        raise Refusal(HTTPStatus.UNPROCESSABLE_ENTITY, say("places.turned_away"))


async def _proposals(seat: Seat, line: str, refusal: BrosokError) -> Proposals | None:
    found = await run_in_threadpool(proposals_for, seat.campaign, line, refusal, seat.viewer, seat.language)
    if found and found.odds:
        with suppress(BrosokError):
            return found.with_odds((await give(seat, found.odds)).data)
    return found


def _command(seat: Seat, given: str | Fields) -> Command:
    if isinstance(given, str):
        return seat.campaign.read(given, seat.viewer)
    if given.one(AMENDING):
        return amendment(seat, given)
    scope = seat.campaign.scope(seat.viewer)
    return postponed(filled_in(given, scope), given, scope, seat)


def _ask(name: str, viewer: Viewer, order: Order) -> Reply:
    with Campaign.open(name) as campaign:
        return campaign.run(order, by=viewer)
