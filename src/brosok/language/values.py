"""Reading the value of one parameter, from the words of a line or from the field of a form."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from brosok.dice import Dice
from brosok.engine import AnyWorld, Distances, FrozenMap, Kind, Order, Parameter, Span, Verb
from brosok.engine.marks import Among, Range, RestOfLine
from brosok.errors import BrosokError
from brosok.language import vocabulary
from brosok.language.matching import Fit, candidates, check_it_is_no_typo, pick, pick_or_new
from brosok.language.scope import Scope
from brosok.language.tokens import clean
from brosok.language.who import Who
from brosok.language.words import say

LONGEST_COMMAND = 2000
LONGEST_DOCUMENT = 1_000_000

_WITH_UNIT = re.compile(r"([0-9.,]+)\s*([^\W\d_]+\.?)")
_NEARBY = re.compile(r"\s*([^:]+):\s*([0-9]+(?:\.[0-9]+)?)[^\W\d_]*\s*(?:[,;]|$)")


def read(
    verb: Verb,
    parameter: Parameter,
    text: str,
    scope: Scope,
    worst: Fit = Fit.PARTIAL,
    *,
    exact: bool = False,
) -> object:
    """`worst` is how loosely it may name one of the choices that depend on the world.

    Where any text will do, one that is nearly a choice is asked about, unless it is `exact`.
    """
    mark = parameter.shape.mark(RestOfLine) or RestOfLine()
    if len(text) > (most := mark.longest or (LONGEST_DOCUMENT if mark.verbatim else LONGEST_COMMAND)):
        raise BrosokError(say("command.too_long", most=most))
    match parameter.kind:
        case Kind.CHOICE:
            return vocabulary.find_member(text, parameter.members, scope.verbs[verb])
        case Kind.SPAN:
            is_off = parameter.shape.optional and text.casefold() in say.spellings("word.no")
            return None if is_off else Span(text)
        case Kind.PHRASE:
            if (phrase := parameter.shape.types[0].read(text, scope)) is None:
                raise missing(verb, parameter, scope)
            return phrase
        case Kind.CHARACTER:
            return vocabulary.find_character(text, scope.world)
        case Kind.FLAG:
            return vocabulary.read_truth(text)
        case Kind.NUMBER:
            return vocabulary.read_integer(_as_a_number(verb, text, scope), parameter.range)
        case Kind.METRES:
            return vocabulary.read_number(_as_a_number(verb, without_metres(text), scope), parameter.range)
        case Kind.DICE:
            return Dice.parse(text)
        case Kind.DISTANCES:
            return _distances(text, scope.world)
    return _one_of(parameter.among, text, scope.world, worst, exact) if parameter.among else text


def _as_a_number(verb: Verb, text: str, scope: Scope) -> str:
    """An action's option may be a formula of its actor's, as in `mod=level`."""
    number = scope.worked_out(scope.world, text, scope.actor) if scope.worked_out and verb.has_actor else None
    return text if number is None else str(number)


def checked(verb: Verb, order: Order, scope: Scope) -> Order:
    """An order that was built or stored, made fit to run now. Plain text may stand for any value.

    What may have left the world since, such as a character, is not guessed at: it must be named in full.
    """
    for name in order.arguments.keys() - {each.name for each in verb.parameters}:
        raise BrosokError(say("command.no_such_option", verb=scope.verbs[verb](f"verb.{verb.id}"), text=name))
    arguments = {}
    for each in verb.parameters:
        given = order.arguments.get(each.name)
        if each.name in order.arguments and (given is not None or each.default is not None):
            listed = given if each.many and isinstance(given, tuple | list) else [given]
            values = tuple(_typed(verb, each, value, scope) for value in listed)
            arguments[each.name] = values if each.many else values[0]
        elif each.required:
            raise missing(verb, each, scope)
    vocabulary.check_present(scope.world, order.actor, *characters_in(verb, arguments))
    return order.but(verb=verb.id, arguments=FrozenMap(arguments))


def _typed(verb: Verb, parameter: Parameter, value: Any, scope: Scope) -> object:
    """Whatever is not a sound value yet is read as its text, and so meets the refusal that a typed one would."""
    if parameter.kind is Kind.DISTANCES and isinstance(value, Mapping):
        return Distances((name, vocabulary.read_number(str(n), Range(0))) for name, n in value.items())
    if _is_sound(parameter, value):
        return value
    if not isinstance(value, str | int | float):
        raise BrosokError(say("value.unknown", text=repr(value)))
    by_id = {member.value: member for member in parameter.members}
    if value in by_id or (parameter.among and value in parameter.among.choices(scope.world)):
        return by_id.get(value, value)
    if not (text := clean(str(value))).strip() and parameter.required:
        raise missing(verb, parameter, scope)
    return (
        text
        if parameter.kind is Kind.CHARACTER
        else read(verb, parameter, text, scope, Fit.EXACT, exact=True)
    )


def _is_sound(parameter: Parameter, value: Any) -> bool:
    if value is None:
        return parameter.shape.optional
    if parameter.kind in (Kind.NUMBER, Kind.METRES):
        return type(value) in parameter.shape.types and parameter.range.low <= value <= parameter.range.high
    is_text = parameter.kind in (Kind.CHARACTER, Kind.TEXT, Kind.LINE)
    return not is_text and isinstance(value, parameter.shape.types[0])


def characters_in(verb: Verb, arguments: Mapping[str, Any]) -> list[str]:
    naming = (each for each in verb.parameters if each.kind in (Kind.CHARACTER, Kind.DISTANCES))
    values = (arguments[each.name] for each in naming if arguments.get(each.name) is not None)
    named = [name for value in values for name in ([value] if isinstance(value, str) else value)]
    return named + [name for value in arguments.values() if isinstance(value, Who) for name in value.names]


def missing(verb: Verb, parameter: Parameter, scope: Scope) -> BrosokError:
    option, example = (scope.verbs[verb](key) for key in (f"option.{parameter.name}", f"example.{verb.id}"))
    return BrosokError(say("command.missing", option=option, example=example))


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


def _one_of(among: Among, text: str, world: AnyWorld, worst: Fit, exact: bool) -> str:
    choices = among.choices(world)
    if among.uninflected and not candidates(text, choices, Fit.EXACT):
        if not (exact or among.understands(world, text)):
            check_it_is_no_typo(text, choices)
        return text
    titled = candidates(text, choices, Fit.INFLECTED) if among.or_any_text else choices
    titles = {key: title_among(tuple(choices[key])) for key in titled}
    if among.or_any_text:
        return pick_or_new(text, choices, titles, exact=exact or among.understands(world, text)) or text
    return pick(text, choices, titles, say("value.unknown", text=text), worst)
