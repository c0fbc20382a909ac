"""`status` and `sheet`: the present state."""

from brosok.campaign.commands.declaring import query
from brosok.campaign.commands.transaction import Transaction
from brosok.campaign.views.sheets import Rows, card_rows, in_turn_order, is_known, moment, summary
from brosok.campaign.views.values import value_in_words
from brosok.campaign.words import say
from brosok.engine import Character, Note, section
from brosok.errors import BrosokError
from brosok.wording import Joined


@query
def status(tx: Transaction) -> list[Note]:
    world, view = tx.world, tx.view
    rows: Rows = []
    for character in in_turn_order(world):
        player = tx.table.owners.get(character.name)
        line = Joined(
            (summary(world, character, view), say("role.played_by", player=player) if player else ""), " · "
        )
        rows.append((character.name, line))
    notes = section(moment(world), rows or [(None, say("table.nobody"))])
    for pause in tx.table.pauses.values():
        if is_known(pause, view):
            options = tuple(map(world.system.say, pause.options.values()))
            how = world[pause.who].private(say("reaction.how", options=options, first=options[-1]))
            notes += section(say("reaction.awaited", name=pause.who), [(None, how)])
    return notes


@query
def sheet(tx: Transaction, target: Character | None = None) -> list[Note]:
    world, own = tx.world, tx.view.characters
    turn = world.fight.turn if world.fight else None
    name = target.name if target else tx.actor or (own[0] if own and turn not in own else turn)
    if name is None:
        raise BrosokError(say("table.whose_sheet", names=tuple(each.name for each in world.cast) or "—"))
    title = Joined((name, value_in_words(world, world[name].side)), " · ")
    return section(title, card_rows(world, world[name], tx.view), "sheet")
