"""Who is asking: a cookie or a bearer token becomes a seat at one table."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from http import HTTPStatus
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request, Response

from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, Overview, PlaceTab, Reply, Viewer
from brosok.campaign.journal.home import campaign_names, campaign_path
from brosok.campaign.views.notebook import NOTEBOOK
from brosok.engine import AnyWorld, Order
from brosok.errors import BrosokError
from brosok.hosting.invitations import Invitation
from brosok.web.guards import bearer_token
from brosok.web.limits import charge
from brosok.web.refusals import Refusal
from brosok.web.site import Site, language_of, site_of
from brosok.web.words import say
from brosok.web.workers import Asker
from brosok.wording import Language

_COOKIE = "brosok-"
_LONGEST_COOKIE = timedelta(days=400)
"""The most that browsers allow. Each visit to the table starts it anew."""
_MOST_COOKIES = 180
"""As many as a browser keeps for one site."""
_WATCHING = re.compile(r"(.+)@([0-9a-f]{16})")
"""A table's name in an address, and whose view of it the game master asks for. Each tab has its own."""


@dataclass(frozen=True)
class Credential:
    secret: str
    is_token: bool = False

    def invitation(self, site: Site) -> Invitation | None:
        if self.is_token:
            with suppress(BrosokError):
                return site.invitations.redeem(self.secret)
        elif invitation := site.invitations.session(self.secret):
            site.invitations.mark_used(invitation)  # only a browser comes back with the cookie
            return invitation
        return None


@dataclass(frozen=True)
class Seat:
    site: Site
    name: str
    campaign: Campaign
    invitation: Invitation
    credential: Credential
    language: Language
    watched: Viewer | None = None
    """Whose view the game master is looking at. Nothing can be done from such a seat."""

    @property
    def viewer(self) -> Viewer:
        return self.watched or self.invitation.viewer

    @property
    def viewers(self) -> list[Viewer]:
        """All who have a view of their own. It is for the game master alone."""
        players = (each for each in (*self.campaign.players(), *self.campaign.invited()) if each.name)
        return [GAME_MASTER, *dict.fromkeys(players), SPECTATOR]

    @property
    def title(self) -> str:
        return self.campaign.title

    @property
    def url(self) -> str:
        return self.url_as(self.watched or GAME_MASTER)

    def url_as(self, viewer: Viewer) -> str:
        return table_url(self.name) + ("" if viewer.is_master else f"@{_digest(viewer)}")

    @property
    def asker(self) -> Asker:
        return (self.invitation.id,)

    def state(self) -> Overview:
        state = self.campaign.state(self.viewer)
        return _without_notes(state) if self.watched else state

    @property
    def places(self) -> tuple[PlaceTab, ...]:
        return self.campaign.places(self.viewer)

    @property
    def editor(self) -> object:
        """The title of the game's editor, if it has one for this viewer."""
        with suppress(BrosokError):  # the page that tells of a damaged campaign has a header too
            if self.viewer.is_master and "outline.title" in (wording := self.campaign.world.system.say):
                return wording("outline.title")
        return None

    def ask(self, verb_id: str) -> Reply:
        """The answer to a question that needs nothing more said."""
        return self.campaign.run(Order.of(verb_id), by=self.viewer)

    def is_revoked(self) -> bool:
        return self.credential.invitation(self.site) is None


def table_url(name: str) -> str:
    return f"/t/{quote(name)}"


def _without_notes(state: Overview) -> Overview:
    """What a player has noted down is not for the game master who looks at the table as they do."""
    cards = (replace(x, rows=tuple(row for row in x.rows if row.rule != NOTEBOOK)) for x in state.cards)
    return replace(state, cards=tuple(cards), notebook=())


def _digest(viewer: Viewer) -> str:
    """A player's name may hold what a path cannot."""
    return hashlib.sha256(viewer.tag.encode()).hexdigest()[:16]


def cookie_name(campaign: str | None) -> str:
    """One for each campaign, so that one browser can sit at several tables."""
    return _COOKIE + ("host" if campaign is None else hashlib.sha256(campaign.encode()).hexdigest()[:12])


def keep_session(request: Request, response: Response, campaign: str | None, secret: str) -> None:
    by_proxy = f"https://{request.headers.get('host')}" == site_of(request).reach.way.address
    secure = request.url.scheme == "https" or by_proxy
    age = int(_LONGEST_COOKIE.total_seconds())
    response.set_cookie(cookie_name(campaign), secret, age, secure=secure, httponly=True, samesite="lax")


