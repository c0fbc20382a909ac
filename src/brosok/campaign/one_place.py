"""A campaign as it looks from one place, for a door that posts or prompts for each apart."""

from dataclasses import replace
from itertools import islice

from brosok.campaign.campaign import PAGE, Campaign
from brosok.campaign.commands.travel import known_place
from brosok.campaign.model.places import Places
from brosok.campaign.model.roles import GAME_MASTER, SPECTATOR, Viewer
from brosok.campaign.views.replies import LogEntry, log_entry
from brosok.language import Name


class OnePlace(Campaign):
    """Everyone who may be is turned to this place, and the spectator is an onlooker there.

    So only the game master may be given one. It shares the campaign's journal, and is not closed apart from it.
    The onlooker's log has the game master's numbers, which are not for a post to show.
    """

    def __init__(self, campaign: Campaign, place: str) -> None:
        """`place` is a `PlaceTab.name`, or a name as it was typed."""
        with campaign.transaction(GAME_MASTER) as tx:
            found = place if place in tx.places.names else known_place(tx, Name(text=place))
        vars(self).update(vars(campaign))
        self.place = found

    def _place_of(self, viewer: Viewer, places: Places) -> str:
        return (
            self.place if viewer == SPECTATOR or self.place in places.open_to(viewer) else places.of(viewer)
        )

    def cursor(self, viewer: Viewer, revision: int | None = None) -> int:
        return super().cursor(GAME_MASTER if viewer == SPECTATOR else viewer, revision)

    def log(self, viewer: Viewer, after: int = 0, limit: int = PAGE) -> list[LogEntry]:
        """Those entries of the viewer's that are of this place, or of the whole table."""
        with self.transaction(viewer) as tx:
            is_a_post = viewer == SPECTATOR
            reader = GAME_MASTER if is_a_post else viewer
            numbers = range(after, tx.journal.length(reader))
            pages = (page for number in numbers for page in tx.journal.pages(reader, number, 1))
            own = ((n, x) for n, x in pages if x.place == self.place or x.concerns_all)
            seen = (page for page in own if not is_a_post or page[1].readers is None)
            return [
                replace(log_entry(tx, 0 if is_a_post else n, x), number=n) for n, x in islice(seen, limit)
            ]

    def _mark_of(self, viewer: Viewer) -> str:
        return f"place:{self.place}:{viewer.tag}"
