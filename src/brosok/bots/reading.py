"""Telling a command for this bot from chatter, and from the commands of other bots."""

import re
from collections.abc import Iterable

from brosok.bots.words import say
from brosok.campaign.verbs import table_verbs
from brosok.dice.expression import read
from brosok.engine import AnyWorld
from brosok.errors import BrosokError
from brosok.files import empty_world
from brosok.language.commands import parse
from brosok.language.matching import Fit, candidates
from brosok.language.scope import verb_spellings
from brosok.language.tokens import unquoted
from brosok.language.vocabulary import cast_spellings
from brosok.systems import AnySystem

_FLAGS = ("option.secret", "option.force")
_STARTS_AS_DICE = re.compile(r"[0-9]*[dкд][0-9%]", re.IGNORECASE)
_LONGEST_WORD = 100


def first_word(line: str) -> tuple[str, str]:
    word, *rest = line.split(maxsplit=1) or [""]
    return word[:_LONGEST_WORD].rstrip(".,!") or word[:_LONGEST_WORD], "".join(rest)


def verb_among(word: str, verbs: Iterable[str], worst: Fit = Fit.INFLECTED) -> str | None:
    found = candidates(word, {verb: say.spellings(f"verb.{verb}") for verb in verbs}, worst)
    return found[0] if len(found) == 1 else None


def is_dice(line: str) -> bool:
    """Whether it is a roll with no verb, such as `2d6+1`."""
    try:
        return bool(_STARTS_AS_DICE.match(line) and read(line))
    except BrosokError:
        return False


def is_shorthand(line: str, system: AnySystem) -> bool:
    """Whether all of it is a command in the game's own shorthand: `20/10` is, and `20/10 suits me` is not."""
    try:
        return system.spelled_out(line) != line and bool(parse(line, empty_world(system)))
    except BrosokError:
        return False


def without_secret(line: str) -> tuple[str, bool]:
    """The line less the word `secret`, and whether that stood anywhere before its comment."""
    command, *comment = re.split(r"(?<!\S)(?=#)", line, maxsplit=1)
    words = "|".join(map(re.escape, say.spellings("option.secret")))
    command, times = re.subn(rf"(?<!\S)(?:{words})(?:\s+|$)", "", command, flags=re.IGNORECASE)
    return (command + "".join(comment)).strip(), bool(times)


def table_verb(line: str, world: AnyWorld) -> str | None:
    """The id of the verb that a line plainly has. A prefix will not do: `/s` may be another bot's command."""
    name, colon, rest = _without_flags(line).partition(":")
    if colon and len(name) <= _LONGEST_WORD and candidates(unquoted(name), cast_spellings(world)):
        return _leading_verb(rest, world) or _leading_verb(line, world) or ""
    return _leading_verb(line, world)


def _leading_verb(line: str, world: AnyWorld) -> str | None:
    line = world.system.spelled_out(_without_flags(line))
    if is_dice(without_secret(line)[0]):
        return "roll"
    found = candidates(first_word(line)[0], verb_spellings(table_verbs(world)), Fit.INFLECTED)
    return found[0].id if found else None


def _without_flags(line: str) -> str:
    flags = {spelling for key in _FLAGS for spelling in say.spellings(key)}
    for _ in _FLAGS:
        word, rest = first_word(line)
        line = rest if word.casefold() in flags else line.strip()
    return line
