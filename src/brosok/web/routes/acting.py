"""Forms, their previews, and commands from any page."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.dice import read_faces
from brosok.errors import BrosokError
from brosok.language.values import LONGEST_COMMAND
from brosok.web import sketch
from brosok.web.access import AnySeat, KnownWorld, Seat
from brosok.web.amending import Amending, amendment_preview
from brosok.web.commands import Given, give
from brosok.web.filling import AMENDING, corrected, forced
from brosok.web.forms import action_form
from brosok.web.pages import page
from brosok.web.posted import Fields, Posted
from brosok.web.previews import preview, reach
from brosok.web.tabletop import tabletop
from brosok.web.words import say

router = APIRouter(prefix="/t/{name}", include_in_schema=False)

_MOST_COMPLETIONS = 12


@router.get("/form")
def form(request: Request, seat: AnySeat, world: KnownWorld, fields: Posted) -> Response:
    top = tabletop(seat)
    if fields.one(AMENDING):
        with suppress(BrosokError):
            amending = Amending.of(seat, fields)
            return page(
                request, "parts/amendment", top=top, amending=amending, form=amending.form(seat, fields)
            )
    people = [*seat.campaign.scope(seat.viewer).people()]
    given = Fields() if fields.one(AMENDING) else fields
    made = action_form(top.state, top.verbs, world, given, seat.language, people)
    return page(request, "parts/form", top=top, form=made, cannot_amend=bool(fields.one(AMENDING)))


@router.get("/preview")
async def show_preview(request: Request, seat: AnySeat, fields: Posted) -> Response:
    if fields.one(AMENDING):
        foreseen = await run_in_threadpool(amendment_preview, seat, fields)
        return page(request, "parts/amendment_preview", preview=foreseen)
    return page(request, "parts/preview", preview=await preview(seat, fields))


@router.get("/area")
def show_area(request: Request, seat: AnySeat, fields: Posted) -> Response:
    """Apart from the odds, so that a warning does not wait for them."""
    return page(request, "parts/area", reach=reach(seat, fields))


@router.get("/completions")
def completions(
    request: Request, seat: AnySeat, line: Annotated[str, Query(max_length=LONGEST_COMMAND)] = ""
) -> Response:
    offers = seat.campaign.completions(line, seat.viewer, seat.language) if line.strip() else []
    return page(request, "parts/completions", offers=offers[:_MOST_COMPLETIONS])


@router.post("/do")
async def do(request: Request, seat: AnySeat, fields: Posted) -> Response:
    """`verb` names the command whose form this is. Without it, `line` is a command as typed."""
    return await answered(request, seat, fields if fields.one("verb") else fields.one("line"), fields)


@router.post("/move")
async def move(request: Request, seat: AnySeat, world: KnownWorld, fields: Posted) -> Response:
    order = sketch.move(seat.viewer, world, fields.one("who"), fields.one("x"), fields.one("y"))
    return await answered(request, seat, order, fields)


@router.post("/place")
async def place(request: Request, seat: AnySeat, world: KnownWorld, fields: Posted) -> Response:
    """Put everyone on the map or, with `clear`, take everyone off it."""
    placed = dict.fromkeys(each.name for each in world.cast if each.at)
    cast = sorted(world.cast, key=lambda each: each.name in world.hidden)  # a gap in a row would tell of them
    image = (await run_in_threadpool(seat.state)).map_image
    order = sketch.placing(placed if fields.one("clear") else sketch.first_positions(cast, image))
    return await answered(request, seat, order, fields)


async def answered(request: Request, seat: Seat, given: Given, fields: Fields) -> Response:
    """Give the command, and show its reply as a notice. A question's notice has a button for each answer."""
    dice = read_faces(fields.one("dice")) if fields.one("dice") else None
    try:
        reply = await give(seat, given, dice, fields.key(seat.viewer.tag), fields.seen, fields.place)
    except BrosokError as error:
        request.state.answers = [(x.label, sent) for x in error.answers if (sent := corrected(fields, x))]
        if (sent := forced(fields, error)) and (await run_in_threadpool(seat.state)).may("force"):
            request.state.answers.append((say("form.force"), sent))
        request.state.cursor = await run_in_threadpool(seat.campaign.cursor, seat.viewer)
        raise
    return page(request, "parts/reply", reply=reply)
