"""A game's sheet as the fields of a form."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import zip_longest
from typing import Any

from brosok.campaign.views.effects import effects_of, entry_in_words
from brosok.campaign.views.values import field_title
from brosok.campaign.words import say as table_says
from brosok.engine import AnyWorld, Entry, FrozenMap, Range, folded
from brosok.engine.shelves import ABILITIES
from brosok.errors import BrosokError
from brosok.files.forms import asked_fields, usual_value
from brosok.files.newcomers import asked_values, offered_abilities
from brosok.language.choices import Spellings, readable
from brosok.language.matching import Fit, candidates
from brosok.language.vocabulary import member_spellings
from brosok.records.descriptions import Description, ValueKind, describe
from brosok.records.plain import dump
from brosok.records.reading import items
from brosok.web.posted import Fields
from brosok.web.words import say
from brosok.wording import Language

_MOST_TICKS = 24
"""A longer shelf is not shown as boxes to tick."""

Answers = Mapping[str, Any]
"""As plain data, by the names of the sheet's fields. What was chosen from a list is given by its id."""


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
    spellings: Spellings
    """Of the choices."""
    hint: object = ""
    hints: Mapping[str, object] = FrozenMap()
    """Of the choices."""
    may_be_empty: bool = False
    """Not over a ready-made character, who would fill it again."""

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
                return self._scores([(name, score) for name, score in zip_longest(names, scores) if score])
        return fields.one(key)

    def _scores(self, rows: list[tuple[str, str]]) -> dict[str, str]:
        keys = {folded(spelling): key for key, each in self.spellings.items() for spelling in each}
        seen = set()
        for name, score in rows:
            if not name:
                raise BrosokError(say("builder.nameless_score", title=self.title, score=score))
            if (key := keys.get(folded(name), folded(name))) in seen:
                raise BrosokError(say("builder.twice", title=self.title, name=name))
            seen.add(key)
        return dict(rows)

    def in_words(self, answer: Any, language: Language) -> object:
        if self.widget is Widget.FLAG:
            return table_says("table.yes" if answer else "table.no").say(language)
        return _renamed(answer, readable(self.spellings, language))

    def from_words(self, written: Any, language: Language) -> object:
        if self.widget is Widget.FLAG:
            return written == self.in_words(True, language)
        return _renamed(written, {title: key for key, title in readable(self.spellings, language).items()})

    def can_show(self, answer: object) -> bool:
        match self.widget, answer:
            case Widget.CHOICE, str():
                return answer in self.choices
            case Widget.LIST, list(lines):
                return all(isinstance(line, str) and "\n" not in line for line in lines)
            case Widget.SCORES, dict(scores):
                return all(map(_is_a_number, scores.values()))
            case Widget.NUMBER, _:
                return _is_a_number(answer)
            case (Widget.TEXT, str()) | (Widget.FLAG, bool()):
                return True
        return False


def questions(world: AnyWorld, start: Mapping[str, Any] = FrozenMap()) -> Iterator[SheetField]:
    """`start` holds the figures to begin from, such as a ready-made character's."""
    yield from (_value(key, entry, start) for key, entry in asked_values(world).items())
    yield from _fields(world, start)
    if abilities := offered_abilities(world):
        yield SheetField(
            ABILITIES,
            field_title(world, ABILITIES),
            Widget.LIST,
            {key: entry.name for key, entry in abilities.items()},
            Range(),
            _listed(world, start.get(ABILITIES, ()), (ABILITIES,)),
            {key: entry.spellings for key, entry in abilities.items()},
            hints={key: effects_of(entry).text or "" for key, entry in abilities.items()},
        )


def _value(key: str, entry: Entry, start: Mapping[str, Any]) -> SheetField:
    """A bound that follows other values is left to the check."""
    rule, widest = entry.value, Range()
    low, high = (int(x) if _is_a_number(x) else None for x in (rule.least, rule.most))
    bounds = Range(widest.low if low is None else low, widest.high if high is None else high)
    widget, value = Widget.TEXT if rule.dice else Widget.NUMBER, start.get(key, usual_value(entry))
    return SheetField(key, entry.name, widget, {}, bounds, value, {}, effects_of(entry).text or "")


def _listed(world: AnyWorld, written: object, shelves: tuple[str, ...]) -> list[str]:
    """Names as a pack's author typed them, by their ids."""
    spellings = world.catalogue.spellings(*shelves)
    return [next(iter(candidates(name, spellings, Fit.EXACT)), name) for name in items(written)]


def _fields(world: AnyWorld, start: Mapping[str, Any]) -> Iterator[SheetField]:
    sheet = world.system.sheet
    for name in asked_fields(world.system):
        field = describe(sheet).fields[name]
        choices, spellings = _choices(world, field.parts[0] if field.parts else field)
        widget = _widget(field, has_choices=bool(choices))
        if widget is Widget.LIST and name in start and field.parts[0].kind is ValueKind.STRING:
            start = {**start, name: _listed(world, start[name], field.parts[0].shelves)}
        if widget is Widget.LIST and len(choices) > _MOST_TICKS:
            choices, spellings = {}, {}
        value = dump(start.get(name, getattr(sheet, name, None)))
        if widget:
            title, hints = field_title(world, name), _hints(world, field.parts[0] if field.parts else field)
            may_be_empty = getattr(sheet, name, ...) is None and not start.get("base")
            yield SheetField(
                name, title, widget, choices, field.range, value, spellings, "", hints, may_be_empty
            )


def _hints(world: AnyWorld, field: Description) -> dict[str, object]:
    """A book's things are known from the book. The game master's own need their figures beside them."""
    entries = (each for shelf in field.shelves for each in world.catalogue.shelf(shelf).values())
    return {each.id: entry_in_words(world, each) for each in entries if each.homebrew}


def _renamed(value: object, names: Mapping[str, str]) -> object:
    match value:
        case list():
            return [_renamed(item, names) for item in value]
        case dict():
            return {_renamed(key, names): _renamed(item, {}) for key, item in value.items()}
    return names.get(str(value), str(value))


def _is_a_number(answer: object) -> bool:
    return str(answer).removeprefix("-").isdecimal()


def _widget(field: Description, *, has_choices: bool) -> Widget | None:
    match field.kind:
        case ValueKind.LIST | ValueKind.TUPLE:
            return Widget.LIST
        case ValueKind.MAP if field.parts[1].cls is int:
            return Widget.SCORES
        case ValueKind.MAP | ValueKind.CONDITIONS:
            return None
    plain = {ValueKind.FLAG: Widget.FLAG, ValueKind.NUMBER: Widget.NUMBER, ValueKind.STRING: Widget.TEXT}
    return Widget.CHOICE if has_choices else plain.get(field.kind)


def _choices(world: AnyWorld, field: Description) -> tuple[dict[str, object], Spellings]:
    """Their titles and their spellings."""
    if field.shelves:
        entries = {key: x for shelf in field.shelves for key, x in world.catalogue.shelf(shelf).items()}
        return {key: x.name for key, x in entries.items()}, world.catalogue.spellings(*field.shelves)
    spellings = member_spellings(field.choices, world.system.say)
    titles: dict[str, object] = {str(member.value): world.system.say.of(member) for member in spellings}
    return titles, {str(member.value): names for member, names in spellings.items()}
