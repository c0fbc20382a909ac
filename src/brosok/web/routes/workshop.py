"""The workshop, where the game master writes entries of the catalogue in forms."""

from dataclasses import replace
from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import APIRouter, Depends, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.campaign.views.assumptions import hidden_entries
from brosok.engine import Entry, Order, Range
from brosok.engine.homebrew.index import index_of
from brosok.errors import BrosokError
from brosok.files.catalogues import built_in
from brosok.language import Name
from brosok.language.tokens import quoted
from brosok.language.vocabulary import read_number
from brosok.web.access import KnownWorld, MastersSeat, Seat
from brosok.web.commands import give
from brosok.web.pages import go_to, page
from brosok.web.posted import Fields, LongForm, Posted
from brosok.web.words import say
from brosok.web.workshop.drafts import posted_draft
from brosok.web.workshop.first_steps import first_steps
from brosok.web.workshop.parts import Form
from brosok.web.workshop.review import Review, review
from brosok.web.workshop.subjects import Subject, has_rulings_to_write
from brosok.web.workshop.trials import Setting, players_for, tried

router = APIRouter(prefix="/t/{name}/workshop", include_in_schema=False)

_FIRST_SHELVES = ("creatures", "weapons", "conditions", "abilities", "values", "tables")

Key = Annotated[str, Query(alias="id")]


def _subject(_: MastersSeat, world: KnownWorld, shelf: str = "", key: Key = "", copy: str = "") -> Subject:
    return Subject.find(world, shelf, key, copy)


TheSubject = Annotated[Subject, Depends(_subject)]


def _form(seat: MastersSeat, subject: TheSubject, fields: LongForm) -> Form:
    return Form(subject, posted_draft(fields.pairs), seat.language)


def _review(form: Annotated[Form, Depends(_form)]) -> Review:
    return review(form)


FilledIn = Annotated[Form, Depends(_form)]
Reviewed = Annotated[Review, Depends(_review)]


@router.get("")
def workshop(request: Request, seat: MastersSeat, world: KnownWorld, fields: Posted) -> Response:
    """With a `shelf`, the editor. `back` is the query of another editor, to return to once this one is saved."""
    if shelf := fields.one("shelf"):
        subject = Subject.find(world, shelf, fields.one("id"), fields.one("copy"))
        form = Form(subject, subject.first_draft(seat.language), seat.language)
        return page(
            request, "workshop/editor", form=form, players=players_for(subject), back=fields.one("back")
        )
    return page(
        request,
        "workshop/shelves",
        world=world,
        shelves=sorted(world.system.shelves, key=lambda x: (*_FIRST_SHELVES, x).index(x)),
        hidden=hidden_entries(world),
        published=built_in(world.system),
        has_rulings=has_rulings_to_write(world),
        first_steps=first_steps(world),
        saved=(fields.one("saved"), fields.one("id")),
    )


@router.post("/form")
def redrawn(request: Request, form: FilledIn) -> Response:
    return page(request, "workshop/form", form=form)


@router.post("/check")
def check(request: Request, form: FilledIn, found: Reviewed) -> Response:
    return page(request, "workshop/check", form=form, found=found)


@router.post("/trial")
async def trial(
    request: Request, seat: MastersSeat, subject: TheSubject, fields: LongForm, found: Reviewed
) -> Response:
    if found.world is None:
        return page(request, "workshop/trial", fault=say("trial.waits"))
    try:
        metres = read_number(fields.one("metres") or "0", Range(0))
        setting = Setting(fields.one("actor"), fields.one("target"), metres)
        shown = await seat.site.odds.run(
            tried, found.world, subject.shelf, found.entry, setting, seat.language, asker=seat.asker
        )
        return page(request, "workshop/trial", tried=shown)
    except BrosokError as error:
        return page(request, "workshop/trial", fault=error.message)


@router.post("/save")
async def save(
    request: Request, seat: MastersSeat, form: FilledIn, fields: LongForm, found: Reviewed
) -> Response:
    saved = await run_in_threadpool(_saved, seat, form, found, fields.key(seat.viewer.tag))
    seat.site.live.ring(seat.name)
    query = urlencode({"saved": form.subject.shelf, "id": saved.id if saved else ""})
    return go_to(request, f"{seat.url}/workshop?{quote(fields.one('back'), safe='=&%+') or query}")


def _saved(seat: Seat, form: Form, found: Review, key: str | None) -> Entry | None:
    """The players' log says nothing of an entry that they cannot see."""
    campaign, shelf = seat.campaign, form.subject.shelf
    if campaign.earlier(key, seat.viewer):
        return form.subject.entry or index_of(form.world).entry(shelf, form.name)
    command = campaign.scope(seat.viewer).command(found.order())
    is_hidden = found.world and found.entry and (shelf, found.entry.id) in hidden_entries(found.world)
    campaign.run(replace(command, secret=bool(is_hidden)), by=seat.viewer, key=key, language=seat.language)
    return found.entry


@router.post("/erase")
async def erase(
    request: Request, seat: MastersSeat, fields: Posted, shelf: str = "", key: Key = ""
) -> Response:
    order = Order.of("erase", own_entry=Name(text=key, exact=True), shelf=shelf)
    return await _undoable(request, seat, order, fields)


@router.post("/disclose")
async def disclose(
    request: Request, seat: MastersSeat, fields: Posted, shelf: str = "", key: Key = ""
) -> Response:
    return await _undoable(request, seat, Order.of("disclose", entries=quoted(f"{key} ({shelf})")), fields)


async def _undoable(request: Request, seat: Seat, order: Order, fields: Fields) -> Response:
    reply = await give(seat, order, key=fields.key(f"{seat.viewer.tag} {request.url.query}"))
    cursor = await run_in_threadpool(seat.campaign.cursor, seat.viewer)
    return page(request, "workshop/undoable", reply=reply, cursor=cursor)
