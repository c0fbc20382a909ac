"""A game's own editor, such as that of a case."""

from http import HTTPStatus

from fastapi import APIRouter, Request, Response

from brosok.web.access import MastersSeat, Seat
from brosok.web.outlines import Editor
from brosok.web.pages import page
from brosok.web.refusals import Refusal

router = APIRouter(prefix="/t/{name}/outline", include_in_schema=False)


@router.get("")
def editor(request: Request, seat: MastersSeat, item: str = "", search: str = "") -> Response:
    cursor = seat.campaign.cursor(seat.viewer)
    return page(request, "outline/page", editor=_editor(seat, item, search), cursor=cursor)


@router.get("/form")
def form(request: Request, seat: MastersSeat, button: str = "", item: str = "") -> Response:
    opened = _editor(seat, item)
    return page(request, "outline/form", editor=opened, form=opened.form(button))


def _editor(seat: Seat, item: str, search: str = "") -> Editor:
    if not seat.editor:
        raise Refusal(HTTPStatus.NOT_FOUND)
    return Editor(seat, seat.campaign.verbs(seat.viewer), seat.campaign.outline(seat.viewer), item, search)
