"""Invitation links."""

import socket
from contextlib import suppress

from fastapi import Request

from brosok.campaign import Role, Viewer
from brosok.campaign.words import say as table_says
from brosok.errors import BrosokError
from brosok.web.access import Seat
from brosok.web.settings import is_loopback
from brosok.web.site import site_of
from brosok.web.words import say

MOST_INVITATIONS = 200


def invite(seat: Seat, role: Role, player: str) -> str:
    """A new token for this table."""
    viewer = Viewer.player(player) if role is Role.PLAYER else Viewer(role)
    if viewer.key in (*table_says.spellings("role.nobody"), *table_says.spellings("value.role.spectator")):
        raise BrosokError(table_says("role.reserved_name", name=player))
    if len(seat.site.invitations.issued(seat.name)) >= MOST_INVITATIONS:
        raise BrosokError(say("seats.too_many", most=MOST_INVITATIONS))
    return seat.site.invitations.issue(seat.name, viewer)


def revoke(seat: Seat, invitation_id: str) -> None:
    invitations = seat.site.invitations
    invitations.revoke(*(each for each in invitations.issued(seat.name) if each.id == invitation_id))


def link(request: Request, token: str) -> str:
    """At the address that others are most likely to reach."""
    settings, base = site_of(request).settings, request.base_url
    if settings.url:
        return f"{settings.url}/join/{token}"
    if is_loopback(base.hostname or "") and not is_loopback(settings.host):
        base = base.replace(hostname=_name_on_the_network())
    return f"{base}join/{token}"


def _name_on_the_network() -> str:
    name = socket.gethostname()
    with suppress(OSError):
        return next((each for each in socket.gethostbyname_ex(name)[2] if not is_loopback(each)), name)
    return name
