"""Values of several words. A verb's parameter may be of any such type, which reads and writes itself."""

import re
from collections.abc import Iterable
from typing import Self

from brosok.engine import AnyWorld, FrozenMap, Record
from brosok.errors import Answer, BrosokError
from brosok.language.matching import candidates
from brosok.language.scope import Scope
from brosok.language.tokens import QUOTED, as_one_word, outside_quotes, quoted, split_at, unquoted
from brosok.language.vocabulary import condition_in, conditions_in
from brosok.language.words import say
from brosok.wording import Language

_FOR_A_WHILE = re.compile(r"(.+?)\s+((?:(?:на|for)\s+)?[0-9].*)")
_SIGN = r"(?:^|[\s,]+)([+\-−–—])\s*"


class Phrase(Record):
    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        """None if the text is nothing of the kind."""
        raise NotImplementedError

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        """Where it may begin after another value, the likeliest first."""
        return [found.start() for found in outside_quotes(r"(\s+)", text)][::-1]

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        """What completion may put for this half-typed word of it."""
        return (character.name for character in world.cast)

    def written(self, scope: Scope, language: Language) -> str:
        raise NotImplementedError


class Name(Phrase):
    """A name that only its verb can look up, such as a player's. In quotes it is `exact`."""

    text: str
    exact: bool = False

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self:
        typed = " ".join(text.split()).lstrip("= ").rstrip(",;!?") or text
        bare = re.sub(rf"(?<!\S){QUOTED}(?!\S)", lambda found: unquoted(found[0]), typed)
        return cls(text=bare, exact=bare != typed)

    def written(self, scope: Scope, language: Language) -> str:
        return quoted(self.text) if self.exact else as_one_word(self.text)


class ConditionChanges(Phrase):
    """`+cover -prone`: by the id of each condition, whether it is gained."""

    gained: FrozenMap[str, bool]

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        signs = list(outside_quotes(_SIGN, text))
        before, *names = split_at(signs, text)
        known = conditions_in(scope.world)
        if not signs and len(candidates(text, known)) == 1:
            answers = (
                Answer(say(f"condition.{x}"), sign + text, text) for x, sign in (("gain", "+"), ("lose", "-"))
            )
            raise BrosokError(say("condition.which_way", text=text), answers)
        for timed in filter(None, map(_FOR_A_WHILE.fullmatch, names)):
            if candidates(timed[1], known):
                answer = Answer(say("condition.without_a_span"), timed[1], timed[0])
                raise BrosokError(say("condition.no_span", span=timed[2]), [answer])
        members = (condition_in(unquoted(name), scope.world) for name in names)
        gained = FrozenMap((str(each), sign[1] == "+") for each, sign in zip(members, signs, strict=True))
        return None if before or not gained else cls(gained=gained)

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        return [found.start() for found in outside_quotes(_SIGN, text)] or super().beginnings(text)

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        titles = (world.condition_title(each).say(language) for each in conditions_in(world))
        sign = word[:1] if re.match(_SIGN, word) else "+"
        return (sign + title for title in titles)

    def written(self, scope: Scope, language: Language) -> str:
        titles = {key: scope.world.condition_title(key).say(language) for key in self.gained}
        return " ".join(("+" if self.gained[key] else "−") + title for key, title in titles.items())
