"""A formula in its reader's language."""

import re
from functools import cache

from brosok.dice.formulas import FUNCTIONS
from brosok.dice.wording import say as dice_wording
from brosok.engine.formulas import Formula
from brosok.engine.homebrew.index import index_of
from brosok.engine.world import AnyWorld
from brosok.wording import Language, Text, spell


def formula_in_words(world: AnyWorld, formula: Formula) -> Text:
    """As it was written, with its names and words in the reader's language."""
    return Text(*(_translated(world, formula, language) for language in (Language.RU, Language.EN)))


def _translated(world: AnyWorld, formula: Formula, language: Language) -> str:
    titles = _own_words() | {name: index_of(world).label(path) for name, path in formula.names.items()}
    words = "|".join(map(re.escape, sorted(titles, key=len, reverse=True)))
    return re.sub(rf"(?<![\w.])(?:{words})(?![\w.])", lambda word: spell(titles[word[0]], language), formula)


@cache
def _own_words() -> dict[str, object]:
    """The functions and the words of logic, by each of their spellings."""
    keys = (f"formula.{word}" for word in (*FUNCTIONS, "and", "or", "not"))
    return {spelling: dice_wording(key) for key in keys for spelling in dice_wording.spellings(key)}
