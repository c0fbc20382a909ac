"""Arguments that are read from left to right, because the last of them takes the rest of the line."""

import re
from functools import lru_cache
from itertools import zip_longest

from brosok.engine import Kind, Numeral, Parameter, Verb
from brosok.language import values
from brosok.language.matching import Fit, candidates
from brosok.language.people import Addressees, end_of_addressees
from brosok.language.phrases import Name, Phrase
from brosok.language.scope import Scope
from brosok.language.tokens import QUOTED, Token, any_of, outside_quotes, tokens_of, unquoted
from brosok.language.vocabulary import SPELLED_OUT, cast_spellings, in_digits
from brosok.language.who import Who, end_before_a_number, end_of_who, takes_who
from brosok.language.words import say

BEFORE_AN_EDIT = r"(?=\s+[^\s=]+=)"
_FIRST_NAME = re.compile(rf"({QUOTED}|[^\s:,=]*)[\s:,=]*")


@lru_cache(maxsize=1024)
def last_parameter(verb: Verb) -> Parameter | None:
    """The one that takes the rest of the line. A verb with none takes its arguments in any order."""
    positional = [each for each in verb.parameters if each.positional]
    last = next((each for each in positional[-1:] if each.kind in (Kind.LINE, Kind.SPAN, Kind.PHRASE)), None)
    has_options = len(positional) < len(verb.parameters)
    return None if last and takes_who(last) and has_options else last  # a WHO has an end of its own


def takes_prose(verb: Verb) -> bool:
    """Whether it ends in text of the speaker's own, in which flags and `#` mean nothing."""
    last = last_parameter(verb)
    return last is not None and last.verbatim


def read_sequence(verb: Verb, text: str, scope: Scope) -> dict[str, object]:
    texts, text = who_options(verb, text, scope)
    options = [each for each in verb.parameters if not each.positional and not takes_who(each)]
    for option in options * len(options):  # those that lead the line may do so in any order
        if option not in texts and (found := next(outside_quotes(_pattern(verb, option, scope), text), None)):
            value = re.sub(QUOTED, lambda name: unquoted(name[0]), found[found.lastindex or 0])
            texts[option] = "yes" if option.kind is Kind.FLAG else in_digits(value)
            text = f"{text[: found.start()]} {text[found.end() :]}".strip()
    positional = [each for each in verb.parameters if each.positional]
    for parameter, following in zip_longest(positional, positional[1:]):
        if is_a_name := parameter.kind is Kind.CHARACTER or parameter.shape.types[0] in (Name, Who):
            text = _without_its_name(verb, parameter, text, scope)
        own, text = _cut(parameter, following, text, scope) if following else (text, "")
        if own := own.strip().rstrip(", " if is_a_name else ""):
            texts[parameter] = own
        elif parameter.required:
            raise values.missing(verb, parameter, scope)
    return {each.name: values.read(verb, each, typed, scope) for each, typed in texts.items()}


def who_options(verb: Verb, text: str, scope: Scope) -> tuple[dict[Parameter, str], str]:
    """The words of each option that takes a WHO, which may have spaces and commas, and the text without them."""
    texts = {}
    for option in (each for each in verb.parameters if takes_who(each) and not each.positional):
        if found := next(
            outside_quotes(rf"(?<!\S)({_names(verb, option, scope)})(?:\s*=\s*|\s+)", text), None
        ):
            end = found.end() + end_of_who(text[found.end() :], scope.world)
            texts[option], text = text[found.end() : end], f"{text[: found.start()]} {text[end:]}".strip()
    return texts, text


def tokens_with_who(verb: Verb, text: str, scope: Scope) -> list[Token]:
    """For a verb that takes its arguments in any order: each WHO is one token. A positional one leads."""
    texts, text = who_options(verb, text, scope)
    for parameter in (each for each in verb.parameters if takes_who(each) and each.positional):
        text = _without_its_name(verb, parameter, text, scope)
        if end := end_of_who(text, scope.world, may_lack=not parameter.required):
            texts[parameter], text = text[:end], text[end:].lstrip(" :,")
    return [*(Token(own, parameter.name) for parameter, own in texts.items()), *tokens_of(text)]


