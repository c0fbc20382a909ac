"""The table itself, and what its page fetches to stay up to date."""

from functools import partial

from fastapi import APIRouter, Request, Response

from brosok.campaign import SPECTATOR, Overview
from brosok.campaign.views.reference import rules_of
from brosok.web.access import AnySeat, Seat, keep_session
from brosok.web.calls import call_to
from brosok.web.pages import page
from brosok.web.streams import poll, stream
from brosok.web.tabletop import tabletop

router = APIRouter(prefix="/t/{name}", include_in_schema=False)


@router.get("")
def table(request: Request, seat: AnySeat) -> Response:
    seat.campaign.expire()
    response = page(request, "table", top=tabletop(seat))
    if not seat.credential.is_token:
        keep_session(request, response, seat.invitation.campaign, seat.credential.secret)
    return response


@router.get("/events")
async def events(seat: AnySeat) -> Response:
    return stream(seat, partial(_news, seat))


@router.get("/poll")
async def next_event(seat: AnySeat, cursor: int | None = None) -> Response:
    return poll(seat, partial(_news, seat), cursor)


def _news(seat: Seat, state: Overview) -> dict[str, object]:
    call = call_to(state)
    return {"cursor": state.cursor, "call": call and call.say(seat.language)}


@router.get("/calls")
def calls(request: Request, seat: AnySeat) -> Response:
    state = seat.state()
    return page(request, "parts/calls", state=state, call=call_to(state))


@router.get("/live")
def live(
    request: Request, seat: AnySeat, after: int = 0, pane: str | None = None, layout: str | None = None
) -> Response:
    top = tabletop(seat, pane)
    has_turned = layout not in (None, top.layout)
    return page(
        request, "parts/live", top=top, entries=top.entries(after), after=after, has_turned=has_turned
    )


@router.get("/earlier")
def earlier(request: Request, seat: AnySeat, before: int) -> Response:
    top = tabletop(seat)
    return page(request, "parts/earlier", top=top, entries=top.entries(before=before))


@router.get("/rules")
def rules(request: Request, seat: AnySeat) -> Response:
    world = seat.campaign.known_world(seat.viewer)
    return page(
        request,
        "rules",
        system=world.system,
        title=world.system.title_in(world),
        games=[],
        rules=rules_of(world),
        permitted={verb.id for verb in seat.campaign.verbs(seat.viewer) if seat.viewer != SPECTATOR},
    )
