"""A filled-in form as the table command that someone might have typed, in their language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from brosok.campaign.verbs import table_verbs
from brosok.campaign.words import say as table_says
from brosok.engine import Action, AnyWorld, Verb
from brosok.engine.parameters import Kind, Parameter
from brosok.language import find_verb
from brosok.language.arguments import COMMON_FLAGS
from brosok.language.choices import choices_of, readable
from brosok.language.commands import verb_spellings
from brosok.web.access import Seat
from brosok.web.posted import Fields
from brosok.wording import Language, Wording

ARGUMENT = "arg."
"""The start of the name of a parameter's field. Each distance of a list has its character's name after that."""
WORD = "word"
EDIT = "edit."
"""For verbs that take a whole line: names to be quoted before it, and `KEY=VALUE` pairs after it."""

_PLAIN = re.compile(r"\w+(?:[.+-]\w+)*|-[0-9.]+")
_QUOTES = (("«", "»"), ('"', '"'), ("“", "”"))


def quoted(text: str) -> str:
    opening, closing = next((pair for pair in _QUOTES if pair[1] not in text), _QUOTES[0])
    return opening + text.replace(closing, "") + closing


def as_one_word(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else quoted(text)


@dataclass(frozen=True)
class Scribe:
    world: AnyWorld
    language: Language

    @classmethod
    def at(cls, seat: Seat, language: Language) -> Self:
        return cls(seat.campaign.known_world(seat.viewer), language)

    def verb(self, verb_id: str) -> Verb:
        verbs = table_verbs(self.world)
        return next((each for each in verbs if each.id == verb_id), None) or find_verb(verb_id, verbs)

    def line(self, fields: Fields) -> str:
        """`line` is a command as typed. Otherwise `verb` names one, and `declare` makes it an order by post."""
        if not fields.one("verb"):
            return fields.one("line")
        verb, actor = self.verb(fields.one("verb")), fields.one("actor")
        words = [self._name(verb), *self._arguments(verb, fields)]
        if isinstance(verb, Action) and not verb.has_actor:
            actor = ""
        if any(each.verbatim for each in verb.parameters):
            return " ".join(words)
        flags = (table_says(f"option.{each.name}") for each in COMMON_FLAGS if fields.one(each.name))
        words += [flag.say(self.language) for flag in flags]
        if fields.one("declare"):
            words.insert(0, self._name(self.verb("declare")))
        if comment := fields.one("comment"):
            words += ["#", comment]
        return f"{as_one_word(actor)}: " * bool(actor) + " ".join(words)

    def _name(self, verb: Verb) -> str:
        spellings = verb_spellings(table_verbs(self.world))
        title = spellings[verb][1 if self.language is Language.RU else 2]
        return title if sum(title in names for names in spellings.values()) == 1 else verb.id

    def _arguments(self, verb: Verb, fields: Fields) -> Iterator[str]:
        wording = table_verbs(self.world)[verb]
        spellings = {each.name: wording.spellings(f"option.{each.name}") for each in verb.parameters}
        options = readable(spellings, self.language)
        for place, parameter in enumerate(verb.parameters):
            values, option = fields.all(ARGUMENT + parameter.name), options[parameter.name].replace(" ", "_")
            if parameter.kind in (Kind.LINE, Kind.SPAN):
                yield from map(quoted, fields.all(WORD))
                yield from values
                yield from (f"{key}={as_one_word(text)}" for key, text in fields.under(EDIT).items() if text)
            elif parameter.kind is Kind.FLAG:
                yield from (option for _ in values[:1])
            elif parameter.kind is Kind.CHARACTER and place == 0 and parameter.positional:
                yield from map(quoted, values)
            else:
                yield from (
                    f"{option}={as_one_word(text)}" for text in self._texts(parameter, wording, fields)
                )

    def _texts(self, parameter: Parameter, wording: Wording, fields: Fields) -> list[str]:
        if parameter.kind is Kind.DISTANCES:
            metres = fields.under(f"{ARGUMENT}{parameter.name}.")
            listed = ",".join(f"{name}:{each.replace(',', '.')}" for name, each in metres.items() if each)
            return [listed] if listed else []
        values = fields.all(ARGUMENT + parameter.name)
        titles = choices_of(parameter, wording, self.world, self.language) if values else {}
        return [titles.get(value, value) for value in values]
