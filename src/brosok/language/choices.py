"""What a form may offer for a parameter, and what could come next in a half-typed command."""

from collections.abc import Iterable, Iterator, Mapping

from brosok.engine import AnyWorld, Kind, Parameter, Verb
from brosok.language.matching import candidates, words_of
from brosok.language.scope import Verbs, verb_spellings
from brosok.language.vocabulary import member_spellings
from brosok.wording import Language, Wording

Spellings = Mapping[str, Iterable[str]]


def choices_of(parameter: Parameter, wording: Wording, world: AnyWorld, language: Language) -> dict[str, str]:
    """Each choice's id, with a title that the parser reads as that choice and no other."""
    if parameter.kind in (Kind.CHARACTER, Kind.DISTANCES):
        return {each.name: each.name for each in world.cast}
    if parameter.members:
        spellings = member_spellings(parameter.members, wording)
        return readable({str(member.value): names for member, names in spellings.items()}, language)
    if parameter.among is None:
        return {}
    titles = readable(parameter.among.choices(world), language)
    if not parameter.among.or_any_text:
        return titles
    # Suggestions for free text may hold each thing once for either language.
    fitting = {key: title for key, title in titles.items() if title.isascii() == (language is Language.EN)}
    return fitting if 3 * len(fitting) > len(titles) else titles


def readable(choices: Spellings, language: Language) -> dict[str, str]:
    """Spellings run: the id, the Russian name, the English one, and any others."""
    spellings = {key: tuple(names) for key, names in choices.items()}
    titles = {}
    for key, names in spellings.items():
        title = key if len(names) < 3 or names[0] == names[1] else names[1 if language is Language.RU else 2]
        titles[key] = title if candidates(title, spellings) == [key] else key
    return titles


def completions(line: str, world: AnyWorld, verbs: Verbs, language: Language) -> list[str]:
    """Replacements for the last word of the line."""
    _, colon, rest = line.rpartition(":")
    *earlier, last = rest.lstrip(" /").split(" ")
    if not earlier:
        offers = [wording(f"verb.{verb.id}").say(language) for verb, wording in verbs.items()]
        offers += [] if colon else [f"{character.name}:" for character in world.cast]
    else:
        found = candidates(earlier[0], verb_spellings(verbs))
        offers = list(_arguments(found[0], verbs[found[0]], world, language)) if len(found) == 1 else []
    begun = " ".join(words_of(last))
    return [offer for offer in dict.fromkeys(offers) if " ".join(words_of(offer)).startswith(begun)]


def _arguments(verb: Verb, wording: Wording, world: AnyWorld, language: Language) -> Iterator[str]:
    for parameter in verb.parameters:
        if parameter.kind in (Kind.CHARACTER, Kind.LINE, Kind.PHRASE):
            yield from (character.name for character in world.cast)
        yield from (wording.of(member).say(language) for member in parameter.members)
        if parameter.among and parameter.positional:
            yield from choices_of(parameter, wording, world, language).values()
        if parameter.is_listed and not parameter.positional and not parameter.members:
            yield wording(f"option.{parameter.name}").say(language) + "=" * (parameter.kind is not Kind.FLAG)
