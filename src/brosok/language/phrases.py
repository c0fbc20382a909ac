"""Values of several words. A verb's parameter may be of any such type, which reads and writes itself."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Self

from brosok.engine import AnyWorld, FrozenMap, Record
from brosok.engine.durations import Duration
from brosok.engine.inflection import in_the_nominative
from brosok.errors import Answer, BrosokError
from brosok.language.matching import Fit, candidates
from brosok.language.scope import Scope
from brosok.language.tokens import QUOTED, any_of, as_one_word, outside_quotes, quoted, split_at, unquoted
from brosok.language.vocabulary import condition_in, conditions_in, in_digits
from brosok.language.words import say
from brosok.wording import Joined, Language

_LONGEST_NAME = 8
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

    def without_preposition(self) -> Self:
        """«Кухня» in «отправить Веру в Кухню». With a capital letter «В» is a part of the name."""
        first, _, rest = self.text.partition(" ")
        is_led_in = rest and first in say.spellings("word.before_a_name")
        if not is_led_in:
            return self
        return self.but(text=rest if self.exact else in_the_nominative(rest, dative=first == "к"))

    def written(self, scope: Scope, language: Language) -> str:
        return quoted(self.text) if self.exact else as_one_word(self.text)


class ConditionChanges(Phrase):
    """`+cover -prone`: by the id of each condition, whether it is gained. `lasts` is for all that are."""

    gained: FrozenMap[str, bool]
    lasts: Duration | None = None
    labels: tuple[str, ...] = ()
    """New names, which were in quotes. In `gained` they stand for their ids."""

    sparse = True

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        signs = list(outside_quotes(_SIGN, text))
        before, *parts = split_at(signs, text)
        known = conditions_in(scope.world)
        if not signs and len(candidates(name := _name_and_span(text, known)[0], known)) == 1:
            ways = (("gain", "+"), ("lose", "-")) if name == text else (("gain", "+"),)
            answers = (Answer(say(f"condition.{way}"), sign + name, name) for way, sign in ways)
            raise BrosokError(say("condition.which_way", text=name), answers)
        named = [_name_and_span(part, known) for part in parts]
        changes = ((name, sign[1] == "+") for (name, _), sign in zip(named, signs, strict=True))
        gained = FrozenMap(
            (_condition_or_label(x, scope.world, may_be_new=plus), plus) for x, plus in changes
        )
        if not gained or (before and not re.match(_before_a_span(), before, re.IGNORECASE)):
            return None
        spans = {_duration(span) for span in (before, *(span for _, span in named)) if span}
        if len(spans) > 1:
            raise BrosokError(say("condition.one_span"))
        if spans and not any(gained.values()):
            raise BrosokError(say("condition.lifted_for_good"))
        labels = tuple(each for each in gained if each not in known)
        return cls(gained=gained, lasts=next(iter(spans), None), labels=labels)

    @classmethod
    def beginnings(cls, text: str) -> list[int]:
        starts = rf"{_SIGN}|(\s{any_of(say.spellings('condition.for'))}=)"
        return [found.start() for found in outside_quotes(starts, text)] or super().beginnings(text)

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        titles = (world.condition_title(each).say(language) for each in conditions_in(world))
        sign = word[:1] if re.match(_SIGN, word) else "+"
        return (sign + title for title in titles)

    def written(self, scope: Scope, language: Language) -> str:
        titles = {key: scope.world.condition_title(key).say(language) for key in self.gained}
        titles |= {label: quoted(label) for label in self.labels}
        changes = [("+" if self.gained[key] else "−") + title for key, title in titles.items()]
        return " ".join([*changes, say("condition.for").say(language), self.lasts] if self.lasts else changes)


def _condition_or_label(typed: str, world: AnyWorld, *, may_be_new: bool) -> str:
    name, known = unquoted(typed).strip(), conditions_in(world)
    if may_be_new and name and name != typed and not candidates(name, known, Fit.INFLECTED):
        return name
    try:
        return str(condition_in(name, world))
    except BrosokError as unknown:
        if may_be_new and name and not unknown.answers:
            unknown.message = Joined((unknown.message, say("label.in_quotes", text=name)))
            unknown.answers += (Answer(say("label.as_a_label", text=name), quoted(name), name),)
        raise


def _name_and_span(text: str, known: Mapping[str, Iterable[str]]) -> tuple[str, str]:
    """«яд на 3 раунда», `poisoned for=2turns` or `poisoned 2 turns`. A condition's whole name comes first."""
    if not candidates(unquoted(text), known, Fit.INFLECTED):
        for gap in list(outside_quotes(r"(\s+)", text))[:_LONGEST_NAME][::-1]:
            name, rest = text[: gap.start()], text[gap.end() :]
            if candidates(unquoted(name), known, Fit.INFLECTED) and (_is_a_span(rest) or rest[0].isdigit()):
                return name, rest
        for gap in outside_quotes(rf"(\s+)(?={_before_a_span()}|[0-9])", text):
            if not candidates(unquoted(text), known):
                return text[: gap.start()], text[gap.end() :]
    return text, ""


def _before_a_span() -> str:
    return rf"{any_of(say.spellings('condition.for'))}(?:\s*=\s*|\s+)"


def _is_a_span(text: str) -> bool:
    with suppress(BrosokError):
        return bool(re.match(_before_a_span(), text, re.IGNORECASE) or _duration(text))
    return False


def _duration(text: str) -> Duration:
    span = unquoted(re.sub(f"^{_before_a_span()}", "", text, flags=re.IGNORECASE))
    return Duration(" ".join(map(in_digits, span.split())))
