"""The parser of table commands: `[Actor:] verb [target …] [option=value | flag] … [# comment]`."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from brosok.dice.expression import read as read_notation
from brosok.dice.formula_lines import read_formula_line
from brosok.engine import Action, AnyWorld, FrozenMap, Numeral, Order, Verb, derived_once, folded
from brosok.engine.formulas import formula_of
from brosok.engine.homebrew.abilities import AbilityAction
from brosok.engine.homebrew.index import index_of
from brosok.engine.inflection import is_a_word
from brosok.engine.shelves import SHARED_SHELVES
from brosok.errors import Answer, BrosokError
from brosok.language.abilities import leading_ability, starts_with_an_ability
from brosok.language.arguments import COMMON_FLAGS, Binder
from brosok.language.matching import Fit, as_typed, candidates
from brosok.language.phrases import Name
from brosok.language.scope import (
    ROLL,
    Command,
    Scope,
    Verbs,
    find_verb,
    verb_spellings,
    verbs_of,
    without_abilities,
)
from brosok.language.sequences import (
    BEFORE_AN_EDIT,
    last_parameter,
    read_sequence,
    takes_prose,
    tokens_with_who,
)
from brosok.language.several import check_one_actor, for_actors, take_actors, takes_targets, with_targets
from brosok.language.tokens import QUOTED, Token, any_of, outside_quotes, quoted, unquoted, without_comment
from brosok.language.typos import slips
from brosok.language.values import LONGEST_COMMAND, LONGEST_DOCUMENT
from brosok.language.vocabulary import cast_spellings, find_character
from brosok.language.words import say
from brosok.wording import Language

_LONGEST_WORD = 100
_SHORTEST_TYPO = 4
_ACTOR = re.compile(rf"({QUOTED}|[^:=#\[{{\n]{{1,100}}):(?!\d)")
_FIRST_WORD = re.compile(r"/?([^\s#]*)\s*(.*)", re.DOTALL)
_BARE_DICE = re.compile(r"[0-9]*[dкд][0-9%]", re.IGNORECASE)
_BARE_WORDS = re.compile(r"\s*/?(?:([^:]+):)?\s*([^:=#]+?)[\s.!]*(?:#(.*))?", re.DOTALL)
_ENTRY_SIGN = r"(?<!\S)(?:№\s*|#)(?=[0-9]+(?![^\s.,]))"
_MENTION = re.compile(r"(?<!\S)@(\w+)")
_FLAGS = {flag.name: f"option.{flag.name}" for flag in COMMON_FLAGS}


class Opening(NamedTuple):
    """A line as far as its verb. `word` is the verb as it was typed."""

    verb: Verb
    word: str
    rest: str
    actor: str | None = None
    flags: frozenset[str] = frozenset()
    actors: tuple[str, ...] = ()


def parse(line: str, world: AnyWorld, verbs: Verbs | None = None) -> Command:
    """Read a line as one of `verbs`, by default the game's actions. Where two readings remain, it refuses."""
    return read_command(line, Scope(world, verbs or verbs_of(world)))


def read_command(line: str, scope: Scope) -> Command:
    if opens_a_sentence(start := opening(line, scope), scope):
        verb = scope.verbs[start.verb](f"verb.{start.verb.id}")
        raise BrosokError(say("command.a_sentence", word=start.word, verb=verb))
    return replace(_finished(start, scope), text=_with_names(line, scope, quotes=0))


def read_arguments(verb: Verb, text: str, scope: Scope) -> Command:
    """The command that this text makes after a verb that is already known."""
    return _finished(Opening(verb, verb.id, text), scope)


def opening(line: str, scope: Scope) -> Opening:
    if len(line) > LONGEST_DOCUMENT + LONGEST_COMMAND:
        raise BrosokError(say("command.too_long", most=LONGEST_DOCUMENT))
    flags: set[str] = set()
    actor, rest = None, take_flags(line.strip().removeprefix("/"), flags, scope)
    actors: tuple[str, ...] = ()
    if (found := _before_prose(rest, scope)) is None:
        actors, rest = take_actors(rest, scope)
        actor, rest = (None, rest) if actors else take_actor(rest, scope)
        found = _before_prose(rest := take_flags(rest, flags, scope), scope)
    if found is None:
        if len(line) > LONGEST_COMMAND:
            raise BrosokError(say("command.too_long", most=LONGEST_COMMAND))
        found = _verb_of(rest, scope)
    return found._replace(actor=actor, flags=frozenset(flags), actors=actors)


