"""Homebrew's entries in words: what an ability costs and does, how long a condition lasts, what a value is."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import MISSING
from functools import cache
from typing import cast

from brosok.campaign.views.values import figures_in_words, value_in_words
from brosok.campaign.words import say
from brosok.dice.formulas import FUNCTIONS
from brosok.dice.wording import say as dice_wording
from brosok.engine import AnyWorld, Character, Entry, Formula, Record
from brosok.engine.durations import Duration, Unit
from brosok.engine.effects import NO_EFFECTS, Effects
from brosok.engine.formulas import path_of
from brosok.engine.homebrew.game_rules import action_named
from brosok.engine.homebrew.index import index_of
from brosok.engine.shelves import SHARED_SHELVES
from brosok.engine.spans import Span, span_in_words
from brosok.engine.steps import CheckStep, ConditionStep, DoStep, Step, Steps
from brosok.language.tokens import any_of
from brosok.wording import Joined, Language, Text, spell

Row = tuple[object, object]


def entry_in_words(world: AnyWorld, entry: Entry) -> Joined:
    """Its figures, what it does to whoever bears it, and last its description."""
    value, effects = entry.value, effects_of(entry)
    if type(value) in SHARED_SHELVES.values():
        figures: object = _in_a_line(rule_rows(world, value))
    else:
        figures = figures_in_words(world, value, entry.book)
    return Joined((figures, _in_a_line(rule_rows(world, effects.but(text=None))), effects.text or ""), "; ")


def effects_of(entry: Entry) -> Effects:
    own = entry.value.homebrew if isinstance(entry.value, Character) else None
    return own.effects if own else entry.effects or NO_EFFECTS


def rule_rows(world: AnyWorld, record: Record) -> Iterator[Row]:
    """Each key that was stated, with what it says. A flag says nothing beyond its title."""
    for name, field in vars(record).items():
        if field != getattr(type(record), name, MISSING):
            title = world.system.say(f"{record.worded_under}.{name}")
            yield title, "" if field is True else _field(world, record, name, field)


def _in_a_line(rows: Iterator[Row]) -> Joined:
    return Joined(tuple(Joined(row, ": ") for row in rows), "; ")


def _field(world: AnyWorld, record: Record, name: str, field: object) -> object:
    index = index_of(world)
    match record, name:
        case ConditionStep(), "condition":
            title = world.condition_title(index.condition(record.name) or record.name)
            return Joined(("+" if record.is_gained else "−", title), "")
        case CheckStep(), "check":
            return index.label(path_of(record.check))
        case DoStep(), "do" if action := action_named(world.system, record.do):
            return world.system.say(f"verb.{action.id}")
    if isinstance(field, Mapping):
        are_values = name in ("cost", "change", "set_")
        keys = (index.label(path_of(key)) if are_values else _key(key) for key in field)
        return tuple(Joined((key, _said(world, x))) for key, x in zip(keys, field.values(), strict=True))
    return _said(world, field)


def _key(key: object) -> object:
    return span_in_words(key.minutes) if isinstance(key, Span) else str(key)


def _said(world: AnyWorld, field: object) -> object:
    match field:
        case Formula():
            return formula_in_words(world, field)
        case Duration():
            return _duration(world, field)
        case (Step(), *_):
            steps = (Joined(tuple(map(Joined, rule_rows(world, step))), ", ") for step in cast(Steps, field))
            return Joined(("(", Joined(tuple(steps), "; "), ")"), "")
    return value_in_words(world, field)


def formula_in_words(world: AnyWorld, formula: Formula) -> Text:
    """As it was written, with its names and words in the reader's language."""
    return Text(*(_translated(world, formula, language) for language in (Language.RU, Language.EN)))


def _translated(world: AnyWorld, formula: Formula, language: Language) -> str:
    titles = _own_words() | {name: index_of(world).label(path) for name, path in formula.names.items()}
    words = any_of(sorted(titles, key=len, reverse=True))
    return re.sub(rf"(?<![\w.]){words}(?![\w.])", lambda word: spell(titles[word[0]], language), formula)


@cache
def _own_words() -> dict[str, object]:
    """The functions and the words of logic, by each of their spellings."""
    keys = (f"formula.{word}" for word in (*FUNCTIONS, "and", "or", "not"))
    return {spelling: dice_wording(key) for key in keys for spelling in dice_wording.spellings(key)}


def _duration(world: AnyWorld, duration: Duration) -> object:
    if not duration.formula.isdigit():
        return str(duration)
    count = int(duration.formula) * duration.size
    if duration.unit is Unit.MINUTE:
        return span_in_words(count)
    return say(f"homebrew.{duration.unit}s", n=count)
