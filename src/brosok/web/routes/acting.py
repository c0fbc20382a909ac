"""Forms, their previews, and commands from any page."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from brosok.dice import read_faces
from brosok.language.commands import LONGEST_COMMAND
from brosok.web import sketch
from brosok.web.access import AnySeat, Seat
from brosok.web.commands import give
from brosok.web.forms import action_form
from brosok.web.lines import Scribe, as_one_word
from brosok.web.pages import language_of, page
from brosok.web.posted import Fields, Posted
from brosok.web.previews import preview
from brosok.web.tabletop import tabletop

router = APIRouter(prefix="/t/{name}", include_in_schema=False)

_MOST_COMPLETIONS = 12


def _scribe(request: Request, seat: AnySeat) -> Scribe:
    return Scribe.at(seat, language_of(request))


TheScribe = Annotated[Scribe, Depends(_scribe)]


@router.get("/form")
def form(request: Request, seat: AnySeat, scribe: TheScribe, fields: Posted) -> Response:
    top = tabletop(seat)
    made = action_form(top.state, top.verbs, scribe.world, fields, scribe.language)
    return page(request, "parts/form", top=top, form=made)


@router.get("/preview")
async def show_preview(request: Request, seat: AnySeat, scribe: TheScribe, fields: Posted) -> Response:
    return page(request, "parts/preview", preview=await preview(seat, scribe, fields))


@router.get("/completions")
def completions(
    request: Request, seat: AnySeat, line: Annotated[str, Query(max_length=LONGEST_COMMAND)] = ""
) -> Response:
    offers = seat.campaign.completions(line, seat.viewer, language_of(request)) if line.strip() else []
    return page(request, "parts/completions", offers=offers[:_MOST_COMPLETIONS])


@router.post("/do")
async def do(request: Request, seat: AnySeat, scribe: TheScribe, fields: Posted) -> Response:
    return await answered(request, seat, scribe.line(fields), fields)


@router.post("/move")
async def move(request: Request, seat: AnySeat, scribe: TheScribe, fields: Posted) -> Response:
    order = sketch.move(seat.viewer, scribe.world, fields.one("who"), fields.one("x"), fields.one("y"))
    return await answered(request, seat, scribe.line(order), fields)


@router.post("/place")
async def place(request: Request, seat: AnySeat, scribe: TheScribe, fields: Posted) -> Response:
    """Put everyone on the map or, with `clear`, take everyone off it."""
    cast = scribe.world.cast
    placed = {name: f"[{x},{y}]" for name, (x, y) in sketch.first_positions(cast).items()}
    if fields.one("clear"):
        placed = {each.name: "none" for each in cast if each.at}
    edits = " ".join(f"{as_one_word(name)}.at={at}" for name, at in placed.items())
    return await answered(request, seat, f"set {edits}", fields)


async def answered(request: Request, seat: Seat, line: str, fields: Fields) -> Response:
    """Give the command, and show its reply as a notice."""
    dice = read_faces(fields.one("dice")) if fields.one("dice") else None
    return page(request, "parts/reply", reply=await give(seat, line, dice, fields.key(seat.viewer.tag)))
