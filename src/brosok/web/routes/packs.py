"""Uploading a pack or a spreadsheet into the catalogue."""

from fastapi import APIRouter, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.errors import BrosokError
from brosok.files.spreadsheets.previews import preview_of, title_of
from brosok.web.access import KnownWorld, MastersSeat
from brosok.web.pages import page
from brosok.web.posted import Posted
from brosok.web.routes.acting import answered
from brosok.web.uploads import fingerprint, is_given, uploaded

router = APIRouter(prefix="/t/{name}", include_in_schema=False)


@router.post("/pack/upload")
async def pack(request: Request, seat: MastersSeat, world: KnownWorld, fields: Posted) -> Response:
    order = await run_in_threadpool(lambda: uploaded(fields).order(world))
    return await answered(request, seat, order, fields)


@router.post("/pack/preview/upload")
def preview(request: Request, seat: MastersSeat, world: KnownWorld, fields: Posted) -> Response:
    """It loads nothing, and has nothing to show of YAML."""
    try:
        pack = uploaded(fields) if is_given(fields) else None
        if pack is None or not pack.is_spreadsheet:
            return page(request, "parts/sheet_preview", lists=[], problem=None)
        lists = preview_of(pack.survey(world))
    except BrosokError as error:
        return page(request, "parts/sheet_preview", lists=[], problem=error.message)
    return page(
        request,
        "parts/sheet_preview",
        lists=lists,
        problem=None,
        answers=pack.answers,
        about=fingerprint(pack),
        system=world.system,
        title_of=title_of,
    )
