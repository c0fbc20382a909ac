"""What is done with a campaign in the first page's list: renaming it, archiving it, and the bin."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.campaign.journal.home import Mark, campaign_path
from brosok.campaign.journal.titles import existing_path, title_of
from brosok.campaign.words import say as table_says
from brosok.errors import BrosokError
from brosok.hosting.backups import backups_named
from brosok.hosting.deleting import bring_back, erase
from brosok.web.access import AnySeat, Host, MastersSeat, held, tables_of
from brosok.web.calls import call_to
from brosok.web.first_page import Listing, listing
from brosok.web.pages import page
from brosok.web.posted import Posted
from brosok.web.site import TheSite
from brosok.web.words import say
from brosok.wording import Joined, Sayable

router = APIRouter(include_in_schema=False)


def listing_for(request: Request) -> Listing:
    invitations = held(request)
    request.state.is_host = any(each.campaign is None for each in invitations)
    return listing(tables_of(invitations), is_host=request.state.is_host)


def listed_anew(request: Request, done: Sayable, deleted: str | None = None) -> Response:
    """A notice of what was `done`, with a way back for the campaign that was `deleted`."""
    return page(request, "parts/listed_anew", done=done, deleted=deleted, listing=listing_for(request))


@router.get("/t/{name}/glance")
def glance(request: Request, seat: AnySeat) -> Response:
    with suppress(BrosokError):  # its own page will say what is wrong with it
        state, world = seat.state(), seat.campaign.known_world(seat.viewer)
        return page(
            request, "parts/glance", game=world.system.title_in(world), state=state, call=call_to(state)
        )
    return page(request, "parts/glance", game=say("home.unreadable"), state=None, call=None)


@router.post("/t/{name}/title")
def rename(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    seat.campaign.rename(fields.one("title"))
    if seat.campaign.backups:
        seat.campaign.backups.finish()  # or the list would call the copy overdue
    return listed_anew(request, say("list.renamed", name=seat.title))


def _file(_: Host, fields: Posted) -> Path:
    """It may be in the bin already, if the press is a repeated one."""
    name = fields.one("campaign")
    return file if (file := campaign_path(name)).exists() else existing_path(name)


HostsFile = Annotated[Path, Depends(_file)]


@router.post("/campaigns/archive")
def archive(request: Request, file: HostsFile) -> Response:
    Mark.ARCHIVED.put_on(file)
    return listed_anew(request, say("archive.done", name=title_of(file)))


@router.post("/campaigns/unarchive")
def unarchive(request: Request, file: HostsFile) -> Response:
    Mark.ARCHIVED.take_off(file)
    return listed_anew(request, say("archive.undone", name=title_of(file)))


@router.post("/campaigns/delete")
async def delete(request: Request, site: TheSite, file: HostsFile) -> Response:
    def deleted() -> Response:
        Mark.DELETED.put_on(file)
        return listed_anew(request, say("bin.done", name=title_of(file)), deleted=file.stem)

    response = await run_in_threadpool(deleted)
    site.live.ring(file.stem)  # its open pages close
    return response


@router.post("/campaigns/undelete")
def undelete(request: Request, file: HostsFile) -> Response:
    former = title_of(file)
    bring_back(file)
    title = title_of(file)
    renamed = "" if title == former else table_says("title.taken", taken=former, title=title)
    return listed_anew(request, Joined((say("bin.undone", name=title), renamed)))


@router.post("/campaigns/erase")
def erase_for_good(request: Request, site: TheSite, host: Host, fields: Posted) -> Response:
    def erased() -> str:
        name = fields.one("campaign")
        if Mark.DELETED.is_on(file := campaign_path(name)):
            site.release(file.stem)
        else:
            file = backups_named(name).file
        title = title_of(file)
        erase(file)
        return title

    return listed_anew(request, say("bin.erased", name=site.once.do(fields.key(host.id), erased)))