def _verb_of(line: str, scope: Scope) -> Opening:
    if (ability := leading_ability(line, scope.verbs)) and not _uses_a_thing(line, ability.name, scope.world):
        return Opening(*ability)
    word, rest = _verb_words(scope.world.system.spelled_out(line), scope.verbs)
    return Opening(
        _by_what_follows(word, rest, scope) or find_verb(word, scope.verbs, scope.may_use), word, rest
    )


def _uses_a_thing(line: str, name: str, world: AnyWorld) -> bool:
    """In `use medkit` a thing comes before an ability of the same name."""
    shelves = (shelf for shelf in world.system.shelves if shelf not in SHARED_SHELVES)
    is_used = candidates(first_word(line)[0], {0: world.system.say.spellings("verb.use")}, Fit.INFLECTED)
    return bool(is_used and candidates(name, world.catalogue.spellings(*shelves), Fit.INFLECTED))


def _by_what_follows(word: str, rest: str, scope: Scope) -> Verb | None:
    """A word under the wording `followed.VERB` means that verb if the rest suits it: `pass Lev knife`."""
    for verb, wording in without_abilities(scope.verbs).items():
        key = f"followed.{verb.id}"
        if key in wording and candidates(word, {verb: wording.entry(key)["also"]}, Fit.INFLECTED):
            with suppress(BrosokError):
                return _finished(Opening(verb, word, rest), scope).verb
    return None


def opens_a_sentence(start: Opening, scope: Scope) -> bool:
    """A name under the wording `common.VERB` is a plain word too: «Поста не покидаю», "Post is empty"."""
    wording, key, word = scope.verbs[start.verb], f"common.{start.verb.id}", folded(start.word)
    if key not in wording:
        return False
    goes_on = start.word.istitle() and start.rest[:1].islower() and "=" not in first_word(start.rest)[0]
    return goes_on or not any(each.startswith(word) for each in wording.spellings(key))


def _finished(start: Opening, scope: Scope) -> Command:
    scope = for_actors(replace(scope.of(start.verb), actor=start.actor or scope.actor), start.actors)
    check_length(start.verb, len(start.rest))
    read = partial(_with_arguments, start, scope=scope)
    command = with_targets(read, start.rest, scope) if takes_targets(start.verb) else read(start.rest)
    return replace(command, actors=start.actors)


def _with_arguments(start: Opening, rest: str, scope: Scope) -> Command:
    verb, flags, comment = start.verb, set(start.flags), ""
    takes_a_name = any(each.shape.types[0] is Name for each in verb.parameters)
    rest = _with_names(rest, scope, quotes=takes_a_name * (1 if takes_prose(verb) else len(rest)))
    if takes_prose(verb):
        arguments = read_sequence(verb, rest, scope)
    elif last_parameter(verb):
        rest, comment = without_comment(_with_entry_number(verb, rest, "^", "№"))
        if takes_a_name:
            _check_no_flag_is_a_name(rest, scope)
            rest = _without_a_flag_among_edits(rest, flags)
        arguments = read_sequence(verb, _without_flags(rest, flags, scope, anywhere=verb.id == ROLL), scope)
    else:
        rest, comment = without_comment(_with_entry_number(verb, rest, "^([^#]*?)", r"\1"))
        tokens = [*tokens_with_who(verb, rest.rstrip("."), scope), *(Token("yes", flag) for flag in flags)]
        arguments = Binder(verb, scope, inflected=not start.word.isascii()).bind(start.word, tokens)
        flags = {flag for flag in _FLAGS if arguments.pop(flag, False)}
    order = Order(verb=verb.id, actor=start.actor, arguments=FrozenMap(arguments), force="force" in flags)
    return Command(verb, order, "secret" in flags, comment)


def check_length(verb: Verb, length: int) -> None:
    if length > (most := LONGEST_DOCUMENT if takes_prose(verb) else LONGEST_COMMAND):
        raise BrosokError(say("command.too_long", most=most))


