"""Abilities as verbs: their words, and finding one at the start of a line."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from brosok.engine import Verb, shared_wording
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.language.matching import Fit, candidates, pick
from brosok.language.tokens import QUOTED, unquoted
from brosok.language.words import say
from brosok.wording import Language, Message, Text, Wording

_LONGEST_NAME = 8


class AbilityWording(Wording):
    """The game's wording, with the words of one ability taken from its entry."""

    def __init__(self, verb: AbilityAction, game: Wording) -> None:
        self.namespace, self.package, self.fallback = game.namespace, game.package, game
        self._verb = verb

    @cached_property
    def entries(self) -> dict[str, dict[str, Any]]:
        verb, entry = self._verb, self._verb.entry
        text = (entry.effects and entry.effects.text) or entry.name
        aimed = say("ability.example" if verb.target else "ability.bare_example", name=entry.name)
        options = {f"option.{name}": {"ru": name, "en": name} for name in entry.value.options}
        return {
            f"verb.{verb.id}": {"ru": entry.name.ru, "en": entry.name.en, "also": [entry.id, *entry.also]},
            f"help.{verb.id}": {"ru": text.ru, "en": text.en},
            f"example.{verb.id}": {each.value: aimed.say(each) for each in Language},
            **{key: words for key, words in options.items() if not (self.fallback and key in self.fallback)},
        }

    def __call__(self, key: str, /, **arguments: object) -> Message:
        if words := self.entries.get(key):
            return shared_wording("effect.line", text=Text(words["ru"], words["en"]))
        return super().__call__(key, **arguments)

    def spellings(self, key: str) -> tuple[str, ...]:
        """The id of a verb is whole, whatever dots the ability's name has."""
        first, *others = super().spellings(key)
        return self._verb.id if key == f"verb.{self._verb.id}" else first, *others


def leading_ability(line: str, verbs: Mapping[Verb, Wording]) -> tuple[Verb, str, str] | None:
    """The ability that a line starts with, its name as typed, and the rest.

    Any other verb of the same name comes first, unless the line starts with the word `ability`.
    """
    abilities = {verb: verb.entry for verb in verbs if isinstance(verb, AbilityAction)}
    if not abilities:
        return None
    spellings = {verb: (verb.id, *entry.spellings) for verb, entry in abilities.items()}
    titles = {verb: entry.name for verb, entry in abilities.items()}
    first, _, after = line.partition(" ")
    is_said = bool(
        after.strip() and candidates(first, {0: shared_wording.spellings("verb.ability")}, Fit.INFLECTED)
    )
    line = after.strip() if is_said else line
    words = list(re.finditer(rf"{QUOTED}|[^\s#]+", line))[:_LONGEST_NAME]
    others = {x: verbs[x].spellings(f"verb.{x.id}") for x in verbs if x not in abilities}
    for end in reversed([word.end() for word in words]):
        name = unquoted(line[:end].rstrip(".,!"))
        for worst in (Fit.EXACT, Fit.INFLECTED):
            if not is_said and name == line[:end].rstrip(".,!") and candidates(name, others, worst):
                return None
            if candidates(name, spellings, worst):
                return (
                    pick(name, spellings, titles, say("ability.unknown", text=name), worst),
                    name,
                    line[end:].strip(),
                )
    if not is_said:
        return None
    name = unquoted(words[0][0])
    return (
        pick(name, spellings, titles, say("ability.unknown", text=name)),
        name,
        line[words[0].end() :].strip(),
    )
