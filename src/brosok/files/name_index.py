"""The words that a modifier may use: the sums of a game, and what can be true of a character in it."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import chain

from brosok.engine import Catalogue
from brosok.engine.catalogue import HOUSE_RULES
from brosok.engine.shelves import ABILITIES, BUDGETS, VALUES
from brosok.files.words import say
from brosok.language.matching import Fit, Words, pick, words_of
from brosok.language.vocabulary import member_spellings
from brosok.systems import AnySystem
from brosok.wording import Wording

_NEVER_CARRIED = (HOUSE_RULES, "tables", "creatures", VALUES, ABILITIES, BUDGETS)


class NameIndex:
    """Ids with their spellings and titles."""

    def __init__(self, unknown: str, wording: Wording, members: Iterable[StrEnum]) -> None:
        self.unknown = unknown
        self.spellings: dict[str, tuple[str, ...]] = {}
        self.titles: dict[str, object] = {}
        self._by_words: dict[Words, set[str]] = {}
        for member in members:
            self.add(member.value, member_spellings([member], wording)[member], wording.of(member))

    def add(self, key: str, spellings: tuple[str, ...], title: object) -> None:
        self.spellings[key] = (*self.spellings.get(key, ()), *spellings)
        self.titles.setdefault(key, title)
        for spelling in spellings:
            self._by_words.setdefault(words_of(spelling), set()).add(key)

    def exactly(self, typed: str) -> str | None:
        """The one id that has this very spelling, whatever the letter case."""
        found = {str(typed)} if typed in self.spellings else self._by_words.get(words_of(typed), set())
        return min(found) if len(found) == 1 else None

    def find(self, typed: str) -> str:
        unknown = say(self.unknown, text=typed)
        return self.exactly(typed) or pick(typed, self.spellings, self.titles, unknown, Fit.INFLECTED)


def slots_of(system: AnySystem) -> NameIndex:
    return NameIndex("pack.no_such_slot", system.say, system.slot)


def facts_of(system: AnySystem, catalogue: Catalogue) -> NameIndex:
    facts = NameIndex("pack.no_such_fact", system.say, chain(*system.facts, system.condition))
    for shelf, entries in catalogue.shelves.items():
        for entry in () if shelf in _NEVER_CARRIED else entries.values():
            facts.add(entry.id, entry.spellings, entry.name)
    return facts