def is_a_command(line: str, scope: Scope) -> bool:
    """Whether a line plainly starts as one. A prefix will not do: in a chat, `/s` may be for another bot."""
    rest = take_flags(line.strip()[:LONGEST_COMMAND], set(), scope)
    if (found := _ACTOR.match(rest)) and candidates(unquoted(found[1]), cast_spellings(scope.world)):
        return True
    with suppress(BrosokError):
        if take_actors(rest, scope)[0]:
            return True
    if _BARE_DICE.match(rest):
        with suppress(BrosokError):
            return bool(read_notation(rest))
        with suppress(BrosokError):
            return _is_a_formula(rest, scope.world)
        return False
    if starts_with_an_ability(rest, scope.verbs):
        return True
    word = _verb_words(scope.world.system.spelled_out(rest), scope.verbs)[0]
    return bool(candidates(word, verb_spellings(scope.verbs), Fit.INFLECTED))


def _is_a_formula(line: str, world: AnyWorld) -> bool:
    """Whether these dice go on with a name that the game knows."""
    names = (path for text, _ in read_formula_line(line).parts for path in formula_of(text).names.values())
    return any(index_of(world).meaning(key) for path in names for key in (path[0], path[0].split()[0]))


def shorthand_in(line: str, world: AnyWorld) -> Command | None:
    """The command, if all of the line is in the game's own shorthand: `20/10` is, and `20/10 suits me` is not."""
    with suppress(BrosokError):
        return parse(line, world) if world.system.spelled_out(line) != line else None
    return None


def bare_words(line: str) -> tuple[str, str, str] | None:
    """`Name: words # comment`, with no verb and no options, in its three parts."""
    found = _BARE_WORDS.fullmatch(line) if len(line) <= LONGEST_COMMAND else None
    return found and ((found[1] or "").strip(), found[2], (found[3] or "").strip())


def leading_verb(line: str, verbs: Verbs, worst: Fit) -> Opening | None:
    """The verb that the first word is, if it is one of these. Nothing else of the line is looked at."""
    word, rest = first_word(line.strip())
    spellings = verb_spellings(verbs)
    for verb, wording in without_abilities(verbs).items():
        # Before several lines it may answer to another verb's name too, as `enrol` does to `add`.
        if "\n" in rest and f"pasted.{verb.id}" in wording:
            spellings = {**spellings, verb: spellings[verb] + wording.spellings(f"pasted.{verb.id}")}
    return next((Opening(verb, word, rest) for verb in candidates(word, spellings, worst)), None)


def with_actor(command: Command, world: AnyWorld) -> Order:
    """The game master's order: an action that names nobody belongs to whoever has the turn."""
    check_one_actor(command)
    if not command.verb.has_actor:
        return command.order.but(actor=None)
    verb, order = command.verb, command.order
    may_be_nobodys = (
        order.force
        if isinstance(verb, AbilityAction)
        else isinstance(verb, Action) and verb.actor_is_optional
    )
    if order.actor is not None or may_be_nobodys:
        return order
    if world.fight and world.fight.turn:
        return command.order.but(actor=world.fight.turn)
    name = world.cast[0].name if world.cast else say("command.someone")
    raise BrosokError(
        say(
            "command.no_actor", name=name, verb=verbs_of(world).get(verb, world.system.say)(f"verb.{verb.id}")
        )
    )


def _before_prose(line: str, scope: Scope) -> Opening | None:
    """A colon in prose names no actor, unless a whole name stands before it, as in `Pack leader: …`."""
    verbs = {verb: wording for verb, wording in without_abilities(scope.verbs).items() if takes_prose(verb)}
    found = leading_verb(line, verbs, Fit.INFLECTED)
    if found and (exact := leading_verb(line, scope.verbs, Fit.EXACT)) and exact.verb not in verbs:
        return None  # «заметки» is no form of «заметка»
    return found if found and found.rest and line.partition(":")[0] not in _long_names(scope) else None


def _long_names(scope: Scope) -> tuple[str, ...]:
    """A word of one of these is no verb and no flag."""
    return tuple(each.name for each in scope.world.cast if " " in each.name)


def take_actor(line: str, scope: Scope) -> tuple[str | None, str]:
    found = _ACTOR.match(line)
    if found is None:
        return None, line
    name, rest = found[1].strip(), line[found.end() :].strip()
    try:
        return find_character(name[:LONGEST_COMMAND], scope.world), rest
    except BrosokError:
        # The colon belongs to what follows a verb, as in `odds Name: attack`.
        if " " in name and leading_verb(name, scope.verbs, Fit.INFLECTED):
            return None, line
        raise


def first_word(line: str) -> tuple[str, str]:
    found = _FIRST_WORD.match(line)
    assert found, "the pattern matches any text"
    return (found[1].rstrip(".,!") or found[1])[:_LONGEST_WORD], found[2]


