"""What a player declares for a round by post: `aim; attack Alpha else Bandit`."""

from dataclasses import replace
from typing import NamedTuple, Self

from brosok.engine import AnyWorld, Order, Verb
from brosok.errors import BrosokError
from brosok.language.commands import read_command
from brosok.language.phrases import Phrase
from brosok.language.scope import Command, Scope
from brosok.language.several import check_one_actor
from brosok.language.tokens import any_of, outside_quotes, split_at
from brosok.language.vocabulary import find_character
from brosok.language.words import say
from brosok.language.writer import written
from brosok.wording import Language


class Intent(NamedTuple):
    """An action, and the target to turn to should it have become impossible."""

    command: Command
    fallback: str | None = None


class Intents(Phrase):
    """With no `steps`, it is a pass."""

    text: str
    steps: tuple[Intent, ...]

    @classmethod
    def read(cls, text: str, scope: Scope) -> Self | None:
        lines = [line for line in split_at(outside_quotes("(;)", text), text) if line]
        passes = say.spellings("verb.next")
        steps = tuple(_intent(line, scope) for line in lines if line.casefold() not in passes)
        return cls(text=text, steps=steps) if lines else None

    def written(self, scope: Scope, language: Language) -> str:
        return self.text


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


def declaration(command: Command, scope: Scope, language: Language) -> Command:
    """The command that declares this action for the round."""
    verb, action = scope.verb("declare"), Command(command.verb, command.order.but(actor=None))
    action = replace(action, text=written(action, scope, language))
    order = Order.of(verb.id, command.order.actor, order=Intents(text=action.text, steps=(Intent(action),)))
    return replace(command, verb=verb, order=order)
