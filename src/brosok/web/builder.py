"""A game's sheet as a form, and that form as the text of an application."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import zip_longest
from typing import Any

from brosok.campaign.views.values import field_title
from brosok.engine import AnyWorld, FrozenMap, Range
from brosok.files.forms import asked_fields
from brosok.records.descriptions import Description, ValueKind, describe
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
class SheetField:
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
                return [x.strip() for text in fields.all(key) for x in text.splitlines() if x.strip()]
            case Widget.SCORES:
                names, scores = (
                    [v.strip() for k, v in fields.pairs if k == each] for each in (f"{key}.of", key)
                )
                return {name: score for name, score in zip_longest(names, scores) if name and score}
        return fields.one(key)


def questions(world: AnyWorld, start: Mapping[str, Any] = FrozenMap()) -> Iterator[SheetField]:
    """`start` holds the figures of a ready-made character to begin from."""
    sheet = world.system.sheet
    for name in asked_fields(world.system):
        field = describe(sheet).fields[name]
        widget, choices = _widget(world, field)
        value = dump(start.get(name, getattr(sheet, name, None)))
        if widget:
            yield SheetField(name, field_title(world, name), widget, choices, field.range, value)


def application(world: AnyWorld, fields: Fields) -> str:
    """What was pasted, or else the answers as a sheet in JSON, which is YAML too."""
    if fields.one("pasting"):
        return fields.one("form")
    answers = {each.name: each.answer(fields) for each in questions(world)}
    given = {name: answer for name, answer in answers.items() if answer not in ("", [], {})}
    return json.dumps({"name": fields.one("sheet.name")} | given, ensure_ascii=False, indent=1)


def _widget(world: AnyWorld, field: Description) -> tuple[Widget | None, dict[str, object]]:
    choices = _choices(world, field.parts[0] if field.parts else field)
    match field.kind:
        case ValueKind.LIST | ValueKind.TUPLE:
            return Widget.LIST, choices if len(choices) <= _MOST_TICKS else {}
        case ValueKind.MAP if field.parts[1].cls is int:
            return Widget.SCORES, choices
        case ValueKind.MAP | ValueKind.CONDITIONS:
            return None, {}
    plain = {ValueKind.FLAG: Widget.FLAG, ValueKind.NUMBER: Widget.NUMBER, ValueKind.STRING: Widget.TEXT}
    return Widget.CHOICE if choices else plain.get(field.kind), choices


def _choices(world: AnyWorld, field: Description) -> dict[str, object]:
    if field.shelves:
        return {key: x.name for shelf in field.shelves for key, x in world.catalogue.shelf(shelf).items()}
    return {str(member.value): world.system.say.of(member) for member in field.choices}
