"""Portraits, and the image under a map. No typed line can carry a picture, so these changes are not verbs."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brosok.campaign.campaign import Campaign
from brosok.campaign.commands.dispatch import repeated, reported
from brosok.campaign.commands.permissions import own_character
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.journal.pictures import Pictures
from brosok.campaign.model.pictures import MapImage
from brosok.campaign.model.roles import Viewer
from brosok.campaign.views.pictures import is_in_sight
from brosok.campaign.views.replies import Reply
from brosok.campaign.words import say
from brosok.engine import Audience, FrozenMap, Level, Note, Private
from brosok.errors import BrosokError
from brosok.wording import Language

Change = Callable[[Transaction], list[Note]]
"""It alters the table's state, and tells of it."""


class Picture(NamedTuple):
    data: bytes
    pixels: tuple[int, int]


def picture_for(campaign: Campaign, viewer: Viewer, digest: str) -> bytes | None:
    """None alike for one that is kept from the viewer and for one that there is not."""
    with campaign.transaction(viewer) as tx:
        return Pictures(tx.journal).read(digest) if is_in_sight(tx, digest) else None


def make(campaign: Campaign, change: Change, by: Viewer, key: str | None, language: Language) -> Reply:
    """As one entry, which `undo` reverses like any other."""
    with campaign.transaction(by, writing=True) as tx:
        if earlier := repeated(tx, key):
            return earlier
        tx.key, tx.line = key, say("pictures.change").say(language)
        tx.record(change(tx))
        return reported(tx)


def set_portrait(tx: Transaction, names: Sequence[str], picture: Picture | None) -> list[Note]:
    """With no picture, theirs are removed. Nobody hears of one that they could not see."""
    for name in names:
        if not tx.viewer.is_master:
            own_character(tx, name)
        if name not in tx.world:
            raise BrosokError(say("pictures.nobody", name=name))
    others = tx.table.portraits.without(*names)
    if not (names := [name for name in dict.fromkeys(names) if picture or name in tx.table.portraits]):
        raise BrosokError(say("pictures.no_portrait"))
    tx.table = tx.table.but(portraits=others)
    if picture:
        tx.table = tx.table.but(portraits=FrozenMap(others | dict.fromkeys(names, _kept(tx, picture))))
    key = "pictures.portrait_set" if picture else "pictures.portrait_removed"
    concealed = [name for name in names if name in tx.world.hidden or name in tx.world.masks]
    seen = tuple(name for name in names if name not in concealed)
    apart = [Private(say(key, names=(name,)), Audience.OWNER, name) for name in concealed]
    return _told(*[say(key, names=seen)] * bool(seen), *apart)


def set_map_image(tx: Transaction, width: float, picture: Picture | None) -> list[Note]:
    """With no picture, only the scale changes. A first one is centred on those whom the players see."""
    before = tx.table.map_image
    if picture is None:
        tx.table = tx.table.but(map_image=_map_image(tx).but(width=width))
        return _told(say("pictures.map_scaled", width=width))
    points = [each.at for each in tx.world.without_hidden().cast if each.at] or [(0, 0)]
    x, y = (round((min(axis) + max(axis)) / 2) for axis in zip(*points, strict=True))
    tx.table = tx.table.but(map_image=None)
    digest, centre = _kept(tx, picture), before.centre if before else (x, y)
    tx.table = tx.table.but(
        map_image=MapImage(picture=digest, pixels=picture.pixels, width=width, centre=centre)
    )
    return _told(say("pictures.map_set", width=width))


def remove_map_image(tx: Transaction) -> list[Note]:
    _map_image(tx)
    tx.table = tx.table.but(map_image=None)
    return _told(say("pictures.map_removed"))


def _map_image(tx: Transaction) -> MapImage:
    if tx.table.map_image is None:
        raise BrosokError(say("pictures.no_map_image"))
    return tx.table.map_image


def _kept(tx: Transaction, picture: Picture) -> str:
    pictures = Pictures(tx.journal)
    digest = pictures.keep(picture.data)
    pictures.trim({digest}.union(*(tx.at(place).table.pictures for place in tx.places.names)))
    return digest


def _told(*headlines: object) -> list[Note]:
    return [Note("table", Level.OUTCOME, each) for each in headlines]
