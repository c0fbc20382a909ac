"""WHO: a name, names with commas, `all`, `party`, `foes`, or the plural of a numbered kind."""

import re
from collections.abc import Iterable
from itertools import dropwhile
from typing import Self

from brosok.engine import AnyWorld, Parameter, Side
from brosok.errors import BrosokError
from brosok.language.groups import group_named
from brosok.language.matching import Fit, candidates, near_misses, words_of
from brosok.language.phrases import Phrase
from brosok.language.scope import Scope
from brosok.language.tokens import QUOTED, any_of, quoted, unquoted, word_ends
from brosok.language.vocabulary import cast_spellings, find_character
from brosok.language.words import say
from brosok.wording import Language

ALL = "all"
_GROUPS = (ALL, *(side.value for side in Side))
_WORD = re.compile(rf"[\s,]*({QUOTED}|[^\s:,]+)")
_NO_PART_OF_A_NAME = re.compile(r"\s[+\-−–—]|=")
_WORDS_BEFORE_A_GROUP = 2


class Who(Phrase):
    """`names` are in cast order, and are settled when the phrase is read."""

    names: tuple[str, ...]
    groups: tuple[str, ...] = ()
    """The group words that it was given with: `all`, the id of a side, or a plural as it was typed."""
    besides: tuple[str, ...] = ()
    """Those who were named beside the groups."""

    sparse = True

    @classmethod
    def of(cls, *names: str) -> Self:
        return cls(names=names)

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        world, position, text = scope.world, 0, text.strip(" \n,;:!")
        groups, named = list[str](), list[str]()
        while first := _WORD.match(text, position):
            end = _end_in_a_list(text, first, world)
            typed = text[first.start(1) : end]
            if (group := _group(typed, world)) is None:
                named.append(find_character(typed, world))
            elif not _members(group, world):
                raise BrosokError(say("who.nobody", text=typed))
            else:
                groups.append(group)
            position = joint.end() if (joint := _joint().match(text, end)) else end
        if groups:
            return cls(names=(), groups=tuple(groups), besides=tuple(named)).afresh(world)
        return cls(names=_in_cast_order(named, world)) if named else None

    @property
    def is_several(self) -> bool:
        """A group is, however few it has: a report must not show whether some of them are hidden."""
        return bool(self.groups or self.names[1:])

    def afresh(self, world: AnyWorld) -> Self:
        """With whoever its groups mean in this world, and without those who have left. That may be nobody."""
        members = (name for group in self.groups for name in _members(group, world))
        return self.but(names=_in_cast_order((*self.besides, *members) if self.groups else self.names, world))

    @classmethod
    def offers(cls, word: str, world: AnyWorld, language: Language) -> Iterable[str]:
        before = word[: word.rfind(",") + 1]
        return [before + each for each in (*cast_spellings(world), *group_titles(world, language))]

    def written(self, scope: Scope, language: Language) -> str:
        """By its group words, as long as they mean the same characters."""
        titles = [_title(group, language) for group in self.groups]
        are_groups = titles and all(_group(title, scope.world) for title in titles)
        if are_groups and self.afresh(scope.world).names == self.names:
            return ", ".join([*map(quoted, self.besides), *titles])
        return ", ".join(map(quoted, self.names))


def group_titles(world: AnyWorld, language: Language) -> list[str]:
    return [_title(group, language) for group in _GROUPS if _members(group, world)]


def members_of(text: str, world: AnyWorld) -> list[str]:
    """In cast order. It is empty if the text names no group, or one that has nobody."""
    return _members(group, world) if (group := _group(text, world)) else []


def takes_who(parameter: Parameter) -> bool:
    return parameter.shape.types[0] is Who


