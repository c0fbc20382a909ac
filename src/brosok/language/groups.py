"""Several characters by the plural of their kind: «по гоблинам» or `goblins` for Гоблин 1, Гоблин 2 and so on."""

from collections import defaultdict

from brosok.engine import AnyWorld, Character
from brosok.engine.inflection import is_plural_of
from brosok.errors import Answer
from brosok.language.matching import Fit, Words, ambiguous, candidates, words_of
from brosok.language.tokens import quoted
from brosok.language.vocabulary import cast_spellings
from brosok.language.words import say


def group_named(text: str, world: AnyWorld) -> list[Character]:
    """In cast order. It is empty if the text is no such plural, or is somebody's very name."""
    typed = words_of(text)
    typed = typed[1:] if typed[1:] and typed[0] in say.spellings("word.all") else typed
    if not typed or candidates(text, cast_spellings(world), Fit.EXACT):
        return []
    kinds = {kind: members for kind, members in _kinds(world).items() if _is_plural(typed, kind)}
    found = [members for kind, members in kinds.items() if len(kind) == len(typed)] or [*kinds.values()]
    if found[1:]:
        names = [tuple(each.name for each in members) for members in found]
        raise ambiguous(text, names, (Answer(x, " ".join(map(quoted, x)), text) for x in names))
    return found[0] if found else []


def _kinds(world: AnyWorld) -> dict[Words, list[Character]]:
    """By a name without its number. The first of a kind may have none, if a later one has."""
    kinds, numbered = defaultdict[Words, list[Character]](list), set[Words]()
    for character in world.cast:
        words = words_of(character.name)
        if words[1:] and words[-1].isdigit():
            numbered.add(words := words[:-1])
        kinds[words].append(character)
    return {kind: members for kind, members in kinds.items() if kind in numbered}


def _is_plural(typed: Words, kind: Words) -> bool:
    """Words of the kind may be left out: «псам» for «Ржавый пёс». Some may not change: «псы войны»."""
    rest = iter(kind)
    fits = all(any(word == each or is_plural_of(word, each) for each in rest) for word in typed)
    return fits and not set(typed).issubset(kind)
