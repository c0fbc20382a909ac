"""The scene and its characters in words."""

from brosok.campaign.model.table import Pause, TableState
from brosok.campaign.views.values import value_in_words
from brosok.campaign.views.visibility import View, for_each_reader, wounds_of
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Character
from brosok.engine.clock import time_in_words
from brosok.wording import Joined

Rows = list[tuple[object, object]]


def is_known(pause: Pause, view: View) -> bool:
    """The question of a secret action is known only to the two sides."""
    command = pause.attempt.command
    sides = (pause.who, command.by and command.actor)
    return not command.secret or any(view.admits(Audience.OWNER, name) for name in sides)


def known_questions(table: TableState, view: View) -> list[Pause]:
    """For each character who is asked, the first question that this reader knows of."""
    return [*table.with_questions(each for each in table.questions if is_known(each, view)).pauses.values()]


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


def card_rows(world: AnyWorld, character: Character, view: View) -> Rows:
    seen = view.sheet(world, character)
    closed: Rows = [(say("table.health"), say.of(wounds_of(character)))]
    rows = list(world.system.card(world, seen)) if view.reads(character) else closed
    if seen.conditions:
        rows.append((say("field.conditions"), value_in_words(world, seen.conditions)))
    if seen.at:
        rows.append((say("field.at"), Joined(seen.at, "; ")))
    return rows


def figures(world: AnyWorld, character: Character, view: View) -> tuple[object, ...]:
    """What the game says of an open sheet in one line. Of a closed one, there are only the wounds."""
    commander = world.commander_of(character.name).name
    commanded = () if commander == character.name else (say("role.commanded_by", commander=commander),)
    if view.reads(character):
        return *world.system.summary(world, view.sheet(world, character)), *commanded
    return () if character.is_out else (say.of(wounds_of(character)), *commanded)


def summary(world: AnyWorld, character: Character, view: View) -> Joined:
    conditions = tuple(map(world.condition_title, view.sheet(world, character).conditions))
    side = value_in_words(world, character.side)
    return Joined((side, *figures(world, character, view), conditions), " · ")


def status_line(world: AnyWorld, character: Character) -> object:
    """The summary as an entry keeps it, for whoever reads it later."""
    return for_each_reader(character, lambda view: summary(world, character, view))
