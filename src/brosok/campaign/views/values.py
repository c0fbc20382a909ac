"""Any field and any value of a record, in words."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import MISSING
from enum import Enum

from brosok.campaign.words import say
from brosok.dice import Dice
from brosok.engine import AnyWorld, Character, Conditions, Kind, Modifier, Parameter, Record, Side, Table
from brosok.engine.spans import span_in_words
from brosok.records.edits import parts_of
from brosok.wording import Joined, Message, Wording
from brosok.wording.messages import snake_case


def field_title(world: AnyWorld, name: str) -> object:
    key = next(filter(world.system.say.__contains__, (f"field.{name}", f"effect_key.{name}")), None)
    return world.system.say(key) if key else value_in_words(world, name)


def path_in_titles(world: AnyWorld, path: tuple[str, ...]) -> Joined:
    return Joined(tuple(field_title(world, key) for key in path), ", ")


def value_in_words(world: AnyWorld, value: object) -> object:
    match value:
        case None:
            return "—"
        case bool():
            return say("table.yes" if value else "table.no")
        case Enum():
            return world.system.say.of(value)
        case str():
            return world.catalogue.title(value, *world.system.shelves)
        case Dice():
            return str(value)
        case tuple() | Conditions():
            return tuple(value_in_words(world, item) for item in value) or "—"
        case Mapping():
            return tuple(Joined(tuple(value_in_words(world, x) for x in pair)) for pair in value.items())
        case Record():
            name = getattr(value, "name", None)
            return value_in_words(world, name) if name else figures_in_words(world, value) or "—"
    return value


def change_in_words(world: AnyWorld, was: object, now: object) -> Message:
    """Of a list that mostly stays, only what goes and what comes."""
    if isinstance(was, tuple) and isinstance(now, tuple):
        gone, come = _lacking(was, now), _lacking(now, was)
        if (gone or come) and len(was) - len(gone) > 1:
            parts = (("table.taken_away", gone), ("table.put_in", come))
            said = tuple(say(key, what=value_in_words(world, items)) for key, items in parts if items)
            return say("table.line", text=Joined(said, "; "))
    return say("table.change", before=value_in_words(world, was), after=value_in_words(world, now))


def _lacking(items: tuple[object, ...], others: tuple[object, ...]) -> tuple[object, ...]:
    return tuple((Counter(items) - Counter(others)).elements())


def figures_in_words(world: AnyWorld, record: Record, marked: tuple[str, ...] = ()) -> tuple[object, ...]:
    """The fields that differ from their defaults, and those in `marked`, which get an asterisk."""
    if isinstance(record, Table):
        rows = ((str(span), value_in_words(world, row.result)) for span, row in record.spans())
        return (str(record.rolled), *(Joined(row, ": ") for row in rows))
    if isinstance(record, Modifier):
        slot, *facts = (term_in_words(world, word) for word in (record.slot, *record.when))
        where = Joined((slot, *facts, record.test or ""), ": ")
        return (say("table.modifier", value=record.value, sum=where),)
    return tuple(
        Joined((_figure(world, name, value), "*" * (name in marked)), "")
        for name, value in _written(record).items()
        if (name in marked or value != getattr(type(record), name, MISSING))
        and name not in ("name", "max_hp")
    )


def _written(record: Record) -> dict[str, object]:
    """Its figures as people write them. A sheet's values stand among its fields."""
    own = record.homebrew if isinstance(record, Character) else None
    return {**(parts_of(record) or {}), **(own.values if own else {})}


def _figure(world: AnyWorld, name: str, value: object) -> object:
    if value is True:
        return field_title(world, name)
    speaks_for_itself = isinstance(value, Enum) or name == "modifiers"
    return Joined(("" if speaks_for_itself else field_title(world, name), value_in_words(world, value)))


def term_in_words(world: AnyWorld, word: str) -> object:
    """A modifier's slot or fact, which may be the id of any value that the game names."""
    wording = world.system.say
    named = (*wording.entries, *(wording.of(side).key for side in Side))
    keys = (key for key in named if key.startswith("value.") and key.endswith(f".{word}"))
    if word in world.system.named_rolls:
        return field_title(world, word)
    return wording(key) if (key := next(keys, None)) else value_in_words(world, word)


def deadline_in_words(minutes: int | None) -> object:
    return say("reaction.deadline", span=span_in_words(minutes)) if minutes else say("reaction.no_deadline")


def kind_in_words(parameter: Parameter, wording: Wording) -> object:
    """What to type for it. A phrase is worded under its type's name, as `kind.sheet_edits`."""
    if (units := f"units.{parameter.name}") in wording:
        return wording(units)
    is_phrase = parameter.kind is Kind.PHRASE
    name = snake_case(parameter.shape.types[0].__name__) if is_phrase else parameter.kind.name.lower()
    return say(f"kind.{name}")
