"""The editor of a sheet: a character's own, a copy of one, or a new one."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from starlette.concurrency import run_in_threadpool

from brosok.engine import AnyWorld
from brosok.language import Command
from brosok.language.choices import choices_of
from brosok.language.commands import check_length
from brosok.web.access import AnySeat, Seat
from brosok.web.commands import check_place, give
from brosok.web.pages import go_to, page
from brosok.web.posted import Fields, LongForm
from brosok.web.sheet_editor.review import Review
from brosok.web.sheet_editor.subjects import Subject
from brosok.web.words import say
from brosok.web.workshop.drafts import posted_draft
from brosok.wording import Language

router = APIRouter(prefix="/t/{name}/sheet", include_in_schema=False)


def _review(seat: AnySeat, fields: LongForm, who: str = "", copy: str = "") -> Review:
    check_place(seat, fields.place)
    return Review(Subject.find(seat, who, copy), seat.language, posted_draft(fields.pairs))


Reviewed = Annotated[Review, Depends(_review)]


@router.get("")
def editor(request: Request, seat: AnySeat, who: str = "", copy: str = "", back: str = "") -> Response:
    """`back` is `characters` if that page is to be returned to, and not the table."""
    subject = Subject.find(seat, who, copy)
    gifts = _gifts(subject.world, seat.language) if subject.sheet and seat.viewer.is_master else None
    form = Review(subject, seat.language).form
    return page(request, "sheets/editor", form=form, gifts=gifts, back=back, back_url=_url(seat, back))


def _gifts(world: AnyWorld, language: Language) -> dict[object, dict[str, object]] | None:
    """What the game's `give` knows, under the title of each shelf. None if it has no such action."""
    action = world.system.actions.get("give")
    item = next((each for each in action.parameters if each.name == "item"), None) if action else None
    if item is None or item.among is None:
        return None
    known, shelves, listed = item.among.choices(world), dict[object, dict[str, object]](), set[str]()
    for shelf in world.system.shelves:
        for entry in world.catalogue.shelf(shelf).values():
            if name := next((each for each in entry.spellings if each in known and each not in listed), None):
                shelves.setdefault(world.system.say(f"shelf.{shelf}"), {})[name] = entry.name
                listed.update(entry.spellings)
    others = choices_of(item, world.system.say, world, language).items()
    rest: dict[str, object] = {name: title for name, title in others if name not in listed}
    return shelves | ({say("editor.other_gifts"): rest} if rest else {})


def _url(seat: Seat, back: str) -> str:
    return f"{seat.url}/characters" if back == "characters" else seat.url


@router.post("/form")
def redrawn(request: Request, found: Reviewed) -> Response:
    return page(request, "workshop/form", form=found.form)


@router.post("/check")
def check(request: Request, found: Reviewed) -> Response:
    return page(request, "sheets/check", form=found.form, found=found)


@router.post("/save")
async def save(request: Request, seat: AnySeat, fields: LongForm, who: str = "", copy: str = "") -> Response:
    """The command is refused if the sheet changes between being read here and being written."""
    key = fields.key(f"{seat.viewer.tag} {request.url.query}")
    if not await run_in_threadpool(seat.campaign.earlier, key, seat.viewer):
        seen = await run_in_threadpool(seat.campaign.cursor, seat.viewer)
        command = await run_in_threadpool(_command, seat, fields, who, copy)
        await give(seat, command, key=key, seen=seen, place=fields.place)
    return go_to(request, _url(seat, fields.one("back")))


def _command(seat: Seat, fields: Fields, who: str, copy: str) -> Command:
    stated = {"count": fields.one("count"), "hidden": bool(fields.one("hidden"))}
    order = _review(seat, fields, who, copy).order(
        **{name: x for name, x in stated.items() if x and x != "1"}
    )
    command = seat.campaign.scope(seat.viewer).command(order)
    check_length(command.verb, len(fields.one("comment")))
    return replace(command, comment=fields.one("comment"), secret=bool(fields.one("secret")))
