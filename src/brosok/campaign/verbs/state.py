"""`status` and `sheet`: the present state."""

from brosok.campaign.commands.transaction import Transaction, query, section
from brosok.campaign.model.table import Pause
from brosok.campaign.views.values import value_in_words
from brosok.campaign.views.visibility import View, for_each_reader, wounds_of
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Character, Note
from brosok.engine.clock import time_in_words
from brosok.errors import BrosokError
from brosok.wording import Joined

Rows = list[tuple[object, object]]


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


def is_known(pause: Pause, view: View) -> bool:
    """The question of a secret action is known only to the two sides."""
    deed = pause.attempt.command
    return not deed.secret or any(
        view.admits(Audience.OWNER, name) for name in (pause.who, deed.by and deed.actor)
    )


def in_turn_order(world: AnyWorld) -> list[Character]:
    order = world.fight.order if world.fight else ()
    return sorted(world.cast, key=lambda each: order.index(each.name) if each.name in order else len(order))


def moment(world: AnyWorld) -> Joined:
    """The round and the turn, the time, and the surroundings."""
    if (fight := world.fight) is None:
        turn = say("table.no_fight")
    else:
        left = max(0, fight.actions_of(fight.turn or ""))
        key = "table.in_fight" if fight.turn else "table.empty_turn"
        turn = say(key, round=fight.round, name=fight.turn, left=left)
    return Joined((turn, time_in_words(world.clock), *world.system.surroundings(world)), " · ")


@query
def sheet(tx: Transaction, target: Character | None = None) -> list[Note]:
    world, own = tx.world, tx.view.characters
    turn = world.fight.turn if world.fight else None
    name = target.name if target else tx.actor or (own[0] if own and turn not in own else turn)
    if name is None:
        raise BrosokError(say("table.whose_sheet", names=tuple(each.name for each in world.cast) or "—"))
    title = Joined((name, value_in_words(world, world[name].side)), " · ")
    return section(title, card_rows(world, world[name], tx.view), "sheet")


def card_rows(world: AnyWorld, character: Character, view: View) -> Rows:
    seen = view.sheet(world, character)
    closed: Rows = [(say("table.health"), say.of(wounds_of(character)))]
    rows = list(world.system.card(world, seen)) if view.reads(character) else closed
    if seen.conditions:
        rows.append((say("field.conditions"), value_in_words(world, seen.conditions)))
    if seen.at:
        rows.append((say("field.at"), Joined(seen.at, "; ")))
    return rows


def summary(world: AnyWorld, character: Character, view: View) -> Joined:
    seen = view.sheet(world, character)
    looks = [] if character.is_out else [say.of(wounds_of(character))]
    figures = world.system.summary(world, seen) if view.reads(character) else looks
    conditions = tuple(map(world.system.say.of, seen.conditions))
    return Joined((value_in_words(world, character.side), *figures, conditions), " · ")


def status_line(world: AnyWorld, character: Character) -> object:
    """The summary as an entry keeps it, for whoever reads it later."""
    return for_each_reader(character, lambda view: summary(world, character, view))
