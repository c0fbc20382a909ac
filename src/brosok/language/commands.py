"""Table commands: `[Actor:] verb [target …] [option=value | flag] … [# comment]`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from brosok.engine import Action, AnyWorld, FrozenMap, Order, Verb
from brosok.engine.parameters import Kind
from brosok.errors import BrosokError
from brosok.language.arguments import COMMON_FLAGS, Binder, missing
from brosok.language.matching import Fit, candidates, hint
from brosok.language.tokens import QUOTED, Token, tokens_of, without_comment
from brosok.language.vocabulary import find_character
from brosok.language.words import say
from brosok.wording import Wording

LONGEST_COMMAND = 2000
LONGEST_DOCUMENT = 1_000_000

_ACTOR = re.compile(rf"({QUOTED}|[^:=#\[{{\n]{{1,100}}):(?!\d)")
_FIRST_WORD = re.compile(r"/?([^\s#]*)\s*(.*)", re.DOTALL)
_BARE_DICE = re.compile(r"[0-9]*[dкд][0-9%]", re.IGNORECASE)
_FLAGS = {flag.name: f"option.{flag.name}" for flag in COMMON_FLAGS}

Verbs = Mapping[Verb, Wording]
"""The verbs on offer, each with the wording that holds its names."""


@dataclass(frozen=True)
class Command:
    """`order.actor` is None if the line named nobody."""

    verb: Verb
    order: Order
    secret: bool
    comment: str


def verbs_of(world: AnyWorld) -> dict[Verb, Wording]:
    return dict.fromkeys(world.system.actions.values(), world.system.say)


def parse(line: str, world: AnyWorld, verbs: Verbs | None = None) -> Command:
    """Read a line as one of `verbs`, by default the game's actions. Where two readings remain, it refuses."""
    verbs = verbs or verbs_of(world)
    if pasted := _document(line, verbs):
        return pasted
    if len(line) > LONGEST_COMMAND:
        raise BrosokError(say("command.too_long", most=LONGEST_COMMAND))
    flags: set[str] = set()
    actor, rest = _take_actor(_take_flags(line.strip().removeprefix("/"), flags), world, verbs)
    rest = world.system.spelled_out(_take_flags(rest, flags))
    word, rest = ("roll", rest) if _BARE_DICE.match(rest) else _verb_words(rest, verbs)
    verb = find_verb(word, verbs)
    rest, comment = without_comment(rest)

    arguments: dict[str, object]
    if verb.parameters and verb.parameters[0].kind in (Kind.LINE, Kind.SPAN):
        rest = _take_last_flags(_take_flags(rest, flags), flags)
        if not rest and verb.parameters[0].required:
            raise missing(verb, verb.parameters[0], verbs[verb])
        arguments = {verb.parameters[0].name: rest} if rest else {}
    else:
        tokens = tokens_of(rest.rstrip("."))
        binder = Binder(verb, world, verbs[verb], inflected=not word.isascii())
        arguments = binder.bind(word, [*tokens, *(Token("yes", flag) for flag in flags)])
        flags = {flag for flag in _FLAGS if arguments.pop(flag, False)}
    order = Order(verb=verb.id, actor=actor, arguments=FrozenMap(arguments), force="force" in flags)
    return Command(verb, order, "secret" in flags, comment)


def with_actor(command: Command, world: AnyWorld) -> Order:
    """The game master's order: an action that names nobody belongs to whoever has the turn."""
    if not command.verb.has_actor:
        return command.order.but(actor=None)
    if command.order.actor is not None or (
        isinstance(command.verb, Action) and command.verb.actor_is_optional
    ):
        return command.order
    if world.fight and world.fight.turn:
        return command.order.but(actor=world.fight.turn)
    name = world.cast[0].name if world.cast else say("command.someone")
    raise BrosokError(say("command.no_actor", name=name, verb=world.system.say(f"verb.{command.verb.id}")))


def find_verb(word: str, verbs: Verbs) -> Verb:
    if not word:
        raise BrosokError(say("command.empty"))
    choices = verb_spellings(verbs)
    found = candidates(word, choices)
    if len(found) > 1:
        readings = tuple(verbs[verb](f"verb.{verb.id}") for verb in found)
        raise BrosokError(say("command.which_verb", text=word, readings=readings))
    if not found:
        problem = say("command.no_such_verb", text=word)
        raise BrosokError(say("hint.joined", problem=problem, hint=hint(word, choices, say("hint.help"))))
    return found[0]


def verb_spellings(verbs: Verbs) -> dict[Verb, tuple[str, ...]]:
    return {verb: wording.spellings(f"verb.{verb.id}") for verb, wording in verbs.items()}


def _document(line: str, verbs: Verbs) -> Command | None:
    """A verb followed by pasted text, in which colons, flags and `#` mean nothing to the command."""
    word, text = _first_word(line.strip())
    takers = {
        verb: wording for verb, wording in verbs.items() if verb.parameters and verb.parameters[0].verbatim
    }
    spellings = verb_spellings(takers)
    for verb, wording in takers.items():
        # Before several lines it may answer to another verb's name too, as `enrol` does to `add`.
        if "\n" in text and f"pasted.{verb.id}" in wording:
            spellings[verb] += wording.spellings(f"pasted.{verb.id}")
    found = candidates(word[:100], spellings, Fit.INFLECTED)
    if not found or not text:
        return None
    if len(text) > LONGEST_DOCUMENT:
        raise BrosokError(say("command.too_long", most=LONGEST_DOCUMENT))
    verb = found[0]
    return Command(verb, Order(verb=verb.id, arguments=FrozenMap({verb.parameters[0].name: text})), False, "")


def _take_actor(line: str, world: AnyWorld, verbs: Verbs) -> tuple[str | None, str]:
    found = _ACTOR.match(line)
    if found is None:
        return None, line
    name, rest = found[1].strip(), line[found.end() :].strip()
    try:
        return find_character(name, world), rest
    except BrosokError:
        # The colon belongs to what follows a verb, as in `odds Name: attack`.
        if " " in name and candidates(_first_word(name)[0], verb_spellings(verbs), Fit.INFLECTED):
            return None, line
        raise


def _first_word(line: str) -> tuple[str, str]:
    found = _FIRST_WORD.match(line)
    assert found, "the pattern matches any text"
    return found[1].rstrip(".,!") or found[1], found[2]


def _verb_words(line: str, verbs: Verbs) -> tuple[str, str]:
    """The first word, or the first two where together they name a verb, as «бросаю гранату» does."""
    first, rest = _first_word(line)
    second, after = _first_word(rest)
    phrases = {verb: [each for each in names if " " in each] for verb, names in verb_spellings(verbs).items()}
    if second.isalpha() and candidates(f"{first} {second}", phrases, Fit.INFLECTED):
        return f"{first} {second}", after
    return first, rest


def _flag(word: str) -> str | None:
    return next((flag for flag, key in _FLAGS.items() if word.casefold() in say.spellings(key)), None)


def _take_flags(line: str, flags: set[str]) -> str:
    while (words := line.split(maxsplit=1)) and (flag := _flag(words[0])):
        flags.add(flag)
        line = "".join(words[1:])
    return line


def _take_last_flags(line: str, flags: set[str]) -> str:
    while (words := line.rsplit(maxsplit=1)) and (flag := _flag(words[-1])):
        flags.add(flag)
        line = "".join(words[:-1])
    return line
