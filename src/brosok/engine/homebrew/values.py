"""The catalogue's values on a sheet: showing them, changing them, and keeping the sheet true to them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from brosok.engine.character import Character, S
from brosok.engine.effects import NO_HOMEBREW
from brosok.engine.formulas import Figure, Formula, Path
from brosok.engine.homebrew.evaluation import OPEN, Bound, Guards, fixed
from brosok.engine.homebrew.fields import field_at
from brosok.engine.homebrew.index import Index, Sense, index_of, special_word
from brosok.engine.homebrew.operands import MASTERS_ONLY, Situation, bounds_of, value_of
from brosok.engine.marks import Range, fields_of
from brosok.engine.records import FrozenMap, Record
from brosok.engine.shelves import Value
from brosok.engine.words import say
from brosok.engine.world import AnyWorld
from brosok.errors import BrosokError
from brosok.wording import Text

_ANY_NUMBER = Range()


class Shown(NamedTuple):
    """A value as a sheet shows it: a number, or the text of its dice. Only a pool has `most`."""

    title: Text
    value: int | str
    most: int | None
    rule: Value

    @property
    def amount(self) -> int | str:
        """A pool's is as `3/5`."""
        return self.value if self.most is None else f"{self.value}/{self.most}"


class Stock(NamedTuple):
    """A number that steps can change, as it is stored, with its bounds."""

    now: int
    low: int
    high: int
    guards: Guards = OPEN

    @property
    def spare(self) -> int:
        """What can be taken from it: down to its lower bound, or to 0 if it has none."""
        return max(0, self.now - (self.low if self.low > _ANY_NUMBER.low else 0))


def values_of(world: AnyWorld, sheet: Character) -> dict[str, Shown]:
    """Each with its modifiers, in the catalogue's order."""
    at, shown = Situation(world, sheet), {}
    for key, entry in index_of(world).values.items():
        operand = value_of(at, sheet, key)
        certain = operand._replace(modifiers=tuple(each for each in operand.modifiers if not each.is_random))
        value = str(operand.value.formula) if isinstance(operand.value, Bound) else int(fixed(certain).value)
        most = bounds_of(entry.value, at)[1] if entry.value.pool else None
        shown[key] = Shown(entry.name, value, most, entry.value)
    return shown


def value_named(index: Index, path: Path) -> str | None:
    """The id of the catalogue's value that this is, if it is one."""
    meaning = index.meaning(path[0])
    return meaning.id if meaning and meaning.sense is Sense.VALUE else None


def stock_of(world: AnyWorld, sheet: Character, path: Path) -> Stock | None:
    """None if the sheet has no such number, as with the rounds of a gun that is not in hand."""
    index = index_of(world)
    if key := value_named(index, path):
        at, rule = Situation(world, sheet), index.values[key].value
        now = value_of(at, sheet, key, plain=True).value
        guards = MASTERS_ONLY if rule.secret else OPEN
        return Stock(now, *bounds_of(rule, at), guards) if isinstance(now, int) else None
    seen: list[Stock] = []

    def look(now: int, bounds: Range) -> int:
        seen.append(Stock(now, bounds.low, bounds.high, field_at(index, sheet, path)[1]))
        return now

    return None if _changed(index, sheet, path, look) is None else seen[0]


def with_stock(world: AnyWorld, sheet: S, path: Path, amount: int | Formula) -> S:
    """HP is not set here, as only the game knows what its loss brings."""
    index = index_of(world)
    if key := value_named(index, path):
        return settled(
            world, sheet.with_homebrew(values=(sheet.homebrew or NO_HOMEBREW).values.put(key, amount))
        )
    changed: S = _changed(index, sheet, path, lambda now, bounds: amount)
    changed = changed.but(max_hp=max(1, changed.max_hp), hp=min(changed.hp, max(1, changed.max_hp)))
    return settled(world, changed.completed(frozenset(vars(changed))).edited(sheet))


def _changed(
    index: Index, value: Any, path: Path, change: Callable[[int, Range], object], bounds: Range = _ANY_NUMBER
) -> Any:
    """The value with the number at this path changed, or None if there is none."""
    if not path or special_word(path[0]) == "score":
        if isinstance(value, Figure) and value.lstrip("-").isdigit():
            return Figure(change(int(value), bounds))
        return change(value, bounds) if type(value) is int else None
    if isinstance(value, Record):
        name, rest = index.among(path[0], vars(value)), path[1:]
        if name is None:
            name, rest = next((each for each in value.inlined if each != "homebrew"), None), path
        if name is None:
            return None
        limits = fields_of(type(value))[name].mark(Range) or _ANY_NUMBER
        inner = _changed(index, getattr(value, name), rest, change, limits)
        return None if inner is None else value.but(**{name: inner})
    if type(value) is not FrozenMap:
        return None
    name = index.among(path[0], value)
    inner = _changed(index, value[name] if name else 0, path[1:], change)
    return None if inner is None else value.put(name or path[0], inner)


def settled(world: AnyWorld, sheet: S) -> S:
    """After any change to a sheet or to the catalogue: pools fit, and what follows from values is up to date."""
    index = index_of(world)
    if own := sheet.homebrew:
        values = FrozenMap(x for x in own.values.items() if not _is_a_full_pool(world, sheet, *x))
        timers = FrozenMap(each for each in own.timers.items() if sheet.has(each[0]))
        sheet = sheet.with_homebrew(values=values, timers=timers)
    if index.conditions or own:
        out = (key for key in sheet.conditions if key in index.conditions and index.conditions[key].value.out)
        sheet = sheet.with_homebrew(out=tuple(out))
    written = (each for _, modifiers in world.system.sheet_modifiers(sheet) for each in modifiers)
    sheet = sheet.with_homebrew(has_formulas=any(each.has_formulas for each in written))
    done: S = world.system.settled_sheet(world, sheet)
    return done


def _is_a_full_pool(world: AnyWorld, sheet: Character, key: str, stored: int | Formula) -> bool:
    """Such a one is not stored, so that it is still full when the pool grows."""
    entry = index_of(world).values.get(key)
    if entry is None or not entry.value.pool or entry.value.default or not isinstance(stored, int):
        return False
    return stored >= bounds_of(entry.value, Situation(world, sheet))[1]


def check_values(world: AnyWorld, sheet: Character, stated: Mapping[str, int | Formula]) -> None:
    """Refuse what somebody wrote for a value that cannot be so."""
    values = index_of(world).values
    for key, amount in stated.items():
        rule, title = values[key].value, values[key].name
        if rule.is_:
            raise BrosokError(say("effect.is_derived", name=title, formula=str(rule.is_)))
        if isinstance(amount, Formula) and (amount.names or not rule.dice):
            raise BrosokError(say("effect.not_dice" if rule.dice else "effect.not_a_number", name=title))
        low, high = bounds_of(rule, Situation(world, sheet))
        if isinstance(amount, int) and not low <= amount <= high:
            raise BrosokError(say("effect.out_of_bounds", name=title, value=amount, low=low, high=high))
