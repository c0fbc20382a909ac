"""The game master's page of the catalogue, and the catalogue as a file."""

from enum import StrEnum
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Query, Request, Response

from brosok.campaign.views.assumptions import hidden_entries
from brosok.campaign.views.effects import Line, effects_of, entry_outline
from brosok.engine import AnyWorld, Entry
from brosok.files.exports import blank_template, export_catalogue
from brosok.web.access import KnownWorld, MastersSeat
from brosok.web.pages import as_a_download, page
from brosok.web.words import say

router = APIRouter(prefix="/t/{name}/catalogue", include_in_schema=False)


class Contents(StrEnum):
    WHOLE = "whole"
    OWN = "own"
    BLANK = "blank"


class Format(StrEnum):
    XLSX = "xlsx"
    CSV = "csv"
    YAML = "yaml"


class Described(NamedTuple):
    entry: Entry
    text: object
    lines: list[Line]
    summary: tuple[object, ...]
    """A creature's main figures."""


@router.get("")
def catalogue(request: Request, seat: MastersSeat, world: KnownWorld) -> Response:
    shelves = {
        shelf: [_described(world, shelf, entry) for entry in entries.values()]
        for shelf in dict.fromkeys(("creatures", *world.system.shelves))
        if (entries := world.catalogue.shelf(shelf))
    }
    return page(
        request,
        "master/catalogue",
        system=world.system,
        shelves=shelves,
        hidden=hidden_entries(world),
        contents=Contents,
        formats=Format,
    )


def _described(world: AnyWorld, shelf: str, entry: Entry) -> Described:
    summary = tuple(world.system.summary(world, entry.value)) if shelf == "creatures" else ()
    return Described(entry, effects_of(entry).text or "", entry_outline(world, entry), summary)


@router.get("/download")
def download(
    seat: MastersSeat,
    world: KnownWorld,
    contents: Contents = Contents.WHOLE,
    suffix: Annotated[Format, Query(alias="format")] = Format.XLSX,
) -> Response:
    file = say(f"catalogue_file.{contents}", title=seat.title).say(seat.language) + f".{suffix}"
    if contents is Contents.BLANK:
        data = blank_template(world, file, seat.language)
    else:
        data = export_catalogue(world, file, seat.language, own=contents is Contents.OWN)
    return Response(data, media_type="application/octet-stream", headers=as_a_download(file))
