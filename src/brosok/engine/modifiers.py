"""Labelled modifiers. Darkness, cover, a faction and a house rule are all this one thing."""

from collections.abc import Callable, Iterable, Set
from enum import StrEnum
from typing import NamedTuple, Self

from brosok.engine.formulas import Formula
from brosok.engine.records import Record
from brosok.engine.words import say
from brosok.wording import Wording


class Bonus(NamedTuple):
    """One term of a sum, with the reason for it."""

    value: int
    label: object


class Rolled(NamedTuple):
    """The label of a bonus that has dice. It is worth nothing until `roll(ctx, what, by)` gives the real one."""

    roll: Callable[..., Bonus]
    what: object


class Modifier(Record):
    """Adds `value` to the sum called `slot` when all the facts of `when` hold, none of `unless`, and `test`."""

    slot: str
    value: int | Formula
    when: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    test: Formula | None = None

    @property
    def has_formulas(self) -> bool:
        return self.test is not None or isinstance(self.value, Formula)

    def applies(self, slot: str, facts: Set[str]) -> bool:
        """One with formulas applies only once it has been worked out."""
        fits = slot == self.slot and facts >= set(self.when) and facts.isdisjoint(self.unless)
        return fits and not self.has_formulas


class Trait(Record):
    """A catalogue entry that is nothing but modifiers. Its name labels them."""

    modifiers: tuple[Modifier, ...] = ()


Labelled = tuple[object, Modifier]


class WorkedOut(str):
    """A fact that brings modifiers of its own: a character's homebrew, as it stands at one moment."""

    modifiers: tuple[Labelled, ...]

    def __new__(cls, modifiers: tuple[Labelled, ...]) -> Self:
        fact = super().__new__(cls, "homebrew")
        fact.modifiers = modifiers
        return fact

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WorkedOut) and other.modifiers == self.modifiers

    def __hash__(self) -> int:
        return hash(self.modifiers)


def bonuses(labelled: Iterable[Labelled], slot: str, facts: Set[str]) -> tuple[Bonus, ...]:
    return tuple([Bonus(int(each.value), label) for label, each in labelled if each.applies(slot, facts)])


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
