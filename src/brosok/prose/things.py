"""The things that a post speaks of, and who has them."""

from collections.abc import Iterator
from typing import Any

from brosok.engine import AnyWorld, Catalogue, Character, actions_of, derived_once
from brosok.engine.homebrew.index import index_in
from brosok.engine.homebrew_hooks import things_on
from brosok.engine.shelves import SHARED_SHELVES
from brosok.engine.world import Game
from brosok.prose.names import BY_ITS_KIND, Found, Names, kinds_in
from brosok.prose.sentences import Sentence, Word, words_in

WEAPONS = "weapons"
THING, WEAPON = "item", "weapon"
"""The names of the parameters that take a thing."""
_FISTS = "fists"
_CARRIED = 0.35


class Things:
    """The catalogue's and the actor's own. Their words are tagged by shelf and kind: `@weapons`, `@grenade`."""

    def __init__(self, world: AnyWorld, actor: str) -> None:
        self._world, self._actor = world, actor
        self._shelves = _shelves_of(world.catalogue, world.system)
        self._ids = _ids_in(world.catalogue)
        self._own = self.carried_by(world[actor])
        known = _names_in(world.catalogue, self._shelves)
        self._names = known, Names({key: (key,) for key in self._own if not self.shelf_of(key)})
        self.bare_hands = self._ids.get(_FISTS)
        self.at: dict[Word, Found] = {}

    def read(self, sentence: Sentence) -> None:
        named = (each for names in self._names for each in names.found_in(sentence.words))
        for found in (*self._in_hand(sentence), *named):
            word = found.words[0]
            keys = {key: fit + _CARRIED * (key in self._own) for key, fit in found.keys.items()}
            self.at[word] = Found(found.words, keys | (self.at[word].keys if word in self.at else {}))
            best = max(keys, key=keys.__getitem__)
            tags = (
                ("thing", self.shelf_of(best), *self._kinds_of(best))
                if best != self.bare_hands
                else (_FISTS,)
            )
            word.lemmas |= {f"@{each}" for each in tags}

    def _in_hand(self, sentence: Sentence) -> Iterator[Found]:
        """«Оружие» is the actor's own, or that of one who has fallen."""
        holders = [each for each in self._world.cast if each.is_out or each.name == self._actor]
        for word in (each for each in sentence.words if each.is_a("any_weapon")):
            if keys := {
                key: BY_ITS_KIND for key in map(self.in_hand, holders) if key and key != self.bare_hands
            }:
                yield Found([word], keys)

    def _kinds_of(self, key: str) -> list[str]:
        shelf = self.shelf_of(key)
        names = self._world.catalogue.shelf(shelf)[key].spellings if shelf else (key,)
        return [kind for name in names for kind in kinds_in(tuple(words_in(name)))]

    def holds_a(self, sheet: Character, kind: str) -> bool:
        return kind in self._kinds_of(self.in_hand(sheet) or "")

    def shelf_of(self, key: str) -> str | None:
        return next((name for name in self._shelves if key in self._world.catalogue.shelf(name)), None)

    def carried_by(self, sheet: Character) -> list[str]:
        """By their ids, where the catalogue has them."""
        return [
            *dict.fromkeys(
                self.id_of(x)
                for shelf, held in things_on(sheet).items()
                if shelf in self._shelves
                for x in held
                if x
            )
        ]

    def id_of(self, name: str) -> str:
        return self._ids.get(name, name)

    def in_hand(self, sheet: Character) -> str | None:
        return next(
            iter(self._world.system.active_things(self._world.catalogue, sheet).get(WEAPONS, ())), None
        )

    def is_own(self, word: Word) -> bool:
        return word in self.at and any(key in self._own for key in self.at[word].keys)


@derived_once
def _shelves_of(catalogue: Catalogue, system: Game[Any, Any, Any]) -> tuple[str, ...]:
    """Those that some action takes things from. Skills and mutations are on shelves too."""
    world = index_in(catalogue, system).empty_world
    parameters = (
        x for verb in actions_of(world).values() for x in verb.parameters if x.name in (THING, WEAPON)
    )
    named = {
        name
        for x in {x.among for x in parameters}
        if x
        for names in x.choices(world).values()
        for name in names
    }
    shelves = (name for name in system.shelves if name not in SHARED_SHELVES)
    return tuple(name for name in shelves if catalogue.shelf(name).keys() <= named)


@derived_once
def _names_in(catalogue: Catalogue, shelves: tuple[str, ...]) -> Names:
    return Names(catalogue.spellings(*shelves))


@derived_once
def _ids_in(catalogue: Catalogue) -> dict[str, str]:
    """Where two entries have a name, it is that of the one on the earlier shelf."""
    entries = [entry for shelf in catalogue.shelves.values() for entry in shelf.values()][::-1]
    return {name: x.id for x in entries for name in x.also} | {
        name: x.id for x in entries for name in x.spellings[:3]
    }
