"""`catalogue`: what there is to add and to give."""

from brosok.campaign.commands.declaring import query
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.views.values import figures_in_words
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Catalogue, Entry, Note, section
from brosok.engine.catalogue import HOUSE_RULES
from brosok.files.catalogues import built_in, shelf_spellings
from brosok.language import Name
from brosok.language.matching import pick
from brosok.wording import Joined


@query
def catalogue(tx: Transaction, topic: Name | None = None) -> list[Note]:
    """A player gets the published catalogue and the house rules: the rest of the homebrew is yet to be found."""
    published = built_in(tx.world.system).shelves.put(HOUSE_RULES, tx.world.catalogue.shelf(HOUSE_RULES))
    world = tx.world if tx.viewer.is_master else tx.world.but(catalogue=Catalogue(shelves=published))
    return catalogue_pages(world, topic.text if topic else "")


def catalogue_pages(world: AnyWorld, topic: str) -> list[Note]:
    """One shelf with its figures, or the names on all of them."""
    wording = world.system.say
    titles = {shelf: wording(f"shelf.{shelf}") for shelf in world.system.shelves}
    if not topic:
        shelves = {title: world.catalogue.shelf(shelf).values() for shelf, title in titles.items()}
        rows = [(title, tuple(each.name for each in shelf)) for title, shelf in shelves.items() if shelf]
        return section(say("guide.catalogue"), [*rows, (None, say("guide.one_shelf"))])
    shelf = pick(topic, shelf_spellings(world.system), titles, say("guide.no_such_shelf", text=topic))
    lines = [_line(world, entry) for entry in world.catalogue.shelf(shelf).values()]
    return section(say("guide.shelf", shelf=titles[shelf]), [*lines, (None, say("guide.asterisk"))])


def _line(world: AnyWorld, entry: Entry) -> tuple[object, object]:
    name = Joined((entry.name, "*" * bool(entry.book)), "")
    return name, figures_in_words(world, entry.value, entry.book) or "—"
