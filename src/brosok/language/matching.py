"""Telling what a typed name means. An exact match wins, and a near miss is asked about.

Letter case, ё or е, case endings and a prefix that only one choice has are no reason to ask.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum
from itertools import islice
from operator import itemgetter
from typing import TypeVar

from brosok.engine.inflection import is_form_of
from brosok.errors import Answer, BrosokError
from brosok.language.spellings import SpellingIndex, indexed
from brosok.language.spellings import Words as Words
from brosok.language.spellings import words_of as words_of
from brosok.language.tokens import as_one_word, quoted
from brosok.language.typos import slips
from brosok.language.words import say
from brosok.wording import Language, Message, spell

K = TypeVar("K", bound=Hashable)

MOST_ANSWERS = 8
_MOST_NEAR_MISSES = 3
_LONGEST_NAME = 200


class Fit(IntEnum):
    """How well typed words fit a spelling. The lower, the better."""

    EXACT = 0
    INFLECTED = 1
    PARTIAL = 2


def fit(typed: Words, spelling: Words, worst: Fit = Fit.PARTIAL) -> Fit | None:
    if not typed:
        return None
    if typed == spelling:
        return Fit.EXACT
    if worst >= Fit.INFLECTED and len(typed) == len(spelling) and all(map(is_form_of, typed, spelling)):
        return Fit.INFLECTED
    if worst >= Fit.PARTIAL and not typed[0].isdigit():
        # Each typed word stands for a later word of the spelling: «альфу» for «Кислотный Альфа».
        rest = iter(spelling)
        if all(any(_stands_for(word, whole) for whole in rest) for word in typed):
            return Fit.PARTIAL
    return None


def candidates(text: str, choices: Mapping[K, Iterable[str]], worst: Fit = Fit.PARTIAL) -> list[K]:
    """The choices that the text fits best: none, one, or several if it is ambiguous."""
    keys = list(choices)
    return [keys[place] for place in best_fitting(text, indexed(choices.values()), worst)]


def best_fitting(text: str, index: SpellingIndex, worst: Fit = Fit.PARTIAL) -> list[int]:
    """`candidates`, by their places among the choices."""
    if letter_for_letter := index.spelled(text):
        return letter_for_letter
    typed = words_of(text)
    for level in list(Fit)[: worst + 1] if typed else ():
        likely = index.worded(typed) if level is Fit.EXACT else index.with_initial(typed[0][0])
        if found := [each.choice for each in likely if fit(typed, each.words, level) is not None]:
            return list(dict.fromkeys(found))
    return []


def nearest(text: str, choices: Mapping[K, Iterable[str]], likeness: int = 60) -> str | None:
    """The spelling that is most like the text, if it is at least so many per cent like it."""
    from rapidfuzz import fuzz, process

    spellings = [spelling for spellings in choices.values() for spelling in spellings]
    found = process.extractOne(
        text,
        spellings,
        scorer=fuzz.ratio,
        processor=lambda each: " ".join(words_of(each)),
        score_cutoff=likeness,
    )
    return found[0] if found else None


def near_misses(text: str, choices: Mapping[K, Iterable[str]]) -> dict[K, str]:
    """The choices that the text is a part of or a typo for, the likeliest first, each as it was nearly spelled."""
    typed, keys = words_of(text[:_LONGEST_NAME]), list(choices)
    worst = Fit.PARTIAL if len("".join(typed)) > 2 else Fit.INFLECTED
    ranked: list[tuple[int, K, str]] = []
    for _, choice, spelling, words in indexed(choices.values()).resembling(typed) if typed else ():
        count = slips(typed, words) if (how := fit(typed, words, worst)) is None else int(how is Fit.PARTIAL)
        ranked += [] if count is None else [(count, keys[choice], spelling)]
    found: dict[K, str] = {}
    for _, key, spelling in sorted(ranked, key=itemgetter(0)):
        found.setdefault(key, spelling)
    return dict(islice(found.items(), _MOST_NEAR_MISSES))


def hint(text: str, choices: Mapping[K, Iterable[str]], otherwise: object = "") -> object:
    meant = next(iter(near_misses(text, choices).values()), None)
    return say("hint.meant", word=meant) if meant else otherwise


def pick(
    text: str,
    choices: Mapping[K, Iterable[str]],
    titles: Mapping[K, object],
    unknown: Message,
    worst: Fit = Fit.PARTIAL,
) -> K:
    """The one choice that the text means. If there are none or several, a question."""
    found = candidates(text, choices, worst)
    if len(found) == 1:
        return found[0]
    if found:
        raise ambiguous(text, [titles[key] for key in found], answers_for(text, found, choices, titles))
    listing = say("hint.choices", choices=tuple(titles.values())) if 0 < len(titles) <= 16 else ""
    raise not_found(text, choices, unknown, listing)


def pick_name(text: str, names: Iterable[str], unknown: Message, worst: Fit = Fit.PARTIAL) -> str:
    """`pick` among names that are their own spellings and titles."""
    titles = {name: name for name in names}
    return pick(text, {name: (name,) for name in titles}, titles, unknown, worst)


def pick_or_new(
    text: str, choices: Mapping[K, Iterable[str]], titles: Mapping[K, object], *, exact: bool = False
) -> K | None:
    """`pick` where a new name will do too, for which it gives None.

    One that nearly is a choice's is asked about, unless it is `exact`, as a name in quotes is.
    """
    unknown = say("value.unknown", text=text)
    if candidates(text, choices, Fit.INFLECTED):
        return pick(text, choices, titles, unknown, Fit.INFLECTED)
    if not exact:
        check_it_is_no_typo(text, choices)
    return None


def check_it_is_no_typo(text: str, choices: Mapping[K, Iterable[str]]) -> None:
    if meant := near_misses(text, choices):
        question = say("hint.new_or_meant", text=text, word=next(iter(meant.values())))
        raise BrosokError(question, (*_corrections(text, meant), as_typed(text)))


def as_typed(text: str) -> Answer:
    return Answer(say("hint.as_typed", text=text), quoted(text), text)


def not_found(
    text: str, choices: Mapping[K, Iterable[str]], problem: Message, otherwise: object = ""
) -> BrosokError:
    """It asks about the near misses, or if there are none, gives the advice `otherwise`."""
    meant = near_misses(text, choices)
    advice = say("hint.meant", word=next(iter(meant.values()))) if meant else otherwise
    return BrosokError(say("hint.joined", problem=problem, hint=advice), _corrections(text, meant))


def ambiguous(text: str, readings: Sequence[object], answers: Iterable[Answer] = ()) -> BrosokError:
    return BrosokError(say("command.ambiguous", text=text, readings=tuple(readings)), answers)


def answers_for(
    text: str, keys: Sequence[K], choices: Mapping[K, Iterable[str]], titles: Mapping[K, object]
) -> Iterator[Answer]:
    """For each of these choices, a spelling to put for the text that no other choice has."""
    language = Language.of(text)
    for key in keys[:MOST_ANSWERS]:
        spellings = (spell(titles[key], language), *choices[key])
        if own := next((each for each in spellings if candidates(each, choices) == [key]), None):
            # Quotes tell «Александра» from the same word as a case form of «Александр».
            is_doubtful = words_of(own) == words_of(text)
            yield Answer(titles[key], quoted(own) if is_doubtful else as_one_word(own), text)


def _corrections(text: str, meant: Mapping[K, str]) -> list[Answer]:
    return [Answer(spelling, as_one_word(spelling), text) for spelling in dict.fromkeys(meant.values())]


def _stands_for(word: str, whole: str) -> bool:
    return word == whole if word.isdigit() else whole.startswith(word) or is_form_of(word, whole)
