"""What could come next in a half-typed command."""

from collections.abc import Iterator

from brosok.engine import AnyWorld, Kind, Verb
from brosok.language.choices import choices_of
from brosok.language.matching import candidates, words_of
from brosok.language.scope import Verbs, verb_spellings
from brosok.wording import Language, Wording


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
        if not parameter.positional and not parameter.members:
            yield wording(f"option.{parameter.name}").say(language) + "=" * (parameter.kind is not Kind.FLAG)
