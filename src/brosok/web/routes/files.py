"""What goes out as a post or an export, and the page of files."""

from collections.abc import Iterator
from contextlib import ExitStack
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from starlette.background import BackgroundTask

from brosok.campaign import SPECTATOR
from brosok.campaign.archive import (
    damaged_in,
    export_chunks,
    limit_passed_by,
    lost_pictures_in,
    size_of,
    spooled_export,
)
from brosok.campaign.fair.audit import Export
from brosok.campaign.words import note_says
from brosok.files.optional_packs import optional_packs
from brosok.render import PostFormat
from brosok.web.access import AnySeat, MastersSeat, Seat
from brosok.web.limits import charge
from brosok.web.pages import as_a_download, page
from brosok.web.posts import Extent, posted_from, posts_of
from brosok.web.words import say
from brosok.wording import Message

router = APIRouter(prefix="/t/{name}", include_in_schema=False)

_COST_OF_AN_EXPORT = 20
"""In commands' worth of the allowance."""


@router.get("/post")
def post(
    request: Request,
    seat: AnySeat,
    extent: Extent = Extent.NEW,
    form: Annotated[PostFormat, Query(alias="format")] = PostFormat.DM,
    place: str = "",
) -> Response:
    campaign = posted_from(seat, place)
    posts, mark = posts_of(seat, campaign, extent, form, seat.language), campaign.posted(SPECTATOR)
    return page(request, "post", posts=posts, mark=mark, extent=extent, form=form, place=place)


@router.post("/posted")
def posted(request: Request, seat: MastersSeat, last: int, place: str = "") -> Response:
    campaign = posted_from(seat, place)
    length = campaign.cursor(SPECTATOR)
    mark = min(max(last, 0), length)
    campaign.mark_posted(SPECTATOR, mark)
    since = sum(1 for _ in campaign.whole_log(SPECTATOR, mark)) if place else length - mark
    return page(request, "parts/posted", since=since)


@router.get("/export")
def export(request: Request, seat: AnySeat) -> Response:
    return exported(request, seat)


@router.get("/files")
def files(request: Request, seat: MastersSeat) -> Response:
    system = seat.state().system
    dice = [
        note for note in seat.ask("dice").notes if not note_says(note, "fair.how")
    ]  # the page has buttons
    return page(request, "master/files", system=system, packs=optional_packs(system), dice=dice)


def exported(request: Request, seat: Seat) -> Response:
    """The game master's is a backup. Anyone else's holds only what they may see."""
    charge(seat.site.writers, (seat.invitation.id, seat.name), _COST_OF_AN_EXPORT)
    with ExitStack() as stack:
        export = stack.enter_context(spooled_export(seat.campaign, seat.viewer, seat.language, seat.name))
        size = size_of(export)
        warnings = (each.say(seat.language) for each in _warnings(export, size))
        name = ".".join((seat.title, *warnings, "json"))  # a download has nowhere else to say them
        return StreamingResponse(
            export_chunks(export),
            media_type="application/json",
            headers=as_a_download(name) | {"Content-Length": str(size)},
            background=BackgroundTask(stack.pop_all().close),
        )


def _warnings(export: Export, size: int) -> Iterator[Message]:
    if damaged := damaged_in(export):
        yield say("damage.several" if damaged[1:] else "damage.one", first=damaged[0], more=len(damaged) - 1)
    if lost := lost_pictures_in(export):
        yield say("damage.pictures", n=lost)
    if (most := limit_passed_by(size)) is not None:
        yield say("damage.too_large", most=most)
