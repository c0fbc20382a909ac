"""`status` and `sheet`: the present state."""

from brosok.campaign.verbs.desk import Desk, query, section
from brosok.campaign.verbs.values import value_in_words
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Note
from brosok.engine.clock import time_in_words
from brosok.errors import BrosokError
from brosok.wording import Joined


@query
def status(desk: Desk) -> list[Note]:
    world, fight = desk.world, desk.world.fight
    order = fight.order if fight else ()
    cast = sorted(world.cast, key=lambda each: order.index(each.name) if each.name in order else len(order))
    if fight is None:
        moment = say("table.no_fight")
    else:
        left = max(0, fight.actions_of(fight.turn or ""))
        moment = say(
            "table.in_fight" if fight.turn else "table.empty_turn",
            round=fight.round,
            name=fight.turn,
            left=left,
        )
    title = Joined((moment, time_in_words(world.clock), *world.system.surroundings(world)), " · ")
    rows: list[tuple[object, object]] = [(each.name, status_line(world, each)) for each in cast]
    return section(title, rows or [(None, say("table.nobody"))])


@query
def sheet(desk: Desk, target: Character | None = None) -> list[Note]:
    world = desk.world
    name = target.name if target else desk.actor or (world.fight.turn if world.fight else None)
    if name is None:
        raise BrosokError(say("table.whose_sheet", names=tuple(each.name for each in world.cast) or "—"))
    character = world[name]
    rows = list(world.system.card(world, character))
    if character.conditions:
        rows.append((say("field.conditions"), value_in_words(world, character.conditions)))
    if character.at:
        rows.append((say("field.at"), Joined(character.at, "; ")))
    title = Joined((name, value_in_words(world, character.side)), " · ")
    return section(title, [(label, character.private(text)) for label, text in rows], "sheet")


def status_line(world: AnyWorld, character: Character) -> Joined:
    summary = character.private(Joined(tuple(world.system.summary(world, character)), " · "))
    conditions = tuple(map(world.system.say.of, character.conditions))
    return Joined((value_in_words(world, character.side), summary, conditions), " · ")
