"""Who is invited, who plays whom, and what players may do."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.campaign import Role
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
    table = seat.name, seat.campaign.identity
    with Seats() as seats:
        in_chats, known = seats.at(*table), dict.fromkeys((*seat.campaign.players(), *seats.viewers(*table)))
    state = seat.state()
    return page(
        request,
        "master/players",
        state=state,
        invitations=seat.site.invitations.issued(seat.name),
        in_chats=in_chats,
        players=[each.name for each in known if each.name],
        deadline=deadline_in_words(state.deadline),
    )


@router.post("/invite")
def invite(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    role = next((each for each in Role if each == fields.one("role")), Role.PLAYER)

    def issue() -> str:
        player, character = fields.one("player"), fields.one("character")
        token = links.invite(seat, role, player)
        if role is Role.PLAYER and character in seat.campaign.world:
            order = Order.of("assign", target=character, player=Name(text=player, exact=True))
            seat.campaign.run(order, language=seat.language)
        return token

    link = links.link(request, seat.site.once.do(fields.key(seat.url + seat.invitation.id), issue))
    return page(request, "master/link", link=link, is_local=is_loopback(hostname(link)))


@router.post("/revoke")
async def revoke(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    await run_in_threadpool(links.revoke, seat, fields.one("id"))
    seat.site.live.ring(seat.name)
    return page(request, "master/revoked")
