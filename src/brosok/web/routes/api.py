"""The JSON API. A route's docstring is its description in the OpenAPI document."""

from dataclasses import replace
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool

from brosok import dice
from brosok.campaign import GAME_MASTER, Reply, Viewer
from brosok.campaign.campaign import PAGE
from brosok.campaign.journal.home import campaign_path
from brosok.campaign.journal.titles import title_of
from brosok.files.games import find_game
from brosok.hosting.founding import found
from brosok.language.values import LONGEST_COMMAND
from brosok.render import PostFormat
from brosok.web import links, shapes
from brosok.web.access import Anyone, AnySeat, Host, KnownWorld, MastersSeat, anyone, held, tables_of
from brosok.web.commands import give
from brosok.web.posts import Extent, posted_from, posts_of
from brosok.web.refusals import Refusal
from brosok.web.routes.files import exported
from brosok.web.site import TheSite, language_of
from brosok.web.streams import stream
from brosok.wording import Language

_BEARER = HTTPBearer(auto_error=False, description="The token at the end of an invitation link.")

_REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": shapes.RefusalJson, "description": "Nothing changed."}
}

open_to_all = APIRouter(prefix="/api", tags=["dice"], responses=_REFUSED, dependencies=[Depends(anyone)])
tables = APIRouter(
    prefix="/api/campaigns", tags=["campaigns"], responses=_REFUSED, dependencies=[Depends(_BEARER)]
)


async def _language(request: Request, lang: Language | None = None) -> Language:
    return language_of(request)


Spoken = Annotated[Language, Depends(_language)]


@open_to_all.get("/roll")
def roll(expression: str, language: Spoken) -> dict[str, Any]:
    """As `brosok roll --json`."""
    return dice.roll(expression).to_json(language)


@open_to_all.get("/odds")
async def odds(site: TheSite, asker: Anyone, expression: str) -> dict[str, Any]:
    """As `brosok odds --json`."""
    return await site.public_odds.run(_odds, expression, asker=asker)


def _odds(expression: str) -> dict[str, Any]:
    return dice.odds(expression).to_json()


@tables.get("", dependencies=[Depends(anyone)])
def campaigns(request: Request) -> list[shapes.CampaignJson]:
    """Those that the token admits to."""
    if not (invitations := held(request)):
        raise Refusal(HTTPStatus.UNAUTHORIZED)
    admitted = tables_of(invitations).items()
    return [_listed(name, viewer) for name, viewer in admitted]


def _listed(name: str, viewer: Viewer) -> shapes.CampaignJson:
    return shapes.CampaignJson(name=name, title=title_of(campaign_path(name)), viewer=shapes.Who.of(viewer))


@tables.post("", status_code=HTTPStatus.CREATED)
def create(_: Host, new: shapes.NewCampaign, language: Spoken) -> shapes.CampaignJson:
    """Only with the token that `brosok serve` prints."""
    game = find_game(new.system)
    scene = game.demo(language) if new.demo else None
    world, steps = (scene.world, scene.steps) if scene else (game.world(language), ())
    with found(new.name, world, steps) as campaign:
        return _listed(campaign.name, GAME_MASTER)


@tables.get("/{name}")
def state(seat: AnySeat, language: Spoken) -> shapes.StateJson:
    seat.campaign.expire()
    return shapes.StateJson.of(seat.state(), language)


@tables.post("/{name}/commands")
async def command(
    seat: AnySeat,
    given: shapes.CommandJson,
    language: Spoken,
    idempotency_key: Annotated[str | None, Header(max_length=200)] = None,
) -> shapes.ReplyJson:
    """Any table command, `odds` and `forecast` among them."""
    key = given.key or idempotency_key
    before = await run_in_threadpool(seat.ask, "status") if given.only_changes else None
    reply = await give(seat, given.line, given.dice, key and f"api:{key!a}", given.seen)
    return shapes.ReplyJson.of(_since(before, reply) if before else reply, language)


def _since(before: Reply, reply: Reply) -> Reply:
    """With only the characters who differ, unless there is nothing to compare them with."""
    if reply.repeated or reply.place != before.place:
        return reply
    cast = {name: reply.cast.get(name, {}) for name in before.cast | reply.cast}
    return replace(reply, cast={name: x for name, x in cast.items() if x != before.cast.get(name)})


@tables.get("/{name}/log")
def log(
    seat: AnySeat, language: Spoken, after: int = 0, limit: Annotated[int, Query(ge=1, le=PAGE)] = PAGE
) -> list[shapes.LogEntryJson]:
    """Entries are numbered from 1, with no gaps, for each viewer apart."""
    return [shapes.LogEntryJson.of(each, language) for each in seat.campaign.log(seat.viewer, after, limit)]


@tables.get(
    "/{name}/events",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/event-stream": {}}}},
)
async def events(seat: AnySeat) -> Response:
    """Server-sent `change` events with the log's `cursor`: one at once, and one whenever the view changes."""
    return stream(seat, lambda state: {"cursor": state.cursor})


@tables.get("/{name}/verbs")
def verbs(seat: AnySeat, world: KnownWorld, language: Spoken) -> list[shapes.VerbJson]:
    """What the viewer may say, with the parameters of each."""
    return [shapes.VerbJson.of(*each, world, language) for each in seat.campaign.verbs(seat.viewer).items()]


@tables.get("/{name}/completions")
def completions(
    seat: AnySeat, language: Spoken, line: Annotated[str, Query(max_length=LONGEST_COMMAND)] = ""
) -> list[str]:
    """Replacements for the last word of a half-typed command."""
    return seat.campaign.completions(line, seat.viewer, language)


@tables.get("/{name}/post")
def post(
    seat: AnySeat,
    language: Spoken,
    extent: Extent = Extent.ALL,
    form: Annotated[PostFormat, Query(alias="format")] = PostFormat.DM,
    place: str = "",
) -> list[str]:
    """The public log as forum posts. The game master may ask for that of one place."""
    return posts_of(seat, posted_from(seat, place), extent, form, language).texts


@tables.get("/{name}/export")
def export(request: Request, seat: AnySeat) -> Response:
    """As `brosok export`, with only what the viewer may see."""
    return exported(request, seat)


@tables.get("/{name}/invitations")
def invitations(seat: MastersSeat) -> list[shapes.Invited]:
    return [
        shapes.Invited(id=each.id, viewer=shapes.Who.of(each.viewer), issued=each.issued, used=each.used)
        for each in seat.site.invitations.issued(seat.name)
    ]


@tables.post("/{name}/invitations", status_code=HTTPStatus.CREATED)
def invite(request: Request, seat: MastersSeat, seating: shapes.Seating) -> shapes.Link:
    """The token is not stored, and cannot be had again."""
    token = links.invite(seat, seating.role, seating.player)
    return shapes.Link(token=token, link=links.link(links.address(request), token))


@tables.delete("/{name}/invitations/{invitation}", status_code=HTTPStatus.NO_CONTENT)
async def revoke(seat: MastersSeat, invitation: str) -> None:
    await run_in_threadpool(links.revoke, seat, invitation)
    seat.site.live.ring(seat.name)
