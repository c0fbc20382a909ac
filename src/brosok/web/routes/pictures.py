"""Portraits and the image under the map: uploading them, and showing them to those who may see."""

from functools import partial
from http import HTTPStatus

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.campaign import Role
from brosok.campaign.pictures import (
    Change,
    Picture,
    make,
    picture_for,
    remove_map_image,
    set_map_image,
    set_portrait,
)
from brosok.errors import BrosokError
from brosok.files.pictures import check_size, reencoded
from brosok.language.vocabulary import read_number
from brosok.web.access import AnySeat, MastersSeat, Seat
from brosok.web.commands import check_place
from brosok.web.guards import LARGEST_BODY
from brosok.web.pages import page
from brosok.web.posted import Fields, Posted
from brosok.web.refusals import Refusal
from brosok.web.sketch import IMAGE_WIDTHS
from brosok.web.words import say

router = APIRouter(prefix="/t/{name}/pictures", include_in_schema=False)

SIDE_OF_A_PORTRAIT = 600
SIDE_OF_A_MAP = 2560


@router.get("/{digest}")
def picture(request: Request, seat: AnySeat, digest: str) -> Response:
    """A browser may keep it, but asks each time whether it may still show it."""
    if (data := picture_for(seat.campaign, seat.viewer, digest)) is None:
        raise Refusal(HTTPStatus.NOT_FOUND)
    headers = {"Cache-Control": "private, no-cache", "ETag": f'"{digest}"'}
    if digest in request.headers.get("if-none-match", ""):
        return Response(status_code=HTTPStatus.NOT_MODIFIED, headers=headers)
    return Response(data, media_type="image/webp", headers=headers)


async def _worth_reading(request: Request, seat: AnySeat) -> None:
    if seat.viewer.role is Role.SPECTATOR:
        raise Refusal(HTTPStatus.FORBIDDEN)
    check_size(int(request.headers.get("content-length", 0)) - LARGEST_BODY)


@router.post("/portrait/upload", dependencies=[Depends(_worth_reading)])
async def upload_portrait(request: Request, seat: AnySeat, fields: Posted) -> Response:
    picture = await _uploaded(seat, fields, SIDE_OF_A_PORTRAIT)
    change = partial(set_portrait, names=fields.all("who"), picture=picture)
    return await _answered(request, seat, fields, change)


@router.post("/portrait/remove")
async def remove_portrait(request: Request, seat: AnySeat, fields: Posted) -> Response:
    return await _answered(
        request, seat, fields, partial(set_portrait, names=fields.all("who"), picture=None)
    )


@router.post("/map/upload", dependencies=[Depends(_worth_reading)])
async def upload_map(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    change = partial(
        set_map_image, width=_width(fields), picture=await _uploaded(seat, fields, SIDE_OF_A_MAP)
    )
    return await _answered(request, seat, fields, change)


@router.post("/map/scale")
async def scale_map(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    return await _answered(request, seat, fields, partial(set_map_image, width=_width(fields), picture=None))


@router.post("/map/remove")
async def remove_map(request: Request, seat: MastersSeat, fields: Posted) -> Response:
    return await _answered(request, seat, fields, remove_map_image)


def _width(fields: Fields) -> float:
    try:
        width = round(read_number(fields.one("width"), IMAGE_WIDTHS), 1)
    except BrosokError:
        raise BrosokError(say("pictures.which_width", low=IMAGE_WIDTHS.low, high=IMAGE_WIDTHS.high)) from None
    return int(width) if width.is_integer() else width


async def _uploaded(seat: Seat, fields: Fields, longest_side: int) -> Picture:
    """An upload is decoded in a process apart, one at a time."""
    _, data = await run_in_threadpool(fields.file)
    return Picture(*await seat.site.pictures.run(reencoded, data, longest_side, asker=seat.asker))


async def _answered(request: Request, seat: Seat, fields: Fields, change: Change) -> Response:
    await run_in_threadpool(check_place, seat, fields.place)
    key = fields.key(seat.viewer.tag)
    reply = await run_in_threadpool(make, seat.campaign, change, seat.viewer, key, seat.language)
    seat.site.live.ring(seat.name)
    return page(request, "parts/reply", reply=reply)
