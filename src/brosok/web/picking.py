"""Several characters at once: the selection that a form or a button sends, and where it goes in a command."""

from brosok.campaign.commands.declaring import is_a_question
from brosok.engine import Action, Kind, Parameter, Verb
from brosok.errors import BrosokError
from brosok.language import Scope, Who
from brosok.language.vocabulary import check_present
from brosok.language.who import takes_who
from brosok.web.posted import Fields
from brosok.web.words import say

PICKED = "picked"
"""The name of the fields that hold the selected characters."""


def picked_parameters(verb: Verb) -> list[Parameter]:
    """Those that the selection fills: a WHO, or the targets of what nobody performs."""
    if who := [each for each in verb.parameters if takes_who(each)]:
        return who[:1]
    if verb.has_actor or not isinstance(verb, Action) or is_a_question(verb):
        return []
    named = [each for each in verb.parameters if each.kind is Kind.CHARACTER and each.positional]
    return named if named[1:] and named[1].many else []


def picked_in(fields: Fields, scope: Scope) -> tuple[str, ...]:
    """In cast order, as a typed group is."""
    names = fields.all(PICKED)
    check_present(scope.world, *names)
    return tuple(each.name for each in scope.world.cast if each.name in names)


def picked_arguments(verb: Verb, names: tuple[str, ...]) -> dict[str, object]:
    if not names:
        return {}
    match picked_parameters(verb):
        case [who] if takes_who(who):
            return {who.name: Who.of(*names)}
        case [first, others]:
            return {first.name: names[0], others.name: names[1:]}
    return {}


def nobody_picked() -> BrosokError:
    return BrosokError(say("selection.empty"))
