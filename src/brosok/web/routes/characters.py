"""Sheets, and new characters."""

from fastapi import APIRouter, Request, Response

from brosok.web.access import AnySeat
from brosok.web.pages import page
from brosok.web.tabletop import tabletop

router = APIRouter(prefix="/t/{name}/characters", include_in_schema=False)


@router.get("")
def characters(request: Request, seat: AnySeat, who: str | None = None) -> Response:
    top = tabletop(seat)
    cards = [card for card in top.state.cards if card.open and who in (None, card.name)]
    return page(request, "characters", top=top, cards=sorted(cards, key=lambda card: not card.yours), who=who)