def _verb_words(line: str, verbs: Verbs) -> tuple[str, str]:
    """The first word, or the first two where together they name a verb, as «бросаю гранату» does."""
    if _BARE_DICE.match(line):
        return ROLL, line
    first, rest = first_word(line)
    second, after = first_word(rest)
    if second.casefold() in ("a", "the"):  # `plant the charge`
        second, after = first_word(after)
    if second.isalpha() and candidates(f"{first} {second}", _phrases(verbs), Fit.INFLECTED):
        return f"{first} {second}", after
    return first, rest


@derived_once
def _phrases(verbs: Verbs) -> dict[int, list[str]]:
    return {0: [each for names in verb_spellings(verbs).values() for each in names if " " in each]}


def _with_names(text: str, scope: Scope, quotes: int) -> str:
    """Each mention as its name, which within the first `quotes` characters is put in quotes."""

    def name(mention: re.Match[str]) -> str:
        known = scope.mentions.get(mention[1].casefold())
        return mention[0] if known is None else quoted(known) if mention.start() < quotes else known

    return _MENTION.sub(name, text)


def _with_entry_number(verb: Verb, text: str, before: str, instead: str) -> str:
    """An entry may be named as the log prints it, «№ 5» or `#5`, though elsewhere `#` starts a comment."""
    numbered = any(each.numeral is Numeral.ENTRY for each in verb.parameters)
    return re.sub(before + _ENTRY_SIGN, instead, text, count=1) if numbered else text


def _flag(word: str) -> str | None:
    return next((flag for flag, key in _FLAGS.items() if word.casefold() in say.spellings(key)), None)


def _check_no_flag_is_a_name(text: str, scope: Scope) -> None:
    """With a capital letter it may be a word of a new name: `add Secret Agent`."""
    words = [] if any(name in text for name in _long_names(scope)) else text.split()
    for word in (*words[:1], *words[-1:]):
        if word.istitle() and _flag(word):
            answers = as_typed(word), Answer(say("command.as_a_flag", word=word.lower()), word.lower(), word)
            raise BrosokError(say("command.flag_or_text", word=word), answers)


def take_flags(line: str, flags: set[str], scope: Scope) -> str:
    names = _long_names(scope)
    for _ in range(2 * len(_FLAGS)):
        if (words := line.split(maxsplit=1)) and (flag := _flag(words[0])) and not line.startswith(names):
            flags.add(flag)
            line = "".join(words[1:])
    return line


def _without_flags(text: str, flags: set[str], scope: Scope, *, anywhere: bool) -> str:
    """They stand at either end. Among dice and their labels, `secret` may stand `anywhere`."""
    text, names = take_flags(text, flags, scope), _long_names(scope)
    while (words := text.rsplit(maxsplit=1)) and (flag := _flag(words[-1])) and not text.endswith(names):
        flags.add(flag)
        text = "".join(words[:-1])
    secret = rf"\[[^\]]*\]|\s({any_of(say.spellings(_FLAGS['secret']))})(?!\S)"
    if anywhere and (found := next(outside_quotes(secret, text), None)):
        flags.add("secret")
        return text[: found.start()] + text[found.end() :]
    if anywhere and "secret" not in flags:
        _check_secret_is_not_mistyped(text)
    return text


def _without_a_flag_among_edits(text: str, flags: set[str]) -> str:
    """In `add Bob side=foes secret hp=5` it is no part of a value."""
    pattern = rf"\s({any_of(say.spellings(_FLAGS['secret']))}){BEFORE_AN_EDIT}"
    if (found := next(outside_quotes(pattern, text), None)) is None or not found[1].islower():
        return text
    flags.add("secret")
    return text[: found.start()] + text[found.end() :]


def _check_secret_is_not_mistyped(text: str) -> None:
    """A last word is taken for the roll's comment, so a slip in `secret` would make the roll in the open."""
    word = "".join(text.split()[1:][-1:])
    if len(word) < _SHORTEST_TYPO or not word.isalpha() or is_a_word(folded(word)):
        return
    flag = say(_FLAGS["secret"]).say(Language.of(word))
    if slips([folded(word)], [flag]) == 1 and not word.startswith(flag):
        comment = Answer(say("hint.as_typed", text=word), f"# {word}", word)
        problem = say(
            "hint.joined",
            problem=say("command.flag_or_comment", word=word),
            hint=say("hint.meant", word=flag),
        )
        raise BrosokError(problem, (Answer(flag, flag, word), comment))
