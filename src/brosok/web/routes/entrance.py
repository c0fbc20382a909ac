"""The first page, signing in and out, and new campaigns."""

import re
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from pathlib import PurePath

from fastapi import APIRouter, Depends, Request, Response

from brosok.campaign.archive import damaged_in, lacks_something, lost_pictures_in, spooled_upload
from brosok.campaign.fair.audit import Export
from brosok.campaign.journal.home import campaign_path
from brosok.campaign.journal.titles import TitleTaken, free_title, title_of
from brosok.campaign.words import say as table_says
from brosok.errors import BrosokError
from brosok.files import Scene, read_scenes
from brosok.files.games import Playable, find_game, playable_games
from brosok.files.text import decode
from brosok.hosting.backups import Restored, links_after_an_import
from brosok.hosting.founding import found, restore
from brosok.records.documents import LARGEST_FILE
from brosok.web.access import Host, anyone, charge_a_stranger, cookie_name, keep_session, table_url
from brosok.web.limits import charge
from brosok.web.pages import as_a_notice, go_to, page
from brosok.web.posted import Posted
from brosok.web.routes.campaigns import listing_for
from brosok.web.site import TheSite, language_of
from brosok.web.words import say
from brosok.wording import Language

router = APIRouter(include_in_schema=False)

_PREVIEWER = re.compile(r"bot\b|facebookexternalhit|preview|viber|vkshare|whatsapp", re.IGNORECASE)


@router.get("/", dependencies=[Depends(anyone)])
def home(request: Request) -> Response:
    games = playable_games() if request.state.is_host else []
    scenes = [(game, _demo(game, language_of(request))) for game in games]
    return page(request, "home", listing=listing_for(request), games=scenes)


@router.get("/join/{token}")
def join(request: Request, site: TheSite, token: str, enter: bool = False) -> Response:
    """A messenger that fetches the link for a preview is shown a card, with a button in case it is a person."""
    try:
        invitation = site.invitations.find(token)
    except BrosokError as error:
        charge_a_stranger(request)
        return page(request, "refused", HTTPStatus.UNAUTHORIZED, text=error.message, code=401)
    charge(site.readers, (invitation.id, request.client and request.client.host))
    if not enter and _PREVIEWER.search(request.headers.get("user-agent", "")):
        title = invitation.campaign and title_of(campaign_path(invitation.campaign))
        return page(request, "invitation", title=title)
    response = go_to(request, table_url(invitation.campaign) if invitation.campaign else "/")
    secret = request.cookies.get(cookie_name(invitation.campaign), "")
    if site.invitations.session(secret) != invitation:
        secret = site.invitations.sign_in(invitation)
    keep_session(request, response, invitation.campaign, secret)
    return response


@router.post("/leave", dependencies=[Depends(anyone)])
def leave(request: Request, site: TheSite, fields: Posted) -> Response:
    """From one table, or with none named as the host."""
    cookie = cookie_name(fields.one("campaign") or None)
    site.invitations.sign_out(request.cookies.get(cookie, ""))
    response = go_to(request, "/")
    response.delete_cookie(cookie)
    return response


@router.post("/new")
def new(request: Request, site: TheSite, host: Host, fields: Posted) -> Response:
    game, language = find_game(fields.one("system")), language_of(request)

    def start() -> str:
        scene = game.demo(language) if fields.one("demo") else None
        world, steps = (scene.world, scene.steps) if scene else (game.world(language), ())
        title = free_title(game.title.say(language)) if scene or fields.one("blank") else fields.one("name")
        with found(title, world, steps) as campaign:
            return campaign.name

    try:
        url = table_url(site.once.do(fields.key(host.id), start))
        return go_to(request, f"{url}/workshop" if game.is_blank and not fields.one("demo") else url)
    except TitleTaken as taken:
        if "hx-request" not in request.headers:
            raise
        instead = {"system": game.id, "name": free_title(fields.one("name"))}
        status = HTTPStatus.UNPROCESSABLE_ENTITY
        return as_a_notice(page(request, "parts/title_taken", status, taken=taken, instead=instead))


@router.post("/upload")
def from_a_file(request: Request, site: TheSite, host: Host, fields: Posted) -> Response:
    """An export, or the cast of a scene."""
    file, source = fields.open_file()
    path = PurePath(file)

    def start() -> tuple[Restored, bool]:
        """And whether there is more to say than a program that posts the file needs to hear."""
        if path.suffix.lower() in (".yaml", ".yml"):
            world = read_scenes(decode(source.read(LARGEST_FILE + 1), file), file)[0].world
            with found(free_title(path.stem), world) as campaign:
                return Restored(campaign.name, []), False
        with spooled_upload(source, file) as export:
            return _imported(export, path.stem), lacks_something(export) or "hx-request" in request.headers

    restored, is_reported = site.once.do(fields.key(host.id), start)
    if is_reported:
        return page(request, "parts/restored", restored=restored, keeps_keys=True)
    return go_to(request, table_url(restored.name))


def _imported(export: Export, file_title: str) -> Restored:
    """Under its own title or, if that is taken, under its file's."""
    own, former_name = str(export.get("title") or ""), str(export.get("name") or "")
    is_the_same = re.sub(r"[\W_]", "", own) == re.sub(
        r"[\W_]", "", file_title
    )  # a browser replaces some signs
    title = free_title(own, own if is_the_same else file_title)
    report = [say("damage.restored", name=title)]
    if own and title != own:
        report.append(table_says("title.taken", taken=own, title=title))
    with restore(title, export, named_on_purpose=False, former_name=former_name) as campaign:
        if damaged := damaged_in(export):
            report.append(say("damage.before", numbers=damaged))
        if lost := lost_pictures_in(export):
            report.append(table_says("pictures.lost", n=lost))
        return Restored(campaign.name, [*report, *links_after_an_import(campaign), say("list.same_keys")])


@cache
def _demo(game: Playable, language: Language) -> Scene | None:
    with suppress(OSError):  # a game of someone else's may come without one
        return game.demo(language)
    return None
