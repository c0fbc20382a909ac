"""The scene and its characters in words."""

from collections.abc import Iterable, Iterator, Mapping

from brosok.campaign.model.table import Pause, TableState
from brosok.campaign.views.values import value_in_words
from brosok.campaign.views.visibility import View, for_each_reader, wounds_of
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Audience, Character
from brosok.engine.clock import time_in_words
from brosok.engine.durations import Timer
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import modified
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.timers import condition_in_words
from brosok.engine.homebrew.values import values_of
from brosok.engine.shelves import ABILITIES
from brosok.files.worlds import blank_sheet
from brosok.wording import Joined, Sayable

Rows = list[tuple[object, object]]

_MOST_VALUES_IN_A_LINE = 8


def is_known(pause: Pause, view: View) -> bool:
    """The question of a secret action is known only to the two sides."""
    command = pause.attempt.command
    sides = (pause.who, *(command.performers if command.by else ()))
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
        turn = say(key, round=fight.as_played.round, name=fight.turn, left=left)
    return Joined((turn, time_in_words(world.clock), *world.system.surroundings(world)), " · ")


def card_rows(world: AnyWorld, character: Character, view: View) -> Rows:
    seen, world = view.sheet(world, character), view.world(world)
    closed: Rows = [(say("table.health"), _wounds_in_words(character))]
    rows = [*_open_rows(world, seen)] if view.reads(character) else closed
    if seen.conditions:
        rows.append((say("field.conditions"), tuple(conditions_of(world, seen).values())))
    if seen.at:
        rows.append((say("field.at"), Joined(seen.at, "; ")))
    return rows


def _wounds_in_words(character: Character) -> Sayable:
    wounds = wounds_of(character)
    return say(f"object.{wounds}") if character.is_object else say.of(wounds)


def _open_rows(world: AnyWorld, sheet: Character) -> Iterator[tuple[object, object]]:
    rows = world.system.card(world, modified(world, sheet))
    if sheet.is_object:
        yield from _object_rows(world, sheet, rows)
        return
    yield from rows
    yield from _value_rows(world, sheet)
    if abilities := abilities_of(world, sheet):
        yield say("effect_key.abilities"), tuple(_ability(world, sheet, key) for key in abilities)
    yield from _text_rows(sheet)


def _object_rows(world: AnyWorld, sheet: Character, rows: Iterable[tuple[object, object]]) -> Rows:
    """Its HP, and whatever it has that a blank sheet has not. A door has no charisma to speak of."""
    blank = blank_sheet(world, sheet.name)
    usual = [*world.system.card(world, blank.but(hp=-1, max_hp=0)), *_value_rows(world, blank)]
    own = [row for row in (*rows, *_value_rows(world, sheet)) if row not in usual]
    return own + _text_rows(sheet)


def _value_rows(world: AnyWorld, sheet: Character) -> Rows:
    return [(each.title, each.amount) for each in values_of(world, sheet).values()]


def _text_rows(sheet: Character) -> Rows:
    text = sheet.homebrew and sheet.homebrew.effects.text
    return [(say("effect_key.text"), text)] if text else []


def conditions_of(world: AnyWorld, sheet: Character) -> dict[str, Sayable]:
    """By id, each with the time that it has left."""
    return {str(each): Joined((condition_in_words(world, sheet, each),)) for each in sheet.conditions}


def _ability(world: AnyWorld, sheet: Character, key: str) -> object:
    name, timer = world.catalogue.title(key, ABILITIES), recharges_of(sheet).get(key)
    return say("homebrew.recharging", name=name, left=timer.in_words()) if timer else name


def recharges_of(sheet: Character) -> Mapping[str, Timer]:
    return (sheet.homebrew or NO_HOMEBREW).recharges


def figures(world: AnyWorld, character: Character, view: View) -> tuple[object, ...]:
    """What the game says of an open sheet in one line: of an object, the first thing. A closed one has wounds."""
    commander = world.commander_of(character.name).name
    commanded = () if commander == character.name else (say("role.commanded_by", commander=commander),)
    if view.reads(character):
        seen, world = view.sheet(world, character), view.world(world)
        said = tuple(world.system.summary(world, modified(world, seen)))
        return said[:1] if character.is_object else (*said, *commanded)
    return () if character.is_out else (_wounds_in_words(character), *commanded)


def summary(world: AnyWorld, character: Character, view: View) -> Joined:
    seen, side = view.sheet(world, character), value_in_words(world, character.side)
    own = (
        _homebrew_in_brief(view.world(world), seen)
        if view.reads(character) and not character.is_object
        else ()
    )
    conditions = tuple(conditions_of(world, seen).values())
    return Joined((side, *figures(world, character, view), *own, conditions), " · ")


def _homebrew_in_brief(world: AnyWorld, sheet: Character) -> tuple[object, ...]:
    """Of a long list of values only the pools, and of everyone's abilities only those that are spent."""
    values, common = values_of(world, sheet).values(), index_of(world).common_abilities
    shown = (each for each in values if each.most is not None or len(values) <= _MOST_VALUES_IN_A_LINE)
    abilities = (key for key in abilities_of(world, sheet) if key not in common or key in recharges_of(sheet))
    return (
        tuple(Joined((each.title, each.amount)) for each in shown),
        tuple(_ability(world, sheet, key) for key in abilities),
    )


def status_line(world: AnyWorld, character: Character) -> object:
    """The summary as an entry keeps it, for whoever reads it later."""
    return for_each_reader(character, lambda view: summary(world, character, view))
