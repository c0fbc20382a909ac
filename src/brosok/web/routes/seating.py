"""Who is invited, who plays whom, and what players may do."""

from http import HTTPStatus

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.campaign import Role, Viewer
from brosok.campaign.views.values import deadline_in_words
from brosok.engine import Order
from brosok.hosting.seats import Seats
from brosok.language import Name
from brosok.web import links
from brosok.web.access import MastersSeat
from brosok.web.pages import page
from brosok.web.posted import Posted
from brosok.web.settings import hostname, is_loopback

router = APIRouter(prefix="/t/{name}/players", include_in_schema=False)


@router.get("")
def players(request: Request, seat: MastersSeat) -> Response:
    with Seats() as seats:
        in_chats = seats.at(seat.name, seat.campaign.identity)
    state = seat.state()
    return page(
        request,
        "master/players",
        state=state,
        invitations=seat.site.invitations.issued(seat.name),
        in_chats=in_chats,
        players=[each.name for each in links.known_players(seat)],
        deadline=deadline_in_words(state.deadline),
    )


@router.post("/invite")
def invite(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    """A link that would give away somebody's character or secrets is made only once that is `agreed`."""
    role = next((each for each in Role if each == fields.one("role")), Role.PLAYER)
    player, character = fields.one("player"), fields.one("character") if role is Role.PLAYER else ""

    def issue() -> tuple[Viewer, str]:
        viewer = links.invitee(seat, role, player)
        links.check_agreed(seat, viewer, player, character, fields.all("agreed"))
        if character:
            order = Order.of("assign", target=character, player=Name(text=viewer.name, exact=True))
            seat.campaign.run(order, language=seat.language)
        return viewer, seat.site.invitations.issue(seat.name, viewer)

    try:
        viewer, token = seat.site.once.do(fields.key(seat.url + seat.invitation.id), issue)
    except links.Doubt as doubt:
        response = page(
            request, "master/doubt", HTTPStatus.CONFLICT, doubt=doubt, agreed=fields.all("agreed")
        )
        response.headers["HX-Retarget"] = "#link"
        return response
    link = links.link(request, token)
    return page(request, "master/link", link=link, viewer=viewer, is_local=is_loopback(hostname(link)))


@router.post("/revoke")
async def revoke(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    await run_in_threadpool(links.revoke, seat, fields.one("id"))
    seat.site.live.ring(seat.name)
    return page(request, "master/revoked")