def _without_its_name(verb: Verb, parameter: Parameter, text: str, scope: Scope) -> str:
    return re.sub(rf"^\s*{_names(verb, parameter, scope)}\s*=", "", text, flags=re.IGNORECASE)


def _names(verb: Verb, parameter: Parameter, scope: Scope) -> str:
    return any_of(scope.verbs[verb].spellings(f"option.{parameter.name}"))


def _pattern(verb: Verb, option: Parameter, scope: Scope) -> str:
    """Where an option stands, and how it looks. The last group that matches holds its value."""
    name = _names(verb, option, scope)
    if option.kind is Kind.FLAG:
        # `damage foes 2d6 each`, `add bandit x3 hidden hp=5`, `forecast bandit 60% precise`
        may_end = any(
            takes_who(x) or x.numeral in (Numeral.TIMES, Numeral.PERCENT) for x in verb.parameters
        ) and not takes_prose(verb)
        return rf"^({name})(?!\S)" + (rf"|,?\s({name})(?:$|,?{BEFORE_AN_EDIT})" if may_end else "")
    match option.numeral:
        case Numeral.ENTRY:
            return rf"^(?:№|{name}\s*=?)\s*([0-9]{{1,9}})"
        case Numeral.PERCENT:
            return r"(?<!\S)([0-9]{1,3})\s*%$"
        case Numeral.TIMES:
            small = any_of(word for n in SPELLED_OUT for word in say.spellings(f"word.{n}"))
            return rf"(?<!\S)(?:[xх×*]([0-9]+)|([0-9]+)[xх×])[,;]?(?!\S)|^([0-9]+|{small})\s"
        case Numeral.REPEATS:
            small = any_of(word for n in SPELLED_OUT for word in say.spellings(f"word.{n}"))
            spoken = rf"([0-9]+|{small})\s*{any_of(say.spellings('word.times'))}"
            return rf"(?<!\S)(?:(?:[xх×*]|{name}\s*=)\s*([0-9]+)|([0-9]+)[xх×]|{spoken})[,;]?(?!\S)"
        case Numeral.SIGNED:
            return rf"(?<!\S)(?:{name}\s*=\s*(\S+)|([-+−][0-9]+))(?!\S)"
    if takes_prose(verb):  # on a first line of its own
        return rf"^{name}[ =:]+([^\n]*)\n"
    return rf"(?<!\S){name}\s*=\s*((?:{QUOTED}|[^\s;|])+)"


def _cut(parameter: Parameter, following: Parameter, text: str, scope: Scope) -> tuple[str, str]:
    """A parameter's own words, and those that follow them."""
    if parameter.shape.mark(Addressees):
        end = end_of_addressees(text, scope.people())
        return text[:end], text[end:].lstrip(" \n:,=")
    if takes_who(parameter):
        end = end_of_who(text, scope.world, may_lack=not parameter.required, before_prose=following.verbatim)
        if following.required and not text[end:].strip():
            end = end_before_a_number(text, scope.world) or end
        return text[:end], text[end:].lstrip(" \n:,") if end else text
    if following.kind is not Kind.PHRASE and parameter.kind is not Kind.CHARACTER:
        first = _FIRST_NAME.match(text)
        assert first, "the pattern matches any text"
        return first[1], text[first.end() :]
    places = (following.shape.types[0] if following.kind is Kind.PHRASE else Phrase).beginnings(text)
    cast = cast_spellings(scope.world) if parameter.kind is Kind.CHARACTER else {}
    # Where a name has a dash or a space in it, the longest that is someone's wins.
    named = (at for at in places if candidates(unquoted(text[:at].rstrip(",")), cast, Fit.INFLECTED))
    place = max(named, default=places[0] if places else len(text))
    return text[:place], text[place:]
