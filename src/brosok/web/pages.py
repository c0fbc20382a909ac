"""Templates, and the language that they are filled in."""

import re
from functools import cache, partial
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

import segno
from fastapi import Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from brosok.analysis.figures import Percent
from brosok.campaign import JournalError, Permission
from brosok.campaign.journal.titles import InTheBin
from brosok.campaign.proposals import Unconfirmed
from brosok.campaign.words import say as table_says
from brosok.engine import Side
from brosok.errors import BrosokError
from brosok.language import in_words
from brosok.render import PostFormat
from brosok.render.blocks import blocks_of, printable
from brosok.render.text import answers_json
from brosok.web.access import table_url
from brosok.web.deltas import HELD
from brosok.web.folds import number_of
from brosok.web.manual import help_for
from brosok.web.places import present_name
from brosok.web.posts import Extent
from brosok.web.refusals import Refusal
from brosok.web.site import language_of
from brosok.web.sketch import IMAGE_WIDTHS
from brosok.web.words import say
from brosok.wording import Language, capitalised, spell

_AS_A_NOTICE = {"HX-Retarget": "#notice", "HX-Reswap": "innerHTML", "HX-Reselect": ".notice"}


def page(request: Request, template: str, status: int = HTTPStatus.OK, **values: object) -> Response:
    filled = _templates(language_of(request)).get_template(f"{template}.html")
    seat = getattr(request.state, "seat", None)
    text = filled.render(request=request, seat=seat, **values)
    if seat and status == HTTPStatus.OK and HELD in request.headers:
        reader = seat.credential, request.scope["path"]
        return JSONResponse(seat.site.sent.delta(reader, request.headers[HELD], text))
    return HTMLResponse(text, status)


def go_to(request: Request, url: str) -> Response:
    if "hx-request" in request.headers:
        return Response(headers={"HX-Redirect": url})
    return RedirectResponse(url, HTTPStatus.SEE_OTHER)


def as_a_notice(response: Response) -> Response:
    response.headers.update(_AS_A_NOTICE)
    return response


def as_a_download(file: str) -> dict[str, str]:
    """The header that names it. The browser replaces what its system allows in no file's name."""
    return {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file, safe='')}"}


def refused(request: Request, error: BrosokError) -> Response:
    """As JSON, as a notice on the present page, or as a page of its own, whichever was asked for."""
    status = error.status if isinstance(error, Refusal) else HTTPStatus.UNPROCESSABLE_ENTITY
    if isinstance(error, InTheBin):
        status = HTTPStatus.GONE
    elif isinstance(error, JournalError):
        seat = getattr(request.state, "seat", None)
        status = HTTPStatus.INTERNAL_SERVER_ERROR
        if not (seat and seat.viewer.is_master):  # the cause names a file on the host's disk
            error = Refusal(status)
    text = error.say(language_of(request))
    response: Response
    if request.scope["path"].startswith("/api/"):
        lines = answers_json(error.whole_answers, language_of(request))
        body = {"refused": True, "text": printable(text)} | ({"answers": lines} if lines else {})
        response = JSONResponse(body, status)
    elif status is HTTPStatus.MISDIRECTED_REQUEST:
        response = Response(text, status, media_type="text/plain")
    elif "hx-request" in request.headers:
        template = "parts/proposals" if isinstance(error, Unconfirmed) else "parts/refusal"
        answers = getattr(request.state, "answers", ())
        response = as_a_notice(page(request, template, status, error=error, text=text, answers=answers))
    else:
        response = page(request, "refused", status, text=text, code=int(status))
    if status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
        response.headers["Retry-After"] = "2"
    return response


def _as_id(text: str) -> str:
    """Users' text in an element's id, which scripts put into selectors as it is."""
    return re.sub(r"[^\w-]", lambda odd: f"-{ord(odd[0]):x}-", text)


def _as_qr_code(link: str) -> Markup:
    return Markup(segno.make_qr(link).svg_inline(omitsize=True, light="#fff", svgclass="qr"))


@cache
def _templates(language: Language) -> Environment:
    """Anything sayable may be put straight into a template: it is said, and then escaped like all text."""

    def said(value: object) -> str:
        return printable(spell(value, language))

    def finished(value: Any) -> Any:
        return said(value) if hasattr(type(value), "say") or isinstance(value, tuple) else value

    def titled(value: object) -> str:
        return capitalised(said(value))

    environment = Environment(
        loader=PackageLoader("brosok.web"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=finished,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(t=say, table_says=table_says, language=language, table_url=table_url)
    environment.globals.update(permissions=Permission, sides=Side, extents=Extent, forms=PostFormat)
    environment.globals.update(help_for=help_for, image_widths=IMAGE_WIDTHS)
    environment.filters.update(said=said, titled=titled, percent=Percent, as_id=_as_id, number=number_of)
    environment.filters.update(present_name=present_name, in_words=in_words, qr=_as_qr_code)
    environment.filters["blocks"] = partial(blocks_of, language=language)
    return environment
