"""What follows `amend`. It can be read only once it is known which action is amended."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from brosok.engine import FrozenMap, Order
from brosok.errors import BrosokError
from brosok.language.commands import opening, read_arguments, read_command
from brosok.language.matching import candidates
from brosok.language.phrases import ConditionChanges
from brosok.language.scope import ROLL, Command, Scope
from brosok.language.tokens import unquoted
from brosok.language.values import characters_in
from brosok.language.vocabulary import cast_spellings, find_character, member_spellings
from brosok.language.words import say

_CIRCUMSTANCES = ("condition", "set", "ruling")
_LONGEST_NAME = 6
_MODIFIER = re.compile(r"(?:[^\W\d]+\s*=?\s*)?([+\-−–—]?)\s*([0-9]+)")
_SIGNED_WORD = re.compile(r"\S\s+[+\-−–—]\s*[^\W\d]")


class Amendment(NamedTuple):
    """The action as it should have been, and the game master's edit, if any, that is to come before it."""

    action: Command
    circumstance: Command | None = None


def read_amendment(text: str, action: Command, scope: Scope) -> Amendment:
    """The whole action anew, some of its options, or an edit."""
    verb, order = action.verb, action.order
    with suppress(BrosokError):
        if (named := opening(text, scope).verb) is verb:
            return Amendment(_changed(action, read_command(text, scope), FrozenMap()))
        if named.id in _CIRCUMSTANCES:
            return Amendment(action, read_command(text, scope))
    if _SIGNED_WORD.search(text):
        try:
            return Amendment(action, read_arguments(scope.verb("condition"), text, scope))
        except BrosokError as error:
            if error.answers:
                raise
    if verb.id == ROLL and (modifier := _MODIFIER.fullmatch(text)):
        whole_roll = f"{order.arguments['expression']}{modifier[1] or '+'}{modifier[2]}"
        raise BrosokError(say("amend.plain_roll", roll=whole_roll))
    lenient, its_scope = scope.with_parameters(verb, (replace(x, required=False) for x in verb.parameters))
    try:
        options = read_arguments(lenient, text, its_scope)
    except BrosokError as error:
        return Amendment(action, _condition(action, text, scope, error))
    if not options.order.arguments and not options.order.force:
        raise BrosokError(say("amend.no_change"))
    return Amendment(_changed(action, options, order.arguments))


def _changed(action: Command, stated: Command, kept: FrozenMap[str, object]) -> Command:
    was, now = action.order, stated.order
    arguments = FrozenMap({**kept, **now.arguments})
    order = was.but(actor=now.actor or was.actor, arguments=arguments, force=was.force or now.force)
    actors = stated.actors or (() if now.actor else action.actors)
    order = order.but(actor=None) if actors else order
    return replace(action, order=order, comment=stated.comment, actors=actors)


def _condition(action: Command, text: str, scope: Scope, otherwise: BrosokError) -> Command:
    """`amend cover` or `amend Name in cover`, in a game where cover is a condition and not an option."""
    system, cast = scope.world.system, cast_spellings(scope.world)
    words = [word for word in text.split() if word.casefold() not in say.spellings("word.filler")]
    conditions = member_spellings(system.condition, system.say)
    targets = characters_in(action.verb, action.order.arguments)
    for start in range(min(len(words), _LONGEST_NAME)):
        name, found = " ".join(words[:start]), candidates(" ".join(words[start:]), conditions)
        if len(found) == 1 and (candidates(unquoted(name), cast) if name else targets):
            target = find_character(name, scope.world) if name else targets[0]
            change = ConditionChanges(gained=FrozenMap({found[0].value: True}))
            return scope.command(Order.of("condition", target=target, change=change))
    raise otherwise