def held(request: Request) -> list[Invitation]:
    """Every invitation that the request proves."""
    return [invitation for _, invitation in _proven(request, _cookies(request))]


def _cookies(request: Request) -> list[str]:
    return [name for name in request.cookies if name.startswith(_COOKIE)][:_MOST_COOKIES]


def tables_of(invitations: list[Invitation]) -> dict[str, Viewer]:
    """A seat of one's own comes before the host's."""
    ranked = sorted(invitations, key=lambda each: each.campaign is not None)
    names = campaign_names() if invitations else []
    return {name: each.viewer for each in ranked for name in names if each.admits_to(name)}


def _proven(request: Request, cookies: list[str]) -> Iterator[tuple[Credential, Invitation]]:
    if (token := bearer_token(request)) is not None:
        credentials = [Credential(token, is_token=True)]
    else:
        credentials = [Credential(request.cookies[name]) for name in cookies if name in request.cookies]
    for credential in credentials:
        if invitation := credential.invitation(site_of(request)):
            yield credential, invitation


def anyone(request: Request) -> Asker:
    """For routes that are open to all. Whoever has an invitation has a rate that no stranger can use up."""
    proven = list(_proven(request, _cookies(request)))
    request.state.is_host = any(invitation.campaign is None for _, invitation in proven)
    if not proven:
        return charge_a_stranger(request)
    credential, invitation = proven[0]
    charge(site_of(request).readers, credential)
    return (invitation.id,)


def charge_a_stranger(request: Request) -> Asker:
    """A tunnel may name no address, or pass on a false one. So what comes through it also shares one limit."""
    site, address = site_of(request), request.client and request.client.host
    is_tunnelled = site.reach.is_tunnel(request.scope["server"][1])
    stranger = (address, hash(request.headers.get("user-agent"))) if is_tunnelled else address
    charge(site.strangers, stranger)
    if is_tunnelled:
        charge(site.tunnelled_strangers, None)
    return "strangers", stranger


def _admitted(request: Request, campaign: str | None) -> tuple[Credential, Invitation]:
    """Whether or not the campaign exists, one who is not let in gets the same answer."""
    site = site_of(request)
    for credential, invitation in _proven(request, [cookie_name(campaign), cookie_name(None)]):
        if invitation.campaign in (None, campaign):
            charge(site.readers, credential)
            if request.method != "GET":
                charge(site.writers, (invitation.id, campaign))
            return credential, invitation
    charge_a_stranger(request)
    raise Refusal(HTTPStatus.UNAUTHORIZED)


def _seat(request: Request, name: str) -> Seat:
    watching = _WATCHING.fullmatch(name)
    name = watching[1] if watching else name
    with suppress(BrosokError):
        name = campaign_path(name).stem
    credential, invitation = _admitted(request, name)
    if not campaign_path(name).exists():
        raise Refusal(HTTPStatus.NOT_FOUND)
    site = site_of(request)
    campaign, language = site.campaign(name), language_of(request)
    seat = request.state.seat = Seat(site, name, campaign, invitation, credential, language)
    if watching:
        seat = request.state.seat = _watching(seat, watching[2])
        if request.method != "GET":
            raise Refusal(HTTPStatus.FORBIDDEN, say("watching.refused"))
    return seat


def _watching(seat: Seat, digest: str) -> Seat:
    if not seat.viewer.is_master:
        raise Refusal(HTTPStatus.FORBIDDEN)
    for viewer in seat.viewers:
        if not viewer.is_master and _digest(viewer) == digest:
            return replace(seat, watched=viewer)
    raise Refusal(HTTPStatus.NOT_FOUND)


AnySeat = Annotated[Seat, Depends(_seat)]


async def _masters_seat(seat: AnySeat) -> Seat:
    if not seat.viewer.is_master:
        raise Refusal(HTTPStatus.FORBIDDEN)
    return seat


def _known_world(seat: AnySeat) -> AnyWorld:
    return seat.campaign.known_world(seat.viewer)


def host(request: Request) -> Invitation:
    _, invitation = _admitted(request, None)
    request.state.is_host = True
    return invitation


Anyone = Annotated[Asker, Depends(anyone)]
KnownWorld = Annotated[AnyWorld, Depends(_known_world)]
MastersSeat = Annotated[Seat, Depends(_masters_seat)]
Host = Annotated[Invitation, Depends(host)]
