"""Sheets, the builder, and applications that wait."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response

from brosok.campaign import Role
from brosok.campaign.model.table import HandedBack
from brosok.campaign.verbs.approvals import LONGEST_APPLICATION
from brosok.campaign.views.overview import Submitted
from brosok.campaign.views.sheets import card_rows
from brosok.campaign.views.visibility import MASTER_VIEW
from brosok.campaign.words import say as table_says
from brosok.dice import SeededSource, SystemSource
from brosok.engine import AnyWorld, Note, Order, Side, labelled
from brosok.engine.creation import Review
from brosok.errors import BrosokError
from brosok.files.applications import read_applications, review
from brosok.files.forms import random_sheet, ready_made_heroes
from brosok.files.random_sheets import random_values
from brosok.files.worlds import reader_for
from brosok.web.access import AnySeat, KnownWorld, Seat
from brosok.web.builder import answers_in, application
from brosok.web.commands import give
from brosok.web.pages import go_to, page
from brosok.web.posted import Posted
from brosok.web.refusals import Refusal
from brosok.web.sheet_fields import Answers, questions
from brosok.web.tabletop import tabletop
from brosok.web.words import say

router = APIRouter(prefix="/t/{name}/characters", include_in_schema=False)

_SEEDS = 1_000_000


@dataclass(frozen=True)
class Draft:
    """An application with its review and the lines of its sheet, or with why it cannot be read."""

    text: str
    review: Review[Any] | None = None
    rows: tuple[Note, ...] = ()
    fault: object = None


async def _applicants_seat(seat: AnySeat) -> Seat:
    if seat.viewer.role is Role.SPECTATOR:
        raise Refusal(HTTPStatus.FORBIDDEN, say("builder.not_for_spectators"))
    return seat


ApplicantsSeat = Annotated[Seat, Depends(_applicants_seat)]


@router.get("")
def characters(request: Request, seat: AnySeat, world: KnownWorld, who: str | None = None) -> Response:
    top = tabletop(seat)
    cards = [card for card in top.state.cards if card.open and who in (None, card.name)]
    cards.sort(key=lambda card: (card.side != Side.PARTY, not card.own))
    drafts = {player: _draft(world, each.form) for player, each in top.state.applications.items()}
    return page(
        request,
        "characters",
        top=top,
        cards=cards,
        who=who,
        drafts=drafts,
        title=world.system.title_in(world),
    )


@router.get("/new")
def builder(
    request: Request, seat: ApplicantsSeat, world: KnownWorld, start: str = "", seed: int | None = None
) -> Response:
    """`start` is the id of a ready-made character, `paste`, `random`, or `mine` for what was handed in."""
    creation, models = world.system.creation, ready_made_heroes(world)
    answers: Answers | None = {**models[start].figures, "name": "", "base": start} if start in models else {}
    text, returned, can_be_random = "", None, bool(creation or random_values(world))
    if start == "mine" and (own := _own_application(seat)):
        text, returned = own
        answers = answers_in(world, text)
    elif start == "random" and can_be_random:
        if seed is None:  # in the address, so that a reload does not roll another
            return go_to(
                request, f"{seat.url}/characters/new?start=random&seed={SystemSource().face(_SEEDS)}"
            )
        source = SeededSource(seed)
        if creation:
            text, answers = creation.random(source, seat.language), None
        else:
            answers = _with_its_base(world, random_sheet(world, source, seat.language))
    elif start == "paste":
        answers = None
    return page(
        request,
        "builder",
        start=start,
        origin=f"{start}/{Submitted(text).version}{seed or ''}",
        text=text,
        heading=answers,
        returned=returned,
        blank=creation and creation.form(seat.language),
        can_be_random=can_be_random,
        models=models,
        questions=None if answers is None else list(questions(world, answers)),
    )


def _with_its_base(world: AnyWorld, figures: Answers) -> Answers:
    """The builder shows what a ready-made character gives, and knows that one by its id."""
    base = reader_for(world).entry("creatures", figures["base"]) if "base" in figures else None
    return {**base.figures, **figures, "base": base.id} if base else figures


def _own_application(seat: Seat) -> tuple[str, HandedBack | None] | None:
    """The text that this player has handed in, and how it came back if it did."""
    state = seat.state()
    own = [(each.form, None) for each in state.applications.values()]
    returned = [(each.form, each) for each in state.handed_back.values()]
    return None if seat.viewer.is_master else next(iter([*own, *returned]), None)


@router.post("/check")
def check(request: Request, seat: ApplicantsSeat, world: KnownWorld, fields: Posted) -> Response:
    unnamed = not fields.one("pasting") and not fields.one("sheet.name")
    named = fields.plus("sheet.name", say("builder.unnamed").say(seat.language)) if unnamed else fields
    try:
        draft = _draft(world, application(world, named, seat.language))
    except BrosokError as error:
        draft = Draft("", fault=error.message)
    return page(request, "parts/check", draft=draft)


@router.post("/new")
async def hand_in(request: Request, seat: ApplicantsSeat, world: KnownWorld, fields: Posted) -> Response:
    """The game master's character joins at once, faults and all: the builder has shown them."""
    form = application(world, fields, seat.language)
    waived = table_says("application.all").say(seat.language)
    enrolment = Order.of("enrol", form=form, waive=waived)
    order = enrolment if seat.viewer.is_master else Order.of("submit", form=form)
    await give(seat, order, key=fields.key(seat.viewer.tag))
    return go_to(request, f"{seat.url}/characters")


def _draft(world: AnyWorld, text: str) -> Draft:
    if not text.strip():
        return Draft(text, fault=say("builder.paste_here"))
    try:
        reviewed = review(world, read_applications(world, text[:LONGEST_APPLICATION]))[0]
    except BrosokError as error:
        return Draft(text, fault=error.message)
    alone = world.but(cast=(reviewed.sheet,), fight=None)
    return Draft(text, reviewed, MASTER_VIEW.notes(labelled(card_rows(alone, reviewed.sheet, MASTER_VIEW))))
