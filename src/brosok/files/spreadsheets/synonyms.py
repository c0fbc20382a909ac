"""The words that lists from other games and other hands use for the same thing."""

from functools import cache

from brosok.files.words import say
from brosok.language.matching import Words, words_of


def synonyms(words: Words) -> tuple[Words, ...]:
    """In the order in which to try them. The wording `synonyms` has the groups, and names no game."""
    return _groups().get(words, ())


@cache
def _groups() -> dict[Words, tuple[Words, ...]]:
    keys = (key for key in say.entries if key.startswith("synonyms."))
    groups = (tuple(map(words_of, say.spellings(key)[1:])) for key in keys)
    return {words: group for group in groups for words in group}
