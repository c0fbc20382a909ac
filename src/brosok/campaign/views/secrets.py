"""Values and conditions that a pack marks `secret`. They are the game master's alone, names and all."""

from brosok.engine import AnyWorld, Catalogue, Character, Entry, FrozenMap
from brosok.engine.character import S
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.sources import abilities_of
from brosok.engine.homebrew.values import settled
from brosok.engine.shelves import CONDITIONS, VALUES, ConditionRule, Value


def is_secret(entry: Entry) -> bool:
    return isinstance(entry.value, Value | ConditionRule) and entry.value.secret


def without_secret_entries(world: AnyWorld) -> AnyWorld:
    """In this world a formula reads a secret as 0, so nothing that is worked out in it depends on one."""
    made = index_of(world).made_once
    if "without secrets" not in made:
        shelves = (
            (shelf, FrozenMap(each for each in entries.items() if not is_secret(each[1])))
            for shelf, entries in world.catalogue.shelves.items()
        )
        has_any = _secrets(world, VALUES) or _secrets(world, CONDITIONS)
        made["without secrets"] = Catalogue(shelves=FrozenMap(shelves)) if has_any else None
    return world.but(catalogue=made["without secrets"]) if made["without secrets"] else world


def without_secrets(world: AnyWorld, sheet: S) -> S:
    """With the secret conditions go their timers, and the recharges of abilities that they gave."""
    conditions, values = _secrets(world, CONDITIONS), _secrets(world, VALUES)
    if not (conditions or values):
        return sheet
    sheet, own = sheet.losing(*conditions), sheet.homebrew or NO_HOMEBREW
    abilities = abilities_of(world, sheet) if own.recharges else ()
    return sheet.with_homebrew(
        values=own.values.without(*values),
        timers=own.timers.without(*conditions),
        recharges=FrozenMap(each for each in own.recharges.items() if each[0] in abilities),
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


def _secrets(world: AnyWorld, shelf: str) -> list[str]:
    return [key for key, entry in world.catalogue.shelf(shelf).items() if is_secret(entry)]