def end_of_who(text: str, world: AnyWorld, *, may_lack: bool = False, before_prose: bool = True) -> int:
    """Where the WHO that the text starts with ends. An unknown name is taken in, so that it is asked about.

    If the text `may_lack` one, only whole names count. `before_prose`, `all` needs a colon: «все двери заперты».
    """
    worst = Fit.INFLECTED if may_lack else Fit.PARTIAL
    if (end := _end_of_one(text, 0, world, worst)) is None:
        return 0 if may_lack or not (first := _WORD.match(text)) else first.end()
    if (
        may_lack
        and before_prose
        and _group(text[:end].strip(), world) == ALL
        and not text[end:].startswith(":")
    ):
        return 0
    while (joint := _joint().match(text, end)) and (word := _WORD.match(text, joint.end())):
        if following := _end_of_one(text, joint.end(), world, worst):
            end = following
        elif not may_lack and _looks_like_a_name(word[1], world):
            end = word.end()
            while (more := _WORD.match(text, end)) and more[0][0] == " " and more[1].istitle():
                end = more.end()
        else:
            break
    return end


def end_before_a_number(text: str, world: AnyWorld) -> int:
    """«Бандитам 2» could be Бандит 2, and «B 2» short for him. Where a number is due, a group and B come first."""
    head, _, number = text.rstrip().rpartition(" ")
    last = _joint().split(head)[-1]
    cast = cast_spellings(world)
    is_whole = candidates(last, cast, Fit.INFLECTED) and not candidates(
        f"{last} {number}", cast, Fit.INFLECTED
    )
    return len(head) if number.isdigit() and (is_whole or _group(last, world)) else 0


def _looks_like_a_name(word: str, world: AnyWorld) -> bool:
    is_a_word = word.replace("-", "").isalpha() and word[0].isalpha()
    return unquoted(word) != word or (
        is_a_word and (word[0].isupper() or bool(near_misses(word, cast_spellings(world))))
    )


def _end_of_one(text: str, start: int, world: AnyWorld, worst: Fit) -> int | None:
    """Of the longest run of words here that names a character or a group."""
    cast = cast_spellings(world)
    longest = max((name.count(" ") + name.count(",") for name in cast), default=0) + 1 + _WORDS_BEFORE_A_GROUP
    for end in reversed(list(word_ends(_WORD, text, start, longest))):
        run = text[start:end].lstrip(" \n,")
        allowed = Fit.INFLECTED if _NO_PART_OF_A_NAME.search(run) else worst
        if candidates(unquoted(run), cast, allowed) or _group(run, world):
            return end
    return None


def _end_in_a_list(text: str, first: re.Match[str], world: AnyWorld) -> int:
    """Up to a comma. Only whole names may do without: «Old Tom» is never Old Ann and Tom."""
    end = _end_of_one(text, first.start(), world, Fit.PARTIAL)
    if end and (end == len(text) or _joint().match(text, end)):
        return end
    end = _end_of_one(text, first.start(), world, Fit.INFLECTED)
    if end and _end_of_one(text, end, world, Fit.INFLECTED):
        return end
    return joint.start() if (joint := _joint().search(text, first.end())) else len(text)


def _group(text: str, world: AnyWorld) -> str | None:
    """A character who really has such a name comes first, and so does any name in quotes."""
    if unquoted(text) != text or _NO_PART_OF_A_NAME.search(text):
        return None
    if group_named(text, world):
        return text
    words = words_of(text)
    own = tuple(dropwhile(say.spellings("who.whole").__contains__, words)) or words[:2]
    found = next((x for x in _GROUPS if " ".join(own) in say.spellings(f"group.{x}")), None)
    return None if found is None or candidates(text, cast_spellings(world), Fit.INFLECTED) else found


def _members(group: str, world: AnyWorld) -> list[str]:
    if group in _GROUPS:
        return [
            each.name for each in world.cast if each.side == group or (group == ALL and not each.is_object)
        ]
    return [each.name for each in group_named(group, world)]


def _title(group: str, language: Language) -> str:
    return say(f"group.{group}").say(language) if group in _GROUPS else group


def _in_cast_order(names: Iterable[str], world: AnyWorld) -> tuple[str, ...]:
    wanted = set(names)
    return tuple(each.name for each in world.cast if each.name in wanted)


def _joint() -> re.Pattern[str]:
    both = any_of(say.spellings("people.and"))
    return re.compile(rf",?\s+{both}\s+|\s*,\s*", re.IGNORECASE)
