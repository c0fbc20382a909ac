"""What a game that is written from nothing needs before it can be played, each before what names it."""

from brosok.engine import AnyWorld
from brosok.web.workshop.subjects import RULINGS, has_rulings_to_write

_IN_ORDER = ("values", RULINGS, "weapons", "abilities", "creatures")


def first_steps(world: AnyWorld) -> dict[str, bool]:
    """By shelf, whether it is begun. There are none once the game has somebody to meet and something to do."""
    begun = {shelf: bool(world.catalogue.shelf(shelf)) for shelf in _IN_ORDER}
    if not has_rulings_to_write(world) or (begun["abilities"] and begun["creatures"]):
        return {}
    return begun | {RULINGS: world.rulings != world.system.rulings()}
