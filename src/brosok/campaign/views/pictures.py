"""Which pictures a viewer may see: those of whoever they see unmasked, and of the places open to them."""

from brosok.campaign.journal.pictures import Pictures
from brosok.campaign.model.table import TableState
from brosok.campaign.views.snapshot import Snapshot
from brosok.engine import FrozenMap


def is_in_sight(seen: Snapshot, digest: str) -> bool:
    places = seen.places.open_to(seen.viewer)
    return any(digest in seen.at(place).in_sight().table.pictures for place in places)


def with_kept_pictures(seen: Snapshot) -> TableState:
    """`undo` may have brought back one whose bytes have given way to newer ones."""
    table, image = seen.table, seen.table.map_image
    kept = Pictures(seen.journal).kept_of(table.pictures)
    portraits = FrozenMap(each for each in table.portraits.items() if each[1] in kept)
    return table.but(portraits=portraits, map_image=image if image and image.picture in kept else None)
