"""The rule reference as data, for `rules` and the web pages alike. Each ruling is as it stands in a world."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from brosok.campaign.views.values import field_title, value_in_words
from brosok.engine import AnyWorld, Origin, Ruling, fields_of
from brosok.records.plain import dump


@dataclass(frozen=True)
class Setting:
    key: str
    title: object
    text: object
    origin: Origin
    value: str
    """As it is typed."""
    said: object
    usual: object
    """None if it has not been changed."""
    choices: dict[str, object]


@dataclass(frozen=True)
class Rule:
    id: str
    title: object
    text: object
    examples: list[object]
    settings: list[Setting]


def rules_of(world: AnyWorld) -> list[Rule]:
    wording, actions = world.system.say, world.system.actions.values()
    return [
        Rule(
            id=rule,
            title=wording(f"{rule}.title"),
            text=wording(f"{rule}.text"),
            examples=[wording(f"example.{verb.id}") for verb in actions if verb.rule == rule],
            settings=list(_settings(world, rule)),
        )
        for rule in world.system.all_rules
    ]


def _settings(world: AnyWorld, rule: str) -> Iterator[Setting]:
    for name, shape in fields_of(world.system.rulings).items():
        ruling, kind = shape.mark(Ruling), shape.types[0]
        if ruling is None or ruling.rule != rule:
            continue
        value, usual = getattr(world.rulings, name), getattr(world.system.rulings, name)
        is_enum = isinstance(kind, type) and issubclass(kind, Enum)
        options = tuple(kind) if is_enum else (True, False) if kind is bool else ()
        yield Setting(
            key=name,
            title=field_title(world, name),
            text=world.system.say(f"ruling.{name}"),
            origin=ruling.origin,
            value=_typed(value),
            said=value_in_words(world, value),
            usual=None if value == usual else value_in_words(world, usual),
            choices={_typed(each): value_in_words(world, each) for each in options},
        )


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(dump(value))
