"""The manual, for anyone. At a table it keeps that table's header."""

from http import HTTPStatus
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from brosok.web import manual
from brosok.web.access import AnySeat, anyone
from brosok.web.pages import page
from brosok.web.refusals import Refusal
from brosok.web.site import language_of

router = APIRouter(include_in_schema=False)

PageName = Annotated[str, Query(alias="page")]


@router.get("/help", dependencies=[Depends(anyone)])
def read(request: Request, wanted: PageName = manual.CONTENTS) -> Response:
    if wanted not in manual.files():
        raise Refusal(HTTPStatus.NOT_FOUND)
    article = manual.article(wanted, language_of(request))
    return page(request, "manual", article=article, is_contents=wanted == manual.CONTENTS)


@router.get("/t/{name}/help")
def read_at_a_table(request: Request, _: AnySeat, wanted: PageName = manual.CONTENTS) -> Response:
    return read(request, wanted)
