"""The log as a forum post. It is always the spectator's, so that no secret can be pasted by mistake."""

from enum import StrEnum

from brosok.campaign import SPECTATOR
from brosok.engine import Order
from brosok.render import PostFormat, log_posts, table_post
from brosok.web.access import Seat
from brosok.web.limits import charge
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


def posts_of(seat: Seat, extent: Extent, form: PostFormat, language: Language) -> tuple[list[str], int]:
    """The posts, and the number of the last entry in them; 0 if to mark that would pass over any unposted."""
    campaign = seat.campaign
    if extent in (Extent.STATUS, Extent.CUSTOMS):
        return [table_post(campaign.run(Order.of(extent.value), by=SPECTATOR).notes, form, language)], 0
    last, mark = campaign.cursor(SPECTATOR), campaign.posted(SPECTATOR)
    after = mark if extent is Extent.NEW else last - 1 if extent is Extent.LAST else 0
    length = min(last - after, MOST_ENTRIES)
    charge(seat.site.readers, seat.credential, length // _ENTRIES_IN_A_REQUEST)
    entries = campaign.log(SPECTATOR, after, MOST_ENTRIES)
    return log_posts(entries, form, language), entries[-1].number if entries and after <= mark else 0
