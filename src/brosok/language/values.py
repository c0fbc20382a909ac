"""Reading the value of one parameter."""

import re
from collections.abc import Sequence

from brosok.dice import Dice
from brosok.engine import Among, AnyWorld, Distances, Range
from brosok.engine.parameters import Kind, Parameter
from brosok.errors import BrosokError
from brosok.language import vocabulary
from brosok.language.matching import Fit, candidates, pick
from brosok.language.words import say
from brosok.wording import Wording

_WITH_UNIT = re.compile(r"([0-9.,]+)\s*([^\W\d_]+\.?)")
_NEARBY = re.compile(r"\s*([^:]+):\s*([0-9]+(?:\.[0-9]+)?)[^\W\d_]*\s*(?:[,;]|$)")


def read(parameter: Parameter, text: str, world: AnyWorld, wording: Wording) -> object:
    match parameter.kind:
        case Kind.CHARACTER:
            return vocabulary.find_character(text, world)
        case Kind.FLAG:
            return vocabulary.read_truth(text)
        case Kind.NUMBER:
            return vocabulary.read_integer(text, parameter.range)
        case Kind.METRES:
            return vocabulary.read_number(without_metres(text), parameter.range)
        case Kind.CHOICE:
            return vocabulary.find_member(text, parameter.members, wording)
        case Kind.DICE:
            return Dice.parse(text)
        case Kind.DISTANCES:
            return _distances(text, world)
        case _:
            return _one_of(parameter.among, text, world) if parameter.among else text


def means_metres(word: str) -> bool:
    return word.casefold().rstrip(".") in say.spellings("unit.metre")


def without_metres(text: str) -> str:
    """`30` for `30м`. Anything else stays as it is."""
    found = _WITH_UNIT.fullmatch(text)
    return found[1] if found and means_metres(found[2]) else text


def title_among(spellings: Sequence[str]) -> str:
    """A choice's spellings start with its id, which is for programs; people get the next one."""
    return spellings[min(1, len(spellings) - 1)]


def _distances(text: str, world: AnyWorld) -> Distances:
    if _NEARBY.sub("", text):
        raise BrosokError(say("value.not_distances", text=text))
    return Distances(
        (vocabulary.find_character(name, world), vocabulary.read_number(metres, Range(0)))
        for name, metres in _NEARBY.findall(text)
    )


def _one_of(among: Among, text: str, world: AnyWorld) -> str:
    choices = {key: tuple(spellings) for key, spellings in among.choices(world).items()}
    if among.or_any_text and not candidates(text, choices, Fit.INFLECTED):
        return text
    titles = {key: title_among(spellings) for key, spellings in choices.items()}
    return pick(text, choices, titles, say("value.unknown", text=text))
