"""`--place NAME`."""

from brosok.campaign import GAME_MASTER, SPECTATOR, Campaign, OnePlace, Viewer
from brosok.campaign.commands.travel import known_place
from brosok.campaign.model.places import title_of
from brosok.cli.console import Console
from brosok.cli.options import argument
from brosok.cli.words import say
from brosok.language import Name

PLACE = argument("--place")


def turned_to(campaign: Campaign, place: str | None, viewer: Viewer = GAME_MASTER) -> Campaign:
    """A player chooses among their own places. Whoever has the terminal may put an onlooker in any."""
    if place is None:
        return campaign
    with campaign.transaction(GAME_MASTER if viewer == SPECTATOR else viewer) as tx:
        found = known_place(tx, Name(text=place, exact=True))
    return OnePlace(campaign, found)


def masters_place(campaign: Campaign, place: str | None, console: Console) -> Campaign:
    """For a command that works on one place, and whose output does not say which."""
    if place is None and (places := campaign.all_places).names[1:]:
        everywhere = tuple(map(title_of, places.names))
        console.complain(say("place.taken", place=title_of(places.of(GAME_MASTER)), places=everywhere))
    return turned_to(campaign, place)
