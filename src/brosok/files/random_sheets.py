"""A random character made of a catalogue: its values as their `random` says, and then what its budgets allow."""

from collections.abc import Iterator, Sequence
from math import floor
from typing import Any, TypeVar

from brosok.dice import Source
from brosok.engine import AnyWorld, Character, Entry, Play
from brosok.engine.formulas import key_of
from brosok.engine.homebrew.evaluation import evaluated
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Situation, bound, bounds_of
from brosok.engine.homebrew.values import with_stock
from brosok.engine.shelves import ABILITIES
from brosok.errors import BrosokError
from brosok.files.newcomers import budgets_of, offered_abilities
from brosok.files.words import say
from brosok.files.worlds import read_character
from brosok.records.descriptions import describe

T = TypeVar("T")
Figures = dict[str, Any]

_MOST_TRIES = 200
_MOST_THINGS_TRIED = 30
"""Of each shelf."""


def random_values(world: AnyWorld) -> dict[str, Entry]:
    return {key: x for key, x in index_of(world).values.items() if x.value.random and not x.value.secret}


def random_figures(world: AnyWorld, source: Source, start: Figures) -> Figures:
    """Values are rolled again until they fit the budgets. One who starts from nothing is then equipped."""
    world = world.but(cast=(), fight=None)
    tries = (_rolled(world, source, start) for _ in range(_MOST_TRIES))
    figures = next((each for each in tries if _spending(world, each) is not None), None)
    if figures is None:
        raise BrosokError(say("application.never_within", tries=_MOST_TRIES))
    return figures if start else _equipped(world, source, figures)


def _rolled(world: AnyWorld, source: Source, start: Figures) -> Figures:
    """Each value sees those before it. For one that holds dice, the number rolled is that of their sides."""
    ctx, sheet, figures = Play(world.rulings, world.catalogue, source), _sheet(world, start), dict(start)
    for key, entry in random_values(world).items():
        at = Situation(world, sheet)
        total = floor(evaluated(ctx, bound(entry.value.random, at)).value)
        if entry.value.dice:
            figures[key] = f"d{max(1, total)}"
        else:
            low, high = bounds_of(entry.value, at)
            figures[key] = max(low, min(high, total))
            sheet = with_stock(world, sheet, (key_of(key),), figures[key])
    return figures


def _equipped(world: AnyWorld, source: Source, figures: Figures) -> Figures:
    """One of each thing that is held or worn. Of abilities and gear, all that a budget counts and allows."""
    for field, is_a_list, names in _on_offer(world):
        for name in _shuffled(names, source)[:_MOST_THINGS_TRIED]:
            wanted = figures | {field: [*figures.get(field, ()), name] if is_a_list else name}
            spending = _spending(world, wanted)
            if spending is not None and not (is_a_list and spending == _spending(world, figures)):
                figures = wanted
                if not is_a_list:
                    break
    return figures


def _on_offer(world: AnyWorld) -> Iterator[tuple[str, bool, list[str]]]:
    """Only what is marked open: the character's sheet would give away anything else."""
    fields = describe(world.system.sheet).fields
    for name in world.system.asked_of_newcomers:
        wanted = fields[name]
        for shelf in (wanted.parts[0] if wanted.is_list else wanted).shelves[:1]:
            yield name, wanted.is_list, [key for key, x in world.catalogue.shelf(shelf).items() if x.open]
    yield ABILITIES, True, [key for key, entry in offered_abilities(world).items() if entry.open]


def _spending(world: AnyWorld, figures: Figures) -> list[int] | None:
    """None if it is more than a budget allows."""
    budgets = budgets_of(world, _sheet(world, figures))
    return None if any(each.used > each.most for each in budgets) else [each.used for each in budgets]


def _sheet(world: AnyWorld, figures: Figures) -> Character:
    return read_character(world, "A", figures)


def _shuffled(items: Sequence[T], source: Source) -> list[T]:
    left = list(items)
    return [left.pop(source.face(len(left)) - 1) for _ in items]
