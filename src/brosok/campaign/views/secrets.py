"""Values and conditions that a pack marks `secret`. They are the game master's alone, names and all."""

from brosok.engine import AnyWorld, Catalogue, Character, Entry, FrozenMap, derived_once
from brosok.engine.character import S
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.values import settled
from brosok.engine.shelves import CONDITIONS, VALUES, ConditionRule, Value


def is_secret(entry: Entry) -> bool:
    return isinstance(entry.value, Value | ConditionRule) and entry.value.secret


def without_secret_entries(world: AnyWorld) -> AnyWorld:
    """In this world a formula reads a secret as 0, so nothing that is worked out in it depends on one."""
    catalogue = _without_secret_entries(world.catalogue)
    return world if catalogue is world.catalogue else world.but(catalogue=catalogue)


@derived_once
def _without_secret_entries(catalogue: Catalogue) -> Catalogue:
    shelves = (
        (shelf, FrozenMap(each for each in entries.items() if not is_secret(each[1])))
        for shelf, entries in catalogue.shelves.items()
    )
    has_any = _secrets(catalogue, VALUES) or _secrets(catalogue, CONDITIONS)
    return Catalogue(shelves=FrozenMap(shelves)) if has_any else catalogue


def without_secrets(world: AnyWorld, sheet: S) -> S:
    """With the secret conditions go their timers, and the recharges of abilities that they gave."""
    conditions, values = _secrets(world.catalogue, CONDITIONS), _secrets(world.catalogue, VALUES)
    if not (conditions or values):
        return sheet
    sheet, own = sheet.losing(*conditions), sheet.homebrew or NO_HOMEBREW
    abilities = abilities_of(world, sheet) if own.recharges else ()
    return sheet.with_homebrew(
        values=own.values.without(*values),
        timers=own.timers.without(*conditions),
        recharges=own.recharges.only(abilities),
        out=tuple(each for each in own.out if each not in conditions),
    )


def with_secrets(world: AnyWorld, edited: Character) -> Character:
    """A sheet that was edited `without_secrets`, with those that it has in this world put back."""
    true = world[edited.name]
    seen = without_secrets(world, true)
    if seen == true:
        return settled(world, edited)
    hidden, known, own = (each.homebrew or NO_HOMEBREW for each in (true, seen, edited))
    conditions = type(edited.conditions)(edited.conditions | true.conditions.without(*seen.conditions))
    parts = {
        name: FrozenMap(getattr(own, name) | getattr(hidden, name).without(*getattr(known, name)))
        for name in ("values", "timers", "recharges")
    }
    return settled(world, edited.but(conditions=conditions).with_homebrew(**parts))


@derived_once
def _secrets(catalogue: Catalogue, shelf: str) -> tuple[str, ...]:
    return tuple(key for key, entry in catalogue.shelf(shelf).items() if is_secret(entry))
