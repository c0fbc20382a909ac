"""A game's sheet as a form, and that form as the text of an application."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from itertools import zip_longest
from typing import Any, get_args, get_origin

from brosok.campaign.views.values import field_title
from brosok.engine import AnyWorld, FrozenMap, Range, Shelf
from brosok.engine.marks import Shape, fields_of, shape_of
from brosok.files.forms import asked_fields
from brosok.records.plain import dump
from brosok.web.posted import Fields

_MOST_TICKS = 24
"""A longer shelf is not shown as boxes to tick."""


class Widget(StrEnum):
    CHOICE = auto()
    NUMBER = auto()
    FLAG = auto()
    TEXT = auto()
    LIST = auto()
    SCORES = auto()


@dataclass(frozen=True)
class Question:
    name: str
    title: object
    widget: Widget
    choices: dict[str, object]
    range: Range
    value: Any
    """As plain data."""

    def answer(self, fields: Fields) -> object:
        """Numbers stay as they were typed: the reader of sheets says what is wrong with them."""
        key = f"sheet.{self.name}"
        match self.widget:
            case Widget.FLAG:
                return bool(fields.one(key))
            case Widget.LIST:
                return [
                    line.strip() for text in fields.all(key) for line in text.splitlines() if line.strip()
                ]
            case Widget.SCORES:
                names, scores = (
                    [v.strip() for k, v in fields.pairs if k == each] for each in (f"{key}.of", key)
                )
                return {name: score for name, score in zip_longest(names, scores) if name and score}
        return fields.one(key)


def questions(world: AnyWorld, start: Mapping[str, Any] = FrozenMap()) -> Iterator[Question]:
    """`start` holds the figures of a ready-made character to begin from."""
    sheet = world.system.sheet
    shapes = fields_of(sheet)
    for name in asked_fields(world.system):
        widget, choices = _widget(world, shapes[name])
        value = dump(start.get(name, getattr(sheet, name, None)))
        if widget:
            bounds = shapes[name].mark(Range) or Range()
            yield Question(name, field_title(world, name), widget, choices, bounds, value)


def application(world: AnyWorld, fields: Fields) -> str:
    """What was pasted, or else the answers as a sheet in JSON, which is YAML too."""
    if fields.one("pasting"):
        return fields.one("form")
    answers = {each.name: each.answer(fields) for each in questions(world)}
    given = {name: answer for name, answer in answers.items() if answer not in ("", [], {})}
    return json.dumps({"name": fields.one("sheet.name")} | given, ensure_ascii=False, indent=1)


def _widget(world: AnyWorld, shape: Shape) -> tuple[Widget | None, dict[str, object]]:
    kind = shape.types[0]
    if get_origin(kind) is tuple:
        choices = _choices(world, shape_of(get_args(kind)[0]))
        return Widget.LIST, choices if len(choices) <= _MOST_TICKS else {}
    if get_origin(kind) is FrozenMap:
        keys, values = map(shape_of, get_args(kind))
        return (Widget.SCORES if values.types == (int,) else None), _choices(world, keys)
    if choices := _choices(world, shape):
        return Widget.CHOICE, choices
    return {bool: Widget.FLAG, int: Widget.NUMBER, float: Widget.NUMBER, str: Widget.TEXT}.get(kind), {}


def _choices(world: AnyWorld, shape: Shape) -> dict[str, object]:
    if shelves := [world.catalogue.shelf(mark.name) for mark in shape.marks if isinstance(mark, Shelf)]:
        return {key: entry.name for shelf in shelves for key, entry in shelf.items()}
    enums = (kind for kind in shape.types if isinstance(kind, type) and issubclass(kind, Enum))
    return {str(member.value): world.system.say.of(member) for kind in enums for member in kind}
