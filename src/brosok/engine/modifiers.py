"""Labelled modifiers. Darkness, cover, a faction and a house rule are all this one thing."""

from collections.abc import Iterable, Set
from typing import NamedTuple

from brosok.engine.records import Record


class Bonus(NamedTuple):
    """One term of a sum, with the reason for it."""

    value: int
    label: object


class Modifier(Record):
    """Adds `value` to the sum called `slot` when all the facts of `when` hold and none of `unless`."""

    slot: str
    value: int
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()

    def applies(self, slot: str, facts: Set[str]) -> bool:
        return slot == self.slot and facts >= set(self.when) and facts.isdisjoint(self.unless)


class Trait(Record):
    """A catalogue entry that is nothing but modifiers. Its name labels them."""

    modifiers: tuple[Modifier, ...] = ()


def bonuses(labelled: Iterable[tuple[object, Modifier]], slot: str, facts: Set[str]) -> tuple[Bonus, ...]:
    return tuple([Bonus(each.value, label) for label, each in labelled if each.applies(slot, facts)])


def total(terms: Iterable[Bonus]) -> int:
    result = 0
    for value, _ in terms:  # twice as quick as `sum` over so few
        result += value
    return result
