"""What a player declares for a round by post: `aim; attack Alpha else Bandit; hold shoot if he shows`."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple, Self

from brosok.engine import AnyWorld, Verb
from brosok.errors import BrosokError
from brosok.language.commands import opening, read_arguments, read_command
from brosok.language.matching import Fit, candidates
from brosok.language.phrases import Phrase
from brosok.language.scope import Command, Scope, verb_spellings
from brosok.language.several import check_one_actor
from brosok.language.tokens import any_of, as_one_word, outside_quotes, split_at
from brosok.language.vocabulary import find_character
from brosok.language.words import say
from brosok.wording import Language

HOLD = "hold"
LONGEST_CONDITION = 300


class Intent(NamedTuple):
    """An action, and the target to turn to should it have become impossible."""

    command: Command
    fallback: str | None = None


class Holding(Phrase):
    """`shoot Bandit if he shows`, or `if he shows, shoot Bandit`. An action may leave its target open."""

    text: str
    condition: str
    steps: tuple[Command, ...]

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        if (start := next(outside_quotes(_if(), text), None)) is None:
            raise BrosokError(say("hold.no_condition", example=scope.verbs[scope.verb(HOLD)]("example.hold")))
        actions, condition = split_at([start], text)[0], text[start.start() :]
        if not actions:
            condition, actions = _before_actions(condition, scope)
        if len(condition) > LONGEST_CONDITION:
            raise BrosokError(say("hold.long_condition", most=LONGEST_CONDITION))
        steps = tuple(_held(line, scope) for line in _lines(actions))
        condition = " ".join(condition.split()).rstrip(".")
        return cls(text=text, condition=condition, steps=steps) if steps else None

    def written(self, scope: Scope, language: Language) -> str:
        return self.text


class Intents(Phrase):
    """With no `steps` and nothing `held`, it is a pass. A `hold` takes the rest of the line."""

    text: str
    steps: tuple[Intent, ...]
    held: Holding | None = None

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        words = scope.verbs[scope.verb(HOLD)].spellings("verb.hold")
        now, *later = split_at(islice(outside_quotes(rf"(?:^|;)\s*({any_of(words)})\b", text), 1), text)
        passes = say.spellings("verb.next")
        steps = tuple(_intent(line, scope) for line in _lines(now) if line.casefold() not in passes)
        held = Holding.read(later[0], scope) if later else None
        return cls(text=text, steps=steps, held=held) if (held if later else _lines(now)) else None

    def written(self, scope: Scope, language: Language) -> str:
        return self.text


class Row(NamedTuple):
    """One character's actions as lines that name no actor, and those `held` on the `condition`."""

    steps: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    condition: str = ""

    @property
    def is_empty(self) -> bool:
        return not (self.steps or self.held)

    def written(self, scope: Scope, language: Language) -> str:
        """`Intents` reads it back."""
        hold, condition = scope.verbs[scope.verb(HOLD)]("verb.hold").say(language), _plain(self.condition)
        if not re.match(_if(), condition, re.IGNORECASE):
            condition = f"{say('hold.if').say(language)} {condition}"
        later = f"{hold} {'; '.join(self.held)}, {condition[0].lower()}{condition[1:]}"
        return "; ".join((*self.steps, later) if self.held else self.steps)


def _plain(text: str) -> str:
    """Without the signs that would end it, or carry it on past its end."""
    return " ".join(re.sub(r"[|#\"«»“„”]|(?<![^\s=])'", " ", text).split())


def _lines(text: str) -> list[str]:
    return [line for line in split_at(outside_quotes("(;)", text), text) if line]


def _if() -> str:
    return rf"(?<!\w)({any_of(say.spellings('hold.if'))})(?!\w)"


def _before_actions(text: str, scope: Scope) -> tuple[str, str]:
    """The condition ends at the first joint that an action follows."""
    actions = verb_spellings({verb: wording for verb, wording in scope.verbs.items() if verb.has_actor})
    then = rf"(?:{any_of(say.spellings('hold.then'))}\s+)"
    joints = rf"(\s*[,:—–]\s*{then}?|\s+-\s+|\s+{then})(?=(\w+))"
    first_words = {verb: [each.split()[0] for each in names] for verb, names in actions.items()}
    for joint in outside_quotes(joints, text[: 2 * LONGEST_CONDITION]):
        if candidates(joint[2], first_words, Fit.INFLECTED):
            return text[: joint.start()], text[joint.end() :]
    return text, ""


def _held(line: str, scope: Scope) -> Command:
    try:
        command, fallback = _intent(line, scope)
    except BrosokError:
        with suppress(BrosokError):
            start = opening(line, scope)
            if (verb := start.verb).has_actor and verb.target and not (start.actor or start.actors):
                others = (each for each in verb.parameters if each is not verb.target)
                part, its_scope = scope.of(verb).with_parameters(verb, others)
                unaimed = read_arguments(part, start.rest, replace(its_scope, world_for=None))
                is_secret = unaimed.secret or "secret" in start.flags
                return replace(unaimed, verb=verb, text=line, secret=is_secret)
        raise
    if fallback:
        raise BrosokError(say("hold.no_fallback"))
    return command


def _intent(line: str, scope: Scope) -> Intent:
    otherwise = rf"(?<!\S)({any_of(say.spellings('order.else'))})(?!\S)"
    main, *others = split_at(outside_quotes(otherwise, line), line)

    def only_actions(verb: Verb) -> AnyWorld:
        world = scope.of(verb).world
        if not verb.has_actor:
            name = scope.actor or say("command.someone")
            raise BrosokError(say("order.not_an_action", text=main, name=name))
        return world

    command = read_command(main, replace(scope, world_for=only_actions))
    check_one_actor(command)
    if not others:
        return Intent(command)
    if command.verb.target is None or others[1:]:
        raise BrosokError(say("order.bad_fallback"))
    named = (word for word in others[0].split() if word not in say.spellings("word.filler"))
    return Intent(command, find_character(" ".join(named), scope.world))


def with_fallback(line: str, name: str, language: Language) -> str:
    return f"{line} {say('order.else').say(language)} {as_one_word(name)}"
