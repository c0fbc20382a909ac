"""The log as a forum post. It is always an onlooker's, so that no secret can be pasted by mistake."""

from collections.abc import Sequence
from enum import StrEnum
from http import HTTPStatus
from typing import NamedTuple

from brosok.campaign import SPECTATOR, Campaign, LogEntry, OnePlace
from brosok.engine import Order
from brosok.render import PostFormat, log_posts, table_post
from brosok.web.access import Seat
from brosok.web.limits import charge
from brosok.web.refusals import Refusal
from brosok.wording import Language

MOST_ENTRIES = 2000
_ENTRIES_IN_A_REQUEST = 20
"""A long post takes so much more of the viewer's allowance."""


class Extent(StrEnum):
    NEW = "new"
    LAST = "last"
    ALL = "all"
    STATUS = "status"
    CUSTOMS = "customs"


class Posts(NamedTuple):
    texts: list[str]
    last: int = 0
    """The number of the last entry in them; 0 if to mark that would pass over any unposted."""
    is_cut: bool = False


def posted_from(seat: Seat, place: str | None) -> Campaign:
    """With no place named, the post is of what spectators have seen."""
    if place and not seat.viewer.is_master:
        raise Refusal(HTTPStatus.FORBIDDEN)
    return OnePlace(seat.campaign, place) if place else seat.campaign


def posts_of(seat: Seat, campaign: Campaign, extent: Extent, form: PostFormat, language: Language) -> Posts:
    if extent in (Extent.STATUS, Extent.CUSTOMS):
        return Posts([table_post(campaign.run(Order.of(extent.value), by=SPECTATOR).notes, form, language)])
    last, mark = campaign.cursor(SPECTATOR), campaign.posted(SPECTATOR)
    after = mark if extent is Extent.NEW else _before_the_last(campaign, last) if extent is Extent.LAST else 0
    length = min(last - after, MOST_ENTRIES)
    charge(seat.site.readers, seat.credential, length // _ENTRIES_IN_A_REQUEST)
    entries = campaign.log(SPECTATOR, after, MOST_ENTRIES)
    end = entries[-1].number if entries and after <= mark else 0
    told = entries if extent is Extent.ALL else standing(entries)
    return Posts(log_posts(told, form, language), end, len(entries) == MOST_ENTRIES and 0 < end < last)


def standing(entries: Sequence[LogEntry]) -> list[LogEntry]:
    """Without those that a later one of them has taken back. An undone amendment takes back nothing."""
    void: set[int] = set()
    for each in reversed(entries):
        if each.number not in void:
            void.update(each.cancels)
    return [each for each in entries if each.number not in void]


def _before_the_last(campaign: Campaign, cursor: int) -> int:
    """The last that a post tells of. The log of one place has gaps in its numbers."""
    for depth in (_ENTRIES_IN_A_REQUEST, MOST_ENTRIES):
        start = max(0, cursor - depth)
        told = [each.number for each in campaign.log(SPECTATOR, start, depth) if each.is_for_posts]
        if told[1:]:
            break
    return [start, start, *told][-2]
