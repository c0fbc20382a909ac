"""The people at the table, as a whisper names them: by their own names or their characters', one or several."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from brosok.engine.inflection import may_be_dative, may_take_a_dative
from brosok.errors import Answer, BrosokError
from brosok.language.matching import MOST_ANSWERS, Fit, ambiguous, candidates, not_found, words_of
from brosok.language.tokens import QUOTED, any_of, quoted, unquoted, word_ends
from brosok.language.words import say

People = Mapping[str, Sequence[str]]
"""By each person's name, all that they may be called."""

_WORD = re.compile(rf"\s*({QUOTED}|[^\s:,=]+)")
_CLAUSE = re.compile(r"[.!?\n]")
_LONGEST_NAME = 6
_NEVER_DATIVE = ("а", "я", "ом", "ем", "ым")


class Addressees:
    """Marks a `Name` of one or more people that a text follows."""


class _Named(NamedTuple):
    end: int
    people: list[str]


def find_people(text: str, people: People, *, exact: bool = False) -> list[str]:
    """Each person in a list. No prefix will do, since a secret may be meant for them."""
    parts = [text] if _meant(text, people) else re.split(_joint(), text)
    return list(dict.fromkeys(_one(part.strip(), people, exact) for part in parts))


def end_of_addressees(text: str, people: People) -> int:
    """Where the names that the text starts with end. A colon after them leaves no doubt of that."""
    ends = [_name_at(text, 0, people).end]
    while len(ends) <= len(people) and (joint := re.compile(_joint()).match(text, ends[-1])):
        following = _name_at(text, joint.end(), people)
        # After «и», a word with a capital letter is a name even if it is nobody's.
        if not following.people and ("," in joint[0] or not text[joint.end() :][:1].isupper()):
            break
        ends.append(following.end)
    first, last = ends[0], ends[-1]
    names = text[:last]
    if first == last or text[last:].lstrip().startswith(":") or "," not in text[ends[-2] : last]:
        return last
    if _is_plainly_addressed(text[ends[-2] : last], text[last:]):
        return last
    # «Ане, Боре не верь» is for one of them, and «Ане, Боре пора уходить» may be for both.
    second = text[first:last].lstrip(", ")
    to_all = Answer(say("people.to", names=names), f"{names}:", names)
    to_one = Answer(say("people.only_to", name=text[:first]), f"{text[:first]}: {second}", names)
    raise BrosokError(say("people.one_or_all", name=text[:first], others=second), (to_all, to_one))


def _is_plainly_addressed(name: str, speech: str) -> bool:
    """Whether a name is in the dative, and the speech after it has no use for one: «Боре вы слышите шаги»."""
    words = [word for word in words_of(_CLAUSE.split(speech, maxsplit=1)[0]) if word[1:] and word.isalpha()]
    if not speech.strip() or not all(map(may_be_dative, words_of(name.lstrip(", ")))):
        return False
    if re.match(rf"\s*(?:\n|{QUOTED}\s*$|{any_of(say.spellings('people.you'))}\s)", speech, re.IGNORECASE):
        return True
    return not any(may_take_a_dative(word) or word in say.spellings("people.doom") for word in words)


def _name_at(text: str, start: int, people: People) -> _Named:
    """The longest run of words here that is someone's name, or else the first word."""
    ends = word_ends(_WORD, text, start, _LONGEST_NAME)
    runs = [_Named(end, _meant(unquoted(text[start:end]), people)) for end in ends]
    named = [run for run in runs if run.people]
    if not named:
        return runs[0] if runs else _Named(start, [])
    shortest, longest = named[0], named[-1]
    name, words = text[start : longest.end], words_of(text[start : longest.end])
    own = {word for spelling in people[longest.people[0]] for word in words_of(spelling)}
    is_mixed = words[0] not in own and words[-1] in own
    if is_mixed and shortest.people != longest.people and not text[longest.end :].startswith(":"):
        # «Борису Петров врёт», where there are both a Борис and a Борис Петров.
        first, rest = text[start : shortest.end], text[shortest.end : longest.end]
        answers = [Answer(first, f"{first}:{rest}", name), Answer(longest.people[0], f"{name}:", name)]
        raise ambiguous(name, [each.label for each in answers], answers)
    return longest


def _meant(text: str, people: People) -> list[str]:
    """A whole name comes first, and then some of its words: «Вере» for «Вера Сергеевна Лисицына»."""
    in_part = {person: [run for name in names for run in _runs(name)] for person, names in people.items()}
    return candidates(text, people, Fit.EXACT) or candidates(text, in_part, Fit.INFLECTED)


def _runs(name: str) -> list[str]:
    words = name.split()[:_LONGEST_NAME]
    runs = [" ".join(words[i:j]) for j in range(len(words) + 1) for i in range(j)]
    return [name, *(run for run in runs if len(run) > 2), *([f"{words[0]} {words[-1]}"] if words[2:] else [])]


def _one(text: str, people: People, exact: bool) -> str:
    found = [text] if exact and text in people else _meant(text, people)
    if not found:
        problem = say("people.nobody", text=text)
        raise not_found(text, people, problem, say("hint.choices", choices=tuple(people)))
    answers = [Answer(person, quoted(person), text) for person in found[:MOST_ANSWERS]]
    if found[1:]:
        raise ambiguous(text, found, answers)
    # «Александра» is a case form of «Александр», but not one to address him by.
    first, own = words_of(text)[0], {word for name in people[found[0]] for word in words_of(name)}
    if first not in own and first.endswith(_NEVER_DATIVE):
        advice = say("hint.meant", word=found[0])
        raise BrosokError(say("hint.joined", problem=say("people.nobody", text=text), hint=advice), answers)
    return found[0]


def _joint() -> str:
    return rf"\s*,\s*|\s+{any_of(say.spellings('people.and'))}\s+"
