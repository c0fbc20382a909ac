"""What an edit has changed on a sheet, homebrew's part of it included."""

from collections.abc import Iterator

from brosok.campaign.views.effects import rule_rows
from brosok.engine import AnyWorld, Character, FrozenMap
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.timers import condition_in_words
from brosok.engine.homebrew.values import values_of
from brosok.records.edits import differences

Difference = tuple[tuple[str, ...], object, object]


def sheet_differences(world: AnyWorld, before: Character, after: Character) -> Iterator[Difference]:
    """Each path with what it held and holds. A value is under its own name, as it is on the sheet."""
    yield from (each for each in differences(before, after) if each[0] != ("conditions",))
    yield from differences(_homebrew_of(world, before), _homebrew_of(world, after))


def _homebrew_of(world: AnyWorld, sheet: Character) -> FrozenMap[str, object]:
    values = values_of(world, sheet).items()
    effects = (sheet.homebrew or NO_HOMEBREW).effects
    stated = [name for name, field in vars(effects).items() if field]
    return FrozenMap(
        {
            "conditions": tuple(condition_in_words(world, sheet, each) for each in sheet.conditions),
            **{key: x.amount for key, x in values},
            **{name: said for name, (_, said) in zip(stated, rule_rows(world, effects), strict=True)},
        }
    )
