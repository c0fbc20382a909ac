"""What an edit has changed on a sheet, homebrew's part of it included."""

from collections.abc import Iterator

from brosok.campaign.views.effects import rule_rows
from brosok.engine import AnyWorld, Character, FrozenMap
from brosok.engine.effects import NO_EFFECTS, NO_HOMEBREW, Effects
from brosok.engine.homebrew.timers import condition_in_words
from brosok.engine.homebrew.values import values_of
from brosok.records.edits import differences

Difference = tuple[tuple[str, ...], object, object]


def sheet_differences(world: AnyWorld, before: Character, after: Character) -> Iterator[Difference]:
    """Each path with what it held and holds. A value is under its own name, as it is on the sheet."""
    yield from (each for each in differences(before, after) if each[0] != ("conditions",))
    yield from differences(_homebrew_of(world, before), _homebrew_of(world, after))
    yield from _things(world, before, after)


def _homebrew_of(world: AnyWorld, sheet: Character) -> FrozenMap[str, object]:
    values = values_of(world, sheet).items()
    own = sheet.homebrew or NO_HOMEBREW
    return FrozenMap(
        {
            "conditions": tuple(condition_in_words(world, sheet, each) for each in sheet.conditions),
            **{key: x.amount for key, x in values},
            **_in_words(world, own.effects),
        }
    )


def _things(world: AnyWorld, before: Character, after: Character) -> Iterator[Difference]:
    """The effects that are written into a sheet for its things. Where there are none, the catalogue's hold."""
    old, new = ((each.homebrew or NO_HOMEBREW).things for each in (before, after))
    for key in old | new:
        shelf, _, name = key.partition("/")
        entry = world.catalogue.shelf(shelf).get(name)
        usual = (entry and entry.effects) or NO_EFFECTS
        for path, was, now in differences(*(_in_words(world, x.get(key, usual)) for x in (old, new))):
            yield (*filter(None, [name]), *path), was, now


def _in_words(world: AnyWorld, effects: Effects) -> FrozenMap[str, object]:
    stated = [name for name, field in vars(effects).items() if field]
    return FrozenMap((name, said) for name, (_, said) in zip(stated, rule_rows(world, effects), strict=True))
