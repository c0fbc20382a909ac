"""The editor of a sheet: a character's own, a copy of one, or a new one."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.language import Command
from brosok.language.commands import check_length
from brosok.web.access import AnySeat, Seat
from brosok.web.commands import check_place, give
from brosok.web.pages import go_to, page
from brosok.web.posted import Fields, LongForm
from brosok.web.sheet_editor.gifts import gifts_in
from brosok.web.sheet_editor.review import Review
from brosok.web.sheet_editor.subjects import Subject
from brosok.web.workshop.drafts import posted_draft

router = APIRouter(prefix="/t/{name}/sheet", include_in_schema=False)


def _review(seat: AnySeat, fields: LongForm, who: str = "", copy: str = "") -> Review:
    check_place(seat, fields.place)
    return Review(Subject.find(seat, who, copy), seat.language, posted_draft(fields.pairs))


Reviewed = Annotated[Review, Depends(_review)]


@router.get("")
def editor(request: Request, seat: AnySeat, who: str = "", copy: str = "", back: str = "") -> Response:
    """`back` is `characters` if that page is to be returned to, and not the table."""
    subject = Subject.find(seat, who, copy)
    gifts = gifts_in(subject.world, seat.language) if subject.sheet and seat.viewer.is_master else None
    form = Review(subject, seat.language).form
    return page(request, "sheets/editor", form=form, gifts=gifts, back=back, back_url=_url(seat, back))


def _url(seat: Seat, back: str) -> str:
    return f"{seat.url}/characters" if back == "characters" else seat.url


@router.post("/form")
def redrawn(request: Request, found: Reviewed) -> Response:
    return page(request, "workshop/form", form=found.form)


@router.post("/check")
def check(request: Request, found: Reviewed) -> Response:
    return page(request, "sheets/check", form=found.form, found=found)


@router.post("/save")
async def save(request: Request, seat: AnySeat, fields: LongForm, who: str = "", copy: str = "") -> Response:
    """The command is refused if the sheet changes between being read here and being written."""
    key = fields.key(f"{seat.viewer.tag} {request.url.query}")
    if not await run_in_threadpool(seat.campaign.earlier, key, seat.viewer):
        seen = await run_in_threadpool(seat.campaign.cursor, seat.viewer)
        command = await run_in_threadpool(_command, seat, fields, who, copy)
        await give(seat, command, key=key, seen=seen, place=fields.place)
    return go_to(request, _url(seat, fields.one("back")))


def _command(seat: Seat, fields: Fields, who: str, copy: str) -> Command:
    stated = {"count": fields.one("count"), "hidden": bool(fields.one("hidden"))}
    order = _review(seat, fields, who, copy).order(
        **{name: x for name, x in stated.items() if x and x != "1"}
    )
    command = seat.campaign.scope(seat.viewer).command(order)
    check_length(command.verb, len(fields.one("comment")))
    return replace(command, comment=fields.one("comment"), secret=bool(fields.one("secret")))
