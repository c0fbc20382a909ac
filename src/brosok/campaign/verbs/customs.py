"""`customs`: how this table's game differs from the book's."""

from brosok.campaign.commands.declaring import query
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.verbs.seats import permissions_in_words
from brosok.campaign.views.values import deadline_in_words, field_title, figures_in_words, value_in_words
from brosok.campaign.words import say
from brosok.engine import Note, section
from brosok.engine.catalogue import HOUSE_RULES
from brosok.records.edits import differences
from brosok.wording import Joined


@query
def customs(tx: Transaction) -> list[Note]:
    world = tx.world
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
    table = [(None, permissions_in_words(tx.table.allowed)), (None, deadline_in_words(tx.table.deadline))]
    return section(say("customs.title"), [*(rows or [(None, say("customs.by_the_book"))]), *table])
