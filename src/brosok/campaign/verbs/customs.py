"""`customs`: how this table's game differs from the book's."""

from brosok.campaign.verbs.desk import Desk, query, section
from brosok.campaign.verbs.reactions import deadline_in_words
from brosok.campaign.verbs.seats import permissions_in_words
from brosok.campaign.verbs.values import field_title, figures_in_words, value_in_words
from brosok.campaign.words import say
from brosok.engine import Note
from brosok.engine.catalogue import HOUSE_RULES
from brosok.files.edits import differences
from brosok.wording import Joined


@query
def customs(desk: Desk) -> list[Note]:
    world = desk.world
    rows: list[tuple[object, object]] = [
        (
            Joined(tuple(field_title(world, key) for key in path), ", "),
            say("customs.ruling", value=value_in_words(world, now), usual=value_in_words(world, usual)),
        )
        for path, usual, now in differences(world.system.rulings(), world.rulings)
    ]
    rows += [
        (each.name, figures_in_words(world, each.value))
        for each in world.catalogue.shelf(HOUSE_RULES).values()
    ]
    table = [(None, permissions_in_words(desk.table.allowed)), (None, deadline_in_words(desk.table.deadline))]
    return section(say("customs.title"), [*(rows or [(None, say("customs.by_the_book"))]), *table])
