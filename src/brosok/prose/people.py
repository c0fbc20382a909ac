"""Whom a post speaks of: by name, by description, or by a pronoun."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from anyascii import anyascii
from rapidfuzz import fuzz

from brosok.engine import AnyWorld, Catalogue, Character, Side, derived_once, folded
from brosok.engine.character import ASIDE
from brosok.engine.inflection import forms_of
from brosok.language.typos import slips
from brosok.language.vocabulary import cast_spellings
from brosok.prose.descriptions import ANYONE, Descriptions
from brosok.prose.names import BY_ITS_KIND, Names
from brosok.prose.sentences import Clause, Sentence, Word, words_in
from brosok.prose.terms import table
from brosok.prose.things import Things

BEST_FIT = 1.2
_DESCRIBED, _AS_WELL = 0.4, 0.15
_BY_A_PRONOUN, _FOR_EACH_LATER_NAME, _AFTER_A_PREPOSITION = 0.9, 0.06, 0.1
_NAMED_IN_SPEECH = 0.85
_ALIKE = 75
"""How many per cent alike a name and its spelling in Latin letters are."""
_REMEMBERED = 8
_IN_ANOTHER_GENDER = 0.4
"""It rules nobody out, since Ким may be a woman and Бродяга a man."""
_SHORTEST_NAME, _SHORTEST_LOANWORD = 3, 6


@dataclass(eq=False)
class Reference:
    word: Word
    last: Word
    who: dict[str, float]
    """All whom it may mean, each with how well they fit."""
    is_pronoun: bool = False
    is_vague: bool = False
    """As «урод» is, which only says that it is somebody."""
    is_plural: bool = False

    @property
    def likeliest(self) -> str | None:
        return max(self.who, key=self.who.__getitem__, default=None)

    @property
    def all(self) -> list[str]:
        best = max(self.who.values(), default=0)
        return [name for name, fit in self.who.items() if fit > best - _AS_WELL]


class People:
    """Sentences come to it in their order, since a pronoun looks back."""

    def __init__(self, world: AnyWorld, actor: str, things: Things) -> None:
        self._world, self._actor, self._things = world, world[actor], things
        self._descriptions = Descriptions(world, self._actor, things)
        self._names = _names(world.catalogue, tuple(cast_spellings(world).items()))
        self._named: list[Reference] = []
        self.at: dict[Word, Reference] = {}
        self.describing: set[Word] = set()
        """The things by which somebody is told from the others."""

    def read(self, sentence: Sentence) -> None:
        for place, clause in enumerate(sentence.clauses):
            words = [word for each in sentence.clauses[place : place + 2] for word in each.words]
            for reference in self._references(clause):
                if not reference.is_pronoun:
                    self._narrow(reference, words)
                self._keep(reference)

    def note_names_in_speech(self, sentence: Sentence) -> None:
        """A name in speech or in a quotation does nothing, but a pronoun may go back to it."""
        for words, keys in self._names.found_in(sentence.words):
            if who := {
                name: fit * _NAMED_IN_SPEECH for name, fit in keys.items() if name != self._actor.name
            }:
                self._named.append(Reference(words[0], words[-1], who))

    def is_the_actor(self, word: Word) -> bool:
        return word in self.at and self.at[word].likeliest == self._actor.name

    def before(self, word: Word) -> list[Reference]:
        """The others who were last named before this word, the latest first."""
        place = bisect(self._named, word.start, key=lambda each: each.word.start)
        return self._named[max(0, place - _REMEMBERED) : place][::-1]

    def _keep(self, reference: Reference) -> None:
        word, who = reference.word, reference.likeliest
        self.at[word], is_the_actor = reference, who == self._actor.name
        is_the_subject = word.is_just("he_or_she") or (is_the_actor and not word.is_a("oneself"))
        if not (is_the_subject or word.is_just("no_target")):
            word.lemmas |= {"@", f"@{who and role_of(self._world[who], self._actor)}"}
        if not (reference.is_pronoun or reference.is_vague or is_the_actor):
            self._named.append(reference)

    def _references(self, clause: Clause) -> Iterator[Reference]:
        named = {found.words[0]: found for found in self._names.found_in(clause.words)}
        taken = {word for found in named.values() for word in found.words}
        for word, following in zip(clause.words, [*clause.words[1:], None], strict=True):
            is_plural = word.is_a("all") or (word.form.is_likely("plur") and not word.form.may_be("sing"))
            stands_alone = following not in taken and not (following and _goes_on_a_noun_group(following))
            if word in named:
                yield Reference(word, named[word].words[-1], dict(named[word].keys), is_plural=is_plural)
            elif word in taken or word.is_verb or word in self._things.at or word.is_just("for_a_thing"):
                continue
            elif word.is_a("pronoun") or (word.is_a("all") and following not in taken):
                yield Reference(word, word, self._antecedents(word), is_pronoun=True, is_plural=is_plural)
            elif word.is_a("oneself"):
                yield Reference(word, word, {self._actor.name: 1}, is_pronoun=True)
            elif who := self._misspelt(word) or self._descriptions.meant_by(word, stands_alone=stands_alone):
                yield Reference(
                    word, word, who, is_vague=max(who.values()) < BY_ITS_KIND, is_plural=is_plural
                )

    def _antecedents(self, pronoun: Word) -> dict[str, float]:
        """The later the mention, the likelier. A pronoun that fits none may still be any enemy."""
        who, own = self._descriptions.hostile(ANYONE), table("pronoun_gender").get(pronoun.text)
        for age, earlier in enumerate(self.before(pronoun)):
            doubt = _FOR_EACH_LATER_NAME * age + _AFTER_A_PREPOSITION * bool(earlier.word.preposition)
            for name, fit in earlier.who.items():
                disagrees = own and own not in (earlier.last.form.gender, _gender_of(name))
                fit_now = min(BEST_FIT, fit) * _BY_A_PRONOUN - doubt - _IN_ANOTHER_GENDER * bool(disagrees)
                who[name] = max(who.get(name, 0), fit_now)
        return who

    def _misspelt(self, word: Word) -> dict[str, float]:
        """With a typo, or in the letters of the other language, as "deserter" is «Дезертир»."""
        is_a_plain_word = word.form.is_known or (
            word.text.isascii() and not word.is_capital and len(word.text) < _SHORTEST_LOANWORD
        )
        if is_a_plain_word or len(word.text) < _SHORTEST_NAME or word.is_a("function_word"):
            return {}
        return {each.name: BY_ITS_KIND for each in self._world.cast if _is_like(word.text, each.name)}

    def _narrow(self, reference: Reference, words: Sequence[Word]) -> None:
        """By its description. In English "with the knife" may as well be about the actor's own."""
        before, after = words[: words.index(reference.word) + 1], words[words.index(reference.last) + 1 :]
        arms = self._descriptions.arms_in(after)
        self.describing.update(x for x in arms if not (x.text.isascii() and self._things.is_own(x)))
        sheets = [self._world[name] for name in reference.all]
        for name in self._descriptions.singled_out(sheets, before, after) if sheets[1:] else ():
            reference.who[name] += _DESCRIBED
            reference.is_vague = False


