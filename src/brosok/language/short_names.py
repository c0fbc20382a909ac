"""A short name for each long one. Reports use it, and commands understand it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from brosok.engine import AnyWorld, folded
from brosok.language.matching import fit, words_of
from brosok.language.words import say

LONGEST_KEPT = 32
"""A name of up to so many letters is never shortened."""
_BEST_LENGTH = 24
_NUMBER = re.compile(r"( \d+)?$")
_ASIDE = re.compile(r'«[^»]*»|“[^”]*”|"[^"]*"|\([^)]*\)')
_IN_WORDS = re.compile(r"""[\w\s'’.,«»“”"()–—-]+""")
_ADJECTIVE = re.compile(r"(?:[ыио]й|[ая]я|[оеыи]е|[ое]го|[ыи]х)$")


def short_names(world: AnyWorld) -> Mapping[str, str]:
    """By the long names of the cast and of those who have just left. Give it the world that a reader knows."""
    return _short_names((*(each.name for each in world.cast), *world.departed))


@lru_cache(maxsize=64)
def _short_names(names: tuple[str, ...]) -> Mapping[str, str]:
    """Namesakes are shortened alike, and keep their numbers."""
    kinds = {name: _NUMBER.sub("", name) for name in names}
    all_kinds = set(kinds.values())
    short = {kind: _shortened(kind, all_kinds - {kind}) for kind in all_kinds if len(kind) > LONGEST_KEPT}
    return {
        name: short[kind] + name.removeprefix(kind)
        for name, kind in kinds.items()
        if short.get(kind, kind) != kind
    }


def _shortened(name: str, others: set[str]) -> str:
    """It stays whole if every shorter form could be taken for somebody else, or if it is not made of words."""
    if not _IN_WORDS.fullmatch(name):
        return name
    spelled = [words_of(each) for each in others]
    for short in _shorter_forms(_ASIDE.sub(" ", name).split()):
        words = words_of(short)
        if fit(words, words_of(name)) is not None and all(fit(words, each) is None for each in spelled):
            return short
    return name


def _shorter_forms(words: Sequence[str]) -> Iterator[str]:
    """The best first: «Капитан Аркадий», then «Капитан Белозерский-Задунайский», and at last one word."""
    ends = [place for place in range(1, len(words)) if _may_end_a_name(words[place])]
    beginnings = [words[: place + 1] for place in ends]
    pairs = [[words[0], words[place]] for place in ends]
    singles = [[word] for word in reversed(words) if word[0].isupper() and _may_end_a_name(word)]
    forms = [" ".join(each).rstrip(",;:") for each in (*reversed(beginnings), *pairs, *singles)]
    for longest in (_BEST_LENGTH, LONGEST_KEPT):
        yield from (each for each in forms if 2 < len(each) <= longest)


def _may_end_a_name(word: str) -> bool:
    """Not «из» or `of`, nor an adjective that waits for its noun. «Аркадий» is told by its capital letter."""
    is_an_adjective = word.islower() and _ADJECTIVE.search(word)
    is_a_link = folded(word) in say.spellings("short_name.links")
    return any(map(str.isalpha, word)) and not (is_an_adjective or is_a_link)
