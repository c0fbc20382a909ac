"""The rule reference as data, for `rules` and the web pages alike. Each ruling is as it stands in a world."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from brosok.campaign.views.effects import Line, effects_of, entry_outline
from brosok.campaign.views.values import field_title, value_in_words
from brosok.campaign.words import say
from brosok.engine import AnyWorld, Entry, Origin, Ruling, fields_of
from brosok.engine.shelves import ABILITIES, BUDGETS, CONDITIONS, SHARED_SHELVES, VALUES
from brosok.records.plain import dump

_ONLY_LISTED = ("creatures", "tables")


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
    in_forecasts: bool


@dataclass(frozen=True)
class Article:
    """An entry of the catalogue, as the reference explains it."""

    entry: Entry
    text: object
    lines: list[Line]


@dataclass(frozen=True)
class Rule:
    id: str
    title: object
    text: object
    examples: Sequence[object] = ()
    settings: Sequence[Setting] = ()
    articles: Sequence[Article] = ()
    actions: Sequence[str] = ()
    """The ids of those that it governs."""


def rules_of(world: AnyWorld) -> list[Rule]:
    """The game's own rules and the catalogue's. In a game that a pack has described, the pack's come first."""
    own = {rule.id: rule for rule in _of_the_game(world)}
    shelves = []
    for shelf in dict.fromkeys((VALUES, BUDGETS, ABILITIES, CONDITIONS, *world.system.shelves)):
        if (articles := _articles(world, shelf)) and shelf in own:
            own[shelf] = replace(own[shelf], articles=articles)
        elif articles:
            shelves.append(Rule(shelf, world.system.say(f"shelf.{shelf}"), "", articles=articles))
    if world.system.starters:
        about = world.system.about_in(world)
        return [*([Rule("about", say("homebrew.about"), about)] if about else []), *shelves, *own.values()]
    return [*own.values(), *shelves]


def _articles(world: AnyWorld, shelf: str) -> list[Article]:
    """What a book lists is in the catalogue, and so are creatures and tables."""
    entries = () if shelf in _ONLY_LISTED else world.catalogue.shelf(shelf).values()
    told = (each for each in entries if each.homebrew or type(each.value) in SHARED_SHELVES.values())
    return [Article(each, effects_of(each).text or "", entry_outline(world, each)) for each in told]


def _of_the_game(world: AnyWorld) -> list[Rule]:
    wording, actions = world.system.say, world.system.actions.values()
    return [
        Rule(
            id=rule,
            title=wording(f"{rule}.title"),
            text=wording(f"{rule}.text"),
            examples=[wording(f"example.{verb.id}") for verb in actions if verb.rule == rule],
            settings=list(_settings(world, rule)),
            actions=[verb.id for verb in actions if verb.rule == rule],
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
            in_forecasts=ruling.in_forecasts,
        )


def _typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(dump(value))