def _gender_of(name: str) -> str:
    return "femn" if name.rstrip("0123456789 ").endswith(("а", "я")) else "masc"


def _goes_on_a_noun_group(word: Word) -> bool:
    return not word.is_verb and word.form.is_likely("NOUN", "ADJF")


def role_of(sheet: Character, actor: Character) -> str:
    """To the actor. A word for somebody is tagged `@`, and also with this: `@foe`."""
    if sheet.side == actor.side:
        return "friend"
    return "fallen" if sheet.is_out else "other" if sheet.side in ASIDE else "foe"


@derived_once
def _names(catalogue: Catalogue, cast: tuple[tuple[str, tuple[str, ...]], ...]) -> Names:
    """Without their numbers, and with those of the catalogue's creature that they are named after."""
    models = {
        name: each.spellings
        for each in catalogue.shelf("creatures").values()
        for name in (each.name.ru, each.name.en)
        if each.value.side != Side.PARTY
    }
    plain = {key: [name.rstrip("0123456789 ") or name for name in names] for key, names in cast}
    return Names({key: (*names, *models.get(names[0], ())) for key, names in plain.items()})


@lru_cache(maxsize=4096)
def _is_like(word: str, name: str) -> bool:
    if word.isascii():
        return any(fuzz.ratio(word, folded(anyascii(each))) >= _ALIKE for each in words_in(name))
    forms = (
        form for each in words_in(name) if len(each) > 3 and each[0] == word[0] for form in forms_of(each)
    )
    return any(slips([word], [form]) in (0, 1) for form in forms)
