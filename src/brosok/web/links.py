"""Invitation links."""

from fastapi import Request

from brosok.campaign import Role, Viewer
from brosok.campaign.words import say as table_says
from brosok.errors import BrosokError
from brosok.web.access import Seat
from brosok.web.site import site_of
from brosok.web.words import say

MOST_INVITATIONS = 200


def invite(seat: Seat, role: Role, player: str) -> str:
    """A new token for this table."""
    viewer = Viewer.player(player) if role is Role.PLAYER else Viewer(role)
    if viewer.has_a_reserved_name:
        raise BrosokError(table_says("role.reserved_name", name=player))
    if len(seat.site.invitations.issued(seat.name)) >= MOST_INVITATIONS:
        raise BrosokError(say("seats.too_many", most=MOST_INVITATIONS))
    return seat.site.invitations.issue(seat.name, viewer)


def revoke(seat: Seat, invitation_id: str) -> None:
    invitations = seat.site.invitations
    invitations.revoke(*(each for each in invitations.issued(seat.name) if each.id == invitation_id))


def link(request: Request, token: str) -> str:
    return f"{site_of(request).settings.shared(str(request.base_url).rstrip('/'))}/join/{token}"
