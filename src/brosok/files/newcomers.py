"""What a catalogue asks of a new character in any game, and what is not theirs to write."""

from collections.abc import Iterator

from brosok.engine import AnyWorld, Character, Entry, Formula, FrozenMap
from brosok.engine.creation import GRANTED, Budget, Finding
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.homebrew.evaluation import Bound
from brosok.engine.homebrew.index import index_of
from brosok.engine.homebrew.operands import Situation, bound, in_known, number
from brosok.engine.shelves import BUDGETS, BudgetRule
from brosok.files.words import say


def asked_values(world: AnyWorld) -> dict[str, Entry]:
    """A pool starts as the pack says, and a derived value is nobody's to choose."""
    values = index_of(world).values
    return {key: x for key, x in values.items() if not (x.value.secret or x.value.is_ or x.value.pool)}


def offered_abilities(world: AnyWorld) -> dict[str, Entry]:
    """Not those that everyone has, nor those that come with a thing or a condition."""
    index = index_of(world)
    lenders = (each for entries in index.by_topic.get("abilities", {}).values() for each in entries.values())
    lent = (index.entry("abilities", name) for each in lenders for name in each.effects.abilities)
    taken = {*index.common_abilities, *(entry.id for entry in lent if entry)}
    return {key: entry for key, entry in index.abilities.items() if key not in taken}


def budget_entries(world: AnyWorld) -> dict[str, Entry]:
    return {key: x for key, x in world.catalogue.shelf(BUDGETS).items() if isinstance(x.value, BudgetRule)}


def budgets_of(world: AnyWorld, sheet: Character) -> list[Budget]:
    at = Situation(world.but(fight=None), sheet)
    return [
        Budget(key, entry.name, _spent(entry.value.spent, at), 0, number(entry.value.limit, at))
        for key, entry in budget_entries(world).items()
    ]


def _spent(formula: Formula, at: Situation) -> int:
    """What a thing adds to a value has not been bought with points."""
    named = bound(formula, at).value
    assert isinstance(named, Bound)
    bare = ((in_known(formula.names[name]), x._replace(modifiers=())) for name, x in named.operands.items())
    return number(formula, at._replace(known=FrozenMap(bare)))


def overspent(budgets: list[Budget]) -> Iterator[Finding]:
    for each in budgets:
        if each.used > each.most:
            yield Finding(
                each.rule, say("application.overspent", name=each.label, used=each.used, most=each.most)
            )


def self_granted(world: AnyWorld, sheet: Character, model: Character) -> Iterator[Finding]:
    """What only the game master may put on a sheet. `model` is the same character with none of it stated."""
    own, allowed, index = sheet.homebrew or NO_HOMEBREW, model.homebrew or NO_HOMEBREW, index_of(world)
    effects, usual = vars(own.effects), vars(allowed.effects)
    rules = (
        key
        for key in effects
        if key not in ("text", "abilities") and effects[key] and effects[key] != usual[key]
    )
    things = (
        key.partition("/")[0] for key, written in own.things.items() if written != allowed.things.get(key)
    )
    values = (key for key, amount in own.values.items() if amount != allowed.values.get(key))
    written = (
        *(world.system.say(f"effect_key.{key}") for key in rules),
        *(say("application.own_rules_of", thing=world.system.say(f"shelf.{shelf}")) for shelf in things),
        *(index.values[key].name for key in values if index.values[key].value.secret),
        *(index.conditions[key].name for key in sheet.conditions if _is_new_homebrew(world, key, model)),
        *world.system.not_for_newcomers(world, sheet, model),
    )
    if written:
        yield Finding(GRANTED, say("application.granted", what=written))


def _is_new_homebrew(world: AnyWorld, condition: str, model: Character) -> bool:
    is_the_games = any(each == condition for each in world.system.condition)
    return condition in index_of(world).conditions and not (is_the_games or model.has(condition))
