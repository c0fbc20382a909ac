"""Labelled modifiers. Darkness, cover, a faction and a house rule are all this one thing."""

from collections.abc import Iterable, Set
from enum import StrEnum
from typing import NamedTuple

from brosok.engine.records import Record
from brosok.engine.words import say
from brosok.wording import Wording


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


Labelled = tuple[object, Modifier]


def bonuses(labelled: Iterable[Labelled], slot: str, facts: Set[str]) -> tuple[Bonus, ...]:
    return tuple([Bonus(each.value, label) for label, each in labelled if each.applies(slot, facts)])


def total(terms: Iterable[Bonus]) -> int:
    result = 0
    for value, _ in terms:  # twice as quick as `sum` over so few
        result += value
    return result


def from_the_game_master(mod: int) -> Bonus:
    return Bonus(mod, say("dice.game_master"))


def under(wording: Wording, fact: StrEnum, slot: str, value: int, *unless: str) -> Labelled:
    """A game's own modifier for a condition or another fact, whose name labels it."""
    return wording.of(fact), Modifier(slot=slot, value=value, when=(fact,), unless=unless)
