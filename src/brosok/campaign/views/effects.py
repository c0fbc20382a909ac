"""Homebrew's entries in words: what an ability costs and does, how long a condition lasts, what a value is."""

from collections.abc import Iterator, Mapping
from dataclasses import MISSING
from typing import NamedTuple, cast

from brosok.campaign.views.values import figures_in_words, value_in_words
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Character, Entry, Formula, Record
from brosok.engine.durations import Duration, Unit
from brosok.engine.effects import NO_EFFECTS, Effects
from brosok.engine.formulas import path_of
from brosok.engine.homebrew.game_rules import action_named
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.translation import formula_in_words
from brosok.engine.shelves import SHARED_SHELVES, Ability
from brosok.engine.spans import Span, span_in_words
from brosok.engine.steps import (
    ByStep,
    ChangeStep,
    CheckStep,
    ConditionStep,
    DamageStep,
    DoStep,
    EachStep,
    IfStep,
    RepeatStep,
    RollStep,
    SayStep,
    SetStep,
    Step,
    Steps,
    Who,
)
from brosok.engine.tables import Table
from brosok.wording import Joined, Language

Row = tuple[object, object]


def entry_in_words(world: AnyWorld, entry: Entry) -> Joined:
    """Its figures, what it does to whoever bears it, and last its description."""
    value, effects = entry.value, effects_of(entry)
    if type(value) in SHARED_SHELVES.values():
        figures: object = _in_a_line(rule_rows(world, value))
    else:
        figures = figures_in_words(world, value, entry.book)
    return Joined((figures, _in_a_line(rule_rows(world, effects.but(text=None))), effects.text or ""), "; ")


class Line(NamedTuple):
    depth: int
    text: object


def entry_outline(world: AnyWorld, entry: Entry) -> list[Line]:
    """The same without the description, to be read at leisure: steps that branch get lines of their own."""
    value, effects = entry.value, effects_of(entry).but(text=None)
    if isinstance(value, Ability):
        value = value.but(worth=None, main=False)  # these are for tactics and triggers, not for a reader
    if isinstance(value, Table):
        return [Line(int(number > 0), each) for number, each in enumerate(figures_in_words(world, value))]
    if type(value) in SHARED_SHELVES.values():
        figures, branches = _in_a_line(rule_rows(world, value, with_steps=False)), _branches(world, value)
    else:
        figures, branches = Joined(figures_in_words(world, value, entry.book), ", "), []
    head = Joined((figures, _in_a_line(rule_rows(world, effects, with_steps=False))), "; ")
    lines = [Line(0, head)] if head.say(Language.EN) else []
    for title, steps in (*branches, *_branches(world, effects)):
        lines += _outline(world, steps, 0) if isinstance(value, Ability) else _branch(world, title, steps, 0)
    return lines


def _outline(world: AnyWorld, steps: Steps, depth: int) -> Iterator[Line]:
    for step in steps:
        head, branches = _step_alone(world, step), _branches(world, step)
        if isinstance(step, IfStep | EachStep | RepeatStep):
            main = step.then if isinstance(step, IfStep) else step.steps
            yield from _branch(world, head, main, depth)
            branches, inner = branches[bool(main) :], depth
        else:
            yield Line(depth, head)
            inner = depth + 1
        yield from (line for title, each in branches for line in _branch(world, title, each, inner))


def _branch(world: AnyWorld, title: object, steps: Steps, depth: int) -> list[Line]:
    if any(_branches(world, step) for step in steps):
        return [Line(depth, Joined((title, ":"), "")), *_outline(world, steps, depth + 1)]
    said = Joined(tuple(_step_alone(world, step) for step in steps), "; ") if steps else "—"
    return [Line(depth, Joined((title, said), ": "))]


def _branches(world: AnyWorld, record: Record) -> list[tuple[object, Steps]]:
    """The steps that it holds, under the titles of their keys, bands or options."""
    found: list[tuple[object, Steps]] = []
    for name, field in vars(record).items():
        title = world.system.say(f"{record.worded_under}.{name}")
        if _holds_steps(field) and isinstance(field, Mapping):
            found += [
                (Joined((title if name == "every" else "", _key(x))), steps) for x, steps in field.items()
            ]
        elif _holds_steps(field):
            found.append((title, field))
    return found


def _holds_steps(field: object) -> bool:
    if isinstance(field, Mapping):
        return any(isinstance(each, tuple) for each in field.values())
    return isinstance(field, tuple) and any(isinstance(each, Step) for each in field)


def _step_alone(world: AnyWorld, step: Step) -> object:
    """Without its branches."""
    if isinstance(step, RollStep | ByStep):
        formula = formula_in_words(world, step.roll if isinstance(step, RollStep) else step.by)
        roll = Joined((step.as_, formula), " = ") if step.as_ else Joined((say("step.roll"), formula))
        return Joined((roll, say("homebrew.target_rolls"))) if step.roller is Who.TARGET else roll
    if isinstance(step, SayStep):
        return say("homebrew.said", text=step.say)
    who = getattr(step, "who", None)
    if isinstance(step, ChangeStep):
        said = tuple(
            _change(world, name, "" if x.startswith("-") else "+", x) for name, x in step.change.items()
        )
    elif isinstance(step, SetStep):
        said = tuple(_change(world, name, "= ", formula) for name, formula in step.set_.items())
    else:
        said = tuple(map(Joined, rule_rows(world, step.but(who=None) if who else step, with_steps=False)))
    return Joined((said, say(f"homebrew.for_{who}") if who else ""))


def _change(world: AnyWorld, name: str, sign: str, formula: Formula) -> Joined:
    return Joined(
        (index_of(world).label(path_of(name)), Joined((sign, formula_in_words(world, formula)), ""))
    )


def terms_in_words(world: AnyWorld, ability: Ability) -> Joined:
    """What using it takes, apart from what it does."""
    terms = {name: getattr(ability, name) for name in ("needs", "cost", "actions", "range", "recharge")}
    return _in_a_line(rule_rows(world, Ability(**terms)))


def effects_of(entry: Entry) -> Effects:
    own = entry.value.homebrew if isinstance(entry.value, Character) else None
    return own.effects if own else entry.effects or NO_EFFECTS


def rule_rows(world: AnyWorld, record: Record, *, with_steps: bool = True) -> Iterator[Row]:
    """Each key that was stated, with what it says. A flag says nothing beyond its title."""
    for name, field in vars(record).items():
        if field != getattr(type(record), name, MISSING) and (with_steps or not _holds_steps(field)):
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
        case DamageStep(), "from_":
            return tuple(index.label(path_of(each)) for each in record.from_)
        case EachStep(), "each":
            return say(f"homebrew.of_{record.each}")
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


def _duration(world: AnyWorld, duration: Duration) -> object:
    if not duration.formula.isdigit():
        return str(duration)
    count = int(duration.formula) * duration.size
    if duration.unit is Unit.MINUTE:
        return span_in_words(count)
    return say(f"homebrew.{duration.unit}s", n=count)
